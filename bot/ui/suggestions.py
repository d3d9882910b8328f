"""Options that are autocompleted."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from discord.app_commands import Choice

from bot.ui.text import shorten
from rules.names import fold, recognise

T = TypeVar("T")


def pick(typed: str, named: Mapping[str, T]) -> T:
    """What an autocompleted option names. People can still type anything into one."""
    return named[recognise(typed, {shorten(name, 100): name for name in named})]


def matching(typed: str, names: Iterable[str]) -> list[Choice[str]]:
    """The names that hold each word typed, in any order."""
    words = fold(typed).split()
    found = [shorten(name, 100) for name in names if all(word in fold(name) for word in words)]
    return [Choice(name=name, value=name) for name in found[:25]]
