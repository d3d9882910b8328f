"""Reads moves and an attack as people type them: `C3-D4 leader E2-E4 C9-off D4xD5+B3`."""

import re
from collections.abc import Iterator

from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import BY_LABEL, OFF_THE_BOARD, Hex, label
from rules.ccn.board.ordering import Pick
from rules.ccn.board.play.questions import Plan
from rules.ccn.board.progress import Move, Progress
from rules.ccn.board.targets import Strike
from rules.refusals import Illegal, Malformed

_HEX = r"[A-Z]\d+"
_OFF = r"(?:OFF|EXIT|SORTIE|SORT)\b"
_ENTRY = re.compile(
    rf"[\s,;.]*(?P<leader>(?:LEADER|CHEF|G[EÉ]N[EÉ]RAL|\*)\s*)?(?P<start>{_HEX})"
    rf"(?:\s*(?:[-–—−→]+>?|>)\s*(?P<end>{_HEX}|{_OFF}))?"
    rf"(?:\s*[X×]\s*(?P<target>{_HEX})(?P<guns>(?:\s*\+\s*{_HEX})*))?[\s,;.]*"
)


def read_plan(typed: str, progress: Progress) -> Plan:
    """Turn a line into a plan, which also orders the pieces named if orders can still be given."""
    moves: list[Move] = []
    named, strike = [], None
    for entry in _entries(typed):
        if strike:
            raise Illegal(BoardFault.ONE_ATTACK)
        start = _hex(entry["start"])
        alone = start in progress.field.blocks and not progress.field.blocks[start].is_unit
        pick = Pick(start, bool(entry["leader"]) and not alone)
        guns = tuple(map(_hex, re.findall(_HEX, entry["guns"] or "")))
        arrivals = {move.end for move in (*progress.moves, *moves)}
        named += [each for each in (pick, *map(Pick, guns)) if each.place not in arrivals]
        if entry["end"]:
            leaves = entry["end"].isalpha()
            moves.append(Move(pick, OFF_THE_BOARD if leaves else _hex(entry["end"])))
        if entry["target"]:
            strike = Strike(_hex(entry["end"] or entry["start"]), _hex(entry["target"]), guns)
    return Plan(
        picks=_orders(progress, named, needed=not (moves or strike)),
        moves=tuple(moves),
        strike=strike,
    )


def _orders(progress: Progress, named: list[Pick], *, needed: bool) -> tuple[Pick, ...] | None:
    """Add the pieces named to those ticked. Only a bare list of hexes may replace the ticks."""
    if not needed and (progress.combats or set(named) <= set(progress.picks)):
        return None
    for pick in named:
        if pick.place not in progress.field.of(progress.side):
            raise Illegal(BoardFault.NOT_YOURS, hex=label(pick.place))
    given, both = progress.licence, tuple(dict.fromkeys([*progress.picks, *named]))
    fits = set(both) <= set(given.picks) and given.allows(both)
    return both if fits or progress.moves or not needed else tuple(named)


def _entries(typed: str) -> Iterator[re.Match[str]]:
    line, at = typed.upper(), 0
    while at < len(line) or not at:
        entry = _ENTRY.match(line, at)
        if entry is None:
            raise Malformed(BoardFault.UNREADABLE, typed=typed[at:])
        at = entry.end()
        yield entry


def _hex(name: str) -> Hex:
    if name not in BY_LABEL:
        raise Malformed(BoardFault.NO_SUCH_HEX, typed=name)
    return BY_LABEL[name]
