"""/land odds. It reads a game's house rules and nothing else of it, so it can tell no secret."""

from functools import partial

from discord import app_commands

from bot.features.empires.odds import Cell, advice, picture
from bot.features.empires.words import club_note
from bot.features.land.commands import BATTLES, RIVER, TERRAIN
from bot.features.land.questions import armies_text
from bot.features.land.wording.names import TERRAIN_WORDS
from bot.features.land.wording.phrases import ground_text
from bot.gateway import Call, choices
from bot.i18n import N_, _
from bot.message import Note, small
from bot.screens import GameNumber, game_command
from bot.workers import off_the_loop
from rules.land import Chit, Ground, Result, Terrain, muster
from rules.land.force import MAX_CORPS
from rules.land.odds.forecast import OddsTable, odds_table, require_within_limits
from rules.sides import BySide, Side

Name = app_commands.Range[str, 0, 50]
Corps = app_commands.Range[int, 1, MAX_CORPS]


@game_command(
    "odds",
    N_("Work out the chances for every pair of chits, in private"),
    nation=N_("Your nation"),
    troops=N_("Your troops, as in 18 infantry, 4 cavalry"),
    enemy_nation=N_("The enemy's nation"),
    enemy_troops=N_("The enemy's troops, or your guess at them"),
    leader=N_("Your leader, as in Napoleon 556A"),
    enemy_leader=N_("The enemy's leader, if any"),
    corps=N_("How many corps you have"),
    enemy_corps=N_("How many corps the enemy has"),
    defending=N_("You are the defender"),
    terrain=TERRAIN,
    river=RIVER,
    day=N_("The day of the battle, if it has gone on past the first"),
)
@app_commands.choices(terrain=choices(TERRAIN_WORDS))
async def odds(
    call: Call,
    nation: Name,
    troops: str,
    enemy_nation: Name,
    enemy_troops: str,
    leader: Name = "",
    enemy_leader: Name = "",
    corps: Corps = 1,
    enemy_corps: Corps = 1,
    defending: bool = False,
    terrain: str = Terrain.CLEAR.value,
    river: bool = False,
    day: app_commands.Range[int, 1, 13] = 1,
    game: GameNumber = None,
) -> Note:
    house, ground = await BATTLES.house(call, game), Ground(Terrain(terrain), river)
    own = muster(nation, troops, leader, corps=corps)
    enemy = muster(enemy_nation, enemy_troops, enemy_leader, corps=enemy_corps)
    side = Side.DEFENDER if defending else Side.ATTACKER
    forces = BySide(enemy, enemy).replacing(side, own)
    require_within_limits(forces)  # Refuse at once, before queueing for a worker.
    table = await off_the_loop(partial(odds_table, forces, ground, house, day), features=False)
    cells = _cells(side, table)
    return Note(
        _("### The odds"),
        advice(cells),
        club_note(bool(house.sheets)),
        armies_text(own, enemy),
        ground_text(ground).capitalize(),
        _("**Day {day}**", day=day) if day > 1 else None,
        picture(cells, (_("Draw"), _("Undecided"), _("Withdrawal"))),
        small(
            _(
                "These are one day's odds, with the usual orders. "
                "Blue marks where you win more often than you lose."
            )
        ),
    )


def _cells(side: Side, table: OddsTable) -> dict[Chit, dict[Chit, Cell]]:
    cells: dict[Chit, dict[Chit, Cell]] = {}
    for chits, chances in table.items():
        win, loss = (chances[Result(each.value)] for each in (side, side.enemy))
        others = [chances[each] for each in (Result.DRAW, Result.UNDECIDED, Result.WITHDRAWN)]
        cells.setdefault(chits[side], {})[chits[side.enemy]] = Cell(win, loss, others)
    return cells
