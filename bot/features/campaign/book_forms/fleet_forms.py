"""What a player does with a fleet."""

from collections.abc import Iterable

from bot.features.campaign.book_forms.forms import (
    BookForm,
    Typed,
    number_field,
    place_field,
    ships_field,
)
from bot.features.campaign.words import marker_text
from bot.features.empires.words import label_name
from bot.features.naval.words import ships_text
from bot.i18n import N_, NC_, _
from bot.message import MOST_OPTIONS, Field, labelled, name
from rules.campaign import commands
from rules.campaign.admiralty import RESERVE
from rules.campaign.amounts import read_number
from rules.campaign.books.navy import Corps, Marker, Troop
from rules.campaign.commands import BooksCommand
from rules.naval.fleet_text import read_fleet


class FormFleet(BookForm):
    key, title = "form", N_("Form a fleet")
    puts_fleets = True
    work = commands.FormFleet.work

    def fields(self) -> Iterable[Field]:
        navy = self.books.navy
        if not navy.fleets:
            yield ships_field(labelled(_("Reserve"), ships_text(navy.reserve)))
            yield place_field(_("Where"))
            return
        yield Field("source", _("From"), options=self.berths(navy.fleets), value=str(RESERVE))
        yield ships_field()
        yield place_field(_("Where, if it comes from the reserve"), required=False)

    def command(self, typed: Typed) -> BooksCommand:
        ships, source = read_fleet(typed["ships"]), int(typed.get("source", RESERVE))
        return commands.FormFleet(self.nation, ships, typed["place"].strip(), source)


class Transfer(BookForm):
    key, title = "transfer", N_("Transfer ships")
    work = commands.TransferShips.work

    def fields(self) -> Iterable[Field]:
        berths = self.berths(f for f in self.books.navy.fleets if f.place == self.fleet.fleet.place)
        yield Field("source", _("From"), options=berths, value=str(RESERVE))
        yield Field("target", _("To"), options=berths, value=str(self.number))
        yield ships_field(_("A fleet left with none leaves the board"))

    def command(self, typed: Typed) -> BooksCommand:
        route = int(typed["source"]), int(typed["target"])
        return commands.TransferShips(self.nation, read_fleet(typed["ships"]), *route)


class Move(BookForm):
    key, title = "move", NC_("fleet", "Move")
    puts_fleets = True
    work = commands.MoveFleets.work

    def fields(self) -> Iterable[Field]:
        yield place_field(_("To"))
        stack = self.fleet.stack
        if stack[1:]:
            options = tuple((marker.key, marker_text(marker)) for marker in stack[:MOST_OPTIONS])
            yield Field(
                "fleets", _("Which fleets"), options=options, value=self.marker.key, several=True
            )

    def command(self, typed: Typed) -> BooksCommand:
        markers = tuple(map(Marker.of, typed.get("fleets", self.marker.key).split(",")))
        return commands.MoveFleets(self.nation, self.number, markers, typed["place"])


class Embark(BookForm):
    key, title = "embark", N_("Load a corps")
    work = commands.LoadCorps.work

    def fields(self) -> Iterable[Field]:
        free = self.fleet.room - self.fleet.load
        about = _(
            "Free places in the stack: {n}. Cavalry and artillery take two each", n=max(free, 0)
        )
        yield Field("name", _("Corps"), _("I Corps"), max_length=30, about=about)
        yield from (number_field(troop, name(troop).capitalize(), _("Factors")) for troop in Troop)

    def command(self, typed: Typed) -> BooksCommand:
        factors = {troop: read_number(typed[troop]) for troop in Troop}
        corps = Corps(" ".join(typed["name"].split()), factors)
        return commands.LoadCorps(self.nation, self.number, corps)


class GiveSupply(BookForm):
    key, title = "supply", N_("Give supply")

    def fields(self) -> Iterable[Field]:
        ports = self.books.campaign.friends_of(self.marker)
        options = (
            ("-", _("None: it is ordinary supply")),
            *(
                (f.marker.key, f"{marker_text(f.marker)} · {label_name(f.place)}")
                for f in ports[:24]
            ),
        )
        yield Field(
            "port",
            _("For an invasion, the fleet in port"),
            options=options,
            value="-",
            about=_("The channel is told, if the fleets have their transports"),
        )
        yield place_field(_("For an invasion, the province"), required=False)

    def command(self, typed: Typed) -> BooksCommand:
        port = None if typed["port"] == "-" else Marker.of(typed["port"])
        return commands.GiveSupply(self.nation, self.number, port, typed["place"].strip())
