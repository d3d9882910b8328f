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
    "road": N_("The Road through Velizhka"),
}
_NOTES = {
    "road": N_(
        "A Russian rearguard holds the ridge while its wagons get away. The French can storm it, "
        "or send their cavalry round by the ford and down the road."
    ),
}


_SIDES: dict[str, str] = {
    name: name
    for name in (
        NC_("side", "France"),
        NC_("side", "Britain"),
        NC_("side", "Prussia"),
        NC_("side", "Allies"),
        NC_("side", "Russia"),
    )
}


def shipped() -> dict[str, Scenario]:
    """Every shipped scenario by its key, simplest first, and worded in the reader's language."""
    return {key: _translated(key) for key in _TITLES}


def _translated(key: str) -> Scenario:
    south, north = (_(_SIDES[name]) for name in _load(key).names)
    notes = _(_NOTES[key]) if key in _NOTES else ""
    return replace(_load(key), title=_(_TITLES[key]), names=(south, north), notes=notes)


def source(key: str) -> bytes:
    return (files("bot.features.ccn.board.scenarios") / "data" / f"{key}.txt").read_bytes()


@cache
def _load(key: str) -> Scenario:
    reading = read_scenario(source(key))
    assert reading.scenario, reading.problems
    return reading.scenario
