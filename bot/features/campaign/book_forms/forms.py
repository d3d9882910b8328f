"""The base of the forms that change a nation's books, with their routes and common fields."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from bot.declaration import Declaration
from bot.engine import GameEdit
from bot.errors import Refused
from bot.features.campaign.open_navy import OpenNavy
from bot.features.campaign.places import which_place
from bot.features.campaign.words import marker_text
from bot.features.naval.words import ships_key, ships_text
from bot.gateway import Address, Call, route
from bot.i18n import _
from bot.message import Button, Field, Form, Note, Tone, explain
from bot.screens import KeptText, correct_it, keeping_text, refilled
from rules.campaign.admiralty import RESERVE
from rules.campaign.books.navy import Fleet, Marker
from rules.campaign.commands import BooksCommand
from rules.campaign.faults import CampaignFault
from rules.campaign.month.permissions import Work, require_phase
from rules.campaign.view import FleetView
from rules.empires.nations import Nation
from rules.naval.fleet_text import MAX_CHARACTERS
from rules.refusals import Illegal, Refusal
from rules.table import UMPIRES
from rules.value import Value

NAVY = Address[int, Nation, int]("navy")
"""The route to a nation's page, or to the page of its fleet with this number."""
OVERVIEW = Address[int]("campaign-overview")
"""The route to the public page."""
Typed = Mapping[str, str]

_FORMS: dict[str, type["BookForm"]] = {}


@dataclass(frozen=True)
class _Listing(Declaration):
    form: type["BookForm"]

    def install(self) -> None:
        _FORMS[self.form.key] = self.form


class BookForm(ABC):
    key: ClassVar[str]
    """Names the form in its button's id. Old buttons hold it, so it never changes."""
    title: ClassVar[str]
    puts_fleets: ClassVar[bool] = False
    """Whether its `place` is where fleets go, so that a near miss gets a question."""
    work: ClassVar[Work | None] = None
    """That of its command, so that out of its phase it is refused before anything is typed."""
    declaration: ClassVar[Declaration]

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "key"):
            cls.declaration = _Listing(cls)

    def __init__(self, books: OpenNavy, number: int = RESERVE) -> None:
        self.books, self.number = books, number
        self.nation, self.marker = books.nation, Marker(books.nation, number)
        if number != RESERVE:
            books.navy.fleet(number)  # Refuses if the fleet has left the board.

    @abstractmethod
    def fields(self) -> Iterable[Field]: ...

    @abstractmethod
    def command(self, typed: Typed) -> BooksCommand: ...

    async def perform(self, edit: GameEdit, typed: Typed, edition: str) -> None:
        await edit.run(self.command(typed), edition)

    @property
    def fleet(self) -> FleetView:
        return self.books.view.fleets[self.number]

    def button(self, tone: Tone = Tone.PLAIN) -> Button:
        return Button(_(self.title), open_form.id(*self.books.address, self.key, self.number), tone)

    def berths(self, fleets: Iterable[Fleet]) -> tuple[tuple[str, str], ...]:
        """The reserve and these fleets, as a menu's options."""
        reserve = f"{_('Reserve')} · {ships_text(self.books.navy.reserve)}"
        return (
            (str(RESERVE), reserve),
            *((str(f.marker.number), f"{marker_text(f.marker)} · {f.ships}") for f in fleets),
        )


@route("navy-form")
async def open_form(
    call: Call, game_id: int, nation: Nation, key: str, number: int, token: str = ""
) -> Form:
    books = OpenNavy(await call.games.view(game_id), nation)
    books.game.require_open()  # Refuse now, so that nothing is typed in vain.
    if books.view.is_closed:
        raise Illegal(CampaignFault.CONCEDED)
    if (work := _FORMS[key].work) and UMPIRES not in books.game.parties:
        campaign, power = books.campaign, books.campaign.power(nation)
        afloat = any(campaign.power(each.marker.nation) is power for each in campaign.sightings)
        require_phase(campaign.position, work, power, afloat=afloat)
    form, form_id = (
        _FORMS[key](books, number),
        submit.id(*books.address, key, number, books.navy.edition),
    )
    return await refilled(call, Form(_(form.title), tuple(form.fields()), form_id), token)


class DoubtfulPlace(Value, stored_as="campaign.DoubtfulPlace"):
    """A filled form whose place nearly matches others."""

    typed: dict[str, str]
    options: tuple[str, ...]


@route("navy-filled")
async def submit(
    call: Call, game_id: int, nation: Nation, key: str, number: int, edition: str
) -> Note:
    async with keeping_text(call, partial(open_form.id, game_id, nation, key, number)) as typed:
        if _FORMS[key].puts_fleets and typed["place"].strip():
            gazetteer = OpenNavy(await call.games.view(game_id), nation).campaign.gazetteer
            place = gazetteer.read(typed["place"])
            if near := gazetteer.near(place):
                options = (*(each.label for each in near), typed["place"])
                token = await call.games.drafts.save(DoubtfulPlace(typed, options))
                button_id = partial(settle.id, game_id, nation, key, number, edition, token)
                return which_place([*near, place], button_id)
        return await _book(call, game_id, nation, key, number, edition, typed)


@route("navy-place")
async def settle(
    call: Call,
    game_id: int,
    nation: Nation,
    key: str,
    number: int,
    edition: str,
    token: str,
    index: int,
) -> Note:
    doubt = await call.games.drafts.load(token, DoubtfulPlace)
    typed = doubt.typed | {"place": doubt.options[index]}
    try:
        return await _book(call, game_id, nation, key, number, edition, typed)
    except Refusal as refusal:
        kept = await call.games.drafts.save(KeptText(typed))
        again = correct_it(open_form.id(game_id, nation, key, number, kept))
        raise Refused(explain(refusal), Note(again)) from None


async def _book(
    call: Call, game_id: int, nation: Nation, key: str, number: int, edition: str, typed: Typed
) -> Note:
    async with call.games.editing(game_id) as edit:
        await _FORMS[key](OpenNavy(edit.view, nation), number).perform(edit, typed, edition)
    return Note(_("✅ Done."), await NAVY.show(call, game_id, nation, number))


def ships_field(about: str = "") -> Field:
    return Field(
        "ships", _("Ships"), "20S 7H 4f 1t", max_length=MAX_CHARACTERS, about=about or ships_key()
    )


def place_field(label: str, *, required: bool = True) -> Field:
    return Field("place", label, _("A port or a sea area"), required=required, max_length=40)


def why_field() -> Field:
    return Field("why", _("Why, for the ledger"), max_length=80)


def number_field(key: str, label: str, hint: str = "") -> Field:
    return Field(key, label, hint, required=False, max_length=7)
