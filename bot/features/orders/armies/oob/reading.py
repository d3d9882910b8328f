"""Reads an order of battle from a file into a roster."""

from importlib.resources import files

from bot.errors import Refused
from bot.features.orders.armies.oob.by_levels import build_by_levels
from bot.features.orders.armies.oob.by_parents import build_by_parents
from bot.features.orders.armies.oob.commanders import promote_commanders
from bot.features.orders.armies.oob.entries import read_entries
from bot.features.orders.armies.oob.header import header_row, read_header
from bot.features.orders.armies.oob.report import Reading, Report
from bot.features.orders.armies.oob.tree import check_units, to_roster
from bot.i18n import _
from bot.sheets import read_sheets

_EXAMPLES = ("french.csv", "british.csv")


def read_oob(data: bytes) -> Reading:
    """Read the roster and each row's problems. Refuses a file that cannot be read at all."""
    file = read_sheets(data)
    report = Report(file.guessed_encoding)
    rows = _choose_sheet(file.sheets, report)
    header = read_header(rows, report)
    entries = list(read_entries(rows, header, report))
    if header.levels:
        army = build_by_levels(entries, header, report)
    else:
        army = build_by_parents(entries, report)
    check_units(army, report)
    # With a Level column, generals have their own rows, so none needs to be inferred.
    if "level" not in header.columns:
        promote_commanders(army, report)
    roster = to_roster(army, tuple(header.extras))
    if not roster.units() and not report.problems:
        raise Refused(_("There are no units under the header in row {row}.", row=header.row))
    return report.about(roster)


def _choose_sheet(sheets: dict[str, list[list[str]]], report: Report) -> list[list[str]]:
    armies = [(title, row) for title, rows in sheets.items() if (row := header_row(rows))]
    if not armies:
        return max(sheets.values(), key=len, default=[])
    (title, row), *others = armies
    if others:
        remark = _(
            "Read the sheet “{title}” and not {others}. To read another, move it to the front.",
            title=title,
            others=", ".join(_("“{text}”", text=other) for other, _row in others),
        )
        report.note(row, remark)
    return sheets[title]


def example(number: int) -> bytes:
    """A small army to start with: 0 is French and 1 British."""
    return (files("bot.features.orders.armies.oob") / "examples" / _EXAMPLES[number]).read_bytes()
