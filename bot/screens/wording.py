"""How each game declares the words for its events, procedures, questions and rulings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeVar, get_type_hints

from bot.declaration import Declaration
from bot.engine import Entry, GameView, PromptView, PublicGame, Ruling, stored_kinds
from bot.i18n import _
from bot.message import Form, Note, small
from bot.screens.scene import Scene
from rules.command import Command
from rules.dice.chain import Chain
from rules.state import Figure
from rules.table import A, Event, Instructions, Party, Procedure, Question
from rules.value import Value
from rules.view import View

Q = TypeVar("Q", bound=Question[Any])
T = TypeVar("T")
W = TypeVar("W", bound="type[Asking[Any, Any]]")


class Mode(StrEnum):
    """For whom a question's controls answer. It ends their ids."""

    OWN = ""
    STANDING_IN = "for"


_REPORTS: dict[type, Callable[..., Note]] = {}
_DESCRIPTIONS: dict[type, Callable[..., str]] = {}
_STORIES: dict[type, Callable[..., Note]] = {}
_RECAPS: dict[type, Callable[..., Note]] = {}
_ASKINGS: dict[type, Any] = {}


@dataclass(frozen=True)
class Wording(Declaration, Generic[T]):
    """Puts one class of value into words."""

    table: dict[type, Callable[..., T]]
    kind: type
    word: Callable[..., T]

    def install(self) -> None:
        self.table[self.kind] = self.word


def _declaring(table: dict[type, Callable[..., T]]) -> Callable[[Callable[..., T]], Wording[T]]:
    return lambda word: Wording(table, next(iter(get_type_hints(word).values())), word)


# Decorators. Each is for the class that annotates the function's first parameter.
reports = _declaring(_REPORTS)
describes = _declaring(_DESCRIPTIONS)
narrates = _declaring(_STORIES)
recaps = _declaring(_RECAPS)


def asks(kind: type[Question[Any]]) -> Callable[[W], W]:
    """Declare that the decorated class puts this kind of question."""

    def declare(asking: W) -> W:
        asking.declaration = Wording(_ASKINGS, kind, asking)
        return asking

    return declare


def event_note(event: Event, scene: Scene) -> Note:
    """An event as its audience reads it."""
    return _REPORTS[type(event)](event, scene)


def describe(subject: Value, scene: Scene) -> str:
    """A procedure's title, a figure's name, or what a ruling or a command does."""
    return _DESCRIPTIONS[type(subject)](subject, scene)


def story(
    procedure: Procedure,
    told: Sequence[Event],
    view: View | None,
    scene: Scene,
    asked: Question[Any] | None,
) -> Note:
    """A procedure so far, in one message: for the channel, or for whoever is `asked`."""
    narrate = _STORIES.get(type(procedure))
    return narrate(procedure, told, view, scene, asked) if narrate else Note()


def recap(procedure: Procedure, told: Sequence[Event], view: View | None, scene: Scene) -> Note:
    """How a procedure ended, for a player who reads only his DMs. Empty if it is not worth one."""
    word = _RECAPS.get(type(procedure))
    return word(procedure, told, view, scene) if word else Note()


def asking(question: Question[Any], scene: Scene) -> "Asking[Any, Any]":
    return asking_of(type(question))(question, scene)


def asking_of(kind: type[Question[Any]]) -> type["Asking[Any, Any]"]:
    """The class that puts this kind of question. Its duty is public, even for a secret one."""
    found: type[Asking[Any, Any]] = _ASKINGS[kind]
    return found


def duty_of(kind: type[Question[Any]]) -> str:
    return _(asking_of(kind).duty)


def unworded() -> list[str]:
    """The stored names of everything that could be shown to someone and has no words."""
    needs: dict[Any, Collection[type]] = {Event: _REPORTS, Question: _ASKINGS}
    needs |= dict.fromkeys((Procedure, Ruling, Command, Figure, Instructions), _DESCRIPTIONS)
    return [
        kind.stored_as
        for base, worded in needs.items()
        for kind in stored_kinds(base)
        if kind not in worded
    ]


class Asking(Generic[Q, A]):
    """How a question is put: with a button for each choice, or else with a form."""

    declaration: ClassVar[Declaration]
    duty: ClassVar[str]
    """What is owed, as everyone may know it: "choose a chit". Fixed, so that it cannot leak."""
    for_absentee: ClassVar[str] = ""
    """Puts a button with this label on the status post, where standing in is routine."""

    def __init__(self, question: Q, scene: Scene) -> None:
        self.question, self.scene = question, scene

    def text(self) -> str:
        return ""

    def names_its_side(self) -> bool:
        """Whether its buttons say whose they are, when several sides are asked at once."""
        return False

    def whose(self) -> Party:
        """Whom the answer is about, which tells this question from another like it."""
        return self.question.to

    def label(self, answer: A) -> str:
        """An answer in a few words, not escaped."""
        return str(answer)

    def hint(self, answer: A) -> str:
        return ""

    def prospects(self, answer: A) -> Note:
        """What is likely to come of an answer."""
        return Note()

    def beside(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        """Other buttons, to go after those of the choices."""
        return Note()

    def afterwards(self) -> Note:
        """The way on, once the answer has been acted on."""
        return Note()

    def contents(self, game: GameView) -> Note:
        """What has been saved towards the answer, for an umpire who looks."""
        return Note()


class PanelAsking(Asking[Q, A], ABC):
    """Puts a question with controls of its own."""

    @abstractmethod
    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note: ...


class FormAsking(Asking[Q, A], ABC):
    @abstractmethod
    def form(self) -> Form: ...

    @abstractmethod
    def read(self, typed: Mapping[str, str], game: GameView) -> A:
        """The answer that these fields give, or a `Refusal`."""


class ChoiceOrFormAsking(FormAsking[Q, A], ABC):
    """Puts a question with a button for each usual answer, and a form for any other."""


def entry_note(entry: Entry, game: PublicGame) -> Note:
    scene = Scene(game, entry.holders)
    stamp = entry.chain and dice_stamp(entry.chain, scene)
    typed = _("Physical dice, typed in by the players.") if entry.physical_dice else ""
    return Note(
        *(event_note(event, scene) for event in entry.events), small(typed), small(stamp or "")
    )


def dice_stamp(chain: Chain, scene: Scene) -> str:
    return _(
        "{game} · check code at roll {number}: `{code}`",
        game=scene.title,
        number=chain.length,
        code=chain.short_head,
    )
