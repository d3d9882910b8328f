"""How much one person may ask of the bot, so that a script cannot crowd out everyone else."""

from collections import OrderedDict
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.clock import Clock
from bot.errors import Refused
from bot.i18n import _
from bot.message import countdown

MINUTE = timedelta(minutes=1)
MAX_PEOPLE = 20_000


@dataclass(slots=True)
class _Minute:
    ends: datetime
    used: int = 0


class RateLimit:
    """Counts each person's interactions, in minutes from his first. A limit of 0 is none."""

    def __init__(self, clock: Clock, per_minute: int) -> None:
        self._clock, self._per_minute = clock, per_minute
        self._minutes: OrderedDict[int, _Minute] = OrderedDict()  # The first to end is first.

    def __len__(self) -> int:
        return len(self._minutes)

    def count(self, user_id: int) -> None:
        """Count an interaction, or refuse it."""
        if not self._per_minute:
            return
        now = self._clock.now()
        self._forget_ended(now)
        minute = self._minutes.setdefault(user_id, _Minute(now.replace(microsecond=0) + MINUTE))
        if len(self._minutes) > MAX_PEOPLE:
            self._minutes.popitem(last=False)
        if minute.used == self._per_minute:
            raise Refused(
                _(
                    "That is over my limit of {limit} commands and clicks a minute, so nothing "
                    "was done. Try again {when}.",
                    limit=self._per_minute,
                    when=countdown(minute.ends),
                )
            )
        minute.used += 1

    def _forget_ended(self, now: datetime) -> None:
        while self._minutes and next(iter(self._minutes.values())).ends <= now:
            self._minutes.popitem(last=False)
