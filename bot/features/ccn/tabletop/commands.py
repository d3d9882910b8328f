"""The /ccn commands."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.engine import GameView
from bot.features.ccn.kinds import BOARD
from bot.features.ccn.standing import standing_panel
from bot.features.ccn.tabletop.combat_draft import CombatDraft, likely_side
from bot.features.ccn.tabletop.panel import open_panel
from bot.features.ccn.tabletop.unit_names import read_unit, suggest_units
from bot.features.ccn.tabletop.which_game import (
    WhichGame,
    enemy_of,
    procedure_start,
    require_side,
    score_of,
    sides_run,
)
from bot.gateway import Call, player
from bot.i18n import N_, _
from bot.message import Note
from bot.screens import GameNumber, find_game, game_command
from rules.ccn import Position
from rules.ccn.combat.count import MELEE
from rules.ccn.faults import CombatFault
from rules.ccn.tabletop.pieces import Piece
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
    call: Call,
    attacker: str,
    defender: str,
    opponent: discord.Member | None = None,
    game: GameNumber = None,
) -> Note:
    return await _describe(call, attacker, defender, MELEE, opponent, game)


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
    call: Call,
    attacker: str,
    defender: str,
    range: app_commands.Range[int, 2, 5] = 2,
    opponent: discord.Member | None = None,
    game: GameNumber = None,
) -> Note:
    return await _describe(call, attacker, defender, range, opponent, game)


async def _describe(
    call: Call,
    attacker: str,
    defender: str,
    range_: int,
    opponent: discord.Member | None,
    number: int | None,
) -> Note:
    which = WhichGame(number, player(opponent) if opponent else None)
    return await combat_panel(call, which, attacker, defender, range_)


async def combat_panel(
    call: Call, which: WhichGame, attacker: str, defender: str, range_: int
) -> Note:
    """Open the panel of a combat between the units typed."""
    unit, target = read_unit(attacker), read_unit(defender)
    game = await which.preview(call)
    side = likely_side(game, unit.troops.army, target.troops.army)
    which = replace(which, number=game.number or None)
    pieces = (Piece(unit, range=range_), Piece(target))
    return await open_panel(call, CombatDraft(which, side, pieces))


@game_command(
    "bonus", N_("Make the bonus melee of cavalry that has just broken through"), defender=DEFENDER
)
@app_commands.autocomplete(defender=suggest_units)
async def bonus(call: Call, defender: str, game: GameNumber = None) -> Note:
    found = await WhichGame(game).require(call)
    won = score_of(found).breakthrough
    if won is None:
        raise Illegal(CombatFault.NO_BREAKTHROUGH)
    require_side(found, won.side)
    pieces = (Piece(won.unit, Position(won.ground)), Piece(read_unit(defender)))
    return await open_panel(
        call, CombatDraft(WhichGame(found.number), won.side, pieces, is_bonus=True)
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
    call: Call,
    through: str,
    blocks: app_commands.Range[int, 1, 6] | None = None,
    square: bool = False,
    game: GameNumber = None,
) -> str:
    enemy = read_unit(through)
    enemy = replace(enemy, blocks=blocks or enemy.blocks, in_square=square)
    found = await WhichGame(game).require(call)
    async with await WhichGame(found.number).editing(call) as edit:
        found = edit.view
        mine = sides_run(found)
        hunter = enemy_of(mine[0]) if len(mine) == 1 else likely_side(found, enemy.troops.army)
        await edit.begin(Escape(*procedure_start(found, hunter), enemy))
    return _("✅ Done.")


@game_command("score", N_("See the banners and squares, and note objectives"))
async def score(call: Call, game: GameNumber = None) -> Note:
    found = await _on_either_board(call, game)
    feature = call.feature(found.kind)
    assert feature
    assert feature.home
    return feature.home(found)


@game_command("standing", N_("Leave secret instructions, so that a combat need not wait for you"))
async def standing(call: Call, game: GameNumber = None) -> Note:
    return standing_panel(await _on_either_board(call, game))


async def _on_either_board(call: Call, number: int | None) -> GameView:
    """Find the caller's tabletop game, or failing that his /board game."""
    if number is not None or await WhichGame().find(call) is None:
        found = await find_game(call, number, lambda game: game.is_mine and game.kind == BOARD)
        if found and found.kind == BOARD:
            return found
    return await WhichGame(number).require(call)
