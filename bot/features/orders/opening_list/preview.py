"""The words for a list of opening orders: what each line gives, and what is asked about it."""

from collections.abc import Sequence

from bot.features.orders.open_army import OpenArmy
from bot.features.orders.wording.sentences import order_text
from bot.i18n import N_, _, ngettext
from bot.message import (
    Note,
    Words,
    abridged,
    explain,
    labelled,
    listed,
    name,
    plain,
    shorten,
    small,
)
from bot.screens import Scene, describes
from rules.orders.opening_list import doubts
from rules.orders.opening_list.command import GiveOpeningOrders
from rules.orders.opening_list.doubts import ListDoubt, ListFault
from rules.orders.opening_list.reading import Reading

LIST_FAULT_WORDS = Words(
    {
        ListFault.TOO_LONG: N_("Part of it is over the limit of {limit} characters."),
        ListFault.NOBODY: N_("You command no such troops."),
    }
)


@describes
def _given(command: GiveOpeningOrders, scene: Scene) -> str:
    return labelled(_("Opening orders"), len(command.orders))


def understood(side: OpenArmy, readings: Sequence[Reading]) -> Note:
    lines = [line for reading in readings for line in _lines(side, reading)]
    return Note(_("### What I understood"), abridged(lines, 2600, "opening-orders.md"))


def _lines(side: OpenArmy, reading: Reading) -> list[str]:
    typed = plain(shorten(reading.entry.typed, 60))
    if reading.doubt:
        return [f"❓ {typed}"]
    if reading.is_left_out:
        return [small(_("Not taken as an order: {line}", line=typed))]
    if not reading.orders:
        return [_("⚠️ Other lines give all its units their orders: {line}", line=typed)]
    return [
        labelled(side.names(each.targets), "\n" * text.startswith(">") + text.strip())
        for each in reading.orders
        for text in [order_text(each.order)]
    ]


def left_without(side: OpenArmy, readings: Sequence[Reading]) -> str:
    army = side.army
    ordered = {t for reading in readings for each in reading.orders for t in each.targets}
    units = [unit for unit in army.units() if side.holds(unit) and unit not in ordered]
    idle = [unit for unit in units if not army.post(unit).order]
    if idle:
        return _("That leaves no order for {units}.", units=side.names(idle))
    return _("With these, every unit of yours has an order.")


def question(reading: Reading, left: int) -> Note:
    assert reading.doubt
    return Note(
        ngettext("### {n} line to settle", "### {n} lines to settle", left),
        labelled(
            _("Line {n}", n=reading.entry.line), f"**{plain(shorten(reading.entry.typed, 300))}**"
        ),
        _asked(reading.doubt),
    )


def _asked(doubt: ListDoubt) -> str:
    match doubt:
        case doubts.WhichName(about=""):
            return _("Whom is it for?")
        case doubts.WhichName():
            return _("What did you mean by “{typed}”?", typed=plain(shorten(doubt.about, 100)))
        case doubts.WhichVerb(about=doubts.FIRST):
            return _("Which order is it? These are the ones that they can take.")
        case doubts.WhichVerb():
            return _("What will they do instead, when the time comes?")
        case doubts.WhichDetails(so_far=so_far):
            details = zip(so_far.task.details, so_far.words, strict=True)
            missing = listed(name(detail) for detail, word in details if not word)
            return _("This order needs “{detail}” filled in.", detail=missing)
        case doubts.WhichTrigger():
            return _("An alternative needs either an event or a number of turns, and not both.")
        case doubts.Unsound():
            return explain(doubt.refusal)
