"""A clock and dice that tests control."""

import contextvars
import random
from collections import deque
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.chance import Chance
from bot.clock import Clock
from rules.dice.source import Stream


@dataclass
class _Alarm:
    when: datetime
    ring: object
    context: contextvars.Context
    cancelled: bool = False

    def cancel(self):
        self.cancelled = True


class ManualClock(Clock):
    """Jumps, so that three days do not cost 4,320 heartbeats."""

    def __init__(self):
        self.time = datetime(2030, 1, 1, tzinfo=UTC)
        self._alarms = []

    def now(self):
        return self.time

    def call_at(self, when, callback):
        self._alarms.append(_Alarm(when, callback, contextvars.copy_context()))
        return self._alarms[-1]

    def ring_next(self):
        due = [a for a in self._alarms if a.when <= self.time and not a.cancelled]
        if due:
            alarm = min(due, key=lambda a: a.when)
            self._alarms.remove(alarm)
            alarm.context.run(alarm.ring)
        return bool(due)


class SeededChance(Chance):
    """Repeatable. Faces put in `loaded` come up first; after them the real source is used."""

    def __init__(self, seed=0):
        self._random = random.Random(seed)
        self.loaded = {stream: deque() for stream in Stream}

    def id(self):
        return self._random.getrandbits(63)

    def token(self):
        return self._random.randbytes(10).hex()

    def secret(self):
        return self._random.randbytes(32)

    def dice(self, secret, stream, number):
        real, loaded = super().dice(secret, stream, number), self.loaded[stream]
        return lambda sides: loaded.popleft() if loaded else real(sides)
