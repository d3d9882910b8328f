"""An open challenge in the channel, and taking it."""

from collections.abc import Sequence
from typing import Any

from bot.engine import GameView, Presented, Presenter, PromptView, side_party
from bot.features.ccn.board.picture import board_picture
from bot.features.ccn.board.setup.briefing import briefing
from bot.features.ccn.board.setup.rulings import TakeSide, challenge_closed
from bot.gateway import Call, route
from bot.i18n import N_, _
from bot.message import Button, Note, Tone, plain
from bot.screens import Mode, PanelAsking, Scene, asks, describes, narrates, next_step, reports
from rules.ccn.board.play.open_challenge import ChallengeTaken, OpenChallenge, TakeChallenge
from rules.table import Event, Question
from rules.view import View

# Its post is removed once it is taken, or it would say "Over" of a game that has just begun.
POSTS = Presented(OpenChallenge, Presenter(keeps_post=False))


@describes
def _challenge(challenge: OpenChallenge, scene: Scene) -> str:
    return _(
        "{place}: an open challenge from {who}",
        place=plain(challenge.deal.scenario.title),
        who=scene.who(challenge.deal.players[1 - challenge.vacant]),
    )


@narrates
def _terms(
    challenge: OpenChallenge,
    told: Sequence[Event],
    view: View | None,
    scene: Scene,
    asked: Question[Any] | None,
) -> Note:
    scenario = challenge.deal.scenario
    return Note(board_picture(scenario.field, challenge.vacant), briefing(scenario))


@asks(TakeChallenge)
class Taking(PanelAsking[TakeChallenge, bool]):
    duty = N_("take the challenge")

    def text(self) -> str:
        return _(
            "The first to take it plays **{side}**, in a whole game of Commands & Colors. "
            "I will send you your turns by DM.",
            side=self.scene.side(self.question.to),
        )

    def label(self, answer: bool) -> str:
        return _("Take the challenge")

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        return Note(Button(self.label(answer=True), take.id(game.id), Tone.MAIN))


@route("board-take")
async def take(call: Call, game_id: int) -> Note:
    """Seat the caller and deal. It is one transaction, so of two who tap at once one is refused."""
    async with call.games.editing(game_id) as edit:
        for wait, prompt in edit.view.prompts():
            if isinstance(wait.procedure, OpenChallenge):
                if not prompt.is_mine:  # After a rollback he has the seat already.
                    await edit.decide(TakeSide(wait.procedure.vacant + 1))
                await edit.answer(prompt.token, answer=True)
                break
        else:
            if edit.view.is_over or not edit.view.is_mine:  # A second tap shows him his game.
                raise challenge_closed()
    return next_step(edit.view)


@describes
def _take_side(ruling: TakeSide, scene: Scene) -> str:
    return _("The challenge is taken by {who}.", who=scene.who(side_party(ruling.side)))


@reports
def _taken(event: ChallengeTaken, scene: Scene) -> Note:
    return Note(_("The game begins."), scene.mention(event.challenger))
