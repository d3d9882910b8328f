"""What must hold across a sheet's rows, so that no battle looks up what is not there."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations_with_replacement, product

from bot.errors import Refused
from bot.features.naval.sheets.records import Record
from bot.i18n import _
from rules.empires.nations import Nation
from rules.names import fold
from rules.naval import Chit
from rules.naval.admirals import DEFAULT, commissions, read_admiral
from rules.naval.charts import DIE_ROWS, ROUNDS
from rules.naval.sheets import Sheet
from rules.refusals import Refusal

Check = Callable[[Sequence[Record]], None]

MAX_ADMIRALS = 20
RATINGS = range(6)
ANY_WINNER, WINNERS = "any", ("a", "tie", "b")
MATRIX_KEY = ("chit_a", "chit_b", "round", "manoeuvre_winner")


def _require(
    records: Sequence[Record], columns: Sequence[str], keys: Iterable[Iterable[object]]
) -> None:
    present = {tuple(record[column] for column in columns) for record in records}
    for key in (tuple(map(str, key)) for key in keys):
        if key not in present:
            cells = ", ".join(f"{c} = {cell}" for c, cell in zip(columns, key, strict=True))
            raise Refused(_("A row is missing: `{cells}`.", cells=cells))


def every_nation(records: Sequence[Record]) -> None:
    _require(records, ["nation"], product(Nation))


def every_rating(records: Sequence[Record]) -> None:
    _require(records, ["own_tactical"], product(RATINGS))


def every_die(records: Sequence[Record]) -> None:
    _require(records, ["table", "die"], product((each["table"] for each in records), DIE_ROWS))


def sound_cases(records: Sequence[Record]) -> None:
    first: dict[frozenset[str], Record] = {}
    for record in records:
        if (record["round"] == "1") != (record["manoeuvre_winner"] == ANY_WINNER):
            raise record.fault(
                "manoeuvre_winner", _("Round 1 takes `any`; the others take `a`, `tie` or `b`.")
            )
        for column in ("a_fires_on", "b_fires_on"):
            if record["evaded"] == "no" and not record[column]:
                raise record.fault(column, _("A round that is not evaded needs a table."))
        model = first.setdefault(frozenset((record["chit_a"], record["chit_b"])), record)
        if record["chit_a"] != model["chit_a"]:
            raise record.fault(
                "chit_a", _("Row {row} has these chits the other way round.", row=model.number)
            )


def every_case(records: Sequence[Record]) -> None:
    pairs = {(record["chit_a"], record["chit_b"]) for record in records}
    openings = (
        (*(pair if pair[::-1] not in pairs else pair[::-1]), 1, ANY_WINNER)
        for pair in combinations_with_replacement(Chit, 2)
    )
    _require(records, MATRIX_KEY, openings)
    for record in records:
        if record["round"] == "1" and record["evaded"] == "no":
            later = product([record["chit_a"]], [record["chit_b"]], ROUNDS[1:], WINNERS)
            _require(records, MATRIX_KEY, later)


def _named(records: Sequence[Record]) -> list[Record]:
    return [record for record in records if record["name"] != DEFAULT]


def few_admirals(records: Sequence[Record]) -> None:
    counts = Counter[str]()
    for record in _named(records):
        counts[record["nation"]] += 1
        if counts[record["nation"]] > MAX_ADMIRALS:
            raise record.fault(
                "nation", _("A nation can have at most {limit} admirals.", limit=MAX_ADMIRALS)
            )


def distinct_admirals(records: Sequence[Record]) -> None:
    """Across nations too: a campaign knows an admiral by his name alone."""
    owners: dict[str, Record] = {}
    for record, column in product(_named(records), ("name", "surname")):
        owner = owners.setdefault(fold(record[column]), record)
        if owner is not record:
            raise record.fault(
                column, _("The admiral in row {row} is already called that.", row=owner.number)
            )


def nameable_admirals(records: Sequence[Record]) -> None:
    """A fleet's form gives some words, such as None and Lord, a meaning of their own."""
    named = _named(records)
    listed = commissions({Sheet.ADMIRALS: tuple(record.cells for record in named)})
    for record, admiral in zip(named, listed, strict=True):
        try:
            found = read_admiral(admiral.name, admiral.nation, listed).name
        except Refusal:
            found = ""
        if found != admiral.name:
            raise record.fault(
                "name", _("A player who typed that would not get this admiral. Change the name.")
            )
