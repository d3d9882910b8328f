"""The ways in which the rules say no."""

from enum import Enum

__all__ = ["Illegal", "Malformed", "Refusal"]


class Refusal(Exception):
    """Carries a reason and the facts behind it, for the caller to put into words."""

    def __init__(self, reason: Enum, **facts: object) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without calling `__init__`, whose arguments differ from one kind to another."""
        return _blank, (type(self), *self.args), vars(self)


def _blank(kind: type[Refusal], *arguments: object) -> Refusal:
    return kind.__new__(kind, *arguments)


class Malformed(Refusal):
    """The input could not be understood."""


class Illegal(Refusal):
    """The input was understood, and a rule forbids it."""
