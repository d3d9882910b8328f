import os

import pytest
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


@pytest.fixture
async def world(tmp_path):
    async with new_world(tmp_path) as made:
        yield made


def pytest_terminal_summary(terminalreporter):
    if not os.environ.get(VARIABLE):
        terminalreporter.write_line(
            f"{VARIABLE} is not set, so payloads were not checked against Discord's description."
        )
