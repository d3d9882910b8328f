"""The command tree: every command is acknowledged, translated and guarded in the same way."""

import discord
from discord import app_commands

from bot.errors import Refused
from bot.gateway.call import Call, Host, Interaction
from bot.gateway.rate_limit import RateLimit
from bot.i18n import speaking


class Tree(app_commands.CommandTree[Host]):
    def __init__(self, client: Host, rate_limit: RateLimit) -> None:
        super().__init__(client)
        self._rate_limit = rate_limit

    async def _call(self, interaction: Interaction) -> None:
        self.client.note_handler()
        # discord.py has no public hook around a whole command, which the language needs.
        with speaking(interaction.locale.value):
            if interaction.type is discord.InteractionType.application_command:
                call = Call(interaction)
                await call.acknowledge()
                try:  # Autocomplete is not counted: it comes with every key.
                    self._rate_limit.count(interaction.user.id)
                except Refused as refusal:
                    await call.fail(refusal)
                    return
            await super()._call(interaction)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        with speaking(interaction.locale.value):
            await Call(interaction).fail(error)
