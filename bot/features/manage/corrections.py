"""/game correct."""

from typing import Annotated

from discord import app_commands

from bot.engine.formats.codec import Tagged
from bot.engine.model.game import Game
from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Ruling, decide, require_say
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.gateway.options import pick
from bot.i18n import N_, _
from bot.message import Note, labelled, plain, unescaped
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant, suggesting
from bot.screens.rulings import outcome
from bot.screens.scene import Scene
from bot.screens.wording import describe, describes, reports
from rules.figures import Figure
from rules.table import Event


class SecretCorrected(Event, stored_as="desk.SecretCorrected"):
    figure: Annotated[Figure, Tagged]
    value: int
    reason: str


class Correct(Ruling, stored_as="desk.Correct"):
    """Holds nothing of a secret figure but its name, since every ruling is public."""

    figure: Annotated[Figure, Tagged]
    was: int | None
    value: int | None
    reason: str

    undoable = True

    def check(self, action: Action) -> None:
        if self.figure.secret and not action.actor.is_neutral_umpire:
            raise Refused(_("Only an umpire who has never had a seat can correct a secret."))
        if any(self.figure.lock in running.procedure.locks() for running in action.game.running):
            raise Refused(_("That is in play. Let it finish, or use `/game rollback`."))

    async def apply(self, action: Action) -> None:
        if self.value is not None:
            action.game.state = self.figure.written(action.game.state, self.value)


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


def _figures(game: Game) -> dict[str, Figure]:
    return {unescaped(describe(figure, Scene(game))): figure for figure in game.figures()}


@game_command(
    "correct",
    N_("Correct one of the game's figures"),
    figure=N_("Which"),
    value=N_("What it should be"),
    reason=N_("Why, for the players"),
)
@app_commands.autocomplete(figure=suggesting(lambda game, _interaction: _figures(game)))
async def correct(
    interaction: Interaction,
    figure: str,
    value: app_commands.Range[int, 0],
    reason: app_commands.Range[str, 1, 300],
    game: GameNumber = None,
) -> None:
    call = Call(interaction)
    async with call.engine.act((await meant(call, game)).id, call.caller) as action:
        require_say(action.game, call.caller)
        if not action.game.figures():
            raise Refused(
                _("Nothing of this game is corrected here. Use its own pages, or `/game rollback`.")
            )
        chosen = pick(figure, _figures(action.game))
        if value > chosen.most:
            raise Refused(_("That can be at most {limit}.", limit=chosen.most))
        if chosen.secret:
            made = await decide(action, Correct(chosen, None, None, ""))
            action.game.state = chosen.written(action.game.state, value)
            action.tell(SecretCorrected(chosen, value, reason), chosen.side)
        else:
            made = await decide(
                action, Correct(chosen, chosen.read(action.game.state), value, reason)
            )
    await call.reply(outcome(call, action.game, made))
