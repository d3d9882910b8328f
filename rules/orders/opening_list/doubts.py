"""What a list can leave in doubt, and its writer's answers."""

from enum import StrEnum, auto

from rules.orders.model.orders import Instruction, Task
from rules.refusals import Refusal
from rules.value import Value


class ListFault(StrEnum):
    TOO_LONG = auto()
    NOBODY = auto()


class Topic(StrEnum):
    """What an answer settles."""

    NAME = auto()
    VERB = auto()
    DETAILS = auto()
    TRIGGER = auto()
    LEAVE_OUT = auto()
    JOIN = auto()
    """That the line goes on from the one above."""


class Answer(Value, stored_as="orders.ListAnswer"):
    entry: str
    """The entry as typed, so that the answer outlasts a correction to any other."""
    topic: Topic
    about: str = ""
    """The name in doubt, or which of an order's two instructions."""
    words: tuple[str, ...] = ()


class WhichName(Value):
    about: str
    candidates: tuple[str, ...]


class WhichVerb(Value):
    about: str
    tasks: tuple[Task, ...]


class WhichDetails(Value):
    about: str
    so_far: Instruction


class WhichTrigger(Value):
    pass


class Unsound(Value):
    """The line is understood, and cannot be an order."""

    refusal: Refusal


ListDoubt = WhichName | WhichVerb | WhichDetails | WhichTrigger | Unsound
FIRST, SECOND = "first", "second"
