"""/game export: the game as JSON, and as an after-action report."""

import asyncio
import re
from collections.abc import Iterator

from bot.engine.dice import rolling
from bot.engine.jobs import transfer
from bot.engine.model.events import Look
from bot.engine.model.game import Game, Status
from bot.engine.model.people import side_party
from bot.features.manage.log import remarks
from bot.features.manage.looking import record_look
from bot.gateway.call import Call, Interaction
from bot.i18n import N_, _
from bot.message import Note, Picture, attachment, spelt_out
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant
from bot.screens.scene import Scene
from bot.screens.wording import entry_note
from rules.dice.source import Stream


@game_command(
    "export",
    N_("Get the game as a file, with an after-action report"),
    full=N_("With the players' secrets, so that it can be imported. They are told"),
)
async def export(interaction: Interaction, full: bool = False, game: GameNumber = None) -> None:
    call = Call(interaction)
    async with call.engine.act((await meant(call, game)).id, call.caller) as action:
        over = action.game.status not in Status.unfinished()
        if full and not over:
            record_look(action, Look.EXPORT)
            await rolling.renew(
                action, Stream.OPEN
            )  # Or its rolls could never be checked elsewhere.
        exported = await transfer.export(action, full=full or over)
    await call.reply(await asyncio.to_thread(_files, action.game, exported))


def _files(game: Game, exported: transfer.Export) -> Note:
    return Note(
        _("Every secret is in these files. `/game import` takes the first.")
        if exported.game
        else _("These files hold only what the channel has seen."),
        attachment(f"game-{game.number}.json", exported.to_json()),
        attachment(f"game-{game.number}-report.md", "\n\n".join(_report(game, exported))),
    )


def _report(game: Game, exported: transfer.Export) -> Iterator[str]:
    scene = Scene(game)
    yield f"# {scene.title}"
    yield "\n".join(f"- {scene.who(side_party(n))}" for n in range(1, len(game.sides) + 1))
    for entry in exported.log:
        yield "---"
        yield f"*{' · '.join([f'{entry.at:%Y-%m-%d %H:%M} UTC', *remarks(entry, game)])}*"
        for block in entry_note(entry, game).blocks:
            text = block.alt_text if isinstance(block, Picture) else block
            if isinstance(text, str) and not text.startswith("<@"):
                yield re.sub(r"^-# ", "", spelt_out(text), flags=re.MULTILINE).replace("\n", "  \n")
