"""What a player does with a fleet."""

from collections.abc import Iterable

from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.campaign.forms import (
    BookForm,
    Typed,
    number_field,
    place_field,
    read_number,
    ships_field,
)
from bot.features.campaign.news import save
from bot.features.campaign.words import marker_text, ships_text
from bot.i18n import N_, NC_, _
from bot.message import Field, labelled, name
from rules.campaign import stacks
from rules.campaign.admiralty import RESERVE
from rules.campaign.navy import Corps, Marker, Troop
from rules.campaign.supply import supply
from rules.naval.fleet_text import read_fleet
from rules.table import UMPIRES


class FormFleet(BookForm):
    key, title = "form", N_("Form a fleet")

    def fields(self) -> Iterable[Field]:
        navy = self.books.navy
        if not navy.fleets:
            yield ships_field(labelled(_("Reserve"), ships_text(navy.reserve)))
            yield place_field(_("Where"))
            return
        yield Field("source", _("From"), options=self.berths(navy.fleets), value=str(RESERVE))
        yield ships_field()
        yield place_field(_("Where, if it comes from the reserve"), required=False)

    async def perform(self, action: Action, typed: Typed) -> None:
        source = int(typed.get("source", RESERVE))
        place = typed["place"].strip() or (self.books.navy.fleet(source).place if source else "")
        save(
            action,
            self.books.admiralty.form(self.nation, read_fleet(typed["ships"]), place, source),
        )


class Transfer(BookForm):
    key, title = "transfer", N_("Transfer ships")

    def fields(self) -> Iterable[Field]:
        berths = self.berths(f for f in self.books.navy.fleets if f.place == self.fleet.place)
        yield Field("source", _("From"), options=berths, value=str(RESERVE))
        yield Field("target", _("To"), options=berths, value=str(self.number))
        yield ships_field(_("A fleet left with none leaves the board"))

    async def perform(self, action: Action, typed: Typed) -> None:
        route = int(typed["source"]), int(typed["target"])
        save(action, self.books.admiralty.transfer(self.nation, read_fleet(typed["ships"]), *route))


class Move(BookForm):
    key, title = "move", NC_("fleet", "Move")

    def fields(self) -> Iterable[Field]:
        yield place_field(_("To"))
        stack = self.books.admiralty.stack(self.marker)
        if stack[1:]:
            options = tuple((fleet.marker.key, marker_text(fleet.marker)) for fleet in stack[:25])
            yield Field(
                "fleets", _("Which fleets"), options=options, value=self.marker.key, several=True
            )

    async def perform(self, action: Action, typed: Typed) -> None:
        admiralty, keys = self.books.admiralty, typed.get("fleets", self.marker.key).split(",")
        markers = [
            fleet.marker for fleet in admiralty.stack(self.marker) if fleet.marker.key in keys
        ]
        if len(markers) < len(keys):
            raise Refused(_("Those fleets are no longer together."))
        save(action, admiralty.move(markers, typed["place"]))


class Embark(BookForm):
    key, title = "embark", N_("Load a corps")

    def fields(self) -> Iterable[Field]:
        admiralty = self.books.admiralty
        stack = admiralty.stack(self.marker)
        free = stacks.room(stack, admiralty.house) - stacks.load(stack)
        about = _(
            "Free places in the stack: {n}. Cavalry and artillery take two each", n=max(free, 0)
        )
        yield Field("name", _("Corps"), _("I Corps"), max_length=30, about=about)
        yield from (number_field(troop, name(troop).capitalize(), _("Factors")) for troop in Troop)

    async def perform(self, action: Action, typed: Typed) -> None:
        corps = Corps(
            " ".join(typed["name"].split()), {troop: read_number(typed[troop]) for troop in Troop}
        )
        save(action, self.books.admiralty.load(self.marker, corps))


class GiveSupply(BookForm):
    key, title = "supply", N_("Give supply")

    def fields(self) -> Iterable[Field]:
        campaign = self.books.campaign
        ports = [
            f
            for f in campaign.fleets()
            if campaign.power(f.marker.nation) is campaign.power(self.nation) and f != self.fleet
        ]
        options = (
            ("-", _("None: it is ordinary supply")),
            *((f.marker.key, f"{marker_text(f.marker)} · {f.place}") for f in ports[:24]),
        )
        yield Field(
            "port",
            _("For an invasion, the fleet in port"),
            options=options,
            value="-",
            about=_("The channel is told, if the fleets have their transports"),
        )
        yield place_field(_("For an invasion, the province"), required=False)

    async def perform(self, action: Action, typed: Typed) -> None:
        campaign, port = (
            self.books.campaign,
            None if typed["port"] == "-" else Marker.of(typed["port"]),
        )
        if port and campaign.power(port.nation) is not campaign.power(self.nation):
            raise Refused(_("That fleet is not yours."))
        if port and not action.game.umpires:
            raise Refused(_("An umpire confirms invasion supply, and this game has none."))
        by = campaign.party(self.nation) or UMPIRES
        await procedures.begin(
            action, supply(self.books.admiralty, by, self.marker, port, typed["place"].strip())
        )
