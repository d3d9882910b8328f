"""/game export: the game as JSON, and as an after-action report."""

import re
from collections.abc import Iterable, Iterator

from bot.engine import Entry, GameView, side_party
from bot.engine.rulings.lifecycle import Retire
from bot.features.manage.records.log import remarks
from bot.gateway import Call, route
from bot.i18n import N_, _, ngettext
from bot.message import Button, Divider, KeptPictures, Note, Picture, spelt_out
from bot.screens import Scene, describes, entry_note, game_command, own_report, rule


@game_command(
    "export",
    N_("Get the game as a file, with an after-action report"),
    full=N_("With the players' secrets, so that it can be imported. They are told"),
)
async def export(call: Call, game: GameView, full: bool = False) -> Note:
    exported = await call.games.files.export(game.id, _report, full=full)
    if exported.file is None:
        return Note(
            _(
                "This game is too large for a file that I could import, so here is only its "
                "report. It can go on here, and whoever hosts me can back it up."
            ),
            exported.report,
        )
    return Note(
        _("Every secret is in these files. `/game import` takes the first.")
        if exported.is_full
        else _("These files hold only what the channel has seen."),
        ngettext(
            "To fit Discord's limit, the first leaves out the log's oldest entry. The game "
            "and its dice are whole, and `/game log` here keeps everything.",
            "To fit Discord's limit, the first leaves out the log's {n} oldest entries. The "
            "game and its dice are whole, and `/game log` here keeps everything.",
            exported.left_out,
        )
        if exported.left_out
        else None,
        exported.file,
        exported.report,
        own_report(game),
        moving_offer(game) if exported.is_full and not game.is_over else None,
    )


def _report(game: GameView, log: Iterable[Entry]) -> Iterator[str]:
    return ("\n\n" * bool(n) + text for n, text in enumerate(_paragraphs(game, log)))


def _paragraphs(game: GameView, log: Iterable[Entry]) -> Iterator[str]:
    scene = Scene(game)
    yield f"# {scene.title}"
    yield "\n".join(f"- {scene.who(side_party(n))}" for n in range(1, len(game.sides) + 1))
    for entry in (entry for entry in log if not entry.is_edit):
        yield "---"
        yield f"*{' · '.join([f'{entry.at:%Y-%m-%d %H:%M} UTC', *remarks(entry, game)])}*"
        for block in entry_note(entry, game).blocks:
            text = block.alt_text if isinstance(block, Picture | KeptPictures) else block
            if isinstance(text, str) and not text.startswith("<@"):
                yield re.sub(r"^-# ", "", spelt_out(text), flags=re.MULTILINE).replace("\n", "  \n")


def moving_offer(game: GameView) -> Note:
    return Note(
        Divider(),
        _(
            "Is the game moving to another bot, by its export? Then retire it here, "
            "which stops it and keeps its secrets closed. Ending it, or a deadline, "
            "would show secrets that are still in play there. If it is I who import "
            "it, I retire it myself."
        ),
        Button(_("Retire it here"), retire.id(game.id)),
    )


@route("retire")
async def retire(call: Call, game_id: int) -> Note:
    return await rule(call, game_id, Retire())


@describes
def _retire(ruling: Retire, scene: Scene) -> str:
    return _("The game goes on elsewhere. Its secrets stay closed here.")
