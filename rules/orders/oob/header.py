"""Finding the header row, and what each column holds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from rules.names import fold
from rules.orders.model.roster import Level
from rules.orders.oob.hints import Hints
from rules.orders.oob.remarks import Aside, Fault, Report, brief
from rules.orders.oob.vocabulary import ARMS, LEVELS, UNITS, is_nothing, is_zero, nearest
from rules.refusals import Malformed

REQUIRED = ("name", "arm")
_SEARCHED = 100
_TITLES = 5
# Where two columns claim one meaning, the earlier spelling wins and the other is an extra column.
_SPELLINGS = {
    "name": "name, nom, unit name, nom de l'unité, nom d'unité, unit, unité, units, unités, "
    "designation, battalion, bataillon",
    "arm": "arm, arme, arms, armes, branch, troop type, unit type, type d'unité, type de troupe, "
    "type, kind, catégorie, category",
    "formation": "formation, starting formation, initial formation, formation initiale",
    "commander": "commander, commandant, general, leader, chef, officer, officier, co, "
    "commanding officer, commanded by, commandé par",
    "rating": "command rating, commander rating, valeur de commandement, rating, command, "
    "commandement, cr, valeur",
    "parent": "parent, reports to, superior, part of, belongs to, attached to, under, "
    "parent unit, parent formation, parent id, parent name, supérieur, rattachement, rattaché à, "
    "dépend de, subordonné à, unité parente",
    "level": "level, niveau, echelon",
    "key": "key, id, ref, identifiant",
    # A download has this column. The battle's own record stands, so an import reads nothing of it.
    "losses": "losses in this battle",
    "army": "army, armée",
    "corps": "corps, corps d'armée, army corps, wing, aile",
    "division": "division, div, divisions",
    "brigade": "brigade, bde, brig, brigades",
    "regiment": "regiment, regt, rgt, regiments",
    "army commander": "army commander, commander-in-chief, c-in-c, général en chef",
    "corps commander": "corps commander, commandant de corps",
    "division commander": "division commander, divisional commander, général de division",
    "brigade commander": "brigade commander, brigadier, général de brigade",
    **{f"{level} rating": f"{level} rating" for level in Level if level != Level.REGIMENT},
}
_HEADINGS = {
    fold(word): (meaning, rank)
    for meaning, words in _SPELLINGS.items()
    for rank, word in enumerate(words.split(", "))
}
_BRACKETED = re.compile(r"[(\[].*", re.DOTALL)


@dataclass(frozen=True)
class Header:
    row: int
    """In a sheet with no header, the row before the first unit, which may be 0."""
    cells: list[str]
    columns: dict[str, int]
    """The index of each column that is understood, by what it holds."""
    extras: dict[str, int]
    """The index of each other column, by the user's heading."""

    @property
    def levels(self) -> list[Level]:
        return [level for level in Level if level in self.columns]

    def heading(self, meaning: str) -> str:
        return brief(self.cells[self.columns[meaning]])


def _heading(cell: str) -> str:
    return fold(_BRACKETED.sub("", brief(cell)))


def _claims(cells: list[str]) -> dict[str, int]:
    """The column for each meaning, if this row were the header."""
    claims = []
    for column, cell in enumerate(cells):
        if found := _HEADINGS.get(_heading(cell)):
            claims.append((found[1], column, found[0]))
    columns = {meaning: column for _rank, column, meaning in sorted(claims, reverse=True)}
    if "name" not in columns and Level.REGIMENT in columns:
        columns["name"] = columns.pop(Level.REGIMENT)
    return columns


def header_row(rows: list[list[str]]) -> int | None:
    for number, cells in enumerate(rows[:_SEARCHED], 1):
        if set(REQUIRED) <= _claims(cells).keys():
            return number
    return None


def find_header(rows: list[list[str]], hints: Hints) -> Header:
    """The likeliest header, whose columns may lack a name or an arm. It lists no extras yet."""
    if not rows:
        raise Malformed(Fault.EMPTY)
    number = header_row(rows) or _likeliest_row(rows)
    cells = rows[number - 1]
    claims = _claims(cells)
    if not set(REQUIRED) <= claims.keys() and _is_data(cells):
        number, cells, claims = number - 1, [""] * len(cells), {}
    # With the names in another column, a Regiment column holds regiments after all.
    if "name" in hints.columns and _holds_regiments(cells, claims.get("name")):
        claims[Level.REGIMENT] = claims["name"]
    unclaimed = {key: at for key, at in claims.items() if at not in hints.columns.values()}
    return Header(number, cells, unclaimed | hints.columns, {})


def _holds_regiments(cells: list[str], column: int | None) -> bool:
    return column is not None and _HEADINGS[_heading(cells[column])][0] == Level.REGIMENT


def _likeliest_row(rows: list[list[str]]) -> int:
    """The row with most known headings above the first unit, or else the first full row."""
    widths = [len(row) - row.count("") for row in rows[:_SEARCHED]]
    full = [at for at, width in enumerate(widths) if width >= min(2, max(widths))]
    above = list(takewhile(lambda at: not _is_data(rows[at]), full))[:_TITLES] or full[:1]
    return 1 + max(above, key=lambda at: (len(_claims(rows[at])), widths[at]))


def _is_data(cells: list[str]) -> bool:
    """Whether a row looks like a unit's: it has an arm or a number, and hardly a heading."""
    telling = any(cell[:1].isdigit() or ARMS.get(brief(cell)) for cell in cells)
    return telling and len(_claims(cells)) < 2 and not _HEADINGS.get(_heading(cells[0]))


def read_header(
    rows: list[list[str]], hints: Hints, report: Report, untitled: Callable[[int], str]
) -> Header:
    """Find and read the header. `untitled` names a column with no heading, given its number."""
    found = find_header(rows, hints)
    number, cells, columns = found.row, found.cells, found.columns
    if not set(REQUIRED) <= columns.keys():
        raise _why_incomplete(found)
    if not any(cells):
        report.note(number + 1, Aside.NO_HEADER_ROW)
    elif not header_row(rows):
        report.note(number, Aside.HEADER_GUESSED)
    filled = [{row[column] for row in rows[number:]} - {""} for column in range(len(cells))]
    for meaning in list(_misleading(columns, cells, filled)):
        columns.pop(meaning, None)
    taken = set(columns.values())
    # The user's own identifiers are his data too; those that an export made are not.
    if "key" in columns and fold(cells[columns["key"]]) != "key":
        taken.remove(columns["key"])
    spare = [c for c, cell in enumerate(cells) if c not in taken and (cell or filled[c])]
    header = Header(number, cells, columns, _headings(cells, spare, untitled))
    if "name" not in hints.columns and _holds_regiments(cells, columns["name"]):
        report.note(number, Aside.NAMED_BY_OTHER_COLUMN, heading=header.heading("name"))
    _note_extras(header, report)
    return header


def _misleading(columns: dict[str, int], cells: list[str], filled: list[set[str]]) -> Iterator[str]:
    """The columns to keep only as extras, such as a Rating or Level that is troop quality."""
    values = {meaning: filled[column] for meaning, column in columns.items()}
    levels = values.get("level", set())
    if levels and not any(words.get(level) for level in levels for words in (LEVELS, UNITS)):
        yield "level"
    if values.get("rating") and fold(cells[columns["rating"]]) != "command rating":
        vague = fold(cells[columns["rating"]]) == "valeur" and "commander" not in columns
        if vague or not any(value[0].isdigit() for value in values["rating"]):
            yield "rating"
    if any(not is_nothing(cell) and not is_zero(cell) for cell in values.get("parent", ())):
        yield from (meaning for meaning in columns if meaning.split()[0] in tuple(Level))
    else:
        yield "key"
    for level in Level:
        if level not in columns and level != Level.ARMY:
            yield from (f"{level} commander", f"{level} rating")


def _headings(cells: list[str], spare: list[int], untitled: Callable[[int], str]) -> dict[str, int]:
    extras: dict[str, int] = {}
    for column in spare:
        heading = " ".join(cells[column].split()) or untitled(column + 1)
        while heading in extras:
            heading = f"{heading} ({column + 1})"
        extras[heading] = column
    return extras


def _note_extras(header: Header, report: Report) -> None:
    if header.extras:
        kept = ", ".join(map(brief, header.extras))
        report.note(header.row or 1, Aside.EXTRA_COLUMNS, columns=kept)
    unclaimed = [word for word, found in _HEADINGS.items() if found[0] not in header.columns]
    for heading in header.extras if any(header.cells) else ():
        if fold(heading) not in _HEADINGS and (near := nearest(heading, unclaimed)):
            report.note(
                header.row,
                Aside.UNKNOWN_COLUMN,
                heading=brief(heading),
                suggestion=near.capitalize(),
            )


def _why_incomplete(header: Header) -> Malformed:
    number, cells, found = header.row, header.cells, header.columns
    if not any(cells) or (not found.keys() & REQUIRED and len(found) < 2):
        return Malformed(Fault.NO_HEADER)
    missing, fault = (
        ("arm", Fault.NO_ARM_COLUMN) if "name" in found else ("name", Fault.NO_NAME_COLUMN)
    )
    spellings = [word for word, (meaning, _rank) in _HEADINGS.items() if meaning == missing]
    for cell in cells:
        if fold(cell) not in _HEADINGS and nearest(cell, spellings):
            return Malformed(fault, row=number, heading=brief(cell))
    return Malformed(fault, row=number)
