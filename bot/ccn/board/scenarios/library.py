"""The scenarios that come with the bot. Their places are invented."""

from functools import cache
from importlib.resources import files

from bot.ccn.board.scenarios.reader import read_scenario
from bot.i18n import N_, _
from rules.ccn.board.scenario import Scenario

_TITLES = {
    "mill": N_("The Mill at Valdorna"),
    "river": N_("The Crossings of the Arvela"),
    "heights": N_("The Heights of Falkenrode"),
}


def shipped() -> dict[str, Scenario]:
    """Shortest first."""
    return {key: _load(key) for key in _TITLES}


def source(key: str) -> bytes:
    return (files("bot.ccn.board.scenarios") / "data" / f"{key}.txt").read_bytes()


def title_of(scenario: Scenario) -> str:
    """In the reader's language if it is one of ours. Not escaped."""
    return _(scenario.title) if scenario.title in _TITLES.values() else scenario.title


@cache
def _load(key: str) -> Scenario:
    scenario, problems = read_scenario(source(key))
    assert scenario, problems
    return scenario
