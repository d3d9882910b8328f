"""The command tree: every command is translated and guarded in the same way."""

import discord
from discord import app_commands

from bot.errors import Refused
from bot.gateway.call import Call, Host, Interaction
from bot.gateway.rate_limit import RateLimit
from bot.i18n import speaking


class Tree(app_commands.CommandTree[Host]):
    def __init__(self, client: Host, rate_limit: RateLimit) -> None:
        servers_only = app_commands.AppInstallationType(guild=True, user=False)
        super().__init__(client, allowed_installs=servers_only)
        self._rate_limit = rate_limit

    async def _call(self, interaction: Interaction) -> None:
        call = self.client.receive(interaction)
        # discord.py has no public hook around a whole command, which the language needs.
        with call.context():
            if interaction.type is discord.InteractionType.application_command:
                await call.keep_waiting()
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
