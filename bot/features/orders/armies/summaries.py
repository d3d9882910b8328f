"""Describes an army, the remarks on its file, and what an import would change."""

from collections import Counter
from collections.abc import Iterator

from bot.features.orders.armies.oob_words import RowRemark
from bot.features.orders.open_army import OpenArmy
from bot.i18n import _, ngettext
from bot.message import Attachment, Note, labelled, name, plain, small, within
from bot.screens import Scene
from rules.orders.model.army import Army
from rules.orders.muster import Mustered
from rules.orders.succession import Fate

REMARKS_SHOWN = 12


def outline(side: OpenArmy, army: Army) -> str:
    roster, scene = army.roster, Scene(side.game)
    arms = Counter(roster[unit].arm for unit in roster.units())
    total = ngettext("**{n} unit**", "**{n} units**", arms.total())
    by_arm = (f"{count} {name(arm)}" for arm, count in arms.items() if arm)
    own: dict[int | None, list[str]] = {}
    for unit in roster.units():
        own.setdefault(roster[unit].parent, []).append(plain(roster[unit].name))
    lines = []
    for place in (place for place in roster.under() if not roster[place].arm):
        body, seat = roster[place], army.commands.get(place)
        death = army.death_of(place)
        rating = _("rating {n}", n=army.rating(place)) if death or body.rating is not None else ""
        facts = (
            f"**{plain(body.name) or side.title}**",
            plain(body.commander),
            death and name(Fate.SUCCEEDED if death.succeeded else Fate.KILLED),
            rating,
            seat and f"👤 {scene.who(army.holder(place))}",
        )
        lines.append("↳ " * len(list(roster.above(place))) + " · ".join(filter(None, facts)))
        if place in own:
            lines[-1] += "\n" + small(within(own[place], 400, ", "))
    return " · ".join([total, *by_arm]) + "\n" + within(lines, 1800)


def remarks(sign: str, found: tuple[RowRemark, ...], file_name: str) -> Note:
    lines = [_("Row {row}: {text}", row=each.row, text=each.text) for each in found]
    shown = Note(*(f"{sign} {plain(line)}" for line in lines[:REMARKS_SHOWN]))
    if len(lines) <= REMARKS_SHOWN:
        return shown
    return Note(
        shown,
        _("This file lists all {n}.", n=len(lines)),
        Attachment(file_name, "\n".join(lines).encode()),
    )


def differences(mustered: Mustered) -> Iterator[str]:
    groups = {
        _("Added"): mustered.added,
        _("Removed"): mustered.removed,
        _("Changed"): mustered.changed,
        _("Now of another arm, so left with no order"): mustered.orders_dropped,
    }
    for label, places in groups.items():
        if names := [plain(mustered.army.roster[place].name) for place in places]:
            yield labelled(f"**{label}**", within(names, 400, ", "))
    yield (
        _("Everyone else keeps his orders, markers and state.")
        if any(groups.values())
        else _("No unit differs from the army that you have.")
    )
