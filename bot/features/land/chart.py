"""/land chart."""

from collections.abc import Iterator

from discord import app_commands

from bot.features.empires.grids import grids
from bot.features.empires.words import club_note
from bot.features.land.commands import BATTLES, RIVER
from bot.features.land.wording.names import CHIT_WORDS
from bot.gateway import Call, choices
from bot.i18n import N_, _
from bot.message import Note, labelled, name, small
from bot.screens import GameNumber, game_command
from rules.empires.charts import ROUNDS
from rules.land import Chit
from rules.land.charts import Charts
from rules.land.chits import CHITS, detaches
from rules.sides import BySide, Side


def _chits_of(side: Side) -> list[app_commands.Choice[str]]:
    return [each for each in choices(CHIT_WORDS) if each.value in CHITS[side]]


@game_command(
    "chart",
    N_("Show the tables for a pair of chits"),
    attacker=N_("The attacker's chit"),
    defender=N_("The defender's chit"),
    river=RIVER,
)
@app_commands.choices(attacker=_chits_of(Side.ATTACKER), defender=_chits_of(Side.DEFENDER))
async def chart(
    call: Call, attacker: str, defender: str, river: bool = False, game: GameNumber = None
) -> Note:
    house, chits = await BATTLES.house(call, game), BySide(Chit(attacker), Chit(defender))
    cases = dict(_cases(chits, house.charts, river=river))
    used = sorted({tables[side] for tables in cases.values() for side in Side})
    return Note(
        _(
            "### {attack} against {defence}",
            attack=name(chits.attacker),
            defence=name(chits.defender),
        ),
        _("The table that the attacker fires on, then the defender's:")
        if cases
        else _("The defender gets away, with no die."),
        *(labelled(label, f"**{t.attacker}** / {t.defender}") for label, t in cases.items()),
        grids(used, house.charts),
        small(_("Terrain and the guard shift these tables.")) if cases else None,
        club_note(bool(house.sheets)),
    )


def _cases(
    chits: BySide[Chit], charts: Charts, *, river: bool
) -> Iterator[tuple[str, BySide[str]]]:
    has_flank = any(detaches(side, chits) for side in Side)
    for number in ROUNDS:
        if tables := charts.tables_for(chits, number, river=river, flank_arrived=False):
            yield _("Round {number}", number=number), tables
        flanked = charts.tables_for(chits, number, river=river, flank_arrived=True)
        if flanked and has_flank and number > 1:
            yield _("Round {number}, the flank force in", number=number), flanked
