"""The database is locked, its disk is full, or a game in it is broken."""

import asyncio
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.engine import CHANNEL_DICE
from tests.faults import scripts
from tests.faults.audit import audit
from tests.faults.forked import ForkedBot
from tests.faults.table import Table
from tests.standin import StandIn, until

pytestmark = [pytest.mark.faults, pytest.mark.asyncio(loop_scope="module")]


@contextmanager
def locked(bot):
    with closing(sqlite3.connect(bot.folder / "umpire.db")) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(bot):
    """The system refuses the bot every write to a file."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)


async def two_more_tries(bot):
    so_far = bot.log.count("working through the outbox")
    await until(lambda: bot.log.count("working through the outbox") >= so_far + 2)


@pytest.mark.parametrize("outage", [locked, full])
async def test_an_answer_that_cannot_be_stored_is_not_confirmed(table, bot, outage):
    await scripts.muster(table)
    await table.alice.press("Melee")
    await table.quiet()
    before = table.games()
    with outage(bot):
        assert "cannot use my database" in (await table.bob.press("Melee")).text
    assert table.games() == before
    assert "Recorded: **Melee**" in (await table.bob.press("Melee")).text
    await audit(table)


@pytest.mark.parametrize("outage", [locked, full])
async def test_a_report_whose_sending_cannot_be_noted_is_not_sent_again(table, bot, outage):

    await scripts.muster(table)
    await table.quiet()
    refused = table.inject("POST {channel}", 503, held_until=asyncio.Event(), times=1)
    for player in (table.alice, table.bob):
        await player.press("Melee")
    await until(lambda: refused.hits)
    with outage(bot):
        refused.held_until.set()
        await table.hears("Chits and forces")
        table.discord.state.nonces.clear()  # The outage outlasts Discord's memory.
        await two_more_tries(bot)
    await audit(table)


async def test_a_refusal_that_cannot_be_noted_is_not_tried_again(table, bot):
    await scripts.muster(table)
    await table.quiet()
    refused = table.inject("POST {channel}", 403, held_until=asyncio.Event())
    for player in (table.alice, table.bob):
        await player.press("Melee")
    await until(lambda: refused.hits)
    with full(bot):
        refused.held_until.set()
        await two_more_tries(bot)
        assert refused.hits == 1
    await until(lambda: any("Chits and forces" in dm.text for dm in table.bob.dms))


async def test_a_broken_game_holds_up_no_other_in_its_channel(tmp_path, url):
    """With the real pauses: were the channel rested for each broken letter, this would time out."""
    async with StandIn() as discord, ForkedBot(discord, tmp_path, url):
        table = Table(discord, url)
        await scripts.muster(table)
        await table.quiet()
        held = table.inject("POST {channel}", 429, held_until=asyncio.Event(), times=1)
        for _letter in range(5):
            await table.alice.type("roll", dice="1d6")
        await until(lambda: held.hits)
        table.sql("UPDATE games SET document = '{}' WHERE kind = ?", CHANNEL_DICE)
        held.held_until.set()
        assert "cannot read that game" in (await table.alice.type("roll", dice="1d6")).text
        for player in (table.alice, table.bob):
            await player.press("Melee")
        await table.hears("Chits and forces")
