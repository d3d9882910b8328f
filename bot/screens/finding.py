"""Finding the game that a command means, so that people seldom have to say."""

from collections.abc import Callable

from discord import app_commands

from bot.engine.model.game import Game, Status
from bot.errors import Refused, log_unexpected
from bot.gateway.call import Call, Interaction
from bot.i18n import N_, _
from bot.message import listed, shorten
from bot.store import games

GAME_OPTION = N_("Which game, if there are several")

Number = app_commands.Range[int, 1, 2**31 - 1]
GameNumber = Number | None


async def numbered(call: Call, number: int) -> Game:
    for listing in await listings(call, number=number):
        return await call.engine.read(listing.id, call.caller)
    raise Refused(_("There is no game {number} here.", number=number))


async def listings(call: Call, *, number: int | None = None) -> list[games.Listing]:
    """The games that the caller may know of: another channel may be a private one."""
    caller = call.caller
    async with call.engine.database.read() as db:
        found = await games.listed(db, caller.place, caller.user_id, number=number)
    return [
        g for g in found if g.mine or g.channel_id == caller.channel_id or caller.manages_server
    ]


async def games_here(call: Call) -> list[Game]:
    """The unfinished games of this channel."""
    async with call.engine.database.read() as db:
        documents = await games.in_channel(db, call.caller.channel_id, Status.unfinished())
    return [game for game in map(_readable, documents) if game]


def _readable(document: str) -> Game | None:
    """One broken game must not stop the others in its channel."""
    try:
        return Game.load(document)
    except ValueError as error:
        log_unexpected(error, "reading a game")
        return None


async def own_game(call: Call, number: int | None, fits: Callable[[Game], bool]) -> Game | None:
    """The game named, or else the caller's one game of this sort in the channel, if any."""
    if number is not None:
        return await numbered(call, number)
    user_id = call.caller.user_id
    return only([g for g in await games_here(call) if g.takes_part(user_id) and fits(g)])


def only(candidates: list[Game]) -> Game | None:
    if len(candidates) > 1:
        numbers = listed(str(game.number) for game in candidates[:20])
        raise Refused(
            _("Games {numbers} are all here. Say which, with the `game` option.", numbers=numbers)
        )
    return candidates[0] if candidates else None


async def suggest_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    titles = {feature.kind: _(feature.title) for feature in interaction.client.features}
    labels = {
        game.number: f"{game.number} · {game.name or titles.get(game.kind, game.kind)}"
        for game in await listings(Call(interaction))
    }
    return [
        app_commands.Choice(name=shorten(label, 100), value=number)
        for number, label in labels.items()
        if str(typed).casefold() in label.casefold()
    ][:25]
