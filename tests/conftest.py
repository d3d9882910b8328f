import os

import pytest
from discord import app_commands
from hypothesis import settings

from tests.harness.openapi import VARIABLE
from tests.harness.world import new_world

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked long")


def pytest_configure(config):
    config.addinivalue_line("markers", "long: takes minutes, and is skipped without --long")


def pytest_runtest_setup(item):
    if item.get_closest_marker("long") and not item.config.getoption("--long"):
        pytest.skip("needs --long")


@pytest.fixture(scope="session", autouse=True)
def _translate_each_command_once():
    """discord.py asks for every word in thirty languages at each start, which is most of a test."""
    payloads = {}

    def remembering(translate):
        async def translated(command, *arguments):
            if command not in payloads:
                payloads[command] = await translate(command, *arguments)
            return payloads[command]

        return translated

    with pytest.MonkeyPatch.context() as patch:
        for kind in (app_commands.Command, app_commands.Group):
            patch.setattr(kind, "get_translated_payload", remembering(kind.get_translated_payload))
        yield


@pytest.fixture
async def world(tmp_path):
    async with new_world(tmp_path) as made:
        yield made


def pytest_terminal_summary(terminalreporter):
    if not os.environ.get(VARIABLE):
        terminalreporter.write_line(
            f"{VARIABLE} is not set, so payloads were not checked against Discord's description."
        )
