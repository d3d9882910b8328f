"""From a roster to CSV that reads back as the same army."""

from dataclasses import replace

from bot.errors import Refused
from bot.features.orders.armies.oob.reading import read_oob
from bot.sheets import write_sheet
from rules.orders.model.roster import ARMY, Level, Member, Roster

_NONE = "—"

Row = dict[str, str]


def write_oob(roster: Roster) -> bytes:
    """Level columns, which are the easiest to edit, wherever they can say the same thing."""
    for none in ("", _NONE):
        data = _table(roster, _level_rows(roster, none))
        if _reads_back(data, roster):
            return data
    return _table(roster, _parent_rows(roster))


def _level_rows(roster: Roster, none: str) -> dict[int, Row]:
    members = {place: roster[place] for place in roster.under()}
    levels = [
        level for level in Level if any(m.level == level and m.name for m in members.values())
    ]
    commanders = any(member.commander for member in members.values())
    rows = {}
    for place, member in members.items():
        described = member.commander or member.rating is not None or member.extra
        needed = commanders if place == ARMY else not roster.units(place)
        if member.arm or described or needed:
            path = {roster[at].level: roster[at].name for at in (place, *roster.above(place))}
            row = {level.title(): path.get(level, none) for level in levels}
            rows[place] = row | _details(member) | ({} if member.arm else {"Name": ""})
    return rows


def _parent_rows(roster: Roster) -> dict[int, Row]:
    """Keys, because names may repeat."""
    keys: dict[int | None, str] = {place: str(key) for key, place in enumerate(roster.under(), 1)}
    return {
        place: {"Key": keys[place], "Parent": keys.get(roster[place].parent, "")}
        | _details(roster[place])
        for place in roster.under()
    }


def _details(member: Member) -> Row:
    return {
        "Name": member.name,
        "Arm": (member.arm or "").replace("_", " "),
        "Formation": member.formation or "",
        "Level": member.level or "",
        "Commander": member.commander,
        "Command rating": "" if member.rating is None else str(member.rating),
    }


def _table(roster: Roster, rows: dict[int, Row]) -> bytes:
    always = ("Name", "Arm", "Formation")
    offered = next(iter(rows.values()), always)
    own = [key for key in offered if key in always or any(row[key] for row in rows.values())]
    lines = [
        [row[key] for key in own] + [roster[place].extra.get(key, "") for key in roster.columns]
        for place, row in rows.items()
    ]
    return write_sheet([[*own, *roster.columns], *lines])


def _reads_back(data: bytes, roster: Roster) -> bool:
    try:
        reading = read_oob(data)
    except Refused:
        return False
    return not reading.problems and _outline(reading.roster) == _outline(roster)


def _outline(roster: Roster) -> list[Member]:
    """The army without its places, which an import is free to change."""
    places: dict[int | None, int] = {place: at for at, place in enumerate(roster.under())}
    return [replace(roster[at], parent=places.get(roster[at].parent)) for at in roster.under()]
