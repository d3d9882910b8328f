"""Pausing, resuming, moving, conceding, ending, archiving and rolling back."""

from datetime import datetime
from typing import Annotated

from bot.engine.formats.codec import Tagged
from bot.engine.model import ClosedPost, Closing, Game, PublicGame, Status, StatusPost, side_party
from bot.engine.play import deadlines, procedures, reapplying, rollback, stopping, waits
from bot.engine.play.action import Action, lane_of
from bot.engine.play.waits import refresh_status_posts
from bot.engine.rulings.deciding import Authority, Ruling
from bot.errors import Refused
from bot.i18n import _
from bot.store import outbox
from rules.table import EVERYONE
from rules.value import Value


def unpause(action: Action) -> None:
    game = action.game
    assert game.paused_at
    for running in deadlines.give_back(game, action.now - game.paused_at):
        action.post(StatusPost(running.id))
    game.status, game.paused_at = Status.OPEN, None


class Pause(Ruling, stored_as="desk.Pause"):
    def require_possible(self, game: Game) -> None:
        game.require_open()

    async def apply(self, action: Action) -> None:
        action.game.status, action.game.paused_at = Status.PAUSED, action.now
        refresh_status_posts(action)


class Resume(Ruling, stored_as="desk.Resume"):
    """Unpause, and try again any procedure that was stopped, in case its cause is mended."""

    def require_possible(self, game: Game) -> None:
        if game.status is Status.GATHERING and not game.is_gathered:
            game.require_open()
        if game.status is Status.OPEN and not any(running.stuck for running in game.running):
            raise Refused(_("The game is not paused."))

    async def apply(self, action: Action) -> None:
        if action.game.paused_at:
            unpause(action)
        for running in list(action.game.running):
            if running.stuck:
                await procedures.resume(action, running)
            else:
                waits.announce(action, running, running.wait.owed)


class Move(Ruling, stored_as="desk.Move"):
    channel_id: int

    def require_possible(self, game: Game) -> None:
        if game.channel_id == self.channel_id:
            raise Refused(
                _("It is here already. Use this command in the channel that it should move to.")
            )

    async def apply(self, action: Action) -> None:
        game = action.game
        old_lane, game.channel_id = lane_of(game, EVERYONE), self.channel_id
        await outbox.change_lane(action.tx, game.id, old_lane, lane_of(game, EVERYONE))
        refresh_status_posts(action)


class End(Ruling, stored_as="desk.End"):
    def voters(self, game: PublicGame) -> set[int]:
        return super().voters(game) - game.only_invited()

    async def apply(self, action: Action) -> None:
        await stopping.end_game(action)


def retire(action: Action) -> None:
    """Stop a game that goes on elsewhere. Its secrets stay closed, and it can still be exported."""
    game = action.game
    for running in game.running:
        action.post(ClosedPost(running.id, running.procedure.in_public(), Closing.MOVED))
    game.status, game.paused_at, game.motions = Status.MOVED, game.paused_at or action.now, []


class Retire(Ruling, stored_as="games.Retire"):
    def require_possible(self, game: Game) -> None:
        if not game.export_key:
            raise Refused(
                _(
                    "Make a full export first, with `/game export full:True`, or the game "
                    "would be lost."
                )
            )

    async def apply(self, action: Action) -> None:
        exported = action.game.entries_exported
        await reapplying.report_left_behind(action, lambda entry: entry.number <= exported)
        retire(action)


class Archive(Ruling, stored_as="desk.Archive"):
    after_the_end = True

    def require_possible(self, game: Game) -> None:
        if game.status is not Status.ENDED:
            raise Refused(
                _(
                    "Only a game that has ended can be archived, and only once. `/game end` "
                    "ends one."
                )
            )

    async def apply(self, action: Action) -> None:
        action.game.status = Status.ARCHIVED


class Concede(Ruling, stored_as="desk.Concede"):
    """Give up for a side. All of its players must agree, and nobody else can decide it."""

    side: int

    def authority(self, action: Action) -> Authority | None:
        return Authority.OWN if self.voters(action.game) == {action.actor.number} else None

    def voters(self, game: PublicGame) -> set[int]:
        players = {person.number for person in game.addresses(side_party(self.side)).values()}
        return players - game.only_invited()

    def require_possible(self, game: Game) -> None:
        if self.side in game.conceded:
            raise Refused(_("Your side has conceded already."))

    async def apply(self, action: Action) -> None:
        game = action.game
        game.conceded.append(self.side)
        await stopping.go_on_without_the_conceded(action)
        if len(game.sides) - len(game.conceded) <= 1:
            await stopping.end_game(action)
        await procedures.carry_on(action)


class RollBack(Ruling, stored_as="desk.RollBack"):
    first: int
    last: int
    """The game's latest step when the preview was made."""
    steps: int
    to: datetime
    dice_stand: bool
    private_work: bool = False
    """Whether work that was never logged goes too."""
    subject: Annotated[Value, Tagged] | None = None
    """What the first step undone was a part of."""
    date: Annotated[Value, Tagged] | None = None
    redeals: bool = False
    """Whether it undoes hidden dice, such as a deal of cards."""

    positional = True

    def could_favour_a_side(self, game: Game) -> bool:
        return self.redeals or not self.dice_stand

    def require_possible(self, game: Game) -> None:
        if self.last != game.steps or self.first not in game.undoable:
            raise Refused(
                _("The game has moved on since that preview. Use `/game rollback` again.")
            )

    async def apply(self, action: Action) -> None:
        await rollback.roll_back(action, self.first, dice_stand=self.dice_stand)
