"""Scenario files: those that come with the bot, and those that players upload."""

from bot.features.ccn.board.scenarios.files import (
    MAX_BYTES,
    Problem,
    Reading,
    read_scenario,
    read_text,
    text_of,
)
from bot.features.ccn.board.scenarios.library import shipped, source

__all__ = [
    "MAX_BYTES",
    "Problem",
    "Reading",
    "read_scenario",
    "read_text",
    "shipped",
    "source",
    "text_of",
]
