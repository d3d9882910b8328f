"""/ccn."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.engine.model.game import Game
from bot.engine.play import procedures
from bot.features.ccn.board.hand import KIND as BOARD_KIND
from bot.features.ccn.board.hand import turn_page
from bot.features.ccn.standing import standing_panel
from bot.features.ccn.tabletop.draft import Draft, Piece, likely_side
from bot.features.ccn.tabletop.naming import read_unit, suggest_units
from bot.features.ccn.tabletop.panel import open_panel
from bot.features.ccn.tabletop.scoreboard import scoreboard
from bot.features.ccn.tabletop.which_game import (
    SIDES,
    Venue,
    other,
    require_side,
    setting_of,
    sides_run_by,
)
from bot.gateway.call import Call, Interaction, player
from bot.i18n import N_, _
from bot.screens.finding import GameNumber, own_game
from bot.screens.game_commands import game_command
from rules.ccn import Position
from rules.ccn.count import MELEE
from rules.ccn.faults import CombatFault
from rules.ccn.tabletop.procedures import Escape
from rules.refusals import Illegal

ATTACKER = N_("The attacking unit, as in French line")
DEFENDER = N_("Its target, as in British line")
OPPONENT = N_("Whom you play, for a game's first combat. Without one you run both sides")


@game_command(
    "melee", N_("Attack an adjacent unit"), attacker=ATTACKER, defender=DEFENDER, opponent=OPPONENT
)
@app_commands.autocomplete(attacker=suggest_units, defender=suggest_units)
async def melee(
    interaction: Interaction,
    attacker: str,
    defender: str,
    opponent: discord.Member | None = None,
    game: GameNumber = None,
) -> None:
    await _describe(Call(interaction), attacker, defender, MELEE, opponent, game)


@game_command(
    "fire",
    N_("Fire at a unit two or more hexes away"),
    attacker=ATTACKER,
    defender=DEFENDER,
    range=N_("In hexes; 2 unless given"),
    opponent=OPPONENT,
)
@app_commands.autocomplete(attacker=suggest_units, defender=suggest_units)
async def fire(
    interaction: Interaction,
    attacker: str,
    defender: str,
    range: app_commands.Range[int, 2, 5] = 2,
    opponent: discord.Member | None = None,
    game: GameNumber = None,
) -> None:
    await _describe(Call(interaction), attacker, defender, range, opponent, game)


async def _describe(
    call: Call,
    attacker: str,
    defender: str,
    range_: int,
    opponent: discord.Member | None,
    number: int | None,
) -> None:
    unit, target = read_unit(attacker), read_unit(defender)
    venue = Venue(number, player(opponent) if opponent else None)
    game = await venue.preview(call)
    side = likely_side(game, call.caller.user_id, unit.troops.army, target.troops.army)
    venue = replace(venue, number=game.number or None)
    await call.reply(
        await open_panel(call, Draft(venue, side, (Piece(unit, range=range_), Piece(target))))
    )


@game_command(
    "bonus", N_("Make the bonus melee of cavalry that has just broken through"), defender=DEFENDER
)
@app_commands.autocomplete(defender=suggest_units)
async def bonus(interaction: Interaction, defender: str, game: GameNumber = None) -> None:
    call = Call(interaction)
    found = await Venue(game).require(call)
    won = setting_of(found, SIDES[0])[1].breakthrough
    if won is None:
        raise Illegal(CombatFault.NO_BREAKTHROUGH)
    require_side(found, call.caller.user_id, won.side)
    pieces = (Piece(won.unit, Position(won.ground)), Piece(read_unit(defender)))
    await call.reply(
        await open_panel(call, Draft(Venue(found.number), won.side, pieces, is_bonus=True))
    )


@game_command(
    "escape",
    N_("Roll for your leader's escape through one enemy unit's hex"),
    through=N_("The enemy unit"),
    blocks=N_("Its blocks, if it has lost any"),
    square=N_("Whether it is in square"),
)
@app_commands.autocomplete(through=suggest_units)
async def escape(
    interaction: Interaction,
    through: str,
    blocks: app_commands.Range[int, 1, 6] | None = None,
    square: bool = False,
    game: GameNumber = None,
) -> None:
    call, enemy = Call(interaction), read_unit(through)
    enemy = replace(enemy, blocks=blocks or enemy.blocks, in_square=square)
    async with Venue((await Venue(game).require(call)).number).act(call) as action:
        found, user_id = action.game, call.caller.user_id
        mine = sides_run_by(found, user_id)
        hunter = (
            other(mine[0]) if len(mine) == 1 else likely_side(found, user_id, enemy.troops.army)
        )
        await procedures.begin(action, Escape(*setting_of(found, hunter), enemy))
    await call.reply(_("✅ Done."))


@game_command(
    "score",
    N_("See the banners and squares, and note objectives"),
)
async def score(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    found = await _on_either_board(call, game)
    page = turn_page if found.kind == BOARD_KIND else scoreboard
    await call.reply(page(found, call.caller.user_id))


@game_command(
    "standing",
    N_("Leave secret instructions, so that a combat need not wait for you"),
)
async def standing(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(standing_panel(await _on_either_board(call, game), call.caller.user_id))


async def _on_either_board(call: Call, number: int | None) -> Game:
    """The caller's game on a board of his own comes first, and then one played here."""
    if number is not None or await Venue().find(call) is None:
        found = await own_game(call, number, lambda game: game.kind == BOARD_KIND)
        if found and found.kind == BOARD_KIND:
            return found
    return await Venue(number).require(call)
