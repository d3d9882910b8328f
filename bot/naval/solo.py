"""/naval solo."""

from discord import app_commands

from bot.errors import Refused
from bot.games import play
from bot.games.game import Game
from bot.games.people import side_party
from bot.i18n import N_, _
from bot.naval.commands import FOUNDING, KIND, naval
from bot.naval.sheets.games import house_of
from bot.ui.call import Call, Interaction
from bot.ui.game_commands import subcommands, suggesting
from bot.ui.prompts import next_step
from bot.ui.suggestions import pick
from bot.ui.which_game import GameNumber, own_game
from rules.naval.engagement import Engagement
from rules.sides import BySide
from rules.table import UMPIRES, Party


def _computers(game: Game) -> dict[str, Party]:
    sides = {name: side_party(number) for name, number in game.named_sides().items()}
    return {name: party for name, party in sides.items() if game.is_computers(party)}


def _own_side(game: Game, user_id: int) -> Party | None:
    """If this is a naval game in which he has the computer for an enemy."""
    person = game.find(user_id)
    seats = game.seats_of(person) if person and game.kind == KIND and _computers(game) else []
    return side_party(seats[0].side) if seats else None


def _enemy(game: Game, typed: str) -> Party:
    computers = _computers(game)
    if typed:
        return pick(typed, computers)
    if len(computers) > 1:
        raise Refused(_("The computer admiral has several sides. Say which, with `side`."))
    return next(iter(computers.values()))


@subcommands(naval)(
    "solo",
    N_("Fight the computer admiral"),
    defending=N_("You are the defender"),
    side=N_("Which of its sides, if it has several in this game"),
)
@app_commands.autocomplete(side=suggesting(lambda game, _interaction: _computers(game)))
async def solo(
    interaction: Interaction, defending: bool = False, side: str = "", game: GameNumber = None
) -> None:
    call = Call(interaction)
    call.require_postable()
    caller, club = call.caller, call.club
    shared = await own_game(
        call, game, lambda each: not each.one_off and bool(_own_side(each, caller.user_id))
    )
    async with club.act(shared.id, caller) if shared else club.found(caller, KIND) as action:
        played = action.game
        if not shared:
            played.one_off, played.state, played.house = True, FOUNDING.state, FOUNDING.house
            played.add_seat(played.add_side(), action.actor)
            played.add_seat(played.add_side()).computer = True
        own = _own_side(played, caller.user_id)
        if own is None or (shared and played.one_off):
            raise Refused(
                _(
                    "Game {number} is not a series of battles between you and the computer "
                    "admiral. Leave out `game` for a single battle.",
                    number=played.number,
                )
            )
        enemy = _enemy(played, side if shared else "")
        players = BySide(enemy, own) if defending else BySide(own, enemy)
        # Only a neutral umpire can give its fleet without the player's knowing it.
        umpired = bool(played.addresses(UMPIRES))
        givers = {enemy: UMPIRES if umpired else own}
        action.actor.accepted = True
        earlier = {running.id for running in played.running}
        await play.begin(
            action, Engagement(players, (), house_of(played), not umpired, mustered_by=givers)
        )
    begun = next(running.id for running in played.running if running.id not in earlier)
    await call.reply(next_step(played, caller.user_id, begun))
