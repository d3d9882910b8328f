"""One nation's books, in the hands of someone who may open them."""

import zlib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from bot.engine.model.game import Game, Status
from bot.engine.play import procedures
from bot.errors import Refused
from bot.i18n import _
from rules.campaign.admiralty import Admiralty
from rules.campaign.flag_list import FlagList
from rules.campaign.house import CampaignRules
from rules.campaign.navy import Navy
from rules.campaign.state import Campaign
from rules.empires.nations import Nation
from rules.table import UMPIRES, Party

KIND = "campaign"


def campaign_of(game: Game) -> Campaign:
    assert isinstance(game.state, Campaign)
    return game.state


def admiralty_of(game: Game) -> Admiralty:
    assert isinstance(game.house, CampaignRules)
    locked = {lock for running in game.running for lock in running.procedure.locks()}
    campaign = campaign_of(game)
    # A rollback leaves the club's lists alone, and so can bring back an admiral struck off since.
    unfit = FlagList(campaign, game.house).unfit()
    return Admiralty(campaign.with_fleets(unfit), game.house, locked)


def open_to(game: Game, user_id: int) -> list[Nation]:
    """His own major comes first. When the game is over, all are open to anyone."""
    campaign, parties = campaign_of(game), game.parties_of(user_id)
    sees_all = UMPIRES in parties or game.status not in Status.unfinished()
    nations = [nation for nation in Nation if sees_all or campaign.party(nation) in parties]
    return sorted(nations, key=lambda nation: campaign.parties.get(nation) not in parties)


@dataclass(frozen=True)
class Books:
    game: Game
    nation: Nation
    user_id: int

    def __post_init__(self) -> None:
        if self.nation not in open_to(self.game, self.user_id):
            raise Refused(
                _(
                    "Only its player and a neutral umpire can see a nation's books. `/campaign "
                    "map` shows what everyone knows."
                )
            )

    @property
    def parties(self) -> Collection[Party]:
        return self.game.parties_of(self.user_id)

    @property
    def campaign(self) -> Campaign:
        return self.admiralty.campaign

    @cached_property
    def admiralty(self) -> Admiralty:
        return admiralty_of(self.game)

    @property
    def navy(self) -> Navy:
        return self.campaign.navies[self.nation]

    @property
    def address(self) -> tuple[int, Nation]:
        return self.game.id, self.nation

    @property
    def stamp(self) -> str:
        """Changes whenever this navy does."""
        return f"{zlib.crc32(repr(self.navy).encode()):x}"

    def require_writable(self) -> None:
        procedures.require_open(self.game)
        party = self.campaign.party(self.nation)
        if party and UMPIRES not in self.parties and self.game.has_conceded([party]):
            raise Refused(_("Your side has conceded, so its books are closed."))
