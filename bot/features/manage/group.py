"""The /game group, and what its commands share."""

from collections.abc import Callable

from discord import app_commands

from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Ruling
from bot.gateway.call import Call, Interaction
from bot.i18n import N_
from bot.screens.game_commands import meant, subcommands
from bot.screens.rulings import rule

group = app_commands.Group(name="game", description=N_("Run a game"), guild_only=True)
game_command = subcommands(group)


async def rule_on(
    interaction: Interaction, number: int | None, ruling: Ruling | Callable[[Action], Ruling]
) -> None:
    call = Call(interaction)
    await call.reply(await rule(call, (await meant(call, number)).id, ruling))
