"""Decisions about a game, and who may make them."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Annotated, ClassVar

from bot.engine.events import MotionLapsed
from bot.engine.formats.codec import Tagged
from bot.engine.model import Closing, Game, Motion, Person, PublicGame, Running
from bot.engine.play import answers, procedures, stopping
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.i18n import _
from rules.refusals import Refusal
from rules.table import UMPIRES, Event, Procedure
from rules.value import Value


class Authority(StrEnum):
    UMPIRE = "umpire"
    MANAGER = "manager"
    CONSENT = "consent"
    OWN = "own"


class Ruling(Value, ABC):
    """An umpire's decision. Where there is no umpire, a server manager's or all the players'."""

    undoable: ClassVar[bool] = False
    """Whether it is a step of play, which a rollback undoes."""
    after_the_end: ClassVar[bool] = False
    positional: ClassVar[bool] = False
    """Whether it is about the present position, so that a proposal of it lapses with a move."""

    def require_possible(self, game: Game) -> None:
        """Refuse if nobody could do it now. A proposal of it then lapses."""

    def check(self, action: Action) -> None:
        """Refuse if it cannot be done, or not by this caller."""
        self.require_possible(action.game)

    @abstractmethod
    async def apply(self, action: Action) -> None: ...

    def authority(self, action: Action) -> Authority | None:
        """Return the right by which the caller can decide this alone, if he has one."""
        assert action.caller
        if action.actor.umpire and action.actor.accepted:
            return Authority.UMPIRE
        return (
            Authority.MANAGER
            if action.game.is_managed_by(action.caller) and not action.game.is_umpired
            else None
        )

    def could_favour_a_side(self, game: Game) -> bool:
        """Whether someone in charge who also plays needs his enemies' consent to it."""
        return False

    def voters(self, game: PublicGame) -> set[int]:
        """The people who together can decide it."""
        return game.players_in_charge()


class RulingMade(Event, stored_as="games.RulingMade"):
    ruling: Annotated[Ruling, Tagged]
    by: int
    authority: Authority


class MotionPut(Event, stored_as="games.MotionPut"):
    token: str
    ruling: Annotated[Ruling, Tagged]
    by: int
    awaited: tuple[int, ...]


class MotionRefused(Event, stored_as="games.MotionRefused"):
    ruling: Annotated[Ruling, Tagged]
    by: int


async def decide(action: Action, ruling: Ruling) -> bool:
    """Make the ruling, or put it to the players. Returns whether it was made."""
    game, actor = action.game, action.actor
    if actor.user_id and game.takes_part(actor.user_id):
        answers.join_in(action)
    authority, voters = ruling.authority(action), _voters(game, ruling)
    if authority is None and actor.number not in voters:
        raise game.not_theirs_to_decide()
    if not ruling.after_the_end:
        game.require_unfinished()
    ruling.check(action)
    answers.join_in(action)
    in_charge = authority in (Authority.UMPIRE, Authority.MANAGER)
    if in_charge and ruling.could_favour_a_side(game) and (enemies := _enemies(game, actor)):
        authority, voters = None, {actor.number, *enemies}
    if authority is None and not _consent(action, ruling, voters, in_charge=in_charge):
        return False
    game.motions = [motion for motion in game.motions if motion.ruling != ruling]
    if ruling.undoable:
        action.take_step(ruling)
    action.tell(RulingMade(ruling, actor.number, authority or Authority.CONSENT))
    had_umpire = game.is_present(UMPIRES)
    await ruling.apply(action)
    if had_umpire and game.needs_umpire and not (game.is_present(UMPIRES) or game.is_over):
        raise Refused(
            _(
                "This game cannot go on without an umpire who has never had a seat. Name another "
                "with `/game umpire`, and let them accept, first."
            )
        )
    return True


async def vote(action: Action, token: str, *, agrees: bool) -> bool:
    game = action.game
    motion = next((motion for motion in game.motions if motion.token == token), None)
    if motion is None:
        raise Refused(_("That proposal is already settled."))
    assert isinstance(motion.ruling, Ruling)
    if agrees:
        return await decide(action, motion.ruling)
    if action.actor.number not in voters_of(motion, game):
        raise game.not_theirs_to_decide()
    game.motions.remove(motion)
    action.tell(MotionRefused(motion.ruling, action.actor.number))
    return False


def _consent(action: Action, ruling: Ruling, voters: set[int], *, in_charge: bool) -> bool:
    """Record the caller's consent, and return whether everyone's is now in."""
    game, voter = action.game, action.actor.number
    motion = next((motion for motion in game.motions if motion.ruling == ruling), None)
    awaited = voters - {voter, *(motion.agreed if motion else ())}
    if motion:
        motion.agreed = sorted({voter, *motion.agreed})
    elif awaited:
        motion = Motion(token=action.chance.token(), ruling=ruling, agreed=[voter])
        if in_charge:
            motion.sponsor, motion.by_umpire = voter, action.actor.umpire
        game.motions.append(motion)
        action.tell(MotionPut(motion.token, ruling, voter, tuple(sorted(awaited))))
    return not awaited


class CallOff(Ruling, stored_as="games.CallOff"):
    procedure_id: int
    procedure: Annotated[Procedure, Tagged]

    undoable = positional = True

    def require_possible(self, game: Game) -> None:
        self._running(game)

    def could_favour_a_side(self, game: Game) -> bool:
        """Calling off what has been rolled for voids its dice, or spares a side a bad guess."""
        running = self._running(game)
        is_revealed = any(prompt.question.follows_reveal for prompt in running.wait.prompts)
        return is_revealed or bool(running.journal.rolls)

    def _running(self, game: Game) -> Running:
        running = game.procedure(self.procedure_id)
        if running is None:
            raise Refused(_("That is already over. `/game status` shows where the game stands."))
        return running

    def authority(self, action: Action) -> Authority | None:
        assert action.caller
        running = self._running(action.game)
        if running.wait.is_withdrawable and running.begun_by == action.actor.number:
            return Authority.OWN
        if action.actor.umpire and action.actor.accepted:
            return Authority.UMPIRE
        return Authority.MANAGER if action.game.is_managed_by(action.caller) else None

    def check(self, action: Action) -> None:
        assert action.caller
        assert self.procedure.may_be_called_off
        mine = action.game.parties_of(action.caller.user_id)
        owed = self._running(action.game).wait.owed
        if any(prompt.question.personal and prompt.question.to in mine for prompt in owed):
            raise Refused(_("Only whoever asked can withdraw that. You can decline instead."))

    def voters(self, game: PublicGame) -> set[int]:
        parties = self.procedure.parties()
        return {person.number for party in parties for person in game.addresses(party).values()}

    async def apply(self, action: Action) -> None:
        await stopping.stop(action, self._running(action.game), Closing.CALLED_OFF)
        await procedures.finish(action)


def voters_of(motion: Motion, game: PublicGame) -> set[int]:
    """Who must agree as the seats are now, which may not be as they were when it was put."""
    assert isinstance(motion.ruling, Ruling)
    if motion.sponsor is None:
        return motion.ruling.voters(game)
    sponsor = game.person(motion.sponsor)
    has_stood_down = motion.by_umpire and not sponsor.umpire
    return set() if has_stood_down else {sponsor.number, *_enemies(game, sponsor)}


def lapse_dead_motions(action: Action) -> None:
    """Drop each proposal that nobody is left to agree to, or that agreeing could not carry."""
    game = action.game
    for motion in [each for each in game.motions if not _is_alive(each, game)]:
        game.motions.remove(motion)
        action.end_message()
        action.tell(MotionLapsed(motion.ruling, by_play=False))


def _is_alive(motion: Motion, game: Game) -> bool:
    assert isinstance(motion.ruling, Ruling)
    try:
        motion.ruling.require_possible(game)
    except Refusal:
        return False
    return bool(voters_of(motion, game) - set(motion.agreed))


def _voters(game: Game, ruling: Ruling) -> set[int]:
    motion = next((motion for motion in game.motions if motion.ruling == ruling), None)
    return voters_of(motion, game) if motion else ruling.voters(game)


def _enemies(game: PublicGame, person: Person) -> set[int]:
    """The players of the other sides, if he holds a seat."""
    own = {seat.side for seat in game.seats_of(person)}
    return {seat.holder for seat in game.seats if own and seat.holder and seat.side not in own}
