"""Long sums, done where they hold up no other game."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# One thread each: more would only take turns at the interpreter, and at the event loop's expense.
SUMS = ThreadPoolExecutor(1, "sums")
PICTURES = ThreadPoolExecutor(1, "pictures")


async def off_the_loop(work: Callable[[], T], where: ThreadPoolExecutor = SUMS) -> T:
    """Run slow work in a worker thread, in the caller's language."""
    return await asyncio.get_running_loop().run_in_executor(
        where, contextvars.copy_context().run, work
    )
