"""The part of the board that a player needs to see, and the hexes to mark on it."""

from collections.abc import Collection
from typing import Any

from bot.features.ccn.board.picture import board_picture
from bot.message import Note
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import HEXES, SOUTH, Hex, distance, point
from rules.ccn.board.play.questions import ChooseHex, ChooseUnit, CommandUnits
from rules.ccn.board.progress import Progress, Stroke
from rules.ccn.combat.questions import BattleBack, IgnoreFlags, React
from rules.table import Question

_InCombat = React | IgnoreFlags | BattleBack
_WIDEST = 14
"""In half hexes. Choices that lie further apart are shown in two pictures."""
_IN_SIGHT = 4


def turn_picture(
    progress: Progress, viewer: int, asked: Question[Any] | None, *, whole: bool = False
) -> Note:
    """The board from the viewer's side, enlarged around any hexes that he is asked about."""
    field, lit = progress.field, _choices(progress, asked)
    shown = lit | _involved(progress, asked) if lit or isinstance(asked, _InCombat) else set()
    parts = [] if whole or not shown else _halves(shown, viewer)
    foci = [with_nearest_enemy(field, viewer, part, within=_IN_SIGHT) for part in parts] or [set()]
    return Note(
        *(board_picture(field, viewer, trail=progress.trail, lit=lit, focus=each) for each in foci)
    )


def with_nearest_enemy(
    field: Battlefield, side: int, hexes: Collection[Hex], *, within: int
) -> set[Hex]:
    """These hexes, and the nearest enemy `within` reach who would hardly widen their picture."""
    xs = [_east(place) for place in hexes]
    gaps = [
        (min(distance(enemy, place) for place in hexes), enemy)
        for enemy in field.of(1 - side)
        if enemy not in hexes and min(xs) - 1 <= _east(enemy) <= max(xs) + 1
    ]
    return {*hexes, *(enemy for gap, enemy in sorted(gaps)[:1] if gap <= within)}


def _choices(progress: Progress, asked: Question[Any] | None) -> set[Hex]:
    if isinstance(asked, ChooseHex):
        return set(asked.hexes).intersection(HEXES)
    if not isinstance(asked, CommandUnits):
        return set()
    pieces = [*progress.movers(), *progress.squares_free_to_leave()]
    if len(progress.picks) < progress.licence.most:
        pieces += progress.open_picks()
    return {pick.place for pick in pieces} | {strike.target for strike in progress.strikes()}


def _involved(progress: Progress, asked: Question[Any] | None) -> set[Hex]:
    """Who could attack or is fighting, or the ends of the arrow before a retreat or advance."""
    if isinstance(asked, CommandUnits):
        return {strike.start for strike in progress.strikes()}
    if isinstance(asked, ChooseUnit):
        return set()
    if isinstance(asked, _InCombat):
        attacks = [trace for trace in progress.trail if trace.stroke is Stroke.ATTACK]
        target = {trace.end for trace in attacks[-1:]}
        return target | {trace.start for trace in attacks if trace.end in target}
    return {place for trace in progress.trail[-1:] for place in (trace.start, trace.end)}


def _halves(hexes: set[Hex], viewer: int) -> list[set[Hex]]:
    """All the hexes if one picture can enlarge them, or else those on his left and on his right."""
    least, most = min(map(_east, hexes)), max(map(_east, hexes))
    if most - least <= _WIDEST:
        return [hexes]
    west = {place for place in hexes if 2 * _east(place) <= least + most}
    return [west, hexes - west] if viewer == SOUTH else [hexes - west, west]


def _east(place: Hex) -> int:
    return point(place)[0]
