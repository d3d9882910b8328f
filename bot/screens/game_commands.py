"""Slash commands that are about one game, and their autocomplete."""

import inspect
from collections.abc import Callable, Coroutine, Iterable
from functools import wraps
from typing import Any, get_type_hints

from discord import app_commands

from bot.engine import GameView, NotAccepted
from bot.errors import Refused
from bot.gateway import Call, Interaction, SlashCommand, SlashHandler, matching, slash
from bot.i18n import _
from bot.message import MOST_OPTIONS, Note, shorten
from bot.screens.finding import GAME_OPTION, GameNumber, require_game
from bot.screens.questions.invitations import invitation
from rules.refusals import Refusal


def suggesting(
    names: Callable[[GameView, Interaction], Iterable[str]], kind: str | None = None
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    """Autocomplete from the game that the command is about."""

    async def suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        number = interaction.namespace.game
        try:
            game = await require_game(
                Call(interaction), number if isinstance(number, int) else None, kind
            )
            return matching(typed, names(game, interaction))
        except Refusal:
            return []

    return suggest


def game_command(
    name: str, description: str, rules: str | None = None, /, **options: str
) -> Callable[[SlashHandler], SlashCommand]:
    """As `slash`, for a command whose last option, `game`, takes a game's number.

    A handler that annotates `game` as a `GameView` is given the game that is meant, which must be
    of the kind `rules` if that is given. One that annotates it as a `GameNumber` finds its own.
    """

    def make(handler: SlashHandler) -> SlashCommand:
        if get_type_hints(handler)["game"] is GameView:
            handler = _given_its_game(handler, rules)
        command = slash(name, description, game=GAME_OPTION, **options)(handler)
        command.autocomplete("game")(suggest_games)
        return command

    return make


async def suggest_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    titles = {feature.kind: _(feature.title) for feature in interaction.client.features}
    labels = {
        game.number: f"{game.number} · {game.name or titles.get(game.kind, game.kind)}"
        for game in await Call(interaction).games.listed()
    }
    return [
        app_commands.Choice(name=shorten(label, 100), value=number)
        for number, label in labels.items()
        if str(typed).casefold() in label.casefold()
    ][:MOST_OPTIONS]


def _given_its_game(handler: SlashHandler, kind: str | None) -> SlashHandler:
    @wraps(handler)
    async def finding(call: Call, game: int | None = None, **given: Any) -> Note | str:
        found = await require_game(call, game, kind)
        try:
            return await handler(call, found, **given)
        except Refusal:
            if kind and found.is_invited:  # Which is why his side's pages are closed to him.
                raise Refused(NotAccepted().text, invitation(found.id)) from None
            raise

    call, game, *others = inspect.signature(handler).parameters.values()
    number = game.replace(annotation=GameNumber, default=None)
    finding.__signature__ = inspect.Signature([call, *others, number])  # type: ignore[attr-defined]
    return finding
