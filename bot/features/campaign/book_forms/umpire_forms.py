"""The umpire's entries and corrections."""

from collections.abc import Iterable

from bot.engine import GameEdit
from bot.features.campaign.book_forms.forms import (
    BookForm,
    Typed,
    number_field,
    ships_field,
    why_field,
)
from bot.features.campaign.rulings import CorrectBooks
from bot.features.campaign.words import marker_text, month_text
from bot.i18n import N_, _
from bot.message import Field, name
from rules.campaign import commands
from rules.campaign.amounts import read_number, read_ships_or_zero, read_stocks
from rules.campaign.books.ledger import Stock
from rules.campaign.commands import BooksCommand

_UNCHANGED = "-"


class Correction(BookForm):
    async def perform(self, edit: GameEdit, typed: Typed, edition: str) -> None:
        await edit.decide(CorrectBooks(self.nation))
        await super().perform(edit, typed, edition)


class CorrectStocks(Correction):
    key, title = "stocks", N_("Correct the treasury")

    def fields(self) -> Iterable[Field]:
        for stock in Stock:
            yield number_field(
                stock,
                name(stock),
                _("The new total. It is {n} now", n=self.books.navy.stock(stock)),
            )
        yield why_field()

    def command(self, typed: Typed) -> BooksCommand:
        values = read_stocks(typed, negative=[Stock.POINTS])
        return commands.SetStocks(self.nation, values, typed["why"])


class CorrectShips(Correction):
    key, title = "ships", N_("Correct ships")

    def fields(self) -> Iterable[Field]:
        yield Field(
            "berth", _("Where"), options=self.berths(self.books.navy.fleets), value=str(self.number)
        )
        yield ships_field(_("All that it should hold, or 0"))
        yield why_field()

    def command(self, typed: Typed) -> BooksCommand:
        ships = read_ships_or_zero(typed["ships"])
        return commands.SetShips(self.nation, int(typed["berth"]), ships, typed["why"])


class CorrectBuilds(Correction):
    key, title = "builds", N_("Correct the dockyard")

    def fields(self) -> Iterable[Field]:
        months = tuple((str(n), month_text(self.books.campaign.month + n)) for n in range(1, 25))
        yield Field("months", _("Ready in"), options=months)
        yield ships_field(_("All that will be ready then, or 0. Nothing is charged"))
        yield why_field()

    def command(self, typed: Typed) -> BooksCommand:
        ships = read_ships_or_zero(typed["ships"])
        return commands.SetBuild(self.nation, int(typed["months"]), ships, typed["why"])


class CorrectAdmiral(Correction):
    key, title = "admiral", N_("Correct an admiral")

    def fields(self) -> Iterable[Field]:
        yield Field(
            "name", _("Admiral"), options=tuple((each, each) for each in self.books.view.admirals)
        )
        unchanged = (_UNCHANGED, _("Unchanged"))
        states = (
            unchanged,
            ("0", _("Serving")),
            *(
                (str(n), _("Back in {month}", month=month_text(self.books.campaign.month + n)))
                for n in range(1, 13)
            ),
            ("dead", _("Dead")),
        )
        yield Field("away", _("He is"), options=states, value=_UNCHANGED)
        fleets = (
            unchanged,
            ("0", _("None")),
            *((str(f.marker.number), marker_text(f.marker)) for f in self.books.navy.fleets),
        )
        yield Field(
            "fleet", _("His fleet, whatever his seniority"), options=fleets, value=_UNCHANGED
        )
        yield number_field("promotions", _("Promotions so far"), _("Unchanged if left empty"))

    def command(self, typed: Typed) -> BooksCommand:
        promotions = read_number(typed["promotions"]) if typed["promotions"].strip() else None
        away, fleet = (
            int(typed[key]) if typed[key].isdecimal() else None for key in ("away", "fleet")
        )
        dead = typed["away"] == "dead"
        return commands.SetAdmiral(self.nation, typed["name"], dead, promotions, away, fleet)
