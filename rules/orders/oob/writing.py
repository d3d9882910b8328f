"""Lays out a roster as rows that read back as the same army."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rules.orders.model.roster import ARMY, Level, Member, Roster

_NONE = "—"
_LOSSES = "Losses in this battle"

Row = dict[str, str]


def roster_rows(
    roster: Roster,
    read_back: Callable[[list[list[str]]], Roster | None],
    losses: Mapping[int, int] | None = None,
) -> list[list[str]]:
    """Lay out a roster with level columns, which are easiest to edit, or else with a Parent column.

    `read_back` gives the roster that a file of some rows would be read as, or None if it has
    problems. Level columns are used only if they read back as the same army. `losses` are by
    place, and get a column of their own.
    """
    lost = {place: str(count) for place, count in (losses or {}).items() if count}

    def table(rows: dict[int, Row]) -> list[list[str]]:
        return _table(roster, {p: row | {_LOSSES: lost.get(p, "")} for p, row in rows.items()})

    for none in ("", _NONE):
        rows = table(_level_rows(roster, none))
        if (found := read_back(rows)) and _outline(found) == _outline(roster):
            return rows
    return table(_parent_rows(roster))


def _level_rows(roster: Roster, none: str) -> dict[int, Row]:
    """Rows with a column for each level. `none` fills a level that a member is not under."""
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
    """A row for each member. It names its parent by a key, because names may repeat."""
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


def _table(roster: Roster, rows: dict[int, Row]) -> list[list[str]]:
    always = ("Name", "Arm", "Formation")
    offered = next(iter(rows.values()), always)
    own = [key for key in offered if key in always or any(row[key] for row in rows.values())]
    lines = [
        [row[key] for key in own] + [roster[place].extra.get(key, "") for key in roster.columns]
        for place, row in rows.items()
    ]
    return [[*own, *roster.columns], *lines]


def _outline(roster: Roster) -> list[Member]:
    """The army without its places, which an import is free to change."""
    places: dict[int | None, int] = {place: at for at, place in enumerate(roster.under())}
    return [replace(roster[at], parent=places.get(roster[at].parent)) for at in roster.under()]
