"""Choices grouped by where they lie, as the player sees the board."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from bot.i18n import N_, _
from bot.message import MOST_OPTIONS, Menu
from rules.ccn.board.hexes import SOUTH, Hex, Section, label, offset, point, sections

_AHEAD, _LEFT, _RIGHT, _BEHIND = _BEARINGS = (
    N_("⬆️ Forward"),
    N_("⬅️ To the left"),
    N_("➡️ To the right"),
    N_("⬇️ To the rear"),
)
_SECTIONS = {
    Section.LEFT: N_("{choice}: on the left"),
    Section.CENTRE: N_("{choice}: in the centre"),
    Section.RIGHT: N_("{choice}: on the right"),
}


class Option(NamedTuple):
    place: Hex
    value: str
    label: str


def by_bearing(start: Hex, ends: Iterable[Hex], side: int) -> dict[str, list[Hex]]:
    """The hexes under each heading, in the order in which the player's picture reads.

    Forward and back are the wedges between the two diagonals, so the longest move of four hexes
    has 16 at most under one heading.
    """
    facing = 1 if side == SOUTH else -1
    groups: dict[str, list[Hex]] = {bearing: [] for bearing in _BEARINGS}
    for end in sorted(ends, key=lambda end: (-facing * point(end)[1], facing * point(end)[0])):
        right, ahead = (facing * each for each in offset(start, end))
        if abs(right) <= abs(ahead):
            groups[_AHEAD if ahead > 0 else _BEHIND].append(end)
        else:
            groups[_RIGHT if right > 0 else _LEFT].append(end)
    return {_(bearing): group for bearing, group in groups.items() if group}


def menus_by_section(
    id_of: Callable[[int], str], options: Sequence[Option], side: int, hint: str, **settings: Any
) -> list[Menu]:
    """One menu if it can hold the options, or else menus named for their parts of the board."""
    if len(options) <= MOST_OPTIONS:
        parts = [(hint, options)] if options else []
    else:
        parts = _by_section(options, side, hint)
    return [
        Menu(id_of(n), tuple((each.value, each.label) for each in part), hint=title, **settings)
        for n, (title, part) in enumerate(parts)
    ]


def _by_section(
    options: Sequence[Option], side: int, hint: str
) -> list[tuple[str, Sequence[Option]]]:
    """A hex on a dividing line goes with its flank, since the centre is the widest."""

    def section_of(option: Option) -> Section:
        return min(sections(option.place, side), key=lambda each: each is Section.CENTRE)

    across = sorted(options, key=lambda each: point(each.place), reverse=side != SOUTH)
    parts: list[tuple[str, Sequence[Option]]] = []
    for section, within in groupby(across, section_of):
        runs = _runs(list(within))
        for run in runs:
            title = _(_SECTIONS[section], choice=hint)
            span = f", {label(run[0].place)}–{label(run[-1].place)}" if runs[1:] else ""
            parts.append((title + span, run))
    return parts


def _runs(options: list[Option]) -> list[list[Option]]:
    """Fill one menu after another, keeping the options of one hex together where they fit."""
    runs: list[list[Option]] = [[]]
    for _place, same in groupby(options, lambda each: each.place):
        together = list(same)
        for start in range(0, len(together), MOST_OPTIONS):
            some = together[start : start + MOST_OPTIONS]
            if len(runs[-1]) + len(some) > MOST_OPTIONS:
                runs.append([])
            runs[-1] += some
    return runs
