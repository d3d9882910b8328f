"""Failures to put in the way of the bot's requests."""

import asyncio
import math
import re
from dataclasses import dataclass


class Refusal(Exception):
    def __init__(self, status: int, code: int = 0) -> None:
        self.status, self.code = status, code


@dataclass(eq=False)
class Fault:
    request: str
    """A pattern for the start of a request line, such as "POST /channels/12/messages"."""
    status: int
    code: int = 0
    """Discord's own error code."""
    times: float = math.inf
    after_storing: bool = False
    """Whether the request takes effect, and only its response is lost."""
    held_until: asyncio.Event | None = None
    """The response hangs until this is set."""
    hits: int = 0

    def strikes(self, line: str) -> bool:
        struck = self.hits < self.times and re.match(self.request, line) is not None
        self.hits += struck
        return struck
