"""The bot, put together."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.catalogue import FEATURES, install
from bot.chance import Chance
from bot.clock import Clock
from bot.delivery.courier import GRACE_SECONDS, Courier
from bot.delivery.greeting import greet
from bot.delivery.poster import Poster
from bot.engine import Games
from bot.engine.engine import Engine
from bot.engine.jobs.discarding import discard_leftovers
from bot.engine.jobs.housekeeper import Housekeeper
from bot.engine.jobs.timekeeper import Timekeeper
from bot.feature import Feature
from bot.gateway import Interaction, router
from bot.gateway.call import Host
from bot.gateway.command_sync import CommandSync
from bot.gateway.rate_limit import RateLimit
from bot.gateway.shards import Shards
from bot.gateway.translator import Translator
from bot.gateway.tree import Tree
from bot.screens.help import help_command
from bot.store.database import WRITE_FAILURES, Database

# Umpire has no voice, and need not be warned of it at every start.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Umpire(Host, discord.AutoShardedClient):
    def __init__(
        self,
        database: Database,
        *,
        features: Sequence[Feature] = FEATURES,
        clock: Clock | None = None,
        chance: Chance | None = None,
        backups_kept: int = 0,
        rate_limit: int = 0,
        send_rate: int = 0,
        shard_count: int | None = None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,  # After that the courier waits, and serves others meanwhile.
            shard_count=shard_count,  # None asks Discord.
        )
        install(features)
        self.features, self.handlers = features, set()
        self.clock = clock or Clock()
        self.engine = Engine(database, self.clock, chance or Chance())
        self.games_of = partial(Games, self.engine)
        self._poster = Poster(self, send_rate)
        self.courier = Courier(self._poster, self.engine)
        self.timekeeper = Timekeeper(self.engine)
        self.housekeeper = Housekeeper(self.engine, backups_kept)
        self._shard_states = Shards()
        self._rate_limit = RateLimit(self.engine.clock, rate_limit)
        self.tree = Tree(self, self._rate_limit)
        self._command_sync = CommandSync(self.tree)
        self.tree.add_command(help_command)
        for command in (command for feature in features for command in feature.commands):
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.engine.database.open()
        await discard_leftovers(self.engine.database)
        await self.tree.set_translator(Translator())
        await self._command_sync.start()
        await self.courier.start()

    @property
    def reachable(self) -> bool:
        """By everyone. A game needs its server's shard, and shard 0 for its DMs."""
        return self._shard_states.all_up(self.shard_count)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shard_states.identified(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._shard_states.loaded(shard_id)
        await self._carry_on()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shard_states.resumed(shard_id)
        await self._carry_on()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shard_states.dropped(shard_id)
        await self.timekeeper.stop()
        if not self.reachable:  # A server may take the bot back unseen, and must not be purged.
            await self.housekeeper.stop()

    async def _carry_on(self) -> None:
        if self.reachable:
            await self.timekeeper.start()
            await self._note_servers()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note_servers()
        if await self.housekeeper.meet(guild.id):  # Discord may announce a server more than once.
            await greet(self._poster, guild)

    async def on_guild_remove(self, _guild: discord.Guild) -> None:
        await self._note_servers()

    async def _note_servers(self) -> None:
        if self.reachable:  # Or a missing shard's servers would seem to have removed the bot.
            await self.housekeeper.note_servers({guild.id for guild in self.guilds})

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _ROUTED:
            call = self.receive(interaction)
            with call.context():
                await call.guarded(lambda: router.dispatch(call, self._rate_limit))

    async def stop_work(self) -> None:
        if self.handlers:
            await asyncio.wait(self.handlers, timeout=GRACE_SECONDS)
        with suppress(*WRITE_FAILURES):  # It notes the time, if the database is there.
            await self.timekeeper.stop()
        await self.housekeeper.stop()
        await self.courier.stop()
        await self.engine.database.close()

    async def close(self) -> None:
        self._command_sync.stop()
        await self.stop_work()
        await super().close()
