"""/roll and /dice."""

import asyncio

import discord
from discord import app_commands

from bot.engine.dice import record
from bot.engine.engine import Acting
from bot.engine.model.game import CHANNEL_DICE, Game, HiddenRoll
from bot.engine.model.people import Person
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.dice.history import history
from bot.features.dice.odds import odds_note
from bot.features.dice.results import brief
from bot.features.dice.stats import stats
from bot.features.dice.verify import verification
from bot.gateway.call import Call, Interaction, player
from bot.i18n import N_, _
from bot.message import plain
from bot.screens.finding import GameNumber, games_here, own_game
from bot.screens.game_commands import game_command
from bot.screens.prompts import next_step
from bot.screens.scene import Scene
from bot.screens.wording import event_note
from bot.workers import off_the_loop
from rules.dice import parse
from rules.dice.effort import require_reckonable
from rules.dice.fairness import tallies
from rules.dice.requests import FreeRoll, NamedRoll, Rolled, RollRequest
from rules.dice.sealed_choice import SealedChoice, read_options
from rules.dice.source import Stream
from rules.table import Party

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
    interaction: Interaction,
    dice: str,
    reason: str = "",
    hidden: bool = False,
    game: GameNumber = None,
) -> None:
    call, named = Call(interaction), NamedRoll.read(dice, reason)
    async with await _table(call, game) as action:
        action.actor.accepted = True
        roller = _party(action, action.actor)
        waiting = await procedures.begin(action, FreeRoll(roller, named, hidden))
        told = (event for entry in action.entries for event in entry.events)
        rolled = next((event for event in told if isinstance(event, Rolled)), None)
        if rolled and hidden:
            action.game.hidden_rolls[rolled.throws[0].number] = HiddenRoll(by=roller)
    if rolled is None:  # The game takes physical dice.
        await call.reply(
            next_step(action.game, call.caller.user_id, waiting.id if waiting else None)
        )
    elif hidden:
        await call.reply(event_note(rolled, Scene(action.game)))
    else:
        await call.reply(f"🎲 {brief(named.notation, rolled.throws[0].results)}")


@game_command(
    "request",
    N_("Ask one or several people for a roll"),
    dice=_NOTATION,
    reason=_REASON,
    sealed=N_("Show all the results together"),
    **_PLAYERS,
)
async def request(
    interaction: Interaction,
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
) -> None:
    call, named = Call(interaction), NamedRoll.read(dice, reason)
    async with await _table(call, game) as action:
        await procedures.begin(
            action, RollRequest(action.actor.party, _asked(call, action), named, sealed)
        )
    await call.reply(_("Asked. Each of them has a button in the channel."))


@game_command(
    "choice",
    N_("Ask several people for a secret pick or text, and reveal them together"),
    question=N_("What you ask"),
    options=N_("What they pick from, parted by commas. Leave it out for free text"),
    **_PLAYERS,
)
async def choice(
    interaction: Interaction,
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
) -> None:
    call, picks = Call(interaction), read_options(options) if options else ()
    async with await _table(call, game) as action:
        await procedures.begin(
            action, SealedChoice(action.actor.party, _asked(call, action), question, picks)
        )
    await call.reply(_("Asked. The answers appear together when the last is in."))


@app_commands.command(description=N_("See the exact odds of a roll, without making it"))
@app_commands.describe(dice=_NOTATION)
async def odds(interaction: Interaction, dice: str) -> None:
    request = parse(dice)
    require_reckonable(request)  # Now, and not after a wait behind other sums.
    await Call(interaction).reply(await off_the_loop(lambda: odds_note(request)))


@game_command(
    "history",
    N_("Page through the rolls made here"),
)
async def show_history(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(await history(call, await _rolled_in(call, game)))


@game_command(
    "stats",
    N_("Compare the faces rolled with what is expected"),
    player=N_("Whose dice; everyone's if left out"),
)
async def show_stats(
    interaction: Interaction, player: Another = None, game: GameNumber = None
) -> None:
    call = Call(interaction)
    found = await _rolled_in(call, game)
    async with call.engine.database.read() as db:
        links = await record.links(db, found, Stream.OPEN)
    whose = Scene(found).title
    if player:
        links = [link for link in links if link.label and link.label.who == str(player.id)]
        whose = f"{plain(player.display_name)} · {whose}"
    await call.reply(stats(whose, await asyncio.to_thread(tallies, links)))


@game_command(
    "verify",
    N_("Publish the open dice secret, and get the record to check"),
)
async def verify(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(await verification(call, (await _rolled_in(call, game)).id))


async def _table(call: Call, number: int | None) -> Acting:
    """The caller's game in this channel, or else the channel's own dice."""
    call.require_postable()
    game = await own_game(call, number, lambda game: not game.one_off)
    if game is None:
        return call.engine.channel_dice(call.caller)
    if game.kind != CHANNEL_DICE and not game.takes_part(call.caller.user_id):
        raise Refused(_("Only its players and umpires roll in game {number}.", number=game.number))
    return call.engine.act(game.id, call.caller)


async def _rolled_in(call: Call, number: int | None) -> Game:
    if game := await own_game(call, number, lambda game: not game.one_off):
        return game
    for game in await games_here(call):
        if game.kind == CHANNEL_DICE:
            return game
    raise Refused(
        _("Nothing has been rolled here outside a game. Name one with the `game` option.")
    )


def _asked(call: Call, action: Action) -> tuple[Party, ...]:
    action.actor.accepted = True
    members = (member for name, member in call.interaction.namespace if name in _PLAYERS)
    people = (action.game.enrol(player(member)) for member in members)
    return tuple(dict.fromkeys(_party(action, person) for person in people))


def _party(action: Action, person: Person) -> Party:
    """A player's seat, so that a substitute takes over what is owed and what is hidden."""
    return next((seat.party for seat in action.game.seats_of(person)), person.party)
