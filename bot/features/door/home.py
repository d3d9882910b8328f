"""/play: what someone owes, his games, and the games that he can begin."""

from collections.abc import Iterator
from itertools import groupby

from bot.engine import CHANNEL_DICE, GameView, Status, side_party
from bot.errors import Refused
from bot.features.manage.todo import owed
from bot.gateway import Call, slash
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, Offer, Paging, name, small
from bot.screens import Scene
from bot.screens.links import PLAY, STATUS, WAYS

_LINES = 6
"""As many as fit in one message with the buttons that begin a game."""


@slash("play", N_("Begin a game, or go on with yours"))
async def play(call: Call) -> Note:
    return await PLAY.show(call, 0)


@PLAY.route
async def home(call: Call, page: int = 0) -> Note:
    own = Note(*_own_lines(call, await call.games.mine(), page))
    if call.in_dm:
        elsewhere = _("To begin a game, use `/play` in a server's channel.")
        return Note(own or _("You are in no game."), elsewhere)
    features = call.interaction.client.features
    return Note(
        own,
        Divider() if own else None,
        _("### Begin a game"),
        None if own else _("New here? Choose **Naval battle**, and then **Fight now**."),
        *(Button(_(each.label), WAYS.id(each.kind)) for each in features if each.ways),
    )


def _own_lines(call: Call, games: list[GameView], page: int) -> Iterator[Note]:
    """One page of what he owes and then of his games, each part under its heading."""
    played = (game for game in games if game.has_place and game.kind != CHANNEL_DICE)
    lines = [
        *((_("### You owe"), line) for line in owed(call, games)),
        *((_("### Your games"), _game_line(call, game)) for game in played),
    ]
    paging = Paging(len(lines), _LINES, page)
    shown = lines[paging.skip : paging.skip + _LINES]
    for heading, part in groupby(shown, lambda each: each[0]):
        yield Note(heading, *(line for _heading, line in part))
    yield paging.footer(PLAY.id, (_("Next"), _("Previous")))


def _game_line(call: Call, game: GameView) -> Offer:
    scene, feature = Scene(game), call.feature(game.kind)
    facts = (
        _(feature.label) if feature else "",
        _opponents(game),
        "" if game.status is Status.OPEN else name(game.status),
        scene.channel,
    )
    text = f"**{scene.title}**\n{small(' · '.join(filter(None, facts)))}"
    return Offer(text, Button(_("Show"), STATUS.id(game.id)))


def _opponents(game: GameView) -> str:
    """Who plays a game of two sides, which tells apart those that have no name."""
    if len(game.sides) != 2:
        return ""
    one, other = (Scene(game).players(side_party(number)) for number in (1, 2))
    return one if one == other else _("{one} against {other}", one=one, other=other)


@WAYS.route
async def ways(call: Call, kind: str) -> Note:
    feature = call.feature(kind)
    if feature is None or feature.ways is None:
        raise Refused(_("That game cannot be begun here any more."))
    return Note(await feature.ways(call), Button(_("Back"), PLAY.id(0)))
