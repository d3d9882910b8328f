"""Names such as 1/14, which a spreadsheet takes for dates."""

import re
from datetime import date, timedelta

from bot.errors import Refused
from bot.i18n import _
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


def restore(name: str, regiment: str) -> str:
    """The name as it was typed. Where that depends on the spreadsheet's country, the regiment's
    number decides; failing that it is refused."""
    pairs = _origins(name)
    if not pairs:
        return name
    number = re.search(r"\d{1,4}", regiment)
    likely = {pair for pair in pairs if number and pair[1] == int(number[0])}
    if not likely and not _SERIAL.fullmatch(name):
        likely = pairs
    if len(likely) == 1:
        return "{}/{}".format(*likely.pop())
    raise Refused(
        _(
            "The spreadsheet seems to have turned a name into the date “{name}”. Was it {names}? "
            "Format the column as text, and type the name again.",
            name=name,
            names=_(" or ").join(f"{first}/{second}" for first, second in sorted(pairs)),
        )
    )


def _origins(name: str) -> set[Pair]:
    if found := _ISO.fullmatch(name):
        return _typed_as(int(found[1]), int(found[2]), int(found[3]))
    if found := _NUMERIC.fullmatch(name):
        first, second, year = map(int, found.groups()[:3])
        return _typed_as(year, first, second) | _typed_as(year, second, first)
    if (found := _DAY_MONTH.fullmatch(name)) and (month := _MONTHS.get(fold(found[2]))):
        return {(month, int(found[1])), (int(found[1]), month)}
    if (found := _MONTH_YEAR.fullmatch(name)) and (month := _MONTHS.get(fold(found[1]))):
        return {(month, int(found[2]))}
    if _SERIAL.fullmatch(name):
        day = _EPOCH + timedelta(int(name))
        return _typed_as(day.year, day.month, day.day)
    return set()


def _typed_as(year: int, month: int, day: int) -> set[Pair]:
    if not 1 <= month <= 12:
        return set()
    pairs = {(month, year % 100)} if day == 1 else set()
    if day != 1 or year in _TYPED_IN:
        pairs |= {(month, day), (day, month)}
    return pairs
