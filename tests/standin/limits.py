"""Discord's limits on the rate of requests. Answers to interactions are free of them."""

import math
import re
import time
from collections import defaultdict, deque

from tests.standin.faults import Refusal

A_SECOND = 50
IN_A_CHANNEL, CHANNEL_SECONDS = 5, 5
"""For each of posting, editing and deleting."""


class TooFast(Refusal):
    def __init__(self, retry_after: float, *, is_global: bool) -> None:
        super().__init__(429)
        self.body = {"message": "Too fast", "retry_after": retry_after, "global": is_global}


class Limits:
    def __init__(self) -> None:
        self.enforced = False
        self.refusals = 0
        self._latest: deque[float] = deque(maxlen=A_SECOND)
        self._windows: dict[str, tuple[float, int]] = defaultdict(lambda: (-math.inf, 0))

    def count(self, line: str) -> dict[str, str]:
        """Count a request and return the headers for its answer, or refuse it."""
        now = time.monotonic()
        if not self.enforced or re.match(r"\w+ /(interactions|webhooks)/", line):
            return _headers(10_000, 9_999, 1)  # With none, discord.py sends one at a time.
        if len(self._latest) == A_SECOND and now - self._latest[0] < 1:
            self._refuse(self._latest[0] + 1 - now, is_global=True)
        self._latest.append(now)
        if not (route := re.match(r"\w+ /channels/\d+", line)):
            return _headers(10_000, 9_999, 1)
        ends, used = self._windows[route[0]]
        if ends <= now:
            ends, used = now + CHANNEL_SECONDS, 0
        if used == IN_A_CHANNEL:
            self._refuse(ends - now, is_global=False)
        self._windows[route[0]] = ends, used + 1
        return _headers(IN_A_CHANNEL, IN_A_CHANNEL - used - 1, ends - now)

    def _refuse(self, retry_after: float, *, is_global: bool) -> None:
        self.refusals += 1
        raise TooFast(retry_after, is_global=is_global)


def _headers(limit: int, remaining: int, reset_after: float) -> dict[str, str]:
    return {
        "X-Ratelimit-Limit": str(limit),
        "X-Ratelimit-Remaining": str(remaining),
        "X-Ratelimit-Reset-After": str(reset_after),
    }
