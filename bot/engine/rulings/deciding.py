"""Decisions about a game, and who may make them."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Annotated, ClassVar

from bot.engine.formats.codec import Tagged
from bot.engine.model import Closing, Game, Motion, PublicGame, Running, Status
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.i18n import _
from rules.table import Event, Procedure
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

    def check(self, action: Action) -> None:
        """Refuse if it cannot be done, or not by this caller."""

    @abstractmethod
    async def apply(self, action: Action) -> None: ...

    def authority(self, action: Action) -> Authority | None:
        """Return the right by which the caller can decide this alone, if he has one."""
        assert action.caller
        if action.actor.umpire:
            return Authority.UMPIRE
        return (
            Authority.MANAGER
            if action.game.is_managed_by(action.caller) and not action.game.umpires
            else None
        )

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
    authority = ruling.authority(action)
    if authority is None:
        _require_voter(action, ruling)
    if not ruling.after_the_end:
        action.game.require_unfinished()
    ruling.check(action)
    action.actor.accepted |= action.game.status is not Status.GATHERING
    if authority is None and not _consent(action, ruling):
        return False
    action.game.motions = [motion for motion in action.game.motions if motion.ruling != ruling]
    if ruling.undoable:
        action.take_step(ruling)
    action.tell(RulingMade(ruling, action.actor.number, authority or Authority.CONSENT))
    await ruling.apply(action)
    return True


async def vote(action: Action, token: str, *, agrees: bool) -> bool:
    motion = next((motion for motion in action.game.motions if motion.token == token), None)
    if motion is None:
        raise Refused(_("That proposal is already settled."))
    assert isinstance(motion.ruling, Ruling)
    if agrees:
        return await decide(action, motion.ruling)
    _require_voter(action, motion.ruling)
    action.game.motions.remove(motion)
    action.tell(MotionRefused(motion.ruling, action.actor.number))
    return False


def _require_voter(action: Action, ruling: Ruling) -> None:
    if action.actor.number not in ruling.voters(action.game):
        raise action.game.not_theirs_to_decide()


def _consent(action: Action, ruling: Ruling) -> bool:
    game, voter = action.game, action.actor.number
    motion = next((motion for motion in game.motions if motion.ruling == ruling), None)
    awaited = ruling.voters(game) - {voter, *(motion.agreed if motion else ())}
    if motion:
        motion.agreed = sorted({voter, *motion.agreed})
    elif awaited:
        motion = Motion(token=action.chance.token(), ruling=ruling, agreed=[voter])
        game.motions.append(motion)
        action.tell(MotionPut(motion.token, ruling, voter, tuple(sorted(awaited))))
    return not awaited


class CallOff(Ruling, stored_as="games.CallOff"):
    procedure_id: int
    procedure: Annotated[Procedure, Tagged]

    undoable = True

    def _running(self, game: Game) -> Running:
        running = game.procedure(self.procedure_id)
        if running is None:
            raise Refused(_("That is already over."))
        return running

    def authority(self, action: Action) -> Authority | None:
        assert action.caller
        running = self._running(action.game)
        if running.wait.is_withdrawable and running.begun_by == action.actor.number:
            return Authority.OWN
        if action.actor.umpire:
            return Authority.UMPIRE
        return Authority.MANAGER if action.game.is_managed_by(action.caller) else None

    def check(self, action: Action) -> None:
        assert action.caller
        assert self.procedure.may_be_called_off
        mine = action.game.parties_of(action.caller.user_id)
        owed = self._running(action.game).wait.owed
        if any(prompt.question.personal and prompt.question.to in mine for prompt in owed):
            raise Refused(_("That is for whoever asked. You can decline instead."))

    def voters(self, game: PublicGame) -> set[int]:
        parties = self.procedure.parties()
        return {person.number for party in parties for person in game.addresses(party).values()}

    async def apply(self, action: Action) -> None:
        await procedures.abandon(action, self._running(action.game), Closing.CALLED_OFF)
