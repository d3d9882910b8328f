"""What a club's own chit matrix and list of admirals must satisfy for play to rely on them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement, product

from rules.empires.charts import ROUNDS
from rules.empires.sheets import NumberedRows, Row, Rows, WrongCell
from rules.names import fold
from rules.naval.admirals import DEFAULT, commissions, read_admiral
from rules.naval.charts import ANY_WINNER, WINNERS, Chit
from rules.naval.faults import SheetFault
from rules.naval.sheets import Sheet
from rules.refusals import Malformed, Refusal

MAX_ADMIRALS = 20
MAX_NAME = 30
MAX_RANKS = 6

_RANK = re.compile(r"[0-5][0-5][A-Z]")
# Reports show a name unescaped, so it holds nothing that Discord would format.
_NAME = re.compile(r"[^\W\d_]([^\W_]|[ .'’-])*")


def check_matrix(rows: NumberedRows) -> Iterator[WrongCell]:
    """Yield each cell of the chit matrix that contradicts its own row or an earlier one."""
    first: dict[frozenset[str], int] = {}
    for number, row in rows.items():
        if (row["round"] == "1") != (row["manoeuvre_winner"] == ANY_WINNER):
            yield WrongCell((number, "manoeuvre_winner"), SheetFault.WRONG_WINNER)
        for column in ("a_fires_on", "b_fires_on"):
            if row["evaded"] == "no" and not row[column]:
                yield WrongCell((number, column), SheetFault.NO_TABLE)
        earlier = first.setdefault(frozenset((row["chit_a"], row["chit_b"])), number)
        if row["chit_a"] != rows[earlier]["chit_a"]:
            yield WrongCell((number, "chit_a"), SheetFault.CHITS_REVERSED, row=earlier)


def matrix_cases(rows: Rows) -> Iterator[tuple[object, ...]]:
    """Yield each case that a battle could look up: both chits, the round and the manoeuvre."""
    pairs = {(row["chit_a"], row["chit_b"]) for row in rows}
    for pair in combinations_with_replacement(Chit, 2):
        yield *(pair[::-1] if pair[::-1] in pairs else pair), 1, ANY_WINNER
    for row in rows:
        if row["round"] == "1" and row["evaded"] == "no":
            yield from product([row["chit_a"]], [row["chit_b"]], ROUNDS[1:], WINNERS)


def read_ranks(cell: str) -> str:
    given = re.findall(r"[^\s,;/]+", cell.upper())
    if not 0 < len(given) <= MAX_RANKS or not all(map(_RANK.fullmatch, given)):
        raise Malformed(SheetFault.NOT_RANKS, limit=MAX_RANKS)
    return " ".join(given)


def read_name(cell: str) -> str:
    cell = " ".join(cell.split())
    if len(cell) > MAX_NAME or not _NAME.fullmatch(cell):
        raise Malformed(SheetFault.NOT_A_NAME, limit=MAX_NAME)
    return DEFAULT if fold(cell) == DEFAULT else cell


def with_surname(row: Row) -> Row:
    """Fill in an admiral's empty surname with the last word of his name."""
    return row | {"surname": row["surname"] or row["name"].split()[-1]}


def check_admirals(rows: NumberedRows) -> Iterator[WrongCell]:
    """Yield the first fault of each admiral who has one."""
    named = {number: row for number, row in rows.items() if row["name"] != DEFAULT}
    for check in (_too_many, _namesakes, _unnameable):
        for wrong in list(check(named)):
            if named.pop(wrong.row, None):
                yield wrong


def drops_an_admiral(before: Rows, after: Rows) -> bool:
    kept = {(row["nation"], row["name"]) for row in after}
    return any((row["nation"], row["name"]) not in kept for row in before)


def _too_many(named: NumberedRows) -> Iterator[WrongCell]:
    counts = Counter[str]()
    for number, row in named.items():
        counts[row["nation"]] += 1
        if counts[row["nation"]] > MAX_ADMIRALS:
            yield WrongCell((number, "nation"), SheetFault.TOO_MANY_ADMIRALS, limit=MAX_ADMIRALS)


def _namesakes(named: NumberedRows) -> Iterator[WrongCell]:
    """Find a name used twice, even by two nations: a campaign knows admirals by name alone."""
    owners: dict[str, int] = {}
    for number, column in product(named, ("name", "surname")):
        owner = owners.setdefault(fold(named[number][column]), number)
        if owner != number:
            yield WrongCell((number, column), SheetFault.NAME_TAKEN, row=owner)


def _unnameable(named: NumberedRows) -> Iterator[WrongCell]:
    """Find a name, such as None, that means something else when typed into a fleet's form."""
    listed = commissions({Sheet.ADMIRALS: tuple(named.values())})
    for number, admiral in zip(named, listed, strict=True):
        try:
            found = read_admiral(admiral.name, admiral.nation, listed).name
        except Refusal:
            found = ""
        if found != admiral.name:
            yield WrongCell((number, "name"), SheetFault.NAME_RESERVED)
