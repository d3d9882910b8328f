"""The words for each command in a campaign's log."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from bot.declaration import Declaration
from bot.features.campaign.words import marker_text
from bot.features.naval.words import ships_text
from bot.i18n import N_, NC_, _
from bot.message import name, numeral, plain
from bot.screens import Scene, describes
from rules.campaign import commands
from rules.campaign.books.ledger import Stock
from rules.campaign.commands import BooksCommand

C = TypeVar("C", bound=BooksCommand)


def _logged(kind: type[C], title: str, details: Callable[[C], Iterable[object]]) -> Declaration:
    """Declare a command's line: its nation, the title of its form or button, and its details."""

    def line(command: C, scene: Scene) -> str:
        shown = (plain(each) for each in details(command) if each)
        return " · ".join([name(command.nation), _(title), *shown])

    return replace(describes(line), kind=kind)


def _berth(command: BooksCommand, number: int) -> str:
    return marker_text(command.marker(number)) if number else _("Reserve")


def _amounts(amounts: Mapping[Stock, int]) -> str:
    return ", ".join(f"{name(stock)} {numeral(n)}" for stock, n in amounts.items())


FORM = _logged(commands.FormFleet, N_("Form a fleet"), lambda c: [c.ships, c.place])
TRANSFER = _logged(
    commands.TransferShips,
    N_("Transfer ships"),
    lambda c: [c.ships, f"{_berth(c, c.source)} → {_berth(c, c.target)}"],
)
MOVE = _logged(
    commands.MoveFleets, NC_("fleet", "Move"), lambda c: [*map(marker_text, c.markers), c.place]
)
LOAD = _logged(
    commands.LoadCorps, N_("Load a corps"), lambda c: [_berth(c, c.number), c.corps.name]
)
LAND = _logged(commands.LandCorps, N_("Land the corps"), lambda c: [_berth(c, c.number)])
PLACE = _logged(
    commands.PlaceAdmiral, N_("Place an admiral"), lambda c: [_berth(c, c.number), c.admiral]
)
TAKE_OFF = _logged(
    commands.TakeAdmiralOff, N_("Take the admiral off"), lambda c: [_berth(c, c.number)]
)
BUILD = _logged(commands.BuildShips, N_("Build"), lambda c: [c.ships])
ENTER = _logged(
    commands.EnterStocks, N_("Income or spending"), lambda c: [_amounts(c.amounts), c.why]
)
GIVE = _logged(
    commands.GiveStocks, N_("Give to a nation"), lambda c: [_amounts(c.amounts), name(c.to)]
)
WATCH = _logged(commands.WatchAgain, N_("Ask me to intercept again"), lambda c: [])
SET_STOCKS = _logged(
    commands.SetStocks, N_("Correct the treasury"), lambda c: [_amounts(c.values), c.why]
)
SET_SHIPS = _logged(
    commands.SetShips, N_("Correct ships"), lambda c: [_berth(c, c.number), ships_text(c.ships)]
)
SET_BUILD = _logged(
    commands.SetBuild, N_("Correct the dockyard"), lambda c: [ships_text(c.ships), c.why]
)
SET_ADMIRAL = _logged(commands.SetAdmiral, N_("Correct an admiral"), lambda c: [c.admiral])
