"""/game export: the game as JSON, and as an after-action report."""

import asyncio
import re
from collections.abc import Iterator

from bot.engine import Entry, Exported, GameView, side_party
from bot.engine.rulings.lifecycle import Retire
from bot.features.manage.log import remarks
from bot.gateway import Call, route
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, Picture, attachment, spelt_out
from bot.screens import Scene, describes, entry_note, game_command, rule


@game_command(
    "export",
    N_("Get the game as a file, with an after-action report"),
    full=N_("With the players' secrets, so that it can be imported. They are told"),
)
async def export(call: Call, game: GameView, full: bool = False) -> Note:
    exported = await call.games.files.export(game.id, full=full)
    return await asyncio.to_thread(_files, exported)


def _files(exported: Exported) -> Note:
    game = exported.game
    return Note(
        _("Every secret is in these files. `/game import` takes the first.")
        if exported.is_full
        else _("These files hold only what the channel has seen."),
        attachment(f"game-{game.number}.json", exported.text),
        attachment(f"game-{game.number}-report.md", "\n\n".join(_report(game, exported.log))),
        moving_offer(game) if exported.is_full and not game.is_over else None,
    )


def _report(game: GameView, log: list[Entry]) -> Iterator[str]:
    scene = Scene(game)
    yield f"# {scene.title}"
    yield "\n".join(f"- {scene.who(side_party(n))}" for n in range(1, len(game.sides) + 1))
    for entry in (entry for entry in log if not entry.is_edit):
        yield "---"
        yield f"*{' · '.join([f'{entry.at:%Y-%m-%d %H:%M} UTC', *remarks(entry, game)])}*"
        for block in entry_note(entry, game).blocks:
            text = block.alt_text if isinstance(block, Picture) else block
            if isinstance(text, str) and not text.startswith("<@"):
                yield re.sub(r"^-# ", "", spelt_out(text), flags=re.MULTILINE).replace("\n", "  \n")


def moving_offer(game: GameView) -> Note:
    return Note(
        Divider(),
        _(
            "If it is to go on from that export, retire it here: ending it, or a deadline, would "
            "open the copy's secrets. An import to a server of mine does that by itself."
        ),
        Button(_("Retire it here"), retire.id(game.id)),
    )


@route("retire")
async def retire(call: Call, game_id: int) -> Note:
    return await rule(call, game_id, Retire())


@describes
def _retire(ruling: Retire, scene: Scene) -> str:
    return _("The game goes on elsewhere. Its secrets stay closed here.")
