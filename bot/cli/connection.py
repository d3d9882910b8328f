"""One connection of the bot to Discord, from login until it fails, within the daily logins."""

import asyncio
from collections import Counter
from functools import cached_property

import discord

from bot.app import Umpire
from bot.errors import CannotStart, log
from bot.gateway.permissions import invite_link

FAILED_RECONNECTIONS = 10
_BAD_TOKEN = "Discord rejected DISCORD_TOKEN: reset the token on the developer portal's Bot page."
_AUTHENTICATION_FAILED = 4004
_OUT_OF_DATE = (4012, 4013, 4014)  # The gateway refuses the API's version, or the intents.


def wait_before_login(limits: discord.SessionStartLimits) -> float:
    """Return the seconds to wait, so that the day's logins last until Discord renews them.

    The first half are free. The rest are spread over the time left, and a tenth is kept back,
    since each shard takes one. Discord does the counting, so this holds across restarts.
    """
    if limits.remaining > limits.total // 2:
        return 0
    spare = limits.remaining - limits.total // 10
    return limits.reset_after / 1000 / max(spare, 1)


class HostedUmpire(Umpire):
    """Gives up where discord.py would reconnect without limit. It cannot be used again."""

    _logins_left = 0
    _is_closing = False

    @cached_property
    def gave_up(self) -> asyncio.Future[str]:
        """The reason, once this bot should be closed and another started after a pause."""
        return asyncio.get_running_loop().create_future()

    @cached_property
    def _drops(self) -> Counter[int]:
        """For each shard, since it was last connected."""
        return Counter()

    async def stay_connected(self, token: str) -> None:
        try:
            await self.login(token)
        except (discord.LoginFailure, ValueError):
            raise CannotStart(_BAD_TOKEN) from None
        assert self.application_id
        print(f"Invite the bot to a server: {invite_link(self.application_id)}")
        await self._wait_for_a_login()
        try:
            await self.connect()
        except (discord.ConnectionClosed, discord.PrivilegedIntentsRequired) as error:
            code = getattr(error, "code", _OUT_OF_DATE[-1])
            if code == _AUTHENTICATION_FAILED:
                raise CannotStart(_BAD_TOKEN) from None
            if code in _OUT_OF_DATE:
                raise CannotStart(
                    f"Discord's gateway refuses this release (code {code}): upgrade Umpire."
                ) from None
            raise

    async def _wait_for_a_login(self) -> None:
        limits = await self.fetch_session_start_limits()
        self._logins_left = limits.remaining - limits.total // 2
        if seconds := wait_before_login(limits):
            log.warning(
                "Only %d of today's %d logins to Discord are left. Waiting %d s.",
                limits.remaining,
                limits.total,
                seconds,
            )
            await asyncio.sleep(seconds)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        is_again = shard_id in self.shards
        if is_again and self._logins_left <= 0:
            self._give_up("Discord keeps asking for a new login.")
            await asyncio.Event().wait()  # Returning would spend the login.
        self._logins_left -= 1
        await super().before_identify_hook(shard_id, initial=initial)

    async def on_shard_connect(self, shard_id: int) -> None:
        del self._drops[shard_id]
        await super().on_shard_connect(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        del self._drops[shard_id]
        await super().on_shard_resumed(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._drops[shard_id] += 1
        # discord.py does not pause between attempts to resume whose sockets close at once.
        if self._drops[shard_id] >= FAILED_RECONNECTIONS:
            self._give_up("Discord's gateway keeps dropping the connection.")
        await super().on_shard_disconnect(shard_id)

    def _give_up(self, reason: str) -> None:
        if not self.gave_up.done():
            self.gave_up.set_result(reason)

    @property
    def reachable(self) -> bool:
        # A shard can report ready after closing, and must not start this bot's clocks again.
        return not self._is_closing and super().reachable

    async def close(self) -> None:
        self._is_closing = True
        await super().close()
