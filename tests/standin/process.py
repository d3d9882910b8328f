"""The bot, in a process of its own."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Self

from tests.standin.player import until
from tests.standin.server import StandIn

_ROOT = Path(__file__).parents[2]


class BotProcess:
    """It works in `folder`, where its database is `umpire.db` unless DATABASE_URL is given."""

    def __init__(
        self,
        discord: StandIn,
        folder: Path,
        *,
        launcher: str = "tests.harness.loopback",
        **variables: str,
    ) -> None:
        self._discord, self.folder, self._launcher = discord, folder, launcher
        self._variables = {
            "DISCORD_TOKEN": "stand-in",
            "DATABASE_URL": "sqlite:///umpire.db",
            "SEND_RATE": "0",
            "PYTHONPATH": str(_ROOT),
        } | variables
        self._output = bytearray()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self.kill()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def log(self) -> str:
        """All that it has printed, over every start."""
        return self._output.decode(errors="replace")

    async def spawn(self) -> None:
        """Start it, and do not wait."""
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", self._launcher, str(self._discord.port)),
            cwd=self.folder,
            env=os.environ | self._variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self._listening = asyncio.create_task(self._listen())

    async def start(self) -> None:
        """Returns once every shard has identified itself."""
        await self.spawn()
        try:
            await until(lambda: self._discord.gateway.ready.is_set() or self._listening.done())
        except BaseException:
            await self.kill()
            raise
        if self._listening.done():
            raise RuntimeError(f"The bot did not start:\n{self.log}")

    async def kill(self) -> None:
        await self._end(signal.SIGKILL)

    async def stop(self) -> int:
        """As a host would. Returns the exit code."""
        return await self._end(signal.SIGTERM)

    async def _end(self, how: signal.Signals) -> int:
        if self._process.returncode is None:
            self._process.send_signal(how)
        code = await self._process.wait()
        await self._listening
        self._discord.lose_bot()
        return code

    async def _listen(self) -> None:
        assert self._process.stdout
        while printed := await self._process.stdout.read(1 << 16):
            self._output += printed
