"""Making a view of a game. This is the one place that decides who sees which of its secrets."""

from collections.abc import Mapping
from enum import Enum, auto

from bot.engine.model import (
    Game,
    GameView,
    Person,
    Prompt,
    PromptView,
    PublicGame,
    Running,
    WaitView,
)
from bot.engine.play.presenters import presenter_of
from rules.dice.source import Stream
from rules.state import Figure
from rules.table import EVERYONE, UMPIRES, Party
from rules.value import Value
from rules.view import Viewer


class Sight(Enum):
    """How much of the players' open questions an umpire is shown."""

    OWN = auto()
    STANDING_IN = auto()
    """Also those that he may answer for an absentee."""
    ALL = auto()
    """Every question, answer and instruction. The players must have been told."""


def view_of(
    game: Game,
    user_id: int | None = None,
    *,
    party: Party = EVERYONE,
    manages: bool = False,
    sight: Sight = Sight.OWN,
    drafts: Mapping[str, Value] | None = None,
) -> GameView:
    """The game as this user sees it. With no user, as one party does: by default, everyone."""
    parties = frozenset(game.parties_of(user_id) if user_id else {EVERYONE, party})
    person, sees_all = game.find(user_id) if user_id else None, sight is Sight.ALL

    def prompt_view(running: Running, prompt: Prompt) -> PromptView:
        question = prompt.question
        is_mine = question.to in parties
        may_stand_in = _may_stand_in(game, person, manages, running, prompt)
        uncovered = is_mine or sees_all or (may_stand_in and sight is Sight.STANDING_IN)
        return PromptView(
            prompt.token,
            prompt.name,
            question.to,
            type(question),
            prompt.answered,
            bool(question.defaults()) and not question.personal,
            is_mine,
            may_stand_in,
            question if uncovered or not question.secret else None,
            prompt.answer if uncovered and prompt.answered else None,
        )

    def wait_view(running: Running) -> WaitView:
        return WaitView(
            running.id,
            running.procedure.in_public(),
            tuple(prompt_view(running, prompt) for prompt in running.wait.prompts),
            running.wait.due,
            running.wait.overdue,
            running.stuck,
            tuple(running.told),
            presenter_of(running.procedure).in_private,
        )

    def knows(figure: Figure) -> bool:
        return not figure.secret or figure.side in parties or sees_all or game.is_over

    hidden_voids = [n for n in game.voided.get(Stream.HIDDEN, ()) if n in game.hidden_rolls]
    viewer = Viewer(parties | {UMPIRES} if game.is_over else parties)
    return GameView.model_construct(
        **{name: getattr(game, name) for name in PublicGame.model_fields},
        user_id=user_id,
        parties=parties,
        own=game.state.view(viewer, game.context()) if game.state else None,
        waits=list(map(wait_view, game.running)),
        figures={each: each.read(game.state) if knows(each) else None for each in game.figures()},
        standing={to: each for to, each in game.standing.items() if to in parties or sees_all},
        drafts=dict(drafts or {}),
        has_private_work=bool(game.state and game.state.edited_in_private),
        open_dice=game.chains[Stream.OPEN],
        voided={Stream.OPEN: game.voided.get(Stream.OPEN, []), Stream.HIDDEN: hidden_voids},
    )


def _may_stand_in(
    game: Game, person: Person | None, manages: bool, running: Running, prompt: Prompt
) -> bool:
    question = prompt.question
    if prompt.answered or question.personal or running.stuck:
        return False
    if person and person.umpire:
        return person.is_neutral_umpire or not question.secret
    nothing_to_decide = not question.secret and len(question.choices()) == 1
    in_charge = manages or (person is not None and person.number == running.begun_by)
    return nothing_to_decide and in_charge and not game.umpires
