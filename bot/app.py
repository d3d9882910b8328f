"""The bot, put together."""

import asyncio
from collections.abc import Sequence

import discord

import bot.ui.notices
import bot.ui.physical_dice  # noqa: F401  (these register their wording)
from bot.chance import Chance
from bot.clock import Clock
from bot.delivery.courier import GRACE_SECONDS, Courier
from bot.features import FEATURES
from bot.games.club import Club
from bot.games.housekeeper import Housekeeper
from bot.games.timekeeper import Timekeeper
from bot.i18n import speaking
from bot.store.database import Database
from bot.ui import router
from bot.ui.call import Call, Host, Interaction
from bot.ui.feature import Feature
from bot.ui.help import help_command
from bot.ui.tree import Tree

# Umpire has no voice, and need not be warned of it at every start.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Umpire(Host):
    def __init__(
        self,
        database: Database,
        *,
        features: Sequence[Feature] = FEATURES,
        clock: Clock | None = None,
        chance: Chance | None = None,
        backups_kept: int = 0,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.features, self.handlers = features, set()
        self.club = Club(database, clock or Clock(), chance or Chance())
        self.courier = Courier(self, self.club)
        self.timekeeper = Timekeeper(self.club)
        self.housekeeper = Housekeeper(self.club, backups_kept)
        self.tree = Tree(self)
        self.tree.add_command(help_command)
        for command in (command for feature in features for command in feature.commands):
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.club.database.open()
        await self.tree.sync()
        await self.courier.start()

    async def on_ready(self) -> None:
        await self.timekeeper.start()
        await self._note_servers()

    async def on_resumed(self) -> None:
        await self.timekeeper.start()

    async def on_disconnect(self) -> None:
        await self.timekeeper.stop()

    async def on_guild_join(self, _guild: discord.Guild) -> None:
        await self._note_servers()

    async def on_guild_remove(self, _guild: discord.Guild) -> None:
        await self._note_servers()

    async def _note_servers(self) -> None:
        if self.is_ready():
            await self.housekeeper.note_servers({guild.id for guild in self.guilds})

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _ROUTED:
            self.note_handler()
            call = Call(interaction)
            with speaking(interaction.locale.value):
                await call.guarded(lambda: router.dispatch(call))

    async def stop_work(self) -> None:
        if self.handlers:
            await asyncio.wait(self.handlers, timeout=GRACE_SECONDS)
        await self.timekeeper.stop()
        await self.housekeeper.stop()
        await self.courier.stop()
        await self.club.database.close()

    async def close(self) -> None:
        await self.stop_work()
        await super().close()
