"""The lines of a ledger, and its full pages as text."""

import json
from collections.abc import Iterable
from dataclasses import astuple, field
from enum import StrEnum, auto

from rules.naval.ships import Ships
from rules.value import Value

LINES_A_PAGE = 25
"""The length of a closed page. Stored ledgers rely on it, so changing it needs a migration."""


class Stock(StrEnum):
    MONEY = auto()
    MANPOWER = auto()
    HULKS = auto()
    POINTS = auto()
    """Political points, which alone may fall below zero."""


class Reason(StrEnum):
    START = auto()
    LISTED = auto()
    CORRECTION = auto()
    OWN_ENTRY = auto()
    GIVEN = auto()
    RECEIVED = auto()
    LAID_DOWN = auto()
    LAUNCHED = auto()
    BATTLE = auto()
    ADMIRAL_KILLED = auto()
    DROWNED = auto()
    POLITICS = auto()
    INCOME = auto()
    UPKEEP = auto()
    STATUS = auto()
    LAND_BATTLE = auto()


class Posting(Value, stored_as="naval.Posting"):
    """A line of the ledger."""

    month: int
    reason: Reason
    detail: str = ""
    stocks: dict[Stock, int] = field(default_factory=dict)
    ships: Ships = Ships()


def closed_page(postings: Iterable[Posting]) -> str:
    lines = [(p.month, p.reason, p.detail, p.stocks, astuple(p.ships)) for p in postings]
    return json.dumps(lines, ensure_ascii=False, separators=(",", ":"))


def lines_on(page: str) -> list[Posting]:
    return [
        Posting(
            month, Reason(reason), detail, {Stock(k): n for k, n in stocks.items()}, Ships(*ships)
        )
        for month, reason, detail, stocks, ships in json.loads(page)
    ]
