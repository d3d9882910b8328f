"""A web page as plain values. Its titles and its notes are in Discord's Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.message.note import Note


@dataclass(frozen=True)
class Card:
    """A box around a note."""

    title: str
    note: Note
    side: int = 0
    """The number of the side whose colour it takes, or 0 for none."""
    folded: bool = False
    """Whether only its title shows until it is tapped."""


@dataclass(frozen=True)
class Section:
    title: str
    parts: Sequence[Card | Note]


@dataclass(frozen=True)
class WebPage:
    title: str
    lead: Note
    sections: Sequence[Section]
