"""A navy on one page, a fleet's page, and the ledger."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from bot.features.campaign.book_forms.fleet_forms import (
    Embark,
    FormFleet,
    GiveSupply,
    Move,
    Transfer,
)
from bot.features.campaign.book_forms.forms import NAVY, BookForm
from bot.features.campaign.book_forms.treasury_forms import BuildShips, Enter, Give
from bot.features.campaign.book_forms.umpire_forms import (
    CorrectAdmiral,
    CorrectBuilds,
    CorrectShips,
    CorrectStocks,
)
from bot.features.campaign.month.standing import standing_button
from bot.features.campaign.open_navy import OpenNavy
from bot.features.campaign.words import corps_text, marker_text, month_text, posting_text
from bot.features.empires.words import label_name
from bot.features.naval.words import rating_key, ships_key, ships_text
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import (
    Button,
    Divider,
    Menu,
    Note,
    Paging,
    Tone,
    name,
    numeral,
    plain,
    small,
    within,
)
from rules.campaign.admiralty import RESERVE
from rules.campaign.books.ledger import Stock
from rules.campaign.books.navy import Fleet, Marker
from rules.campaign.books.position import Phase
from rules.campaign.commands import LandCorps, PlaceAdmiral, TakeAdmiralOff, WatchAgain
from rules.campaign.view import FleetView
from rules.empires.nations import Nation
from rules.table import UMPIRES

LEDGER_PAGE = 15


@NAVY.route
async def show(call: Call, game_id: int, nation: Nation, number: int) -> Note:
    return page(OpenNavy(await call.games.view(game_id), nation), number)


@route("navy-menu")
async def pick(call: Call, game_id: int, _menu: str) -> Note:
    marker = Marker.of(chosen(call)[0])
    return page(OpenNavy(await call.games.view(game_id), marker.nation), marker.number)


@route("navy-watch")
async def watch_again(call: Call, game_id: int, nation: Nation) -> Note:
    async with call.games.editing(game_id) as edit:
        await edit.run(WatchAgain(nation))
    return Note(_("✅ Done."), page(OpenNavy(edit.view, nation)))


def page(books: OpenNavy, number: int = RESERVE) -> Note:
    found = books.view.fleets.get(number)
    return _fleet_page(books, found) if found else _navy_page(books)


def _navy_page(books: OpenNavy) -> Note:
    navy, game = books.navy, books.game
    fleets = tuple(
        (fleet.marker.key, f"{marker_text(fleet.marker)} · {label_name(fleet.place)}")
        for fleet in navy.fleets
    )
    nations = tuple(
        (Marker(nation, RESERVE).key, name(nation))
        for nation in books.campaign.navies
        if nation is not books.nation
    )
    builds = [
        f"{build.ships} · {month_text(build.ready)}"
        for build in sorted(navy.builds, key=lambda build: build.ready)
    ]
    stocks = [f"{name(stock)} **{numeral(navy.stock(stock))}**" for stock in Stock]
    return Note(
        f"### {name(books.nation)} · {month_text(books.campaign.month)}",
        " · ".join(stocks[:2]),
        " · ".join(stocks[2:]),
        removal_note(books),
        Divider(),
        *(_fleet_text(fleet) for fleet in books.view.fleets.values()),
        _("**Reserve**: {ships}", ships=ships_text(navy.reserve)),
        _("**Building**: {ships}", ships=within(builds, 400, "; ")) if builds else None,
        small(within(list(_ashore(books)), 500)),
        small(ships_key()),
        _("No fleet is on the board yet. **Form a fleet** makes one from the reserve.")
        if navy.reserve.total and not (fleets or game.is_over)
        else None,
        Menu(pick.id(game.id, "fleets"), fleets, hint=_("Open a fleet")) if fleets else None,
        _navy_buttons(books) if not game.is_over else None,
        Button(_("Ledger"), ledger.id(*books.address, 0)),
        standing_button(game),
        Button(_("Ask me to intercept again"), watch_again.id(*books.address))
        if books.view.has_waived and not game.is_over
        else None,
        Menu(pick.id(game.id, "nations"), nations, hint=_("Another nation")) if nations else None,
    )


def _navy_buttons(books: OpenNavy) -> Note:
    corrections: list[type[BookForm]] = [
        CorrectStocks,
        CorrectShips,
        CorrectBuilds,
        *[CorrectAdmiral] * bool(books.view.admirals),
    ]
    forms: list[type[BookForm]] = [
        BuildShips,
        Enter,
        Give,
        *corrections * (UMPIRES in books.game.parties),
    ]
    return Note(FormFleet(books).button(Tone.MAIN), *(form(books).button() for form in forms))


def removal_note(books: OpenNavy) -> Note:
    owed = books.view.owed
    return removal_request(books.game.id, [(fleet.marker, fleet.admiral) for fleet in owed])


def removal_request(game_id: int, wrong: list[tuple[Marker, str]]) -> Note:
    buttons = (
        Button(
            _("Take off {admiral}", admiral=admiral),
            act.id(game_id, marker.nation, marker.number, "take-off"),
        )
        for marker, admiral in wrong
    )
    return (
        Note(
            _("⚠️ Take off one admiral who is on the wrong fleet, before any fleet moves."), *buttons
        )
        if wrong
        else Note()
    )


def _fleet_text(view: FleetView) -> str:
    """Describe a fleet. Its ships begin a line, so that a phone never wraps them."""
    fleet = view.fleet
    strength = [f"**{fleet.ships}**", f"{fleet.ships.cost}$"]
    if fleet.admiral:
        strength.append(f"{plain(fleet.admiral)} {view.rank}")
    remarks = (
        corps_text(fleet.corps) if fleet.corps else "",
        _("in a battle, or awaiting the umpire") if view.locked else "",
    )
    lines = (
        f"⚓ **{marker_text(fleet.marker)}** · {plain(label_name(fleet.place))}",
        " · ".join(strength),
        small(" · ".join(filter(None, remarks))),
    )
    return "\n".join(filter(None, lines))


def _ashore(books: OpenNavy) -> Iterator[str]:
    if free := _free_admirals(books):
        yield _("Admirals free: {names}", names=plain(", ".join(free.values())))
    for admiral, month in books.view.coming_admirals.items():
        yield _("{admiral} comes in {month}", admiral=plain(admiral), month=month_text(month))


def _fleet_page(books: OpenNavy, fleet: FleetView) -> Note:
    room = _(
        "Places for troops on your ships here: {used} used of {room}.",
        used=fleet.load,
        room=fleet.room,
    )
    is_free = not fleet.locked and not books.game.is_over
    return Note(
        _fleet_text(fleet),
        room,
        removal_note(books),
        _fleet_buttons(books, fleet.fleet) if is_free else None,
        Button(_("Back"), NAVY.id(*books.address, RESERVE)),
    )


def _fleet_buttons(books: OpenNavy, fleet: Fleet) -> Note:
    number, free = fleet.marker.number, _free_admirals(books)
    address, position = (*books.address, number), books.campaign.position
    sails_by_turn = bool(position and position.phase is not Phase.SET_UP)
    may_move = not sails_by_turn or UMPIRES in books.game.parties
    return Note(
        None if may_move else small(_("You move it when I post your naval turn.")),
        Note(
            small(rating_key()),
            small(_("The most senior, nearest to A, must take the fleet that costs the most $.")),
            Menu(act.id(*address, "place"), tuple(free.items()), hint=_("Place an admiral")),
        )
        if free and not fleet.admiral
        else None,
        Move(books, number).button(Tone.MAIN) if may_move else None,
        Transfer(books, number).button(),
        Button(_("Land the corps"), act.id(*address, "land"))
        if fleet.corps
        else Embark(books, number).button(),
        GiveSupply(books, number).button(),
        Button(_("Take the admiral off"), act.id(*address, "ashore")) if fleet.admiral else None,
    )


@route("navy-act")
async def act(
    call: Call,
    game_id: int,
    nation: Nation,
    number: int,
    what: Literal["place", "land", "ashore", "take-off"],
) -> Note:
    async with call.games.editing(game_id) as edit:
        if what == "place":
            await edit.run(PlaceAdmiral(nation, number, chosen(call)[0]))
        elif what == "land":
            await edit.run(LandCorps(nation, number))
        else:
            await edit.run(TakeAdmiralOff(nation, number, only_if_owed=what == "take-off"))
    return page(OpenNavy(edit.view, nation), number)


@route("navy-ledger")
async def ledger(call: Call, game_id: int, nation: Nation, wanted: int) -> Note:
    books = OpenNavy(await call.games.whole_view(game_id), nation)
    paging = Paging(books.navy.lines_booked, LEDGER_PAGE, wanted)
    end = books.navy.lines_booked - paging.skip
    shown = books.navy.postings(max(end - LEDGER_PAGE, 0), end)[::-1]
    months = (
        Note(small(month_text(month)), *map(posting_text, postings))
        for month, postings in groupby(shown, lambda posting: posting.month)
    )
    return Note(
        _("### The ledger of {nation}", nation=name(books.nation)),
        Note(*months) or _("Nothing has been booked."),
        paging.footer(lambda other: ledger.id(game_id, nation, other)),
        Button(_("Back"), NAVY.id(game_id, nation, RESERVE)),
    )


def _free_admirals(books: OpenNavy) -> dict[str, str]:
    return {each: f"{each} {rank}" for each, rank in books.view.free_admirals.items()}
