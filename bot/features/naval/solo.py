"""/naval solo."""

from discord import app_commands

from bot.engine.model.game import Game
from bot.engine.model.people import side_party
from bot.engine.play import procedures
from bot.errors import Refused
from bot.features.naval.commands import FOUNDING, KIND
from bot.features.naval.sheets.games import house_of
from bot.gateway.call import Call, Interaction
from bot.gateway.options import pick
from bot.i18n import N_, _
from bot.screens.finding import GameNumber, own_game
from bot.screens.game_commands import game_command, suggesting
from bot.screens.prompts import next_step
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


@game_command(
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
    caller, engine = call.caller, call.engine
    shared = await own_game(
        call, game, lambda each: not each.one_off and bool(_own_side(each, caller.user_id))
    )
    async with engine.act(shared.id, caller) if shared else engine.found(caller, KIND) as action:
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
        await procedures.begin(
            action, Engagement(players, (), house_of(played), not umpired, mustered_by=givers)
        )
    begun = next(running.id for running in played.running if running.id not in earlier)
    await call.reply(next_step(played, caller.user_id, begun))
