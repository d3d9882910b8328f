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
from rules.table import EVERYONE, UMPIRES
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
    asked: Prompt | None = None,
    manages: bool = False,
    sight: Sight = Sight.OWN,
    drafts: Mapping[str, Value] | None = None,
) -> GameView:
    """The game as this user sees it, or with no user as the channel does.

    The computer is shown it as the party `asked` a question, but never as an umpire.
    """
    parties = frozenset(game.parties_of(user_id) if user_id else {EVERYONE})
    parties |= {asked.question.to} - {UMPIRES} if asked else set()
    person, sees_all = game.find(user_id) if user_id else None, sight is Sight.ALL
    offered = game.seat_parties(person) if person and not person.accepted else set()

    def prompt_view(running: Running, prompt: Prompt) -> PromptView:
        question = prompt.question
        is_invited = question.to in offered
        # His first answer counts as accepting, where the question hides nothing.
        hides_nothing = (question.open_to_invitee or not question.secret) and not prompt.answered
        is_mine = question.to in parties or prompt is asked or (is_invited and hides_nothing)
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
            is_invited,
            may_stand_in,
            question if uncovered or not question.secret else None,
            prompt.answer if uncovered and prompt.answered else None,
        )

    def wait_view(running: Running) -> WaitView:
        return WaitView(
            running.id,
            running.wait.key,
            running.procedure.in_public(),
            tuple(
                prompt_view(running, prompt) for prompt in running.wait.prompts if not prompt.waived
            ),
            running.wait.due,
            running.wait.overdue,
            running.wait.held,
            running.stuck,
            tuple(running.told),
            presenter_of(running.procedure).in_private,
        )

    def knows(figure: Figure) -> bool:
        return not figure.secret or figure.side in parties or sees_all or game.secrets_are_open

    hidden_voids = [n for n in game.voided.get(Stream.HIDDEN, ()) if n in game.hidden_rolls]
    viewer = Viewer(parties | {UMPIRES} if game.secrets_are_open else parties)
    return GameView.model_construct(
        **{name: getattr(game, name) for name in PublicGame.model_fields},
        user_id=user_id,
        parties=parties,
        own=game.state.view(viewer, game.context()) if game.state else None,
        waits=[] if game.is_over else list(map(wait_view, game.running)),
        figures={each: each.read(game.state) if knows(each) else None for each in game.figures()},
        standing={to: each for to, each in game.standing.items() if to in parties or sees_all},
        drafts=dict(drafts or {}),
        has_private_work=game.has_private_work,
        was_exported=bool(game.export_key),
        needs_umpire=game.needs_umpire,
        open_dice=game.chains[Stream.OPEN],
        voided={Stream.OPEN: game.voided.get(Stream.OPEN, []), Stream.HIDDEN: hidden_voids},
    )


def _may_stand_in(
    game: Game, person: Person | None, manages: bool, running: Running, prompt: Prompt
) -> bool:
    question = prompt.question
    if prompt.answered or question.personal or running.stuck:
        return False
    if person and person.umpire and person.accepted:
        return person.is_neutral_umpire or not question.secret
    nothing_to_decide = not question.secret and len(question.choices()) == 1
    in_charge = manages or (person is not None and person.number == running.begun_by)
    return nothing_to_decide and in_charge and not game.is_umpired
