"""Work that is done away from the event loop, so that it holds up no other game.

Long work goes to another process, since a thread would hold the interpreter and could be neither
capped nor stopped. Brief work goes to a thread, where it keeps its caches and waits for no process.
"""

import asyncio
import contextvars
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.errors import Refused, WorkFailed, log, trace
from bot.i18n import _, current_locale, speaking
from bot.limits import MIB, SERVER_JOBS
from rules.refusals import Refusal

T = TypeVar("T")
_Preparation = Callable[[], None]

PROCESSES = 2
MAX_SECONDS = 120
MAX_MEMORY = 400 * MIB
"""A worker's in all, on Linux. Each reader has its own limits, and this stops what they miss."""
IDLE_SECONDS = 15 * 60
"""A worker that has had nothing to do for this long ends, and gives its memory back."""

# One thread each: more would only take turns at the interpreter, and at the event loop's expense.
SUMS = ThreadPoolExecutor(1, "sums")
PICTURES = ThreadPoolExecutor(1, "pictures")


class _Client(NamedTuple):
    server: int | None
    can_ask_again: bool


_client = contextvars.ContextVar("client", default=_Client(None, can_ask_again=False))  # noqa: B039
_queues: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()
_jobs: Counter[int | None] = Counter()
_idle: dict["_Worker", asyncio.TimerHandle] = {}
_preparation: _Preparation | None = None


@contextmanager
def serving(server: int | None, *, can_ask_again: bool = False) -> Iterator[None]:
    """Put work in this server's queue. If its sender can ask again, a full queue refuses it."""
    token = _client.set(_Client(server, can_ask_again))
    try:
        yield
    finally:
        _client.reset(token)


def prepare_workers(preparation: _Preparation) -> None:
    """Have a worker call this before work that needs the features. It must pickle."""
    global _preparation
    _preparation = preparation


async def off_the_loop(work: Callable[[], T], *, features: bool = True) -> T:
    """Run long work in a worker process, in the caller's language.

    The work and its result must pickle, as a `partial` of a module-level function does. A refusal
    is raised here as it was there. So is one for work that overruns its time or its memory.
    Work that needs no `features` installed spares a new worker most of its start-up and its size.
    """
    server, can_ask_again = _client.get()
    if can_ask_again:
        SERVER_JOBS.check(_jobs[server] + 1)
    _jobs[server] += 1
    try:
        # Each server has one place in the line for a worker, so the servers take turns.
        async with _queue((_Worker, server), 1), _queue(_Worker, PROCESSES):
            return await _in_a_worker(work, _preparation if features else None)
    finally:
        _jobs[server] -= 1
        if not _jobs[server]:
            del _jobs[server]


async def in_a_thread(work: Callable[[], T], thread: ThreadPoolExecutor = SUMS) -> T:
    """Run brief work in a thread, in the caller's language. The servers take turns."""
    async with _queue((thread, _client.get().server), 1):
        return await asyncio.get_running_loop().run_in_executor(
            thread, contextvars.copy_context().run, work
        )


def _queue(name: Hashable, at_once: int) -> asyncio.Semaphore:
    return _queues.setdefault(name, asyncio.Semaphore(at_once))


async def _in_a_worker(work: Callable[[], T], preparation: _Preparation | None) -> T:
    try:
        async with asyncio.timeout(MAX_SECONDS):
            worker = await _ready_worker()
            try:
                return await worker.call(_do, work, current_locale(), preparation)
            finally:
                if worker.is_sound:
                    loop = asyncio.get_running_loop()
                    _idle[worker] = loop.call_later(IDLE_SECONDS, _retire, worker)
    except TimeoutError:
        log.warning("A worker was stopped after %d s.", MAX_SECONDS)
        text = _("That took over my limit of {limit} seconds, so I stopped.", limit=MAX_SECONDS)
    except MemoryError:
        log.warning("A worker ran out of memory.")
        text = _("That needs more than my limit of {limit} MiB of memory.", limit=MAX_MEMORY // MIB)
    except BrokenProcessPool:
        log.warning("A worker died.")
        text = _("My work on that was cut short. Try again, and if it is a file, a smaller one.")
    raise Refused(text)


async def _ready_worker() -> "_Worker":
    """Take an idle worker that still answers, or else start one."""
    while _idle:
        worker, retirement = _idle.popitem()
        retirement.cancel()
        with suppress(BrokenProcessPool):
            return await worker.ready()
    return await _Worker().ready()


def _retire(worker: "_Worker") -> None:
    del _idle[worker]
    worker.end()


class _Worker:
    """A pool of one process, since a pool that loses a process fails all the work in it."""

    def __init__(self) -> None:
        # Not forked, or it would inherit the bot's sockets and its lock on the database.
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin)
        self._process_id: int | None = None
        self.is_sound = True

    async def ready(self) -> "_Worker":
        self._process_id = await self.call(os.getpid)
        return self

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._pool, function, *arguments)
        except asyncio.CancelledError:
            if self._process_id:
                with suppress(OSError):  # It has just died.
                    os.kill(self._process_id, signal.SIGTERM)
            self.end()
            raise
        except (BrokenProcessPool, MemoryError):
            self.end()
            raise

    def end(self) -> None:
        self.is_sound = False
        self._pool.shutdown(wait=False)


# What follows runs in a worker.


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which ends its workers.
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    if sys.platform != "win32":
        os.nice(10)  # A player's click comes first.
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The host has set a lower limit.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))


def _end_with_the_bot() -> None:
    bot = multiprocessing.parent_process()
    assert bot
    bot.join()
    os._exit(1)


def _do(work: Callable[[], T], locale: str, prepare: _Preparation | None) -> T:
    try:
        if prepare:
            prepare()
        with speaking(locale):
            return work()
    except Refusal:
        raise
    except MemoryError:
        pass  # Leaving this block frees what the work held, and the reply needs some memory.
    except Exception as error:
        raise WorkFailed(trace(error)) from None
    raise MemoryError
