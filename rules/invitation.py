"""Asking someone whether he will play at all."""

from collections.abc import Sequence
from datetime import timedelta

from rules.table import Question


class Invitation(Question[bool]):
    answer_type = bool
    personal = True
    withdrawable = True
    expires_after = timedelta(days=3)

    def choices(self) -> Sequence[bool]:
        return (True, False)

    def defaults(self) -> Sequence[bool]:
        return (False,)

    def ends_wait(self, answer: bool) -> bool:
        return not answer
