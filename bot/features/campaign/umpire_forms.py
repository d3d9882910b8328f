"""The umpire's entries and corrections."""

from abc import abstractmethod
from collections.abc import Iterable

from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Ruling, decide
from bot.errors import Refused
from bot.features.campaign.forms import (
    BookForm,
    Typed,
    number_field,
    read_number,
    read_stocks,
    ships_field,
    why_field,
)
from bot.features.campaign.news import save
from bot.features.campaign.words import marker_text, month_text
from bot.i18n import N_, _
from bot.message import Field, name
from bot.screens.scene import Scene
from bot.screens.wording import describes
from rules.campaign import corrections
from rules.campaign.ledger import Stock
from rules.campaign.state import Campaign, Service
from rules.empires.nations import Nation
from rules.naval.fleet_text import read_fleet
from rules.naval.force import MAX_SHIPS
from rules.naval.ships import Ships


class CorrectBooks(Ruling, stored_as="naval.CorrectBooks"):
    """Says only whose, since every ruling is public."""

    nation: Nation

    undoable = True

    def check(self, action: Action) -> None:
        if not action.actor.is_neutral_umpire:
            raise Refused(_("Only an umpire who has never had a seat can correct a secret."))

    async def apply(self, action: Action) -> None:
        """The form makes the change, once this is on record."""


@describes
def _correct(ruling: CorrectBooks, scene: Scene) -> str:
    return _("The books of {nation} are corrected in private.", nation=name(ruling.nation))


class Correction(BookForm):
    @abstractmethod
    def corrected(self, typed: Typed) -> Campaign: ...

    async def perform(self, action: Action, typed: Typed) -> None:
        await decide(action, CorrectBooks(self.nation))
        save(action, self.corrected(typed))


def _ships(typed: Typed) -> Ships:
    ships = Ships() if typed["ships"].strip() == "0" else read_fleet(typed["ships"])
    if ships.total > MAX_SHIPS:
        raise Refused(_("That can be at most {limit}.", limit=MAX_SHIPS))
    return ships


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

    def corrected(self, typed: Typed) -> Campaign:
        return corrections.set_stocks(
            self.books.campaign,
            self.nation,
            read_stocks(typed, negative=[Stock.POINTS]),
            typed["why"],
        )


class CorrectShips(Correction):
    key, title = "ships", N_("Correct ships")

    def fields(self) -> Iterable[Field]:
        yield Field(
            "berth", _("Where"), options=self.berths(self.books.navy.fleets), value=str(self.number)
        )
        yield ships_field(_("All that it should hold, or 0"))
        yield why_field()

    def corrected(self, typed: Typed) -> Campaign:
        return corrections.set_ships(
            self.books.admiralty, self.nation, int(typed["berth"]), _ships(typed), typed["why"]
        )


class CorrectBuilds(Correction):
    key, title = "builds", N_("Correct the dockyard")

    def fields(self) -> Iterable[Field]:
        months = tuple((str(n), month_text(self.books.campaign.month + n)) for n in range(1, 25))
        yield Field("months", _("Ready in"), options=months)
        yield ships_field(_("All that will be ready then, or 0. Nothing is charged"))
        yield why_field()

    def corrected(self, typed: Typed) -> Campaign:
        return corrections.set_build(
            self.books.campaign, self.nation, _ships(typed), int(typed["months"]), typed["why"]
        )


class CorrectAdmiral(Correction):
    key, title = "admiral", N_("Correct an admiral")

    def fields(self) -> Iterable[Field]:
        listed = self.books.admiralty.flags.commissions(self.nation)
        yield Field("name", _("Admiral"), options=tuple((each.name, each.name) for each in listed))
        states = (
            ("0", _("Serving")),
            *(
                (str(n), _("Back in {month}", month=month_text(self.books.campaign.month + n)))
                for n in range(1, 13)
            ),
            ("dead", _("Dead")),
        )
        yield Field("away", _("He is"), options=states, value="0")
        fleets = (
            ("0", _("None")),
            *((str(f.marker.number), marker_text(f.marker)) for f in self.books.navy.fleets),
        )
        yield Field("fleet", _("His fleet, whatever his seniority"), options=fleets, value="0")
        yield number_field("promotions", _("Promotions so far"), _("Unchanged if left empty"))

    def corrected(self, typed: Typed) -> Campaign:
        admiralty, dead, promotions = (
            self.books.admiralty,
            typed["away"] == "dead",
            typed["promotions"].strip(),
        )
        service = Service(
            read_number(promotions)
            if promotions
            else admiralty.flags.service(typed["name"]).promotions,
            0 if dead else admiralty.campaign.month + int(typed["away"]),
            dead,
        )
        return corrections.set_admiral(admiralty, typed["name"], service, int(typed["fleet"]))
