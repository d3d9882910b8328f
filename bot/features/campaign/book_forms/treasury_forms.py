"""What a player does with money."""

from collections.abc import Iterable

from bot.features.campaign.book_forms.forms import (
    BookForm,
    Typed,
    number_field,
    ships_field,
    why_field,
)
from bot.i18n import N_, NC_, _
from bot.message import Field, name
from rules.campaign import commands, dockyard
from rules.campaign.amounts import read_stocks
from rules.campaign.books.ledger import Stock
from rules.campaign.commands import BooksCommand
from rules.empires.nations import Nation
from rules.naval.fleet_text import read_fleet
from rules.naval.ships import PRICES


class BuildShips(BookForm):
    key, title = "build", N_("Build")
    work = commands.BuildShips.work

    def fields(self) -> Iterable[Field]:
        prices = ", ".join(f"{ship} {price}$" for ship, price in PRICES.items())
        yield ships_field(_("{prices}, and 1 manpower each", prices=prices))
        ways = (
            ("no", _("No: ready in {n} months", n=self.books.house.months_to_build)),
            (
                "yes",
                _(
                    "Yes: {discount}$ less each, ready in {n} months",
                    discount=dockyard.HULK_DISCOUNT,
                    n=dockyard.MONTHS_FROM_HULK,
                ),
            ),
        )
        yield Field("hulks", _("From hulks?"), options=ways, value="no")

    def command(self, typed: Typed) -> BooksCommand:
        ships, from_hulks = read_fleet(typed["ships"]), typed["hulks"] == "yes"
        return commands.BuildShips(self.nation, ships, from_hulks)


class Enter(BookForm):
    key, title = "enter", N_("Income or spending")

    def fields(self) -> Iterable[Field]:
        yield from (
            number_field(stock, name(stock), _("20 for income, -20 for spending"))
            for stock in (Stock.MONEY, Stock.MANPOWER)
        )
        yield why_field()

    def command(self, typed: Typed) -> BooksCommand:
        return commands.EnterStocks(self.nation, read_stocks(typed, negative=Stock), typed["why"])


class Give(BookForm):
    key, title = "give", N_("Give to a nation")

    def fields(self) -> Iterable[Field]:
        yield Field(
            "to",
            _(NC_("recipient", "To")),
            options=tuple((each, name(each)) for each in Nation if each is not self.nation),
        )
        yield from (
            number_field(stock, name(stock)) for stock in (Stock.HULKS, Stock.MONEY, Stock.MANPOWER)
        )

    def command(self, typed: Typed) -> BooksCommand:
        return commands.GiveStocks(self.nation, Nation(typed["to"]), read_stocks(typed))
