"""Options that are autocompleted."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from discord.app_commands import Choice

from bot.i18n import synonyms
from bot.message import MOST_OPTIONS, Words, shorten, understand
from rules.names import fold

T = TypeVar("T")


def pick(typed: str, named: Mapping[str, T]) -> T:
    """Return what an autocompleted option names. People can still type anything into one."""
    return named[understand(typed, {shorten(name, 100): name for name in named})]


def matching(typed: str, names: Iterable[str]) -> list[Choice[str]]:
    """The names that hold each word typed, in any order and any one language."""
    words = fold(typed).split()

    def fits(name: str) -> bool:
        spellings = map(fold, (name, *synonyms(name)))
        return any(all(word in spelling for word in words) for spelling in spellings)

    found = [shorten(name, 100) for name in names if fits(name)]
    return [Choice(name=name, value=name) for name in found[:MOST_OPTIONS]]


def choices(words: Words) -> list[Choice[str]]:
    """An enumeration as a command option."""
    return [Choice(name=word, value=member.value) for member, word in words.by_member.items()]
