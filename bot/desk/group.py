"""The /game group, and what its commands share."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from discord import app_commands

from bot.errors import Refused
from bot.games import rulings
from bot.games.action import Action
from bot.games.game import CHANNEL_DICE, Game
from bot.games.rulings import Ruling
from bot.i18n import N_, _
from bot.ui.call import Call, Interaction
from bot.ui.note import Note
from bot.ui.rulings import outcome
from bot.ui.suggestions import matching
from bot.ui.which_game import GAME_OPTION, games_here, listings, numbered, only, suggest_games
from rules.refusals import Refusal

Command = app_commands.Command[Any, ..., None]

group = app_commands.Group(name="game", description=N_("Run a game"), guild_only=True)


def game_command(name: str, description: str, /, **options: str) -> Callable[[Any], Command]:
    """A subcommand whose last option says which game."""

    def register(callback: Any) -> Command:
        callback = app_commands.describe(game=GAME_OPTION, **options)(callback)
        callback = app_commands.autocomplete(game=suggest_games)(callback)
        return group.command(name=name, description=description)(callback)

    return register


async def meant(call: Call, number: int | None) -> Game:
    """The game named; or the caller's in this channel, or the only one here, or the latest."""
    if number is None:
        here = [game for game in await games_here(call) if game.kind != CHANNEL_DICE]
        if game := only([game for game in here if game.takes_part(call.caller.user_id)] or here):
            return game
        past = (each for each in await listings(call) if each.channel_id == call.caller.channel_id)
        number = next((each.number for each in past if each.kind != CHANNEL_DICE), None)
    if number is None:
        raise Refused(_("There is no game in this channel. `/game create` begins one."))
    game = await numbered(call, number)
    if game.kind == CHANNEL_DICE:
        raise Refused(_("That is a channel's own dice, not a game. See `/dice history`."))
    return game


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


def suggesting(
    names: Callable[[Game, Interaction], Iterable[str]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    """Autocomplete from the game that the command is about."""

    async def suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        number = interaction.namespace.game
        try:
            game = await meant(Call(interaction), number if isinstance(number, int) else None)
            return matching(typed, names(game, interaction))
        except (Refused, Refusal):
            return []

    return suggest
