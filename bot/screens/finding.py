"""Finding the game that a command means, so that people seldom have to say."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import discord
from discord import app_commands

from bot.engine import CHANNEL_DICE, GameView, Heading, Unreadable
from bot.errors import Refused
from bot.gateway import Address, Call
from bot.i18n import N_, _
from bot.message import Button, Note, Tone, listed
from bot.screens.links import refusal_with_play
from bot.screens.scene import Scene

G = TypeVar("G", Heading, GameView)

GAME_OPTION = N_("Which game, if there are several")
SET_ASIDE = Address[int]("set-aside")
Number = app_commands.Range[int, 1, 2**31 - 1]


class _SuggestedNumber(app_commands.Transformer):
    """Autocomplete may send a choice's name, which begins with the number, for its value."""

    type = discord.AppCommandOptionType.integer
    min_value, max_value = 1, 2**31 - 1

    async def transform(self, _interaction: discord.Interaction, value: int | str, /) -> int:
        return int(str(value).partition(" ")[0])


GameNumber = app_commands.Transform[int, _SuggestedNumber] | None


async def numbered(call: Call, number: int) -> GameView:
    for listing in await call.games.listed(number=number):
        return await _view(call, listing.id)
    raise refusal_with_play(
        _("There is no game {number} here. `/game list` shows this server's games.", number=number)
    )


async def find_game(
    call: Call,
    number: int | None,
    among: Callable[[Heading], bool],
    fits: Callable[[GameView], bool] | None = None,
    *,
    prefer: Callable[[GameView], bool] = lambda game: game.is_mine,
) -> GameView | None:
    """The game named, whether it fits or not. Otherwise the unfinished one here that fits.

    Games are read only if `fits` is given, and then only those `among` the headings. Of several
    that fit, the preferred come first: by default, the caller's own.
    """
    if number is not None:
        return await numbered(call, number)
    found = list(filter(among, await call.games.here()))
    if fits is None:
        heading = _only([each for each in found if each.is_mine] or found)
        return await _view(call, heading.id) if heading else None
    games = []
    for each in found:
        with suppress(Unreadable):
            games.append(await call.games.view(each.id))
    fitting = [game for game in games if fits(game)]
    return _only(list(filter(prefer, fitting)) or fitting)


async def require_game(
    call: Call, number: int | None, kind: str | None = None, if_none: str = ""
) -> GameView:
    """As `find_game` for a kind of game, but the channel's latest if none is unfinished."""

    def fits(its_kind: str) -> bool:
        return its_kind == kind if kind else its_kind != CHANNEL_DICE

    game = await find_game(call, number, lambda game: fits(game.kind))
    if game is None:
        past = (g for g in await call.games.listed() if g.channel_id == call.caller.channel_id)
        latest = next((each for each in past if fits(each.kind)), None)
        if latest is None:
            raise refusal_with_play(if_none) if if_none else _none_here(call, kind)
        game = await _view(call, latest.id)
    if game.kind == CHANNEL_DICE:
        raise Refused(_("That is a channel's own dice, not a game. See `/dice history`."))
    if not fits(game.kind):
        raise other_rules(game)
    return game


def other_rules(game: GameView) -> Refused:
    return refusal_with_play(
        _(
            "Game {number} is played by other rules, so that command is not for it. "
            "`/play` leads to what you can do in it.",
            number=game.number,
        )
    )


def _none_here(call: Call, kind: str | None) -> Refused:
    feature = call.feature(kind or "")
    if feature is None:
        return refusal_with_play(
            _("There is no game in this channel. Press **Play** to begin one.")
        )
    text = _(
        "That command is for a game of **{rules}**, and this channel has none. Press **Play** to "
        "begin one, or use {command}.",
        rules=_(feature.title),
        command=_(feature.begun_by) if feature.begun_by else _("`/game create`"),
    )
    return refusal_with_play(text)


async def _view(call: Call, game_id: int) -> GameView:
    try:
        return await call.games.view(game_id)
    except Unreadable as refused:
        end = Button(_("End it, with its secrets closed"), SET_ASIDE.id(game_id), Tone.DANGER)
        raise Refused(refused.text, Note(end)) from None


def _only(candidates: Sequence[G]) -> G | None:
    if len(candidates) > 1:
        numbers = listed(str(game.number) for game in candidates[:20])
        raise Refused(
            _(
                "Games {numbers} are all here. Send the command again, with the number "
                "that you mean in its `game` option.",
                numbers=numbers,
            )
        )
    return candidates[0] if candidates else None


def require_its_server(call: Call, game: GameView) -> None:
    """Refuse what needs the game's own server. `/play` also opens a game from elsewhere."""
    if call.caller.server_id != game.server_id:
        raise _done_elsewhere(game)


def require_its_channel(call: Call, game: GameView) -> None:
    if call.caller.channel_id != game.channel_id:
        raise _done_elsewhere(game)


def _done_elsewhere(game: GameView) -> Refused:
    return Refused(_("That is done in {channel}. Use `/play` there.", channel=Scene(game).channel))
