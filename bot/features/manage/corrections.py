"""/game correct."""

from discord import app_commands

from bot.engine import GameView
from bot.engine.events import SecretCorrected
from bot.engine.rulings.settings import Correct
from bot.errors import Refused
from bot.gateway import Call, pick
from bot.i18n import N_, _
from bot.message import Note, labelled, plain, unescaped
from bot.screens import Scene, describe, describes, game_command, reports, ruling_reply, suggesting
from rules.state import Figure


@describes
def _correct(ruling: Correct, scene: Scene) -> str:
    figure = describe(ruling.figure, scene)
    if ruling.figure.secret:
        return _("Corrected in private: {figure}.", figure=figure)
    return _(
        "Corrected: {figure}, from {was} to {value}. {reason}",
        figure=figure,
        was=ruling.was,
        value=ruling.value,
        reason=plain(ruling.reason),
    )


@reports
def _secret(event: SecretCorrected, scene: Scene) -> Note:
    figure = describe(event.figure, scene)
    return Note(f"⚖️ {scene.title}", labelled(figure, f"**{event.value}**"), plain(event.reason))


def _figures(game: GameView) -> dict[str, Figure]:
    return {unescaped(describe(figure, Scene(game))): figure for figure in game.figures}


@game_command(
    "correct",
    N_("Correct one of the game's figures"),
    figure=N_("Which"),
    value=N_("What it should be"),
    reason=N_("Why, for the players"),
)
@app_commands.autocomplete(figure=suggesting(lambda game, _interaction: _figures(game)))
async def correct(
    call: Call,
    game: GameView,
    figure: str,
    value: app_commands.Range[int, 0],
    reason: app_commands.Range[str, 1, 300],
) -> Note:
    async with call.games.editing(game.id) as edit:
        edit.view.require_say(call.caller)
        if not edit.view.figures:
            raise Refused(
                _("Nothing of this game is corrected here. Use its own pages, or `/game rollback`.")
            )
        chosen = pick(figure, _figures(edit.view))
        if value > chosen.most:
            raise Refused(_("That can be at most {limit}.", limit=chosen.most))
        made = await edit.correct(chosen, value, reason)
    return ruling_reply(call, edit.view, made)
