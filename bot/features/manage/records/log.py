"""/game log: what the viewer was told, newest first."""

import re
from enum import StrEnum

from bot.engine import Entry, GameView
from bot.errors import Refused
from bot.gateway import Call, route
from bot.i18n import N_, _
from bot.message import Button, Note, Offer, Paging, moment, shorten, small
from bot.screens import Scene, entry_note, game_command
from rules.table import EVERYONE

PAGE = 6
SUMMARY = 160


def remarks(entry: Entry, game: GameView) -> list[str]:
    found = [] if EVERYONE in entry.audience else [_("private")]
    return [*found, _("rolled back")] if entry.is_undone(game) else found


@game_command("log", N_("Page through what has happened, as far as you may know it"))
async def log(call: Call, game: GameView) -> Note:
    return await turn_page.show(call, game.id, 0)


class Listed(StrEnum):
    """What the log lists. A tap on a panel is an entry too, and would crowd out the reports."""

    MESSAGES = ""
    EDITS_TOO = "edits"


@route("log")
async def turn_page(call: Call, game_id: int, page: int, what: Listed = Listed.MESSAGES) -> Note:
    game, records, edits = await call.games.view(game_id), call.games.records, bool(what)
    paging = Paging(await records.log_length(game, edits=edits), PAGE, page)
    # Buttons count only the entries that this viewer sees, so no gap shows a secret.
    places = range(paging.items)[::-1][paging.skip : paging.skip + PAGE]
    entries = await records.log(game, min(places, default=0), len(places), edits=edits)
    offers = (
        Offer(
            f"{_summary(entry_note(entry, game))}\n{_footer(entry, game)}",
            Button(_("Show"), show.id(game.id, place, paging.page, what)),
        )
        for place, entry in zip(places, reversed(entries), strict=True)
    )
    other = (
        Button(_("Hide private edits"), turn_page.id(game.id, 0))
        if edits
        else Button(_("Show private edits"), turn_page.id(game.id, 0, Listed.EDITS_TOO))
    )
    has_edits = edits or await records.log_length(game, edits=True) > paging.items
    return Note(
        f"### {Scene(game).title}",
        *offers,
        paging.footer(lambda page: turn_page.id(game.id, page, what)),
        other if has_edits else None,
    )


@route("log-entry")
async def show(
    call: Call, game_id: int, place: int, page: int, what: Listed = Listed.MESSAGES
) -> Note:
    game = await call.games.view(game_id)
    for entry in await call.games.records.log(game, place, 1, edits=bool(what)):
        content = (each for each in entry_note(entry, game).blocks if not isinstance(each, Button))
        back = Button(_("Back"), turn_page.id(game.id, page, what))
        return Note(*content, _footer(entry, game), back)
    raise Refused(_("The log has changed. Use `/game log` again."))


def _footer(entry: Entry, game: GameView) -> str:
    return small(" · ".join([moment(entry.at), *remarks(entry, game)]))


def _summary(note: Note) -> str:
    lines = [line for block in note.blocks if isinstance(block, str) for line in block.splitlines()]
    first = next((line for line in lines if not line.startswith(">")), lines[0])
    return shorten(re.sub(r"^(-#|#+) ", "", first), SUMMARY)
