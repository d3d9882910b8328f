"""The picture in words. The pieces come first, since Discord keeps only so much."""

from collections.abc import Iterable, Sequence

from bot.features.ccn.board.picture.caption import places
from bot.features.ccn.board.picture.window import WHOLE, Window
from bot.i18n import N_, _, ngettext
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.goals import Hold, Objective
from rules.ccn.board.hexes import HEXES, Hex, label

_TESTS = {
    Hold.ALL: N_("{hexes} held"),
    Hold.ANY: N_("any of {hexes} held"),
    Hold.MAJORITY: N_("more of {hexes} held than by the enemy"),
    Hold.CLEARED: N_("{hexes} clear of the enemy"),
}


def alt_text(field: Battlefield, viewer: int, lit: Sequence[Hex], window: Window) -> str:
    near, far = (_hexes(field.of(side)) or "–" for side in (viewer, 1 - viewer))
    text = _("The board. Near side: {near}. Far side: {far}.", near=near, far=far)
    if lit:
        text = _("{board} Choices: {hexes}.", board=text, hexes=_hexes(lit))
    shown = [place for place in HEXES if window.shows(place, viewer)]
    if window != WHOLE:
        first, last = label(shown[0]), label(shown[-1])
        text = _("{board} Enlarged from {first} to {last}.", board=text, first=first, last=last)
    sentences = [text]
    for side, sentence in (
        (viewer, N_("The near side scores {goals}.")),
        (1 - viewer, N_("The far side scores {goals}.")),
    ):
        if goals := _goals(field, side):
            sentences.append(_(sentence, goals=", ".join(goals)))
    if named := places(field.country, shown):
        sentences.append(_("Places: {places}.", places=", ".join(named)))
    return " ".join(sentences)


def _goals(field: Battlefield, side: int) -> list[str]:
    objectives = [(each.worth, _test(each)) for each in field.objectives if each.side == side]
    exits = [
        (each.next_worth, _("the next unit to leave by {hexes}", hexes=_hexes(each.hexes, " ")))
        for each in field.exits
        if each.side == side
    ]
    return [
        ngettext("{n} banner for {goal}", "{n} banners for {goal}", worth, goal=goal)
        for worth, goal in objectives + exits
    ]


def _test(objective: Objective) -> str:
    test = _(_TESTS[objective.test], hexes=_hexes(objective.hexes, " "))
    return _("{goal} (scored)", goal=test) if objective.scored else test


def _hexes(hexes: Iterable[Hex], between: str = ", ") -> str:
    return between.join(map(label, hexes))
