"""Every change to the books is made on a form. A refusal keeps what was typed."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import ClassVar

from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.campaign.books import Books
from bot.features.campaign.words import marker_text, ships_text
from bot.gateway.call import Call, Rebuff
from bot.gateway.router import Link, route, submitted
from bot.i18n import _
from bot.message import Button, Field, Form, Note, Tone, explain, plain
from bot.screens import drafts
from rules.campaign.admiralty import RESERVE
from rules.campaign.ledger import Stock
from rules.campaign.navy import Fleet, Marker
from rules.empires.nations import Nation
from rules.naval.fleet_text import MAX_CHARACTERS
from rules.refusals import Refusal
from rules.value import Value

NAVY = Link("navy")
"""To a nation's page, or with a fleet's number to that fleet's."""
Typed = Mapping[str, str]

_FORMS: dict[str, type["BookForm"]] = {}


class BookForm(ABC):
    key: ClassVar[str]
    """In old buttons, so it never changes."""
    title: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "key"):
            _FORMS[cls.key] = cls

    def __init__(self, books: Books, number: int = RESERVE) -> None:
        self.books, self.number = books, number
        self.nation, self.marker = books.nation, Marker(books.nation, number)
        if number != RESERVE:
            books.navy.fleet(number)  # An old button's fleet may have left the board.

    @abstractmethod
    def fields(self) -> Iterable[Field]: ...

    @abstractmethod
    async def perform(self, action: Action, typed: Typed) -> None: ...

    @property
    def fleet(self) -> Fleet:
        return self.books.navy.fleet(self.number)

    def button(self, tone: Tone = Tone.PLAIN) -> Button:
        return Button(_(self.title), open_form.id(*self.books.address, self.key, self.number), tone)

    def berths(self, fleets: Iterable[Fleet]) -> tuple[tuple[str, str], ...]:
        """The reserve and these fleets, as a menu's options."""
        reserve = f"{_('Reserve')} · {ships_text(self.books.navy.reserve)}"
        return (
            (str(RESERVE), reserve),
            *((str(f.marker.number), f"{marker_text(f.marker)} · {f.ships}") for f in fleets),
        )


class KeptForm(Value, stored_as="naval.KeptForm"):
    typed: dict[str, str]


@route("navy-form", opens_form=True)
async def open_form(
    call: Call, game_id: str, nation: str, key: str, number: str, token: str = ""
) -> Form:
    books = Books(
        await call.engine.read(int(game_id), call.caller), Nation(nation), call.caller.user_id
    )
    books.require_writable()
    form, kept = (
        _FORMS[key](books, int(number)),
        (await drafts.load(call, token, KeptForm)).typed if token else {},
    )
    fields = tuple(
        replace(field, value=kept.get(field.name, field.value)) for field in form.fields()
    )
    return Form(_(form.title), fields, submit.id(game_id, nation, key, number, books.stamp))


@route("navy-filled")
async def submit(call: Call, game_id: str, nation: str, key: str, number: str, stamp: str) -> Note:
    typed = submitted(call)
    try:
        async with call.engine.act(int(game_id), call.caller) as action:
            books = Books(action.game, Nation(nation), call.caller.user_id)
            books.require_writable()
            if stamp != books.stamp:
                raise Refused(
                    _(
                        "The books changed while that form was open, so it was not booked. If "
                        "you sent it twice, the first one counted."
                    )
                )
            await _FORMS[key](books, int(number)).perform(action, typed)
    except (Refusal, Refused) as refusal:
        token = await drafts.save(call, KeptForm(typed))
        again = Button(
            _("Correct it"), open_form.id(game_id, nation, key, number, token), Tone.MAIN
        )
        raise Rebuff(
            Note(f"⚠️ {explain(refusal) if isinstance(refusal, Refusal) else refusal}", again)
        ) from None
    return Note(_("✅ Done."), await NAVY.show(call, game_id, nation, number))


def ships_field(about: str = "", *, required: bool = True) -> Field:
    return Field(
        "ships",
        _("Ships"),
        "20S 7H 4f 1t",
        required=required,
        max_length=MAX_CHARACTERS,
        about=about,
    )


def place_field(label: str, *, required: bool = True) -> Field:
    return Field("place", label, _("A port or a sea area"), required=required, max_length=40)


def why_field() -> Field:
    return Field("why", _("Why, for the ledger"), max_length=80)


def number_field(key: str, label: str, hint: str = "") -> Field:
    return Field(key, label, hint, required=False, max_length=7)


def read_number(typed: str, *, negative: bool = False) -> int:
    text = re.sub(r"[\s$]", "", typed).replace("−", "-").replace("–", "-") or "0"
    if not re.fullmatch(r"[+-]?[0-9]{1,5}", text) or (int(text) < 0 and not negative):
        raise Refused(
            _("“{typed}” will not do. Give a whole number up to 99999.", typed=plain(typed))
        )
    return int(text)


def read_stocks(typed: Typed, *, negative: Iterable[Stock] = ()) -> dict[Stock, int]:
    """Those that were filled in."""
    return {
        stock: read_number(typed[stock], negative=stock in negative)
        for stock in Stock
        if typed.get(stock, "").strip()
    }
