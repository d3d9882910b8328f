"""Pieces and attacks, as they are written in a button's id or a menu's value."""

from rules.ccn.board.ordering import Pick
from rules.ccn.board.targets import Strike


def pick_code(pick: Pick) -> str:
    return f"{pick.place}{'*' * pick.leader}"


def read_pick(code: str) -> Pick:
    return Pick(int(code.rstrip("*")), code.endswith("*"))


def strike_code(strike: Strike) -> str:
    return ".".join(map(str, (strike.start, strike.target, *strike.batteries)))


def read_strike(code: str) -> Strike:
    start, target, *batteries = map(int, code.split("."))
    return Strike(start, target, tuple(batteries))
