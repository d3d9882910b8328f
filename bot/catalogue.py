"""Every game and tool, and installing what they declare."""

from collections.abc import Iterable
from functools import cache, partial
from importlib import import_module

from bot.declaration import install_declared
from bot.errors import CannotStart
from bot.feature import Feature
from bot.features.campaign.feature import CAMPAIGN
from bot.features.ccn.board.feature import BOARD_GAME
from bot.features.ccn.tabletop.feature import CCN
from bot.features.dice.feature import DICE
from bot.features.door.feature import DOOR
from bot.features.land.feature import LAND
from bot.features.manage.feature import MANAGE
from bot.features.naval.feature import NAVAL
from bot.features.orders.feature import ORDERS
from bot.message import lexicon
from bot.screens import help, rulings
from bot.screens.questions import answering, physical_dice, status_posts
from bot.screens.wording import unworded
from bot.screens.words import dice_words, mishaps, notices
from bot.workers import prepare_workers

_SHARED = (
    answering,
    dice_words,
    help,
    lexicon,
    mishaps,
    notices,
    physical_dice,
    rulings,
    status_posts,
)

FEATURES = (DOOR, NAVAL, LAND, CAMPAIGN, ORDERS, BOARD_GAME, CCN, DICE, MANAGE)
"""In the order that /play and /help list them."""

_installed: dict[str, None] = {}


def install(more: Iterable[Feature] = ()) -> None:
    """Install every route and all wording, and refuse to start if something stored has no words."""
    for module in (*_SHARED, *(each for feature in (*FEATURES, *more) for each in feature.modules)):
        install_declared(module)
        _installed[module.__name__] = None
    prepare_workers(partial(_install_in_worker, tuple(_installed)))
    if missing := unworded():
        raise CannotStart(f"No feature gives words for {', '.join(missing)}.")


@cache
def _install_in_worker(modules: tuple[str, ...]) -> None:
    for name in modules:
        install_declared(import_module(name))
