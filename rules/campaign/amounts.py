"""Reading the amounts that are typed into the books."""

import re
from collections.abc import Iterable, Mapping

from rules.campaign.books.ledger import Stock
from rules.campaign.faults import CampaignFault
from rules.naval.fleet_text import read_fleet
from rules.naval.force import MAX_SHIPS
from rules.naval.ships import Ships
from rules.refusals import Illegal, Malformed


def read_number(typed: str, *, negative: bool = False) -> int:
    """Read a whole number of up to five digits. An empty field is 0."""
    text = re.sub(r"[\s$]", "", typed).replace("−", "-").replace("–", "-") or "0"
    if not re.fullmatch(r"[+-]?[0-9]{1,5}", text) or (int(text) < 0 and not negative):
        raise Malformed(CampaignFault.NOT_A_NUMBER, typed=typed)
    return int(text)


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
