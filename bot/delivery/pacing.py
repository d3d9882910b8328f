"""Keeping under Discord's limit on requests a second."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Pacer:
    """Lets through at most `rate` requests in any second, in the order asked. 0 is no limit.

    A request keeps its slot until a second after its answer. Spacing their starts would not do:
    discord.py or a busy moment can hold several back, and they then arrive together.
    """

    def __init__(self, rate: int) -> None:
        self._slots = asyncio.Semaphore(rate) if rate else None

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        if self._slots:
            await self._slots.acquire()
        try:
            yield
        finally:
            if self._slots:
                asyncio.get_running_loop().call_later(1, self._slots.release)
