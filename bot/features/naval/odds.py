"""/naval odds. It reads a game's house rules and nothing else of it, so it can tell no secret."""

from functools import partial

from discord import app_commands

from bot.features.empires.odds import Cell, advice, picture
from bot.features.empires.words import NATION_WORDS, club_note
from bot.features.naval.commands import BATTLES
from bot.features.naval.words import day_note, force_text
from bot.gateway import Call, choices
from bot.i18n import N_, _
from bot.message import Note, small
from bot.screens import GameNumber, game_command
from bot.workers import off_the_loop
from rules.naval import muster
from rules.naval.odds.forecast import odds_table, require_within_limits
from rules.naval.odds.outlook import cells_for
from rules.sides import BySide, Side

AdmiralName = app_commands.Range[str, 0, 50]


@game_command(
    "odds",
    N_("Work out the chances for every pair of chits, in private"),
    nation=N_("Your nation"),
    ships=N_("Your ships, as in 20S 7H 4f 1t"),
    enemy_nation=N_("The enemy's nation"),
    enemy_ships=N_("The enemy's ships, or your guess at them"),
    admiral=N_("Your admiral, if any"),
    enemy_admiral=N_("The enemy's admiral, if any"),
    troops=N_("You have troops aboard"),
    enemy_troops=N_("The enemy has troops aboard"),
    defending=N_("You are the defender"),
    day=N_("The day of the battle, if it has gone on past the first"),
)
@app_commands.choices(nation=choices(NATION_WORDS), enemy_nation=choices(NATION_WORDS))
async def odds(
    call: Call,
    nation: str,
    ships: str,
    enemy_nation: str,
    enemy_ships: str,
    admiral: AdmiralName = "",
    enemy_admiral: AdmiralName = "",
    troops: bool = False,
    enemy_troops: bool = False,
    defending: bool = False,
    game: GameNumber = None,
    day: app_commands.Range[int, 1, 13] = 1,
) -> Note:
    house = (await BATTLES.house(call, game)).on_day(day)
    read = partial(muster, admirals=house.admirals)
    own = read(nation, ships, admiral, carrying_troops=troops)
    enemy = read(enemy_nation, enemy_ships, enemy_admiral, carrying_troops=enemy_troops)
    side = Side.DEFENDER if defending else Side.ATTACKER
    forces = BySide(enemy, enemy).replacing(side, own)
    require_within_limits(forces)  # Refuse at once, before queueing for a worker.
    table = await off_the_loop(partial(odds_table, forces, house), features=False)
    cells = {
        chit: {
            reply: Cell(c.win, c.loss, (c.draw, c.evasion), (c.own_ships, c.enemy_ships))
            for reply, c in row.items()
        }
        for chit, row in cells_for(side, table).items()
    }
    return Note(
        _("### The odds"),
        advice(cells),
        club_note(bool(house.sheets)),
        _("Your fleet: {force}", force=force_text(own)),
        _("The enemy's: {force}", force=force_text(enemy)),
        day_note(day) if day > 1 else None,
        _(
            "These are one day's odds. If neither fleet breaks they may fight another day, whose "
            "odds the `day` option gives."
        )
        if house.further_days
        else None,
        picture(cells, (_("Draw"), _("Evasion"), _("Ships lost"))),
        small(
            _(
                "Ships lost are yours, then the enemy's, on average and with the pursuit. "
                "Blue marks where you win more often than you lose."
            )
        ),
    )
