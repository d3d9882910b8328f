"""Shows a side's army, and imports one: a private preview, then a button to confirm it."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bot.decoding import encode
from bot.engine.model.game import Status
from bot.errors import Refused
from bot.features.orders.armies.oob import Problem, example, read_oob, write_oob
from bot.features.orders.open_army import Papers, editing, reading
from bot.gateway.call import Call
from bot.gateway.router import route, submitted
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
from bot.screens import drafts
from bot.screens.scene import Scene
from bot.sheets import MAX_ROWS, encoding_note
from rules.names import fold
from rules.orders import muster as musters
from rules.orders.army import Army
from rules.orders.battle import Phase
from rules.orders.muster import muster
from rules.orders.roster import ARMY, Level, Member, Roster
from rules.value import Value

REMARKS_SHOWN = 12


class Offered(Value, stored_as="orders.Offered"):
    roster: Roster = Roster()
    pasted: str = ""


def _is_staff(papers: Papers) -> bool:
    """Whether the viewer may change the army.

    The commander-in-chief may only before the battle begins. Later, he could use it to add troops
    or to read a comrade's orders.
    """
    return papers.sees_all or (papers.battle.phase is Phase.MUSTER and papers.holds(ARMY))


def require_staff(papers: Papers) -> None:
    if not _is_staff(papers):
        raise Refused(
            _(
                "The commander-in-chief can change the army until the battle begins. After that, "
                "only the umpire can."
            )
        )


def army_page(papers: Papers, done: str = "") -> Note:
    army, address = papers.army, papers.address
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
        f"### {papers.title}",
        _outline(papers, army) if mustered else _("There is no army yet."),
        sharing_warning(papers),
        changes if _is_staff(papers) and papers.game.status in Status.unfinished() else None,
        Button(_("Download"), download.id(*address)) if mustered else None,
    )


def sharing_warning(papers: Papers) -> str:
    if not papers.army.commands or ARMY in papers.army.commands:
        return ""
    return _(
        "⚠️ {side} has no commander-in-chief, so all its players share the rest of the army. "
        "With `/orders command`, give “{army}” to one.",
        side=papers.title,
        army=papers.name(ARMY),
    )


def _outline(papers: Papers, army: Army) -> str:
    roster, scene = army.roster, Scene(papers.game)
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
            f"**{plain(body.name) or papers.title}**",
            plain(body.commander),
            rating,
            seat and f"👤 {scene.who(seat)}",
        )
        lines.append("↳ " * len(list(roster.above(place))) + " · ".join(filter(None, facts)))
        if place in own:
            lines[-1] += "\n" + small(within(own[place], 400, ", "))
    return " · ".join([total, *by_arm]) + "\n" + within(lines, 1800)


async def preview(call: Call, papers: Papers, data: bytes, pasted: str = "") -> Note:
    require_staff(papers)
    try:
        found = await asyncio.to_thread(read_oob, data)
    except Refused as refused:
        return Note(f"⚠️ {plain(refused)}", await _correct(call, papers, pasted))
    mustered = muster(papers.army, found.roster)
    if found.problems:
        ending = Note(
            _("Nothing has changed. Correct those rows and try again."),
            await _correct(call, papers, pasted),
        )
    else:
        token = await drafts.save(call, Offered(found.roster))
        ending = Note(Button(_("Use this army"), confirm.id(*papers.address, token), Tone.MAIN))
    return Note(
        _("### What I understood"),
        _outline(papers, mustered.army),
        Divider(),
        encoding_note(found.guessed_encoding),
        _remarks("⚠️", found.problems, "problems.txt"),
        _remarks("📝", found.notes, "notes.txt"),
        *(
            _differences(papers, found.roster)
            if papers.army.roster.units() and not found.problems
            else ()
        ),
        ending,
    )


async def _correct(call: Call, papers: Papers, pasted: str) -> Button | None:
    if not pasted:
        return None
    token = await drafts.save(call, Offered(pasted=pasted))
    return Button(_("Correct it"), paste_form.id(*papers.address, token), Tone.MAIN)


def _remarks(sign: str, remarks: tuple[Problem, ...], file_name: str) -> Note:
    lines = [_("Row {row}: {text}", row=each.row, text=each.text) for each in remarks]
    shown = Note(*(f"{sign} {plain(line)}" for line in lines[:REMARKS_SHOWN]))
    if len(lines) <= REMARKS_SHOWN:
        return shown
    return Note(
        shown,
        _("This file lists all {n}.", n=len(lines)),
        Attachment(file_name, "\n".join(lines).encode()),
    )


def _differences(papers: Papers, roster: Roster) -> Iterator[str]:
    mustered = muster(papers.army, roster)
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
async def confirm(call: Call, game_id: str, side: str, token: str) -> Note:
    offered = await drafts.load(call, token, Offered)
    async with editing(call, game_id, side) as (action, papers):
        require_staff(papers)
        await drafts.use_up(action, token)
        adopt(papers, offered.roster)
    return army_page(papers, _("✅ The army is saved."))


def adopt(papers: Papers, roster: Roster) -> None:
    top, *rest = roster.members
    named = replace(top, name=top.name or papers.game.sides[papers.number - 1])
    papers.save(muster(papers.army, replace(roster, members=(named, *rest))).army)


@route("army-example")
async def use_example(call: Call, game_id: str, side: str) -> Note:
    papers = await reading(call, game_id, side)
    return await preview(call, papers, example_for(papers))


def example_for(papers: Papers) -> bytes:
    """A side's example army: French for the side named so (or else the first), or British."""
    is_french = [fold(side).startswith(("fran", "french")) for side in papers.game.sides]
    french_side = 2 if is_french == [False, True] else 1
    return example(0 if papers.number == french_side else 1)


def enlist(papers: Papers, member: Member) -> None:
    require_staff(papers)
    roster, levels = papers.army.roster, list(Level)
    above = roster[member.parent or ARMY].level
    if not fold(member.name):
        raise Refused(_("A name needs a letter or a digit."))
    if member.level and above and levels.index(member.level) <= levels.index(above):
        raise Refused(_("A group must be under one of a higher level."))
    if len(roster.members) > MAX_ROWS:
        raise Refused(_("An army can have at most {limit} units and groups.", limit=MAX_ROWS))
    if not roster[ARMY].name:
        adopt(papers, roster)
    papers.save(musters.enlist(papers.army, member))


@route("army-paste", opens_form=True)
async def paste_form(call: Call, game_id: str, side: str, token: str = "") -> Form:
    require_staff(await reading(call, game_id, side))  # Before a list is typed in vain.
    text = (await drafts.load(call, token, Offered)).pasted if token else ""
    hint = _("Name, Arm, Brigade\n1/27, infantry, Morel")
    field = Field(
        "rows", _("Rows from your spreadsheet, with the header"), hint, value=text, max_length=4000
    )
    return Form(_("Paste a list"), (field,), pasted.id(game_id, side))


@route("army-pasted")
async def pasted(call: Call, game_id: str, side: str) -> Note:
    text = submitted(call)["rows"]
    return await preview(call, await reading(call, game_id, side), encode(text), text)


@route("army-download")
async def download(call: Call, game_id: str, side: str) -> Note:
    papers = await reading(call, game_id, side)
    return Note(
        f"### {papers.title}", Attachment("order-of-battle.csv", write_oob(papers.army.roster))
    )
