"""The words for the rules' enumerations: names of things, and reasons for refusing."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, TypeVar

from bot.declaration import Declaration
from bot.errors import Refused
from bot.i18n import LANGUAGES, N_, _, synonyms, translated
from bot.message.text import plain, shorten
from rules.command import CommandFault
from rules.names import NameFault, fold, recognise
from rules.refusals import Refusal
from rules.table import TableFault

E = TypeVar("E", bound=Enum)
T = TypeVar("T")

_WORDS: dict[tuple[type[Enum], str], str] = {}
_WORDINGS: dict[type, Callable[[Any], str]] = {}


class Words(Declaration):
    """The words for a whole enumeration. A member left out fails at start-up, not in a game."""

    def __init__(self, words: Mapping[E, str]) -> None:
        self.by_member: dict[Enum, str] = {each: words[each] for each in type(next(iter(words)))}

    def install(self) -> None:
        _WORDS.update({(type(each), each.name): word for each, word in self.by_member.items()})


class FactWording(Declaration):
    """How a refusal quotes a kind of fact that reads differently in each language."""

    def __init__(self, kind: type[T], wording: Callable[[T], str]) -> None:
        self.by_kind: dict[type, Callable[[Any], str]] = {kind: wording}

    def install(self) -> None:
        _WORDINGS.update(self.by_kind)


def name(member: Enum, **fields: object) -> str:
    return _(_WORDS[type(member), member.name], **fields)


def spellings(member: Enum) -> list[str]:
    """Its name in every language."""
    return [translated(_WORDS[type(member), member.name], language) for language in LANGUAGES]


def understand(typed: str, names: Mapping[str, T]) -> T:
    """As `recognise`, but a name that is also a message may be typed in any language."""
    own = set(map(fold, names))
    others = {
        other: meant
        for name, meant in names.items()
        for other in synonyms(name)
        if fold(other) not in own
    }
    return recognise(typed, {**names, **others})


def explain(refusal: Refusal, escape: Callable[[str], str] = plain) -> str:
    """A refusal in words. The facts that a rule gives are users' text, and so are escaped."""
    if isinstance(refusal, Refused):
        return refusal.text

    def show(fact: object) -> str:
        if isinstance(fact, Enum):
            return name(fact)
        if isinstance(fact, tuple):
            return ", ".join(map(show, fact))
        return escape(shorten(_WORDINGS.get(type(fact), str)(fact), 200))

    return name(refusal.reason, **{key: show(fact) for key, fact in refusal.facts.items()})


NAME_FAULT_WORDS = Words(
    {
        NameFault.MISSPELT: N_("I don't know “{typed}”. Did you mean {suggestion}?"),
        NameFault.UNKNOWN: N_("I don't know “{typed}”. Here are some that I do: {known}."),
        NameFault.AMBIGUOUS: N_("“{typed}” could be any of these: {known}."),
    }
)
TABLE_FAULT_WORDS = Words({TableFault.NOT_A_CHOICE: N_("That is not one of the choices.")})


COMMAND_FAULT_WORDS = Words(
    {
        CommandFault.NOT_YOURS: N_("That is for the other side. Nothing has changed."),
        CommandFault.STALE: N_(
            "Things have moved on, and that can no longer be done. `/game status` shows "
            "where the game stands."
        ),
    }
)
