"""Shows a side's army, and imports one: a private preview, then a button to confirm it."""

from dataclasses import replace
from functools import partial

from bot.decoding import encode
from bot.engine import side_party
from bot.errors import Refused
from bot.features.orders.armies.menus import arm_menus, column_menus, read_arm_option
from bot.features.orders.armies.oob import NoArmyFound, example, read_oob, write_oob
from bot.features.orders.armies.summaries import differences, outline, remarks
from bot.features.orders.armies.uploads import Upload
from bot.features.orders.open_army import OpenArmy, army_of
from bot.gateway import Call, chosen, route, submitted
from bot.i18n import _
from bot.message import (
    Attachment,
    Button,
    Divider,
    Field,
    Form,
    Note,
    Tone,
    plain,
    small,
)
from bot.screens import KeptText, correct_it, refilled
from bot.sheets import encoding_note
from bot.workers import in_a_thread, off_the_loop
from rules.names import fold
from rules.orders.commands import AdoptArmy
from rules.orders.faults import OrdersFault
from rules.orders.model.roster import ARMY, Roster
from rules.orders.muster import muster
from rules.orders.oob.doubts import Doubts
from rules.orders.oob.hints import NO_HINTS
from rules.refusals import Illegal
from rules.value import Value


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
                "To upload a CSV or xlsx file, attach it to `/orders army`. `/orders add` adds "
                "one unit, and `/orders command` gives a general to a player."
            )
        ),
        Button(_("Paste a list"), paste_form.id(*address)),
        None if mustered else Button(_("Use an example"), use_example.id(*address)),
    )
    return Note(
        done,
        f"### {side.title}",
        outline(side, army) if mustered else _("There is no army yet."),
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


async def preview(call: Call, side: OpenArmy, data: bytes, pasted: str = "") -> Note:
    return await _preview(call, side, Upload(data, pasted))


async def _preview(call: Call, side: OpenArmy, upload: Upload) -> Note:
    require_staff(side)
    try:
        found = await off_the_loop(partial(read_oob, upload.data, upload.hints), features=False)
    except Refused as refused:
        doubts = refused.doubts if isinstance(refused, NoArmyFound) else Doubts()
        return Note(
            f"⚠️ {plain(refused)}",
            await _ask(call, side, upload, doubts),
            await _correct(call, side, upload.pasted),
        )
    mustered = await in_a_thread(partial(muster, side.army, found.roster))
    questions = await _ask(call, side, upload, found.doubts)
    if found.problems:
        ending = Note(
            _("Nothing has changed. Correct those rows and try again."),
            _("Or answer below, and leave the file as it is.") if found.doubts.arms else None,
            questions,
            await _correct(call, side, upload.pasted),
        )
    else:
        token = await call.games.drafts.save_latest(
            Offered(found.roster), "army{}.{}".format(*side.address)
        )
        ending = Note(
            questions, Button(_("Use this army"), confirm.id(*side.address, token), Tone.MAIN)
        )
    return Note(
        _("### What I understood"),
        outline(side, mustered.army),
        Divider(),
        encoding_note(found.guessed_encoding),
        remarks("⚠️", found.problems, "problems.txt"),
        remarks("📝", found.notes, "notes.txt"),
        *differences(mustered) if side.army.roster.units() and not found.problems else (),
        ending,
    )


async def _ask(call: Call, side: OpenArmy, upload: Upload, doubts: Doubts) -> Note | None:
    """Menus for what the user can settle without editing the file, which is kept meanwhile."""
    answered = upload.hints != NO_HINTS
    if not (doubts.columns or doubts.arms or answered):
        return None
    try:
        address = (*side.address, await upload.keep(call.games.drafts))
    except Refused as no_room:
        return Note(f"⚠️ {no_room}")
    return Note(
        arm_menus(doubts, partial(say_arm.id, *address)),
        column_menus(doubts, partial(say_column.id, *address)),
        Button(_("Forget my answers"), forget_answers.id(*address)) if answered else None,
    )


@route("army-column")
async def say_column(
    call: Call, game_id: int, number: int, token: str, meaning: str, part: int
) -> Note:
    """Take the column picked as the name or the arm. `part` tells a wide sheet's menus apart."""
    upload = await Upload.kept(call.games.drafts, token)
    hints = upload.hints.with_column(meaning, int(chosen(call)[0]))
    return await _preview(call, await army_of(call, game_id, number), replace(upload, hints=hints))


@route("army-arm")
async def say_arm(call: Call, game_id: int, number: int, token: str, part: int) -> Note:
    upload = await Upload.kept(call.games.drafts, token)
    hints = upload.hints.with_arm(*read_arm_option(chosen(call)[0]))
    return await _preview(call, await army_of(call, game_id, number), replace(upload, hints=hints))


@route("army-forget")
async def forget_answers(call: Call, game_id: int, number: int, token: str) -> Note:
    upload = replace(await Upload.kept(call.games.drafts, token), hints=NO_HINTS)
    return await _preview(call, await army_of(call, game_id, number), upload)


async def _correct(call: Call, side: OpenArmy, pasted: str) -> Button | None:
    if not pasted:
        return None
    token = await call.games.drafts.save(KeptText({"rows": pasted}))
    return correct_it(paste_form.id(*side.address, token))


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
    losses = {place: post.lost for place, post in side.army.posts.items()}
    file = Attachment("order-of-battle.csv", write_oob(side.army.roster, losses))
    return Note(f"### {side.title}", file)


@route("army")
async def show(call: Call, game_id: int, number: int) -> Note:
    return army_page(await army_of(call, game_id, number))
