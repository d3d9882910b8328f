"""Shows a side's army, and imports one: a private preview, then a button to confirm it."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from bot.decoding import encode
from bot.engine import side_party
from bot.errors import Refused
from bot.features.orders.armies.oob import example, read_oob, write_oob
from bot.features.orders.armies.oob_words import RowRemark
from bot.features.orders.open_army import OpenArmy, army_of
from bot.gateway import Call, route, submitted
from bot.i18n import _, ngettext
from bot.message import (
    Attachment,
    Button,
    Divider,
    Field,
    Form,
    Note,
    Tone,
    labelled,
    name,
    plain,
    small,
    within,
)
from bot.screens import KeptText, Scene, correct_it, refilled
from bot.sheets import encoding_note
from bot.workers import in_a_thread, off_the_loop
from rules.names import fold
from rules.orders.commands import AdoptArmy
from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.model.roster import ARMY, Roster
from rules.orders.muster import Mustered, muster
from rules.refusals import Illegal
from rules.value import Value

REMARKS_SHOWN = 12


class Offered(Value, stored_as="orders.Offered"):
    """A draft: an imported roster that has been previewed, and waits to be confirmed."""

    roster: Roster = Roster()


def require_staff(side: OpenArmy) -> None:
    """Refuse now what the command would refuse later, before anything is typed in vain."""
    if not side.view.may_change(side.battle.phase):
        raise Illegal(OrdersFault.NOT_STAFF)


def army_page(side: OpenArmy, done: str = "") -> Note:
    army, address = side.army, side.address
    mustered = len(army.roster.members) > 1
    changes = Note(
        small(
            _(
                "`/orders army` takes a CSV or xlsx file, `/orders add` adds one unit, and "
                "`/orders command` gives a general to a player."
            )
        ),
        Button(_("Paste a list"), paste_form.id(*address)),
        None if mustered else Button(_("Use an example"), use_example.id(*address)),
    )
    return Note(
        done,
        f"### {side.title}",
        _outline(side, army) if mustered else _("There is no army yet."),
        sharing_warning(side),
        changes if side.view.may_change(side.battle.phase) and not side.game.is_over else None,
        Button(_("Download"), download.id(*address)) if mustered else None,
    )


def sharing_warning(side: OpenArmy) -> str:
    if not side.army.commands or ARMY in side.army.commands:
        return ""
    return _(
        "⚠️ {side} has no commander-in-chief, so all its players share the rest of the army. "
        "With `/orders command`, give “{army}” to one.",
        side=side.title,
        army=side.name(ARMY),
    )


def _outline(side: OpenArmy, army: Army) -> str:
    roster, scene = army.roster, Scene(side.game)
    arms = Counter(roster[unit].arm for unit in roster.units())
    total = ngettext("**{n} unit**", "**{n} units**", arms.total())
    by_arm = (f"{count} {name(arm)}" for arm, count in arms.items() if arm)
    own: dict[int | None, list[str]] = {}
    for unit in roster.units():
        own.setdefault(roster[unit].parent, []).append(plain(roster[unit].name))
    lines = []
    for place in (place for place in roster.under() if not roster[place].arm):
        body, seat = roster[place], army.commands.get(place)
        rating = "" if body.rating is None else _("rating {n}", n=body.rating)
        facts = (
            f"**{plain(body.name) or side.title}**",
            plain(body.commander),
            rating,
            seat and f"👤 {scene.who(seat)}",
        )
        lines.append("↳ " * len(list(roster.above(place))) + " · ".join(filter(None, facts)))
        if place in own:
            lines[-1] += "\n" + small(within(own[place], 400, ", "))
    return " · ".join([total, *by_arm]) + "\n" + within(lines, 1800)


async def preview(call: Call, side: OpenArmy, data: bytes, pasted: str = "") -> Note:
    require_staff(side)
    try:
        found = await off_the_loop(partial(read_oob, data), features=False)
    except Refused as refused:
        return Note(f"⚠️ {plain(refused)}", await _correct(call, side, pasted))
    mustered = await in_a_thread(partial(muster, side.army, found.roster))
    if found.problems:
        ending = Note(
            _("Nothing has changed. Correct those rows and try again."),
            await _correct(call, side, pasted),
        )
    else:
        token = await call.games.drafts.save_latest(
            Offered(found.roster), "army{}.{}".format(*side.address)
        )
        ending = Note(Button(_("Use this army"), confirm.id(*side.address, token), Tone.MAIN))
    return Note(
        _("### What I understood"),
        _outline(side, mustered.army),
        Divider(),
        encoding_note(found.guessed_encoding),
        _remarks("⚠️", found.problems, "problems.txt"),
        _remarks("📝", found.notes, "notes.txt"),
        *_differences(mustered) if side.army.roster.units() and not found.problems else (),
        ending,
    )


async def _correct(call: Call, side: OpenArmy, pasted: str) -> Button | None:
    if not pasted:
        return None
    token = await call.games.drafts.save(KeptText({"rows": pasted}))
    return correct_it(paste_form.id(*side.address, token))


def _remarks(sign: str, remarks: tuple[RowRemark, ...], file_name: str) -> Note:
    lines = [_("Row {row}: {text}", row=each.row, text=each.text) for each in remarks]
    shown = Note(*(f"{sign} {plain(line)}" for line in lines[:REMARKS_SHOWN]))
    if len(lines) <= REMARKS_SHOWN:
        return shown
    return Note(
        shown,
        _("This file lists all {n}.", n=len(lines)),
        Attachment(file_name, "\n".join(lines).encode()),
    )


def _differences(mustered: Mustered) -> Iterator[str]:
    groups = {
        _("Added"): mustered.added,
        _("Removed"): mustered.removed,
        _("Changed"): mustered.changed,
        _("Now of another arm, so left with no order"): mustered.orders_dropped,
    }
    for label, places in groups.items():
        if names := [plain(mustered.army.roster[place].name) for place in places]:
            yield labelled(f"**{label}**", within(names, 400, ", "))
    yield (
        _("Everyone else keeps his orders, markers and state.")
        if any(groups.values())
        else _("No unit differs from the army that you have.")
    )


@route("army-confirm")
async def confirm(call: Call, game_id: int, number: int, token: str) -> Note:
    offered = await call.games.drafts.load(token, Offered)
    async with call.games.editing(game_id) as edit:
        await edit.use_up(token)
        await edit.run(AdoptArmy(side_party(number), offered.roster))
    return army_page(OpenArmy.of(edit.view, number), _("✅ The army is saved."))


@route("army-example")
async def use_example(call: Call, game_id: int, number: int) -> Note:
    side = await army_of(call, game_id, number)
    return await preview(call, side, example_for(side))


def example_for(side: OpenArmy) -> bytes:
    """A side's example army: French for the side named so (or else the first), or British."""
    is_french = [fold(side).startswith(("fran", "french")) for side in side.game.sides]
    french_side = 2 if is_french == [False, True] else 1
    return example(0 if side.number == french_side else 1)


@route("army-paste")
async def paste_form(call: Call, game_id: int, number: int, token: str = "") -> Form:
    require_staff(await army_of(call, game_id, number))
    hint = _("Name, Arm, Brigade\n1/27, infantry, Morel")
    field = Field("rows", _("Rows from your spreadsheet, with the header"), hint, max_length=4000)
    return await refilled(
        call, Form(_("Paste a list"), (field,), pasted.id(game_id, number)), token
    )


@route("army-pasted")
async def pasted(call: Call, game_id: int, number: int) -> Note:
    text = submitted(call)["rows"]
    return await preview(call, await army_of(call, game_id, number), encode(text), text)


@route("army-download")
async def download(call: Call, game_id: int, number: int) -> Note:
    side = await army_of(call, game_id, number)
    return Note(f"### {side.title}", Attachment("order-of-battle.csv", write_oob(side.army.roster)))


@route("army")
async def show(call: Call, game_id: int, number: int) -> Note:
    return army_page(await army_of(call, game_id, number))
