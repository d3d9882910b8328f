"""Where each game registers the words for its events, procedures, questions and rulings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import singledispatch
from typing import Any, ClassVar, Generic, TypeVar

from bot.engine.model.entry import Entry
from bot.engine.model.game import Game
from bot.engine.model.running import Prompt
from bot.i18n import _
from bot.message.note import Form, Note
from bot.message.text import small
from bot.screens.scene import Scene
from rules.dice.chain import Chain
from rules.table import A, Event, Procedure, Question
from rules.value import Value

Q = TypeVar("Q", bound=Question[Any])
W = TypeVar("W", bound="type[Asking[Any, Any]]")


@singledispatch
def tell(event: Value, scene: Scene) -> Note:
    """An event as its audience reads it."""
    raise LookupError(type(event))


@singledispatch
def describe(subject: Value, scene: Scene) -> str:
    """A procedure's title or a ruling's sentence. Everyone reads it."""
    raise LookupError(type(subject))


@singledispatch
def chronicle(
    procedure: Procedure,
    told: Sequence[Event],
    published: Value | None,
    scene: Scene,
    asked: Question[Any] | None,
) -> Note:
    """A chronicled procedure so far, in one message: for the channel, or the one `asked`."""
    return Note()


class Asking(Generic[Q, A]):
    """How a question is put: with a button for each choice, or else with a form."""

    duty: ClassVar[str]
    """What is owed, as everyone may know it: "choose a chit". Fixed, so that it cannot leak."""
    for_absentee: ClassVar[str] = ""
    """Puts a button with this label on the card, where standing in is routine."""

    def __init__(self, question: Q, scene: Scene) -> None:
        self.question, self.scene = question, scene

    def text(self) -> str:
        return ""

    def label(self, answer: A) -> str:
        """An answer in a few words, not escaped."""
        return str(answer)

    def hint(self, answer: A) -> str:
        return ""

    def prospects(self, answer: A) -> Note:
        """What is likely to come of an answer."""
        return Note()

    def afterwards(self) -> Note:
        """The way on, once the answer has been acted on."""
        return Note()

    def contents(self, game: Game) -> Note:
        """What has been saved towards the answer, for an umpire who looks."""
        return Note()


class PanelAsking(Asking[Q, A], ABC):
    """For work that is saved tap by tap in the game's state. The answer only locks it."""

    @abstractmethod
    def panel(self, game: Game, prompt: Prompt, mode: tuple[str, ...]) -> Note: ...


class FormAsking(Asking[Q, A], ABC):
    @abstractmethod
    def form(self) -> Form: ...

    @abstractmethod
    def read(self, typed: Mapping[str, str]) -> A:
        """The answer that these fields give, or a `Refusal`."""


_ASKINGS: dict[type, type[Asking[Any, Any]]] = {}


def asks(kind: type[Question[Any]]) -> Callable[[W], W]:
    def register(asking: W) -> W:
        _ASKINGS[kind] = asking
        return asking

    return register


def asking(question: Question[Any], scene: Scene) -> Asking[Any, Any]:
    return _ASKINGS[type(question)](question, scene)


def report(entry: Entry, game: Game) -> Note:
    scene = Scene(game, entry.holders)
    stamp = entry.chain and dice_stamp(entry.chain, scene)
    typed = _("Physical dice, typed in by the players.") if entry.physical_dice else ""
    return Note(*(tell(event, scene) for event in entry.events), small(typed), small(stamp or ""))


def dice_stamp(chain: Chain, scene: Scene) -> str:
    return _(
        "{game} · dice record: {length} long, head `{head}`",
        game=scene.title,
        length=chain.length,
        head=chain.short_head,
    )
