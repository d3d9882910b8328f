"""Scenarios as text, in the format of docs/scenarios.md."""

from bot.features.ccn.board.scenarios.library import shipped, source
from bot.features.ccn.board.scenarios.problems import Problem
from bot.features.ccn.board.scenarios.reader import MAX_BYTES, Reading, read_scenario

__all__ = ["MAX_BYTES", "Problem", "Reading", "read_scenario", "shipped", "source"]
