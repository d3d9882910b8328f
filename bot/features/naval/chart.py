"""The tables for one pair of chits, narrow enough for a phone."""

from bot.features.empires.grids import grids
from bot.i18n import _
from bot.message import Note, labelled, name
from rules.naval import Chit, charts
from rules.sides import BySide, Side


def chart(chits: BySide[Chit], in_force: charts.Charts) -> Note:
    """Show the tables with the asker as attacker. The matrix treats both sides alike."""
    cases: dict[str, tuple[int, Side | None]] = {_("Round 1"): (1, None)}
    if in_force.tables_for(chits, 1, None):
        for number in charts.ROUNDS[1:]:
            cases[_("Round {number}, you win", number=number)] = number, Side.ATTACKER
            cases[_("Round {number}, a tie", number=number)] = number, None
            cases[_("Round {number}, he wins", number=number)] = number, Side.DEFENDER
    found = {label: in_force.tables_for(chits, *case) for label, case in cases.items()}
    fired = [tables for tables in found.values() if tables]
    used = sorted({tables.names[side] for tables in fired for side in Side})
    return Note(
        _(
            "### Your {own} against his {enemy}",
            own=name(chits.attacker),
            enemy=name(chits.defender),
        ),
        _("The table that you fire on, then his, by who wins the manoeuvre:"),
        *(labelled(label, _pair(tables)) for label, tables in found.items()),
        _("Heavy ships fire double.") if any(tables.heavy_double for tables in fired) else None,
        grids(used, in_force),
    )


def _pair(tables: charts.Tables | None) -> str:
    return f"**{tables.names.attacker}** / {tables.names.defender}" if tables else _("evaded")
