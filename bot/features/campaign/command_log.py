"""The words for each command in a campaign's log."""

from collections.abc import Mapping

from bot.features.campaign.words import marker_text, ships_text
from bot.i18n import NC_, _
from bot.message import name, numeral, plain
from bot.screens import Scene, describes
from rules.campaign.books.ledger import Stock
from rules.campaign.commands import (
    BooksCommand,
    BuildShips,
    EnterStocks,
    FormFleet,
    GiveStocks,
    LandCorps,
    LoadCorps,
    MoveFleets,
    PlaceAdmiral,
    SetAdmiral,
    SetBuild,
    SetShips,
    SetStocks,
    TakeAdmiralOff,
    TransferShips,
)


def _entry(command: BooksCommand, title: str, *details: object) -> str:
    """A command in the log, under the title of the form or the button that gives it."""
    return " · ".join([name(command.nation), title, *(plain(each) for each in details if each)])


def _berth(command: BooksCommand, number: int) -> str:
    return marker_text(command.marker(number)) if number else _("Reserve")


def _amounts(amounts: Mapping[Stock, int]) -> str:
    return ", ".join(f"{name(stock)} {numeral(n)}" for stock, n in amounts.items())


@describes
def _form_fleet(command: FormFleet, scene: Scene) -> str:
    return _entry(command, _("Form a fleet"), command.ships, command.place)


@describes
def _transfer_ships(command: TransferShips, scene: Scene) -> str:
    return _entry(
        command,
        _("Transfer ships"),
        command.ships,
        f"{_berth(command, command.source)} → {_berth(command, command.target)}",
    )


@describes
def _move_fleets(command: MoveFleets, scene: Scene) -> str:
    return _entry(
        command, _(NC_("fleet", "Move")), *map(marker_text, command.markers), command.place
    )


@describes
def _load_corps(command: LoadCorps, scene: Scene) -> str:
    return _entry(command, _("Load a corps"), _berth(command, command.number), command.corps.name)


@describes
def _land_corps(command: LandCorps, scene: Scene) -> str:
    return _entry(command, _("Land the corps"), _berth(command, command.number))


@describes
def _place_admiral(command: PlaceAdmiral, scene: Scene) -> str:
    return _entry(command, _("Place an admiral"), _berth(command, command.number), command.admiral)


@describes
def _take_admiral_off(command: TakeAdmiralOff, scene: Scene) -> str:
    return _entry(command, _("Take the admiral off"), _berth(command, command.number))


@describes
def _build_ships(command: BuildShips, scene: Scene) -> str:
    return _entry(command, _("Build"), command.ships)


@describes
def _enter_stocks(command: EnterStocks, scene: Scene) -> str:
    return _entry(command, _("Income or spending"), _amounts(command.amounts), command.why)


@describes
def _give_stocks(command: GiveStocks, scene: Scene) -> str:
    return _entry(command, _("Give"), _amounts(command.amounts), name(command.to))


@describes
def _set_stocks(command: SetStocks, scene: Scene) -> str:
    return _entry(command, _("Correct the treasury"), _amounts(command.values), command.why)


@describes
def _set_ships(command: SetShips, scene: Scene) -> str:
    return _entry(
        command, _("Correct ships"), _berth(command, command.number), ships_text(command.ships)
    )


@describes
def _set_build(command: SetBuild, scene: Scene) -> str:
    return _entry(command, _("Correct the dockyard"), ships_text(command.ships), command.why)


@describes
def _set_admiral(command: SetAdmiral, scene: Scene) -> str:
    return _entry(command, _("Correct an admiral"), command.admiral)
