"""The form that takes a list of navies, its preview, and the button that enters it."""

from collections.abc import Iterator
from functools import partial

from bot.decoding import encode
from bot.engine import GameView
from bot.errors import Refused
from bot.features.campaign.book_forms.forms import OVERVIEW
from bot.features.campaign.navy_list.reading import Reading, read_list
from bot.features.campaign.open_navy import campaign_of
from bot.features.campaign.places import kinds_hint, place_text, place_with_kind
from bot.features.campaign.rulings import EnterNavies
from bot.features.campaign.words import marker_text
from bot.features.empires.finding import house_of
from bot.features.naval.words import ships_text
from bot.gateway import Call, read_upload, route, submitted, uploaded
from bot.i18n import N_, _
from bot.message import (
    Button,
    Field,
    Form,
    Note,
    Tone,
    Words,
    abridged,
    explain,
    listed,
    name,
    plain,
    small,
    within,
)
from bot.screens import KeptText, Scene, correct_it, describes, keeping_text, refilled
from bot.sheets import MAX_BYTES
from bot.workers import off_the_loop
from rules.campaign.books.ledger import Stock
from rules.campaign.books.navy import Navy
from rules.campaign.books.places import Gazetteer
from rules.campaign.house import CampaignRules
from rules.campaign.navy_list import (
    Doubt,
    Entered,
    FormNavies,
    ListFault,
    ListRefused,
    ReplaceNavies,
    edition_of,
)
from rules.table import UMPIRES
from rules.value import Value

_ROOM, _ROOM_FOR_REMARKS = 2200, 500

FAULT_WORDS = Words(
    {
        ListFault.TOO_MANY_SHIPS: N_(
            "The fleets of {nation} come to {listed}, and it has {held}. To change what it has, "
            "the umpire adds a row whose place is “reserve”, with the other ships or 0."
        ),
        ListFault.ALREADY_FORMED: N_(
            "{nation} already has fleets. Change them from `/campaign navy`."
        ),
        ListFault.SET_UP_IS_OVER: N_("A player enters a list only at set-up, and that is over."),
        ListFault.UMPIRE_ONLY: N_(
            "Only an umpire who has never had a seat can enter a reserve, hulks or a promotion."
        ),
        ListFault.CORPS_ABOARD: N_(
            "A fleet of {nation} carries a corps, which would be lost. Land it first."
        ),
        ListFault.PLACED_TWICE: N_("{admiral} is on two fleets."),
    }
)


class PreviewedList(Value, stored_as="campaign.PreviewedList"):
    listing: FormNavies
    edition: str
    """Of the books that the preview was made from."""


def button(game_id: int) -> Button:
    return Button(_("Enter navies from a list"), open_form.id(game_id))


@route("navy-list")
async def open_form(call: Call, game_id: int, token: str = "") -> Form:
    (await call.games.view(game_id)).require_open()
    fields = (
        Field(
            "list",
            _("Paste a list"),
            _("Britain, Channel, 20S 7H 3f, Nelson\nBritain, money 50, manpower 10"),
            required=False,
            max_length=4000,
            about=_("A row for each fleet: nation, place, ships, admiral"),
        ),
        Field(
            "file",
            _("Or attach a sheet"),
            required=False,
            upload=True,
            about=_("Headings: nation, fleet, place, ships, admiral, money, manpower, hulks"),
        ),
    )
    form = Form(_("Enter navies from a list"), fields, preview.id(game_id))
    return await refilled(call, form, token)


@route("navy-list-sent")
async def preview(call: Call, game_id: int) -> Note:
    game, reopen = await call.games.view(game_id), partial(open_form.id, game_id)
    pasted, file = submitted(call).get("list", ""), uploaded(call, "file")
    kept = await call.games.drafts.save(KeptText({"list": pasted}))
    async with keeping_text(call, reopen, kept):
        if file and pasted.strip():
            raise Refused(_("Paste a list or attach a sheet, but not both."))
        data = await read_upload(file, MAX_BYTES) if file else encode(pasted)
        admirals = house_of(game, CampaignRules).admirals
        reading = await off_the_loop(partial(read_list, data, admirals))
        listing = _command(game)(tuple(reading.navies.values()))
        entered = await _tried(call, game_id, listing, reading)
    remarks = within(list(filter(None, reading.remarks)), _ROOM_FOR_REMARKS)
    if entered is None or reading.problems:
        lines = [_("Row {row}: {text}", row=row, text=text) for row, text in reading.problems]
        return Note(
            _("⚠️ Nothing has been entered."),
            abridged(lines, _ROOM, "problems.md"),
            remarks,
            correct_it(reopen(kept)),
        )
    before = [campaign_of(game).navies[navy.nation].navy for navy in entered.navies]
    token = await call.games.drafts.save(PreviewedList(listing, edition_of(before)))
    pairs = zip(before, entered.navies, strict=True)
    lines = [line for pair in pairs for line in _navy_lines(*pair, entered.gazetteer)]
    return Note(
        _("### Is this right?"),
        abridged(lines, _ROOM, "navies.md"),
        within(list(map(_doubt_text, entered.doubts)), _ROOM_FOR_REMARKS),
        remarks,
        small(kinds_hint()),
        small(Scene(game).title),
        Button(_("Enter them"), confirm.id(game_id, token), Tone.MAIN),
        Button(_("Correct it"), reopen(kept)),
    )


def _command(game: GameView) -> type[FormNavies]:
    return ReplaceNavies if UMPIRES in game.parties else FormNavies


async def _tried(call: Call, game_id: int, listing: FormNavies, reading: Reading) -> Entered | None:
    """Return the navies as the list would leave them, or add the rules' problems to the rest."""
    entered: Entered | None = None
    try:
        entered = await call.games.rehearse(game_id, listing)
    except ListRefused as refused:
        reading.problems += [(row, explain(refusal)) for row, refusal in refused.problems]
    reading.problems.sort(key=lambda problem: problem[0])
    return entered


def _doubt_text(doubt: Doubt) -> str:
    return _(
        "⚠️ Row {row}: **{typed}** would be a new place. Did you mean **{known}**?",
        row=doubt.row,
        typed=place_text(doubt.typed),
        known=place_text(doubt.known),
    )


def _navy_lines(before: Navy, navy: Navy, gazetteer: Gazetteer) -> Iterator[str]:
    yield f"**{name(navy.nation)}**"
    for fleet in navy.fleets:
        place = place_with_kind(gazetteer.read(fleet.place))
        parts = (marker_text(fleet.marker), place, str(fleet.ships), plain(fleet.admiral))
        yield "⚓ " + " · ".join(filter(None, parts))
    stocks = (f"{name(each)} {navy.stock(each)}" for each in Stock if each is not Stock.POINTS)
    yield small(" · ".join([f"{_('Reserve')} {ships_text(navy.reserve)}", *stocks]))
    if before.fleets and before.fleets != navy.fleets:
        yield small(_("These replace the fleets that it has."))


@route("navy-list-confirm")
async def confirm(call: Call, game_id: int, token: str) -> Note:
    draft = await call.games.drafts.load(token, PreviewedList)
    async with call.games.editing(game_id) as edit:
        await edit.use_up(token)
        listing = _command(edit.view)(draft.listing.navies)
        if listing.part_of_ruling:
            await edit.decide(EnterNavies(tuple(each.nation for each in listing.navies)))
        await edit.run(listing, draft.edition)
    return Note(_("✅ Done."), await OVERVIEW.show(call, game_id))


@describes
def _entered(ruling: EnterNavies, scene: Scene) -> str:
    nations = listed(map(name, ruling.nations))
    return _("Entered from a list, in private: the navies of {nations}.", nations=nations)


def _log_line(command: FormNavies) -> str:
    nations = listed(name(each.nation) for each in command.navies)
    return f"{nations} · {_('Enter navies from a list')}"


@describes
def _formed(command: FormNavies, scene: Scene) -> str:
    return _log_line(command)


@describes
def _replaced(command: ReplaceNavies, scene: Scene) -> str:
    return _log_line(command)
