"""The simple questions that many games ask."""

from collections.abc import Sequence
from datetime import timedelta

from rules.table import Question


class Ready(Question[bool]):
    """Whether to go on. The only answer is yes, and a deadline gives it."""

    answer_type = bool

    def choices(self) -> Sequence[bool]:
        return (True,)

    def defaults(self) -> Sequence[bool]:
        return (True,)


class YesOrNo(Question[bool]):
    """A question that a deadline answers with no."""

    answer_type = bool

    def choices(self) -> Sequence[bool]:
        return (True, False)

    def defaults(self) -> Sequence[bool]:
        return (False,)


class Invitation(YesOrNo):
    """Whether someone will play at all."""

    personal = True
    withdrawable = True
    expires_after = timedelta(days=3)

    def ends_wait(self, answer: bool) -> bool:
        return not answer
