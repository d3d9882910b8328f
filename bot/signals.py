"""Stopping when the host asks."""

import asyncio
import signal
import sys
from contextlib import suppress


async def until_stopped(work: asyncio.Task[None]) -> None:
    """Run the task until it ends, or until SIGTERM or Ctrl+C."""
    loop = asyncio.get_running_loop()

    def stop() -> None:
        # Again and again: before Python 3.12, wait_for can swallow a cancellation.
        if work.cancel():
            loop.call_later(0.5, stop)

    if sys.platform != "win32":  # Windows has only Ctrl+C, which asyncio handles.
        for each in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(each, stop)
    with suppress(asyncio.CancelledError):
        await work
