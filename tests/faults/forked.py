"""A bot that is quick to start again: each life is forked from a process with its imports done."""

import asyncio
import multiprocessing
import os
import sys
from unittest import mock

from bot.gateway.tree import Tree
from tests.harness import loopback
from tests.standin import until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.faults.warm", __name__])


class ForkedBot:
    def __init__(self, discord, folder, url):
        self._discord, self._folder, self._url = discord, folder, url

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_error):
        await self.kill()

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def spawn(self):
        port, has_commands = self._discord.port, bool(self._discord.state.commands)
        self._life = _FORKS.Process(
            target=_live, args=(port, self._folder, self._url, has_commands)
        )
        self._life.start()

    async def start(self):
        self.spawn()
        await until(lambda: self._discord.gateway.ready.is_set() or not self._life.is_alive())
        assert self._life.is_alive(), self.log

    async def kill(self):
        self._life.kill()
        await asyncio.to_thread(self._life.join)
        await asyncio.sleep(0.02)  # What it had already sent is still to be read.
        self._discord.lose_bot()


def _live(port, folder, url, has_commands):
    if has_commands:  # Translating and sending them again would be much of each life.
        Tree.sync = mock.AsyncMock()
    os.chdir(folder)
    log = os.open("log", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(log, stream)
    os.environ.update(DISCORD_TOKEN="stand-in", DATABASE_URL=url, SEND_RATE="0")
    sys.argv[1:] = [str(port)]
    loopback.run()
