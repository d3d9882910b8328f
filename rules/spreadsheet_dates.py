"""Recovers pairs of numbers such as 1/14 and 4-1, which a spreadsheet turns into dates."""

import re
from datetime import date, timedelta

from rules.names import fold

_MONTH_NAMES = (
    "jan january janv janvier",
    "feb february fev fevr fevrier",
    "mar march mars",
    "apr april avr avril",
    "may mai",
    "jun june juin",
    "jul july juil juillet",
    "aug august aou aout",
    "sep sept september septembre",
    "oct october octobre",
    "nov november novembre",
    "dec december decembre",
)
_MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)([ T]00:00(:00)?)?")
_NUMERIC = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-]((?:19|20)\d\d)( 0?0:00(:00)?)?")
_DAY_MONTH = re.compile(r"(\d\d?)-([^\W\d]+)\.?")
_MONTH_YEAR = re.compile(r"([^\W\d]+)\.?-(\d\d)")
_SERIAL = re.compile(r"[1-4]\d{4}")
_EPOCH = date(1899, 12, 30)
# A day and month typed without a year take the year in which they were typed.
_TYPED_IN = range(2020, 2050)

Pair = tuple[int, int]


def origins(cell: str) -> list[Pair]:
    """Each pair that some country's spreadsheet turns into this date, month-first ones first."""
    if found := _ISO.fullmatch(cell):
        return _typed_as(int(found[1]), int(found[2]), int(found[3]))
    if found := _NUMERIC.fullmatch(cell):
        first, second, year = map(int, found.groups()[:3])
        return _typed_as(year, first, second) + _typed_as(year, second, first)
    if (found := _DAY_MONTH.fullmatch(cell)) and (month := _MONTHS.get(fold(found[2]))):
        return [(month, int(found[1])), (int(found[1]), month)]
    if (found := _MONTH_YEAR.fullmatch(cell)) and (month := _MONTHS.get(fold(found[1]))):
        return [(month, int(found[2]))]
    if is_serial(cell):
        day = _EPOCH + timedelta(int(cell))
        return _typed_as(day.year, day.month, day.day)
    return []


def is_serial(cell: str) -> bool:
    """Whether it could be a date that has lost its format, and shows as a count of days."""
    return _SERIAL.fullmatch(cell) is not None


def _typed_as(year: int, month: int, day: int) -> list[Pair]:
    if not 1 <= month <= 12:
        return []
    pairs = [(month, year % 100)] if day == 1 else []
    if day != 1 or year in _TYPED_IN:
        pairs += [(month, day), (day, month)]
    return pairs
