import pytest

from bot.catalogue import install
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
