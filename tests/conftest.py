import gc
import os
from contextlib import nullcontext

import pytest
from discord import app_commands
from hypothesis import settings

from bot.catalogue import install
from tests.harness.databases import on_the_event_loop, scratch_url
from tests.harness.duel import DUEL
from tests.harness.openapi import VARIABLE
from tests.harness.world import new_world

install([DUEL])  # Many tests word things with no bot.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


_OPTIONAL = {
    "slow": "takes over half a second, and is run by CI",
    "faults": "breaks a running bot, and is run by CI",
    "long": "takes minutes",
}


def pytest_addoption(parser):
    for name in _OPTIONAL:
        parser.addoption(f"--{name}", action="store_true", help=f"also run the tests marked {name}")
    parser.addoption("--kills", type=int, default=5, help="how many kills the kill test makes")
    parser.addoption("--kill-seed", type=int, default=0, help="seeds the kill test's choices")


def pytest_configure(config):
    for name, meaning in _OPTIONAL.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_collection_finish():
    """Spare the garbage collector all that has been imported, which it would keep searching."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_runtest_setup(item):
    for name in _OPTIONAL:
        if item.get_closest_marker(name) and not item.config.getoption(name):
            pytest.skip(f"needs --{name}")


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


@pytest.fixture(autouse=True)
def _spare_the_quick_run_a_thread(request):
    """With --slow, as in CI, every test has aiosqlite's own thread. The store's always do."""
    needs_it = request.config.getoption("slow") or request.path.parent.name == "store"
    with nullcontext() if needs_it else on_the_event_loop():
        yield


@pytest.fixture
def url(tmp_path):
    with scratch_url(tmp_path) as made:
        yield made


@pytest.fixture
async def world(tmp_path):
    async with new_world(tmp_path) as made:
        yield made


def pytest_terminal_summary(terminalreporter):
    if not os.environ.get(VARIABLE):
        terminalreporter.write_line(
            f"{VARIABLE} is not set, so payloads were not checked against Discord's description."
        )
