"""The umpire's decisions about the sequence, the diplomacy and the victory points."""

from dataclasses import replace

from bot.engine import Closing, Ruling
from bot.engine.model import Game
from bot.engine.play import procedures, stopping
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.campaign.rulings import BooksRuling, require_month_over
from bot.i18n import _
from rules.campaign.admiralty import Admiralty
from rules.campaign.books.diplomacy import Relation
from rules.campaign.books.state import CampaignState
from rules.campaign.month import sequence
from rules.empires.nations import Nation


def _campaign(game: Game) -> CampaignState:
    assert isinstance(game.state, CampaignState)
    return game.state


class RunSequence(Ruling, stored_as="campaign.RunSequence"):
    on: bool

    undoable = True

    def require_possible(self, game: Game) -> None:
        if self.on == bool(_campaign(game).position):
            raise Refused(_("That is so already."))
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


class SetRelation(BooksRuling, stored_as="campaign.SetRelation"):
    relation: Relation

    def change(self, admiralty: Admiralty) -> CampaignState:
        campaign = admiralty.campaign
        return replace(campaign, diplomacy=campaign.diplomacy.with_relations([self.relation]))


class SetVictoryPoints(BooksRuling, stored_as="campaign.SetVictoryPoints"):
    power: Nation
    points: int
    goal: int
    """0 for none."""

    def change(self, admiralty: Admiralty) -> CampaignState:
        old = admiralty.campaign.diplomacy
        goals = {power: n for power, n in (old.goals | {self.power: self.goal}).items() if n}
        points = old.victory_points | {self.power: self.points}
        return replace(
            admiralty.campaign, diplomacy=replace(old, victory_points=points, goals=goals)
        )
