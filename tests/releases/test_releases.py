"""Today's code opens the small set that 0.1.0 stored, one game of each kind, and finishes them.

If this fails, write a migration. The folder of a published release is never written again.
"""

import gzip
from contextlib import asynccontextmanager

import pytest

from tests.harness import desk, orders
from tests.releases import visits
from tests.releases.frozen import HERE, read, servers

FOLDER = HERE / "0.1.0"
_CHITS = ("**Britain** picked **Melee**", "**France** picked **Line of Battle**")
_ROLLS = ("**Alice** rolls 2d6 (roll 2)", "**Bob** rolls 2d6 (roll 3)")
ENDINGS = {
    "naval": _CHITS,
    "channel-dice": _ROLLS,
    "dice": _ROLLS,
    "ccn": ("The square rolls first", "cuirassiers"),
    "board": ("H4 → H5", "**Attack** · British line"),
    "orders": ("Turn 1: the markers", "Fire", "Rest"),
    "campaign": (*_CHITS, "For the books"),
}
"""What the channel shows once each game is played out. It rests on what was stored."""
GAMES = [kind for kind in ENDINGS if kind != "channel-dice"]


def buttons_of(kind):
    return read(FOLDER / f"{kind}.buttons.json")


@asynccontextmanager
async def opened(kind):
    async with servers([kind], FOLDER / "database.sql.gz") as venues:
        assert [status for *_rest, status in venues[kind].games()] == ["open"]
        yield venues[kind]


async def finish(venue):
    if venue.name == "orders":
        await orders.go_on(venue)
    elif venue.name == "board":
        await venue.bob.press("Concede", await venue.bob.type("game concede"))
    scene = {"in_charge": "Carol", "answers": [], "ending": ENDINGS[venue.name]}
    assert await visits.finish(venue, scene) == []
    assert await visits.dice_verify(venue, 1)


def test_every_stored_kind_has_an_ending():
    assert {file.name.partition(".")[0] for file in FOLDER.glob("*.buttons.json")} == ENDINGS.keys()


@pytest.mark.parametrize("kind", ENDINGS)
async def test_an_old_button_finishes_a_game_in_an_old_database(kind):
    async with opened(kind) as venue:
        await venue.use(buttons_of(kind)["answer"])
        await finish(venue)


@pytest.mark.parametrize("kind", ENDINGS)
@pytest.mark.slow
async def test_every_old_button_is_still_understood(kind):
    """The harness fails one that meets an error, or is left unanswered."""
    async with opened(kind) as venue:
        for button in reversed(buttons_of(kind)["all"]):
            assert "newer release" not in visits.reply_text(await venue.use(button)), button


async def test_an_old_battle_of_orders_is_debriefed():
    async with opened("orders") as venue:
        await orders.go_on(venue)
        await desk.end(venue)
        page = venue.download(await venue.bob.type("orders debrief")).decode()
        assert all(words in page for words in ("<h2>Turn 1", "<strong>Fire</strong>", "At the end"))


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.slow
async def test_an_old_export_is_imported_and_finished(kind):
    """An import asks its questions afresh, so the button is a new one."""
    export = gzip.decompress((FOLDER / f"{kind}.export.json.gz").read_bytes()).decode()
    async with servers([kind]) as venues:
        await visits.import_game(venues[kind], export)
        await venues[kind].bob.press(buttons_of(kind)["answer"]["label"])
        await finish(venues[kind])


@pytest.mark.slow
async def test_every_log_is_shown_and_every_game_rolls_back():
    """This set holds no text to compare with, so it is enough that each is shown."""
    async with servers(GAMES, FOLDER / "database.sql.gz") as venues:
        for venue in venues.values():
            for reader in (venue.carol, venue.alice):
                assert await visits.read_log(venue, reader, 1), venue.name
            assert await visits.roll_back(venue.carol, 1), venue.name
