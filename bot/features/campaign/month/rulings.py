"""The umpire's decision to run the month's sequence, or to stop."""

from bot.engine import Closing, Ruling
from bot.engine.model import Game
from bot.engine.play import procedures, stopping
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.campaign.rulings import require_month_over
from bot.i18n import _
from rules.campaign.books.state import CampaignState
from rules.campaign.month import sequence


def _campaign(game: Game) -> CampaignState:
    assert isinstance(game.state, CampaignState)
    return game.state


class RunSequence(Ruling, stored_as="campaign.RunSequence"):
    on: bool

    undoable = True

    def require_possible(self, game: Game) -> None:
        if self.on == bool(_campaign(game).position):
            raise Refused(
                _("The sequence is already on.") if self.on else _("The sequence is already off.")
            )
        require_month_over(game, anything_waits=bool(game.context().locked))

    async def apply(self, action: Action) -> None:
        game = action.game
        if self.on:
            game.state = sequence.turned_on(_campaign(game), game.context())
            await procedures.carry_on(action)
            return
        while chain := [each for each in game.running if not each.procedure.may_be_called_off]:
            await stopping.stop(action, chain[0], Closing.CALLED_OFF)
        game.state = sequence.turned_off(_campaign(game))
