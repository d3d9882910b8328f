"""A member's own decision to take the empty side of an open challenge."""

from bot.engine import Ruling
from bot.engine.model import Game
from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Authority
from bot.errors import Refused
from bot.i18n import _
from bot.screens.links import refusal_with_play
from rules.ccn.board.play.open_challenge import OpenChallenge


def challenge_closed() -> Refused:
    return refusal_with_play(
        _("That challenge has been taken, or is no longer open. Press **Play** to make your own.")
    )


class TakeSide(Ruling, stored_as="ccn.TakeSide"):
    side: int
    """Counted from 1, as a seat's is."""

    def authority(self, action: Action) -> Authority:
        return Authority.OWN

    def require_possible(self, game: Game) -> None:
        """Refuse unless the challenge stands, and its maker is still there."""
        procedures = (running.procedure for running in game.running)
        on_offer = [each.vacant + 1 for each in procedures if isinstance(each, OpenChallenge)]
        held = {seat.side for seat in game.seats if seat.holder or seat.computer}
        if self.side not in on_offer or self.side in held or not held:
            raise challenge_closed()

    def check(self, action: Action) -> None:
        super().check(action)
        if set(action.actor.sides_held) - {self.side}:
            raise Refused(_("You cannot take your own challenge. **Withdraw** takes it back."))

    async def apply(self, action: Action) -> None:
        game = action.game
        emptied = (seat for seat in game.seats if seat.side == self.side)
        (next(emptied, None) or game.add_seat(self.side)).give_to(action.actor)
