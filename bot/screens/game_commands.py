"""Commands that are about one game."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from discord import app_commands

from bot.engine.model.game import CHANNEL_DICE, Game
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.gateway.options import matching
from bot.i18n import _
from bot.screens.finding import GAME_OPTION, games_here, listings, numbered, only, suggest_games
from rules.refusals import Refusal


async def meant(call: Call, number: int | None, kind: str | None = None, if_none: str = "") -> Game:
    """The game named; or the caller's in this channel, or the only one here, or the latest."""

    def fits(its_kind: str) -> bool:
        return its_kind == kind if kind else its_kind != CHANNEL_DICE

    if number is None:
        here = [game for game in await games_here(call) if fits(game.kind)]
        if game := only([game for game in here if game.takes_part(call.caller.user_id)] or here):
            return game
        past = (each for each in await listings(call) if each.channel_id == call.caller.channel_id)
        number = next((each.number for each in past if fits(each.kind)), None)
    if number is None and if_none:
        raise Refused(if_none)
    if number is None:
        features = call.interaction.client.features
        start = next((_(f.begun_by) for f in features if f.kind == kind and f.begun_by), "")
        raise Refused(
            _(
                "There is no game of these rules in this channel. {command} begins one.",
                command=start or _("`/game create`"),
            )
            if kind
            else _("There is no game in this channel. `/game create` begins one.")
        )
    game = await numbered(call, number)
    if game.kind == CHANNEL_DICE:
        raise Refused(_("That is a channel's own dice, not a game. See `/dice history`."))
    if not fits(game.kind):
        raise Refused(_("Game {number} is played by other rules.", number=number))
    return game


def suggesting(
    names: Callable[[Game, Interaction], Iterable[str]], kind: str | None = None
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    """Autocomplete from the game that the command is about."""

    async def suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        number = interaction.namespace.game
        try:
            game = await meant(Call(interaction), number if isinstance(number, int) else None, kind)
            return matching(typed, names(game, interaction))
        except (Refused, Refusal):
            return []

    return suggest


def game_command(
    name: str, description: str, /, **options: str
) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """A decorator for a command with a `game` option. `options` describes its other ones."""

    def make(callback: Any) -> app_commands.Command[Any, ..., None]:
        callback = app_commands.describe(game=GAME_OPTION, **options)(callback)
        callback = app_commands.autocomplete(game=suggest_games)(callback)
        return app_commands.command(name=name, description=description)(callback)

    return make
