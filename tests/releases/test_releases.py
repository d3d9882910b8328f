"""Today's code opens the games that each release stored, and finishes them.

If this fails, write a migration. The folder of a published release is never written again.
"""

import gzip
import json
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from bot.cli.restore import move
from bot.engine.model.game import CHANNEL_DICE, Status
from bot.sandbox.simulator import reply_to
from bot.settings import Settings
from tests.harness import databases, desk
from tests.harness.cli import verify
from tests.harness.world import new_world
from tests.releases.kinds import KINDS
from tests.releases.venue import OldButton, Venue

HERE = Path(__file__).parent


def each(pattern):
    files = sorted(HERE.glob(f"*/{pattern}"))
    return pytest.mark.parametrize(
        "file", files, ids=lambda file: f"{file.parent.name}-{kind_of(file)}"
    )


def kind_of(file):
    return file.name.partition(".")[0]


@asynccontextmanager
async def opened(folder, file, *, with_database):
    with databases.scratch_url(folder) as url:
        if with_database:
            await restore(file.with_name("database.sql.gz").read_bytes(), folder, url)
        # The writer's seed would repeat its ids.
        async with new_world(folder, seed=1, url=url) as world:
            venue = Venue(world, kind_of(file))
            await world.env.settle()
            assert not with_database or venue.game.running
            yield venue


async def restore(dump, folder, url):
    with closing(sqlite3.connect(folder / "umpire.db")) as db:
        db.executescript(gzip.decompress(dump).decode())
    if databases.POSTGRES:
        await move(Settings(database_url=url), folder / "umpire.db")


async def finish(venue, kind):
    await kind.play_out(venue)
    for text in kind.shows:
        assert text in venue.said
    if venue.game.kind != CHANNEL_DICE:
        await desk.end(venue)
        assert venue.game.status is Status.ENDED
    assert verify(venue.download(await venue.bob.type("dice verify", game=1)))[0] == 0


def test_every_kind_has_been_stored():
    assert {kind_of(file) for file in HERE.glob("*/*.buttons.json")} == KINDS.keys()


@each("*.buttons.json")
async def test_an_old_button_finishes_a_game_in_an_old_database(tmp_path, file):
    async with opened(tmp_path, file, with_database=True) as venue:
        await venue.click(OldButton(**json.loads(file.read_text())["answer"]))
        await finish(venue, KINDS[kind_of(file)])


@each("*.buttons.json")
async def test_every_old_button_is_still_understood(tmp_path, file):
    """The harness fails one that meets an error, or is left unanswered."""
    async with opened(tmp_path, file, with_database=True) as venue:
        for button in reversed(json.loads(file.read_text())["all"]):
            result = await venue.click(OldButton(**button))
            assert result.modal or "newer release" not in reply_to(result).text, button


@each("*.export.json.gz")
async def test_an_old_export_is_imported_and_finished(tmp_path, file):
    """An import asks its questions afresh, so the button is a new one."""
    kind = KINDS[kind_of(file)]
    async with opened(tmp_path, file, with_database=False) as venue:
        await venue.carol.type("game import", file=(file.name, file.read_bytes()))
        for player in venue.players:
            if (person := venue.game.find(player.id)) and venue.game.seats_of(person):
                await player.press("Accept")
        await venue.click(venue.newest_button(venue.bob, kind.button))
        await finish(venue, kind)
