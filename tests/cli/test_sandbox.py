import asyncio
from datetime import timedelta
from unittest import mock

import pytest

from bot.engine.jobs import timekeeper
from bot.errors import CannotStart
from bot.sandbox.browser import fresh_menus
from bot.sandbox.simulator import scratch_server
from tests.harness.cli import in_process


async def test_a_refused_command_is_no_crash_to_the_page():
    async with scratch_server() as server:
        assert "There is no game" in (await server.alice.type("game status")).text
        assert not server.env.errors


async def test_the_page_can_tell_a_menu_from_the_one_that_it_replaces():
    with fresh_menus():
        async with scratch_server() as server:
            before = await server.alice.type("board start")
            number = before.menus[0].id
            after = await server.alice.choose(before, before.options[1])
            assert after.menus[0].id != number


def test_an_unknown_language_is_refused():
    with pytest.raises(CannotStart, match="en, fr"):
        in_process("sandbox", "--no-browser", "--language", "xx")


async def test_a_command_does_not_wait_for_the_heartbeat():
    with mock.patch.object(timekeeper, "HEARTBEAT", timedelta(seconds=15)):
        async with asyncio.timeout(10), scratch_server() as server:
            await server.alice.type("game list")
