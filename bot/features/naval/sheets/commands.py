"""/naval sheet."""

import asyncio

import discord
from discord import app_commands

from bot.engine.model.game import Game, Status
from bot.engine.play import procedures
from bot.engine.rulings import deciding
from bot.features.naval.sheets import files
from bot.features.naval.sheets.differences import differences
from bot.features.naval.sheets.games import game_meant, house_of
from bot.features.naval.sheets.ruling import ReplaceSheet, consequences, require_lasting
from bot.features.naval.sheets.topics import TOPIC_WORDS, Topic, in_force, shipped
from bot.gateway.call import Call, Interaction
from bot.gateway.files import read_upload
from bot.gateway.options import choices
from bot.gateway.router import route
from bot.i18n import N_, _, ngettext
from bot.message import Attachment, Button, Note, Tone, attachment, name, small, within
from bot.screens import drafts
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command
from bot.screens.rulings import outcome
from bot.screens.scene import Scene
from bot.sheets import MAX_BYTES, encoding_note
from rules.naval.sheets import Rows

_ROOM = 1500


@game_command(
    "sheet",
    N_("Download a chart or list, or replace it with your club's own"),
    which=N_("Which sheet"),
    file=N_("Your own, as CSV or .xlsx"),
)
@app_commands.choices(which=choices(TOPIC_WORDS))
async def sheet(
    interaction: Interaction,
    which: str,
    file: discord.Attachment | None = None,
    game: GameNumber = None,
) -> None:
    call, topic = Call(interaction), Topic(which)
    found = await game_meant(call, game)
    if file is None:
        await call.reply(_download(call, found, topic))
        return
    found = _changeable(call, found)
    data = await read_upload(file, MAX_BYTES)
    reading = await asyncio.to_thread(files.read, topic, data, house_of(found))
    preview = await _preview(call, found, topic, reading.rows)
    await call.reply(Note(encoding_note(reading.guessed_encoding), preview))


@route("sheet-restore")
async def restore(call: Call, game_id: str, which: str) -> Note:
    game = _changeable(call, await call.engine.read(int(game_id), call.caller))
    return await _preview(call, game, Topic(which), shipped(Topic(which)))


@route("sheet-confirm")
async def confirm(call: Call, game_id: str, token: str) -> Note:
    ruling = await drafts.load(call, token, ReplaceSheet)
    async with call.engine.act(int(game_id), call.caller) as action:
        await drafts.use_up(action, token)
        made = await deciding.decide(action, ruling)
    return outcome(call, action.game, made)


def _changeable(call: Call, found: Game | None) -> Game:
    game = require_lasting(found)
    deciding.require_say(game, call.caller)
    procedures.require_unfinished(game)
    return game


def _download(call: Call, game: Game | None, topic: Topic) -> Note:
    rows = in_force(topic, house_of(game))
    own = rows != shipped(topic)
    back = None
    if own and game and game.status in Status.unfinished() and deciding.has_say(game, call.caller):
        back = Button(_("Go back to the shipped sheet"), restore.id(game.id, topic))
    return Note(
        f"### {name(topic)}",
        _("This is the club's own sheet.") if own else _("This is the shipped sheet."),
        Attachment(f"{topic}.csv", files.write(topic, rows)),
        _("To replace it, edit it in a spreadsheet and give it to `/naval sheet` as the `file`."),
        small(Scene(game).title) if game else None,
        back,
    )


async def _preview(call: Call, game: Game, topic: Topic, rows: Rows) -> Note:
    ruling = ReplaceSheet.of(game, topic, rows)
    lines = [f"- {line}" for line in differences(topic, ruling.before, ruling.after)]
    if not lines:
        return Note(_("No row differs from the sheet in force."))
    ruling.outcome(game)  # So that a refusal comes now, and not from the button.
    token = await drafts.save(call, ruling)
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
