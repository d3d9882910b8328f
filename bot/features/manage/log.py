"""/game log: what the viewer was told, newest first."""

import re

from bot.engine.model.entry import Entry
from bot.engine.model.game import Game, Status
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.gateway.router import route
from bot.i18n import N_, _
from bot.message import Button, Note, Offer, Paging, moment, shorten, small
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant
from bot.screens.scene import Scene
from bot.screens.wording import entry_note
from bot.store import entries
from rules.table import EVERYONE, Party

PAGE = 6
SUMMARY = 160


def _audiences(game: Game, call: Call) -> set[Party] | None:
    """None for all of them, once the game is over."""
    return game.parties_of(call.caller.user_id) if game.status in Status.unfinished() else None


def remarks(entry: Entry, game: Game) -> list[str]:
    found = [] if EVERYONE in entry.audience else [_("private")]
    return [*found, _("rolled back")] if entry.step in game.undone else found


@game_command("log", N_("Page through what has happened, as far as you may know it"))
async def log(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(await _page(call, str((await meant(call, game)).id), "0"))


async def _page(call: Call, game_id: str, page: str) -> Note:
    game = await call.engine.read(int(game_id), call.caller)
    async with call.engine.database.read() as db:
        paging = Paging(await entries.count(db, game.id, _audiences(game, call)), PAGE, int(page))
        # Buttons count only the entries that this viewer sees, so no gap shows a secret.
        places = range(paging.items)[::-1][paging.skip : paging.skip + PAGE]
        rows = await entries.visible(
            db, game.id, _audiences(game, call), min(places, default=0), len(places)
        )
    offers = []
    for place, entry in zip(places, map(Entry.load, reversed(rows)), strict=True):
        footer = small(" · ".join([moment(entry.at), *remarks(entry, game)]))
        button = Button(_("Show"), show.id(game.id, place, paging.page))
        offers.append(Offer(f"{_summary(entry_note(entry, game))}\n{footer}", button))
    return Note(
        f"### {Scene(game).title}", *offers, paging.footer(lambda page: turn_page.id(game.id, page))
    )


turn_page = route("log")(_page)


@route("log-entry")
async def show(call: Call, game_id: str, place: str, page: str) -> Note:
    game = await call.engine.read(int(game_id), call.caller)
    async with call.engine.database.read() as db:
        rows = await entries.visible(db, game.id, _audiences(game, call), int(place), 1)
    if not rows:
        raise Refused(_("The log has changed. Use `/game log` again."))
    entry = Entry.load(rows[0])
    footer = small(" · ".join([moment(entry.at), *remarks(entry, game)]))
    content = (block for block in entry_note(entry, game).blocks if not isinstance(block, Button))
    return Note(*content, footer, Button(_("Back"), turn_page.id(game.id, page)))


def _summary(note: Note) -> str:
    lines = [line for block in note.blocks if isinstance(block, str) for line in block.splitlines()]
    first = next((line for line in lines if not line.startswith(">")), lines[0])
    return shorten(re.sub(r"^(-#|#+) ", "", first), SUMMARY)
