"""/naval solo."""

from dataclasses import replace

from discord import app_commands

from bot.engine import GameView, NewSide, side_party
from bot.errors import Refused
from bot.features.empires.finding import house_of
from bot.features.naval.commands import KIND, one_off
from bot.gateway import Call, pick
from bot.i18n import N_, _
from bot.message import Note
from bot.screens import GameNumber, find_game, game_command, next_step, suggesting
from rules.naval import HouseRules
from rules.naval.engagement import Engagement
from rules.sides import BySide
from rules.table import UMPIRES, Party


def _computers(game: GameView) -> dict[str, Party]:
    sides = {name: side_party(number) for name, number in game.named_sides().items()}
    return {name: party for name, party in sides.items() if game.is_computers(party)}


def _own_side(game: GameView) -> Party | None:
    """Return the viewer's side, if this is a naval game in which the computer has another."""
    seats = game.my_seats if game.kind == KIND and _computers(game) else []
    return side_party(seats[0].side) if seats else None


def _enemy(game: GameView, typed: str) -> Party:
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
    call: Call, defending: bool = False, side: str = "", game: GameNumber = None
) -> Note:
    call.require_postable()
    shared = await find_game(
        call,
        game,
        lambda each: each.has_place and each.kind == KIND and not each.one_off,
        lambda each: bool(_own_side(each)),
    )
    new = replace(await one_off(call), sides=[NewSide(player=call.caller), NewSide(computer=True)])
    async with call.games.editing(shared.id) if shared else call.games.founding(new) as edit:
        played, own = edit.view, _own_side(edit.view)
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
        # The computer's fleet can stay secret only if there is a neutral umpire to enter it.
        umpired = bool(played.addresses(UMPIRES))
        givers = {enemy: UMPIRES if umpired else own}
        edit.join_in()
        begun = await edit.begin(
            Engagement(players, (), house_of(played, HouseRules), not umpired, mustered_by=givers)
        )
    return next_step(edit.view, begun)
