"""/roll and /dice."""

from functools import partial

import discord
from discord import app_commands

from bot.engine import CHANNEL_DICE, Editing, GameEdit, GameView, Person
from bot.errors import Refused
from bot.features.dice.history import history
from bot.features.dice.odds import odds_note
from bot.features.dice.results import brief
from bot.features.dice.stats import stats
from bot.features.dice.verify import verification
from bot.gateway import Call, player, slash
from bot.i18n import N_, _
from bot.message import Note, plain
from bot.screens import GameNumber, Scene, event_note, find_game, game_command, next_step
from bot.workers import in_a_thread, off_the_loop
from rules.dice import parse
from rules.dice.probability.effort import require_within_limits, steps_for
from rules.dice.probability.fairness import tallies
from rules.dice.requests import FreeRoll, NamedRoll, Rolled, RollRequest
from rules.dice.sealed_choice import SealedChoice, read_options
from rules.table import Party

_BRIEF_STEPS = 100_000
"""Odds of up to this many steps take a few milliseconds, and do not wait for a worker."""
_NOTATION = N_("Such as 2d6+1, 4d6kh3, 6d6 5+, 2d6>=7, d66, 2dAv or 5cc")
_REASON = N_("What the roll is for")
_PLAYERS = {"player": N_("Who is asked")} | {
    f"player{n}": N_("Someone else to ask") for n in range(2, 9)
}

Another = discord.Member | None


@game_command(
    "roll",
    N_("Roll dice that anyone can check"),
    dice=_NOTATION,
    reason=_REASON,
    hidden=N_("Show it only to you and the umpires, until revealed"),
)
async def roll(
    call: Call, dice: str, reason: str = "", hidden: bool = False, game: GameNumber = None
) -> Note | str:
    named = NamedRoll.read(dice, reason)
    async with await _table(call, game) as edit:
        rolled = await edit.roll(FreeRoll(_party(edit, edit.join_in()), named, hidden))
    if not isinstance(rolled, Rolled):  # The game takes physical dice.
        return next_step(edit.view, rolled)
    if hidden:
        return event_note(rolled, Scene(edit.view))
    return f"🎲 {brief(named.notation, rolled.throws[0].results)}"


@game_command(
    "request",
    N_("Ask one or several people for a roll"),
    dice=_NOTATION,
    reason=_REASON,
    sealed=N_("Show all the results together"),
    **_PLAYERS,
)
async def request(
    call: Call,
    dice: str,
    player: discord.Member,
    reason: str = "",
    sealed: bool = False,
    player2: Another = None,
    player3: Another = None,
    player4: Another = None,
    player5: Another = None,
    player6: Another = None,
    player7: Another = None,
    player8: Another = None,
    game: GameNumber = None,
) -> str:
    named = NamedRoll.read(dice, reason)
    async with await _table(call, game) as edit:
        await edit.begin(RollRequest(edit.join_in().party, _asked(call, edit), named, sealed))
    return _("Asked. They roll with the button in the channel.")


@game_command(
    "choice",
    N_("Ask several people for a secret pick or text, and reveal them together"),
    question=N_("What you ask"),
    options=N_("What they pick from, parted by commas. Leave it out for free text"),
    **_PLAYERS,
)
async def choice(
    call: Call,
    question: app_commands.Range[str, 1, 300],
    player: discord.Member,
    player2: discord.Member,
    options: str = "",
    player3: Another = None,
    player4: Another = None,
    player5: Another = None,
    player6: Another = None,
    player7: Another = None,
    player8: Another = None,
    game: GameNumber = None,
) -> str:
    picks = read_options(options) if options else ()
    async with await _table(call, game) as edit:
        await edit.begin(SealedChoice(edit.join_in().party, _asked(call, edit), question, picks))
    return _("Asked. The answers appear together when the last is in.")


@slash("odds", N_("See the exact odds of a roll, without making it"), dice=_NOTATION)
async def odds(call: Call, dice: str) -> Note:
    request = parse(dice)
    require_within_limits(request)  # Refuse at once, before queueing for a worker.
    run = in_a_thread if steps_for(request) <= _BRIEF_STEPS else off_the_loop
    return await run(partial(odds_note, request))


@game_command("history", N_("Page through the rolls made here"))
async def show_history(call: Call, game: GameNumber = None) -> Note:
    return await history(call, await _rolled_in(call, game))


@game_command(
    "stats",
    N_("Compare the faces rolled with what is expected"),
    player=N_("Whose dice; everyone's if left out"),
)
async def show_stats(call: Call, player: Another = None, game: GameNumber = None) -> Note:
    found = await _rolled_in(call, game)
    links = await call.games.records.open_rolls(found, 1, found.open_dice.length)
    whose = Scene(found).title
    if player:
        links = [link for link in links if link.label and link.label.who == str(player.id)]
        whose = f"{plain(player.display_name)} · {whose}"
    return stats(whose, await in_a_thread(partial(tallies, links)))


@game_command("verify", N_("Publish the open dice secret, and get the record to check"))
async def verify(call: Call, game: GameNumber = None) -> Note:
    return await verification(call, (await _rolled_in(call, game)).id)


async def _table(call: Call, number: int | None) -> Editing:
    """Open the caller's game in this channel for a roll, or else the channel's own dice."""
    call.require_postable()
    game = await find_game(call, number, lambda game: game.is_mine and not game.one_off)
    if game is None:
        return call.games.channel_dice()
    if game.kind != CHANNEL_DICE and not game.has_place:
        raise Refused(_("Only its players and umpires roll in game {number}.", number=game.number))
    return call.games.editing(game.id)


async def _rolled_in(call: Call, number: int | None) -> GameView:
    """The caller's lasting game here. Or else the livelier of his last game and the channel's."""
    if game := await find_game(call, number, lambda game: game.is_mine and not game.one_off):
        return game
    here = [each for each in await call.games.listed() if each.channel_id == call.caller.channel_id]
    channels = [each for each in here if each.kind == CHANNEL_DICE][:1]
    own = [each for each in here if each.mine and each.kind != CHANNEL_DICE][:1]
    games = [await call.games.view(each.id) for each in (*channels, *own)]
    rolled = [game for game in games if game.open_dice.length or game.hidden_rolls] or games
    if not rolled:
        raise Refused(
            _("Nothing has been rolled here outside a game. Name one with the `game` option.")
        )
    latest = [await call.games.records.last_heard_of(game) for game in rolled]
    return rolled[latest.index(max(latest))]


def _asked(call: Call, edit: GameEdit) -> tuple[Party, ...]:
    members = (member for name, member in call.interaction.namespace if name in _PLAYERS)
    people = (edit.enrol(player(member)) for member in members)
    return tuple(dict.fromkeys(_party(edit, person) for person in people))


def _party(edit: GameEdit, person: Person) -> Party:
    """Return his seat if he has one, so that a substitute inherits his prompts and hidden rolls."""
    return next((seat.party for seat in edit.view.seats_of(person)), person.party)
