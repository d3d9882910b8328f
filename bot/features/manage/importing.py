"""/game import."""

import asyncio
from collections.abc import Collection

import discord
from discord import app_commands

from bot.engine.jobs import transfer
from bot.engine.model.game import Game, Status
from bot.errors import Refused
from bot.features.manage.seating import Invited, open_if_gathered
from bot.features.manage.status import status_note
from bot.gateway.call import Call, Interaction
from bot.gateway.files import read_upload
from bot.i18n import N_, _
from bot.json_text import read_document
from bot.message import Note
from bot.screens.authority import require_umpire_role
from bot.screens.scene import Scene
from bot.screens.status_post import card
from bot.screens.wording import entry_note, reports
from rules.table import Event

MAX_UPLOAD = 10 * 2**20


class Imported(Event, stored_as="desk.Imported"):
    by: int
    unfinished: bool


@reports
def _imported(event: Imported, scene: Scene) -> Note:
    return Note(
        _(
            "📥 **{who}** has imported {game}, and umpires it. The file held all its secrets.",
            who=scene.person(event.by),
            game=scene.title,
        ),
        _("Its dice have new secrets. It goes on when every player has accepted.")
        if event.unfinished
        else None,
    )


@app_commands.command(name="import", description=N_("Resume a game here from a full export"))
@app_commands.describe(file=N_("The JSON file from /game export"))
async def import_game(interaction: Interaction, file: discord.Attachment) -> None:
    call = Call(interaction)
    call.require_postable()
    await require_umpire_role(call)
    data = await read_upload(file, MAX_UPLOAD)
    kinds = [feature.kind for feature in interaction.client.features]
    exported, old = await asyncio.to_thread(_read, data, kinds)
    async with call.engine.adopt(call.caller, old) as action:
        game = action.game
        await transfer.take_in(action, exported)
        action.tell(Imported(action.actor.number, game.status is Status.GATHERING))
        awaited = tuple(p.number for p in game.people if game.seats_of(p) and not p.accepted)
        if awaited and game.status is Status.GATHERING:
            action.tell(Invited(awaited))
        open_if_gathered(action)
    await call.reply(
        _(
            "Imported as game {number}. `/game replace` fills the seat of anyone who is not here.",
            number=game.number,
        )
    )


def _read(data: bytes, kinds: Collection[str]) -> tuple[transfer.Export, Game]:
    exported = read_document(data, transfer.CheckedExport)
    game = exported.resumable()
    if game.kind not in kinds:
        raise Refused(_("The file is from a newer release of Umpire."))
    try:  # What cannot be shown now could not be shown later.
        status_note(game, 0)
        for running in game.running:
            card(game, running)
        for entry in exported.log:
            entry_note(entry, game)
    except Exception:
        raise Refused(_("The file is damaged: its parts do not agree.")) from None
    return exported, game
