"""The command tree: every command is acknowledged, translated and guarded in the same way."""

import discord
from discord import app_commands

from bot.i18n import speaking
from bot.ui.call import Call, Host, Interaction


class Tree(app_commands.CommandTree[Host]):
    async def _call(self, interaction: Interaction) -> None:
        self.client.note_handler()
        # discord.py has no public hook around a whole command, which the language needs.
        with speaking(interaction.locale.value):
            if interaction.type is discord.InteractionType.application_command:
                await Call(interaction).acknowledge()
            await super()._call(interaction)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        with speaking(interaction.locale.value):
            await Call(interaction).fail(error)
