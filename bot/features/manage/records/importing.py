"""/game import."""

from collections.abc import Collection, Iterable
from functools import partial

import discord

from bot.engine import MAX_FILE, Entry, GameView
from bot.engine.events import Imported
from bot.errors import Refused
from bot.features.manage.status import status_note
from bot.gateway import Call, read_upload, slash
from bot.i18n import N_, _, ngettext
from bot.message import Note, explain
from bot.screens import Scene, entry_note, reports
from bot.screens.questions.status_posts import status_post
from rules.refusals import Refusal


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
        ngettext(
            "⚠️ The original had gone {n} step further. To keep it, export the original again.",
            "⚠️ The original had gone {n} steps further. To keep them, export the original again.",
            event.steps_left_behind,
        )
        if event.steps_left_behind
        else None,
    )


@slash(
    "import",
    N_("Resume a game here from a full export"),
    file=N_("The JSON file from /game export"),
)
async def import_game(call: Call, file: discord.Attachment) -> str:
    call.require_postable()
    await call.games.require_umpire_role()
    data = await read_upload(file, MAX_FILE)
    kinds = [feature.kind for feature in call.interaction.client.features]
    try:
        number = await call.games.files.take_in(data, partial(_require_showable, kinds))
    except Refusal as refusal:
        needed = _(
            "Nothing was imported. I need the first file from `/game export full:True`, unchanged."
        )
        raise Refused(explain(refusal), Note(needed)) from None
    return _(
        "Imported as game {number}. `/game replace` fills the seat of anyone who is not here.",
        number=number,
    )


def _require_showable(kinds: Collection[str], game: GameView, log: Iterable[Entry]) -> None:
    """Word every part of an imported game now, so that a damaged one is refused."""
    if game.kind not in kinds:
        raise Refused(
            _("The file is from a newer release of Umpire. Ask whoever hosts me to upgrade.")
        )
    status_note(game)
    for wait in game.waits:
        status_post(game, wait)
    for entry in log:
        entry_note(entry, game)
        del entry  # Before the next is parsed, since one can take many MiB.
