"""The /game group, and what its commands share."""

from collections.abc import Callable

from discord import app_commands

from bot.games import rulings
from bot.games.action import Action
from bot.games.rulings import Ruling
from bot.i18n import N_
from bot.ui.call import Call, Interaction
from bot.ui.game_commands import meant, subcommands
from bot.ui.note import Note
from bot.ui.rulings import outcome

group = app_commands.Group(name="game", description=N_("Run a game"), guild_only=True)
game_command = subcommands(group)


async def rule(call: Call, game_id: int, ruling: Ruling | Callable[[Action], Ruling]) -> Note:
    async with call.club.act(game_id, call.caller) as action:
        made = await rulings.decide(
            action, ruling if isinstance(ruling, Ruling) else ruling(action)
        )
    return outcome(made)


async def rule_on(
    interaction: Interaction, number: int | None, ruling: Ruling | Callable[[Action], Ruling]
) -> None:
    call = Call(interaction)
    await call.reply(await rule(call, (await meant(call, number)).id, ruling))
