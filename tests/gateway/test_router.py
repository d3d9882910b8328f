import importlib
import pkgutil

import pytest

import bot
from bot import catalogue
from bot.catalogue import FEATURES, install
from bot.declaration import Declaration
from bot.errors import CannotStart
from bot.screens import wording
from rules.naval.engagement import BattleFought


@pytest.mark.parametrize(
    "button_id", ["unheard-of:1", "log:one:0", "log:1", "log:1:0:edits:more", "vote:1:abc:maybe"]
)
async def test_an_id_that_fits_no_route_is_refused_in_private(world, button_id):
    reply = await world.press_by_id(world.alice, button_id)

    assert "newer release" in reply.text
    assert reply.message.flags.ephemeral


def test_start_up_refuses_something_stored_that_has_no_words(monkeypatch):
    monkeypatch.setattr("bot.catalogue.install_declared", lambda _module: None)
    monkeypatch.delitem(wording._REPORTS, BattleFought)

    with pytest.raises(CannotStart, match=r"naval\.BattleFought"):
        install()


def test_every_module_that_declares_something_is_listed_by_a_feature():
    """Start-up cannot know of words for an enumeration, or a route, that it was never shown."""
    listed = {*catalogue._SHARED, *(each for feature in FEATURES for each in feature.modules)}
    installed = {id(each) for module in listed for each in vars(module).values()}
    declared = {
        f"{module.__name__}.{name}": each
        for found in pkgutil.walk_packages(bot.__path__, "bot.")
        for module in [importlib.import_module(found.name)]
        for name, each in vars(module).items()
        if isinstance(each, Declaration)
    }

    assert len(declared) > 200
    assert [name for name, each in declared.items() if id(each) not in installed] == []
