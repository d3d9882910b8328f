"""A discord.py bot that answers every interaction and does nothing else."""

import discord

from tests.harness.loopback import point_at_stand_in


class Noop(discord.Client):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await interaction.response.send_message("Done.", ephemeral=True)


if __name__ == "__main__":
    point_at_stand_in()
    Noop(intents=discord.Intents(guilds=True), max_messages=None).run("stand-in", log_handler=None)
