"""The scenarios that come with the bot. Their places are invented."""

from dataclasses import replace
from functools import cache
from importlib.resources import files

from bot.features.ccn.board.scenarios.files import read_scenario
from bot.i18n import N_, NC_, _
from rules.ccn.board.scenario import Scenario

_TITLES = {
    "mill": N_("The Mill at Valdorna"),
    "river": N_("The Crossings of the Arvela"),
    "heights": N_("The Heights of Falkenrode"),
}


_SIDES: dict[str, str] = {
    name: name
    for name in (
        NC_("side", "France"),
        NC_("side", "Britain"),
        NC_("side", "Prussia"),
        NC_("side", "Allies"),
    )
}


def shipped() -> dict[str, Scenario]:
    """Every shipped scenario by its key, shortest first, and named in the reader's language."""
    return {key: _translated(key) for key in _TITLES}


def _translated(key: str) -> Scenario:
    south, north = (_(_SIDES[name]) for name in _load(key).names)
    return replace(_load(key), title=_(_TITLES[key]), names=(south, north))


def source(key: str) -> bytes:
    return (files("bot.features.ccn.board.scenarios") / "data" / f"{key}.txt").read_bytes()


@cache
def _load(key: str) -> Scenario:
    reading = read_scenario(source(key))
    assert reading.scenario, reading.problems
    return reading.scenario
