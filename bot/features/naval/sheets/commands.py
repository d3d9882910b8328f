"""/naval sheet."""

import asyncio

import discord
from discord import app_commands

from bot.engine import GameView
from bot.features.naval.sheets import files
from bot.features.naval.sheets.differences import differences
from bot.features.naval.sheets.games import game_meant, house_of
from bot.features.naval.sheets.rulings import ReplaceSheet, require_lasting
from bot.features.naval.sheets.topics import TOPIC_WORDS, Topic, in_force, shipped
from bot.gateway import Call, choices, read_upload, route
from bot.i18n import N_, _, ngettext
from bot.message import Attachment, Button, Note, Tone, attachment, name, small, within
from bot.screens import GameNumber, Scene, describes, game_command, ruling_reply
from bot.sheets import MAX_BYTES, encoding_note
from rules.naval.sheets import Rows

_ROOM, _ROOM_IN_RULING = 1500, 800


@game_command(
    "sheet",
    N_("Download a chart or list, or replace it with your club's own"),
    which=N_("Which sheet"),
    file=N_("Your own, as CSV or .xlsx"),
)
@app_commands.choices(which=choices(TOPIC_WORDS))
async def sheet(
    call: Call, which: str, file: discord.Attachment | None = None, game: GameNumber = None
) -> Note:
    topic = Topic(which)
    found = await game_meant(call, game)
    if file is None:
        return _download(call, found, topic)
    found = _changeable(call, found)
    data = await read_upload(file, MAX_BYTES)
    reading = await asyncio.to_thread(files.read, topic, data, house_of(found))
    preview = await _preview(call, found, topic, reading.rows)
    return Note(encoding_note(reading.guessed_encoding), preview)


@route("sheet-restore")
async def restore(call: Call, game_id: int, topic: Topic) -> Note:
    game = _changeable(call, await call.games.view(game_id))
    return await _preview(call, game, topic, shipped(topic))


@route("sheet-confirm")
async def confirm(call: Call, game_id: int, token: str) -> Note:
    ruling = await call.games.drafts.load(token, ReplaceSheet)
    async with call.games.editing(game_id) as edit:
        await edit.use_up(token)
        made = await edit.decide(ruling)
    return ruling_reply(call, edit.view, made)


def _changeable(call: Call, found: GameView | None) -> GameView:
    game = require_lasting(found)
    game.require_say(call.caller)
    game.require_unfinished()
    return game


def _download(call: Call, game: GameView | None, topic: Topic) -> Note:
    rows = in_force(topic, house_of(game))
    own = rows != shipped(topic)
    back = None
    if own and game and not game.is_over and game.has_say(call.caller):
        back = Button(_("Go back to the shipped sheet"), restore.id(game.id, topic))
    return Note(
        f"### {name(topic)}",
        _("This is the club's own sheet.") if own else _("This is the shipped sheet."),
        Attachment(f"{topic}.csv", files.write(topic, rows)),
        _("To replace it, edit it in a spreadsheet and give it to `/naval sheet` as the `file`."),
        small(Scene(game).title) if game else None,
        back,
    )


async def _preview(call: Call, game: GameView, topic: Topic, rows: Rows) -> Note:
    ruling = ReplaceSheet.of(game, topic, rows)
    lines = [f"- {line}" for line in differences(topic, ruling.before, ruling.after)]
    if not lines:
        return Note(_("No row differs from the sheet in force."))
    await call.games.try_out(
        game.id, ruling
    )  # So that a refusal comes now, and not from the button.
    token = await call.games.drafts.save(ruling)
    shown, whole = within(lines, _ROOM), "\n".join(lines)
    return Note(
        f"### {name(topic)}",
        ngettext("{n} row differs:", "{n} rows differ:", len(lines)),
        shown,
        attachment("differences.md", whole) if shown != whole else None,
        consequences(ruling),
        small(Scene(game).title),
        Button(_("Use this sheet"), confirm.id(game.id, token), Tone.MAIN),
    )


def consequences(ruling: ReplaceSheet) -> str:
    if ruling.bars_rollback:
        return _("Nothing done before this can be rolled back.")
    return _("A battle already begun keeps its rules.")


@describes
def _replaced(ruling: ReplaceSheet, scene: Scene) -> str:
    facts = {
        "sheet": name(ruling.topic),
        "changes": within(
            list(differences(ruling.topic, ruling.before, ruling.after)), _ROOM_IN_RULING, "; "
        ),
        "consequences": consequences(ruling),
    }
    if ruling.after == shipped(ruling.topic):
        return _("**{sheet}**: back to the shipped sheet ({changes}). {consequences}", **facts)
    return _("**{sheet}**: the club's own sheet ({changes}). {consequences}", **facts)
