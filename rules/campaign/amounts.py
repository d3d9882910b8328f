"""Reading the amounts that are typed into the books."""

import re
from collections.abc import Iterable, Mapping

from rules.campaign.books.ledger import Stock
from rules.campaign.faults import CampaignFault
from rules.naval.fleet_text import read_fleet
from rules.naval.force import MAX_SHIPS
from rules.naval.ships import Ships
from rules.refusals import Illegal, Malformed

_AMOUNT = re.compile(r"[ $]*([+-]?)[ $]*([0-9]{1,5}|[1-9][0-9]? [0-9]{3})[ $]*")
"""A space between digits may only set off the thousands: “20 5” is two numbers."""


def read_number(typed: str, *, negative: bool = False) -> int:
    """Read a whole number of up to five digits. An empty field is 0."""
    text = " ".join(typed.split()).replace("−", "-").replace("–", "-")
    match = _AMOUNT.fullmatch(text if text.strip("$ ") else "0")
    number = int(match[1] + match[2].replace(" ", "")) if match else None
    if number is None or (number < 0 and not negative):
        raise Malformed(CampaignFault.NOT_A_NUMBER, typed=typed)
    return number


def read_stocks(typed: Mapping[str, str], *, negative: Iterable[Stock] = ()) -> dict[Stock, int]:
    """Read the stocks that were filled in. Only those listed in `negative` may be below 0."""
    return {
        stock: read_number(typed[stock], negative=stock in negative)
        for stock in Stock
        if typed.get(stock, "").strip()
    }


def read_ships_or_zero(typed: str) -> Ships:
    """Read the ships of a correction, in which 0 stands for none."""
    ships = Ships() if typed.strip() == "0" else read_fleet(typed)
    if ships.total > MAX_SHIPS:
        raise Illegal(CampaignFault.OVER_THE_LIMIT, limit=MAX_SHIPS)
    return ships
