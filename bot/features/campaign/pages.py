"""A navy on one page, a fleet's page, and the ledger."""

from collections.abc import Iterator
from itertools import groupby

from bot.engine.model.game import Status
from bot.features.campaign.books import Books, open_to
from bot.features.campaign.fleet_forms import Embark, FormFleet, GiveSupply, Move, Transfer
from bot.features.campaign.forms import NAVY, BookForm
from bot.features.campaign.news import save
from bot.features.campaign.treasury_forms import BuildShips, Enter, Give
from bot.features.campaign.umpire_forms import (
    CorrectAdmiral,
    CorrectBuilds,
    CorrectShips,
    CorrectStocks,
)
from bot.features.campaign.words import (
    corps_text,
    marker_text,
    month_text,
    posting_text,
    ships_text,
)
from bot.gateway.call import Call
from bot.gateway.router import chosen, route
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
from rules.campaign import stacks
from rules.campaign.admiralty import RESERVE
from rules.campaign.ledger import Stock
from rules.campaign.navy import Fleet, Marker
from rules.empires.nations import Nation
from rules.table import UMPIRES

LEDGER_PAGE = 15


async def _books(call: Call, game_id: str, nation: str) -> Books:
    return Books(
        await call.engine.read(int(game_id), call.caller), Nation(nation), call.caller.user_id
    )


@NAVY.route
async def show(call: Call, game_id: str, nation: str, number: str) -> Note:
    return page(await _books(call, game_id, nation), int(number))


@route("navy-menu")
async def pick(call: Call, game_id: str, _menu: str) -> Note:
    marker = Marker.of(chosen(call)[0])
    return page(await _books(call, game_id, marker.nation), marker.number)


def page(books: Books, number: int = RESERVE) -> Note:
    found = [fleet for fleet in books.navy.fleets if fleet.marker.number == number]
    return _fleet_page(books, found[0]) if found else _navy_page(books)


def _navy_page(books: Books) -> Note:
    navy, game = books.navy, books.game
    fleets = tuple(
        (fleet.marker.key, f"{marker_text(fleet.marker)} · {fleet.place}") for fleet in navy.fleets
    )
    nations = tuple(
        (Marker(nation, RESERVE).key, name(nation))
        for nation in open_to(game, books.user_id)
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
        *(_fleet_text(books, fleet) for fleet in navy.fleets),
        _("**Reserve**: {ships}", ships=ships_text(navy.reserve)),
        _("**Building**: {ships}", ships=within(builds, 400, "; ")) if builds else None,
        small(within(list(_ashore(books)), 500)),
        Menu(pick.id(game.id, "fleets"), fleets, hint=_("Open a fleet")) if fleets else None,
        _navy_buttons(books) if game.status in Status.unfinished() else None,
        Button(_("Ledger"), ledger.id(*books.address, 0)),
        Menu(pick.id(game.id, "nations"), nations, hint=_("Another nation")) if nations else None,
    )


def _navy_buttons(books: Books) -> Note:
    corrections: list[type[BookForm]] = [
        CorrectStocks,
        CorrectShips,
        CorrectBuilds,
        *[CorrectAdmiral] * bool(books.admiralty.flags.commissions(books.nation)),
    ]
    forms: list[type[BookForm]] = [
        BuildShips,
        Enter,
        Give,
        *corrections * (UMPIRES in books.parties),
    ]
    return Note(FormFleet(books).button(Tone.MAIN), *(form(books).button() for form in forms))


def removal_note(books: Books) -> Note:
    owed = books.admiralty.owed(books.nation)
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


def _fleet_text(books: Books, fleet: Fleet) -> str:
    """The ships begin a line, so that a phone never breaks them in two."""
    admiralty = books.admiralty
    strength = [f"**{fleet.ships}**", f"{fleet.ships.cost}$"]
    if fleet.admiral:
        strength.append(f"{plain(fleet.admiral)} {admiralty.flags.admiral(fleet.admiral).rank}")
    remarks = (
        corps_text(fleet.corps) if fleet.corps else "",
        _("locked") if fleet.marker.key in admiralty.locked else "",
    )
    lines = (
        f"⚓ **{marker_text(fleet.marker)}** · {plain(fleet.place)}",
        " · ".join(strength),
        small(" · ".join(filter(None, remarks))),
    )
    return "\n".join(filter(None, lines))


def _free_admirals(books: Books) -> dict[str, str]:
    flags, placed = books.admiralty.flags, {fleet.admiral for fleet in books.navy.fleets}
    return {
        each: f"{each} {flags.admiral(each).rank}"
        for each in flags.available(books.nation)
        if each not in placed
    }


def _ashore(books: Books) -> Iterator[str]:
    flags = books.admiralty.flags
    if free := _free_admirals(books):
        yield _("Admirals free: {names}", names=plain(", ".join(free.values())))
    for each in flags.commissions(books.nation):
        service = flags.service(each.name)
        back = max(service.away_until, each.year * 12)
        if back > books.campaign.month and not service.dead:
            yield _("{admiral} comes in {month}", admiral=plain(each.name), month=month_text(back))


def _fleet_page(books: Books, fleet: Fleet) -> Note:
    admiralty = books.admiralty
    stack = admiralty.stack(fleet.marker)
    room = _(
        "Places for troops in its stack: {used} used of {room}.",
        used=stacks.load(stack),
        room=stacks.room(stack, admiralty.house),
    )
    is_free = fleet.marker.key not in admiralty.locked and books.game.status in Status.unfinished()
    return Note(
        _fleet_text(books, fleet),
        room,
        removal_note(books),
        _fleet_buttons(books, fleet) if is_free else None,
        Button(_("Back"), NAVY.id(*books.address, RESERVE)),
    )


def _fleet_buttons(books: Books, fleet: Fleet) -> Note:
    number, free = fleet.marker.number, _free_admirals(books)
    address = (*books.address, number)
    return Note(
        Menu(act.id(*address, "place"), tuple(free.items()), hint=_("Place an admiral"))
        if free and not fleet.admiral
        else None,
        Move(books, number).button(Tone.MAIN),
        Transfer(books, number).button(),
        Button(_("Land the corps"), act.id(*address, "land"))
        if fleet.corps
        else Embark(books, number).button(),
        GiveSupply(books, number).button(),
        Button(_("Take the admiral off"), act.id(*address, "ashore")) if fleet.admiral else None,
    )


@route("navy-act")
async def act(call: Call, game_id: str, nation: str, number: str, what: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        books = Books(action.game, Nation(nation), call.caller.user_id)
        books.require_writable()
        admiralty, marker = books.admiralty, Marker(books.nation, int(number))
        if what == "place":
            save(action, admiralty.place(marker, chosen(call)[0]))
        elif what == "land":
            save(action, admiralty.unload(marker))
        elif what == "ashore" or admiralty.free(marker) in admiralty.owed(books.nation):
            save(action, admiralty.take_off(marker))
    return page(Books(action.game, books.nation, books.user_id), int(number))


@route("navy-ledger")
async def ledger(call: Call, game_id: str, nation: str, wanted: str) -> Note:
    books = await _books(call, game_id, nation)
    paging = Paging(books.navy.lines_booked, LEDGER_PAGE, int(wanted))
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
