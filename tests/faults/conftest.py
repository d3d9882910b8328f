"""One bot serves all of a module's tests, each at a table of its own."""

import pytest
import pytest_asyncio

from tests.faults.table import Table
from tests.standin import BotProcess, StandIn

pytest.register_assert_rewrite("tests.faults.audit", "tests.faults.scripts")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord():
    async with StandIn() as standin:
        yield standin


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(discord, tmp_path_factory):
    async with BotProcess(
        discord,
        tmp_path_factory.mktemp("bot"),
        launcher="tests.faults.impatient",
        DATABASE_URL="sqlite:///umpire.db?timeout=0.2",  # SQLite would wait 5 s for each lock.
    ) as process:
        yield process


@pytest.fixture
def new_table(discord, bot):
    yield lambda: Table(discord, f"sqlite:///{bot.folder}/umpire.db")
    discord.faults.clear()


@pytest.fixture
def table(new_table):
    return new_table()
