"""One nation's books, as they are open on someone's screen."""

from dataclasses import dataclass

from bot.engine import GameView
from bot.features.empires.finding import house_of
from rules.campaign.books.navy import Navy
from rules.campaign.faults import CampaignFault
from rules.campaign.house import CampaignRules
from rules.campaign.view import CampaignView, NavyView
from rules.empires.nations import Nation
from rules.refusals import Illegal

KIND = "campaign"


def campaign_of(game: GameView) -> CampaignView:
    assert isinstance(game.own, CampaignView)
    return game.own


@dataclass(frozen=True)
class OpenNavy:
    game: GameView
    nation: Nation

    def __post_init__(self) -> None:
        if self.nation not in self.campaign.navies:
            raise Illegal(CampaignFault.NOT_YOUR_BOOKS)

    @property
    def campaign(self) -> CampaignView:
        return campaign_of(self.game)

    @property
    def view(self) -> NavyView:
        return self.campaign.navies[self.nation]

    @property
    def navy(self) -> Navy:
        return self.view.navy

    @property
    def house(self) -> CampaignRules:
        return house_of(self.game, CampaignRules)

    @property
    def address(self) -> tuple[int, Nation]:
        return self.game.id, self.nation
