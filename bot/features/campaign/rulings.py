"""The umpire's decisions: the month, who controls whom, the government, and corrections."""

from abc import abstractmethod
from dataclasses import replace

from bot.engine import PublicGame, Ruling, side_party
from bot.engine.model import Game
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.i18n import _
from rules.campaign import corrections, points
from rules.campaign.admiralty import Admiralty
from rules.campaign.books.diplomacy import Relation
from rules.campaign.books.navy import Navy
from rules.campaign.books.state import CampaignState
from rules.campaign.month.new_month import next_month
from rules.campaign.news import ruling_news
from rules.empires.nations import Nation
from rules.view import Viewer


def _admiralty(game: Game) -> Admiralty:
    assert isinstance(game.state, CampaignState)
    return Admiralty.of(game.state, game.context())


class BooksRuling(Ruling):
    """A ruling that changes the campaign's state, and tells each audience its news."""

    undoable = True

    @abstractmethod
    def change(self, admiralty: Admiralty) -> CampaignState: ...

    async def apply(self, action: Action) -> None:
        before, admiralty = action.game.state, _admiralty(action.game)
        assert isinstance(before, CampaignState)
        assert action.caller
        after = action.game.state = self.change(admiralty)
        by = Viewer(frozenset(action.game.parties_of(action.caller.user_id)))
        for event, audience in ruling_news(before, replace(admiralty, campaign=after), by):
            action.tell(event, audience)
        await procedures.refresh(action)


def require_month_over(game: PublicGame, *, anything_waits: bool) -> None:
    game.require_open()
    if anything_waits:
        raise Refused(_("Something of this month is still in play. `/game status` shows what."))


class AdvanceMonth(BooksRuling, stored_as="naval.AdvanceMonth"):
    to: int

    def require_possible(self, game: Game) -> None:
        require_month_over(game, anything_waits=bool(game.running))
        if _admiralty(game).campaign.month + 1 != self.to:
            raise Refused(
                _(
                    "The month has changed since that button was made. `/campaign advance` gives "
                    "a new one."
                )
            )

    def change(self, admiralty: Admiralty) -> CampaignState:
        return next_month(admiralty.campaign, admiralty.house, admiralty.locked)


class SetController(BooksRuling, stored_as="naval.SetController"):
    nation: Nation
    controller: Nation | None

    def check(self, action: Action) -> None:
        admiralty = _admiralty(action.game)
        after = self.change(admiralty)
        decides_alone = self.authority(action) is not None
        if (
            decides_alone
            and not action.actor.is_neutral_umpire
            and any(
                _lays_open(action, after, navy)
                for navy in after.navies.values()
                if navy.controller is not admiralty.campaign.navies[navy.nation].controller
            )
        ):
            raise Refused(
                _("That could open another player's books to you. It takes an umpire with no seat.")
            )

    def change(self, admiralty: Admiralty) -> CampaignState:
        return corrections.set_controller(admiralty, self.nation, self.controller)


def _lays_open(action: Action, campaign: CampaignState, navy: Navy) -> bool:
    """Whether a navy that another player has run would pass to the caller, or an empty seat."""
    game, party = action.game, campaign.party(navy.nation)
    if party is None:
        return False
    holders = {person.number for person in game.addresses(party).values()}
    others = {
        side_party(side)
        for person in game.people
        if person.number != action.actor.number
        for side in person.sides_held
    }
    return (not holders or action.actor.number in holders) and any(
        campaign.parties[major] in others - {party} for major in navy.past_controllers
    )


class SetGovernment(BooksRuling, stored_as="naval.SetGovernment"):
    bonapartist: bool

    def change(self, admiralty: Admiralty) -> CampaignState:
        return corrections.set_government(admiralty, bonapartist=self.bonapartist)


class SetRelations(BooksRuling, stored_as="campaign.SetRelations"):
    """Enter wars, alliances and enforced peaces as they stand, at no cost in points."""

    relations: tuple[Relation, ...]

    def change(self, admiralty: Admiralty) -> CampaignState:
        campaign = admiralty.campaign
        return replace(campaign, diplomacy=campaign.diplomacy.with_relations(self.relations))


class SetPoints(BooksRuling, stored_as="campaign.SetPoints"):
    political: dict[Nation, int]
    victory: dict[Nation, int]
    goals: dict[Nation, int]
    why: str

    positional = True

    def check(self, action: Action) -> None:
        points.require_public(_admiralty(action.game).campaign)

    def change(self, admiralty: Admiralty) -> CampaignState:
        campaign = admiralty.campaign
        return points.set_points(campaign, self.political, self.victory, self.goals, self.why)


class EnterNavies(Ruling, stored_as="campaign.EnterNavies"):
    """Records whose navies were entered from a list. The command that follows holds the secrets."""

    nations: tuple[Nation, ...]

    undoable = True

    def check(self, action: Action) -> None:
        CorrectBooks(self.nations[0]).check(action)

    async def apply(self, action: Action) -> None:
        """Do nothing."""


class CorrectBooks(Ruling, stored_as="naval.CorrectBooks"):
    """Records that a nation's books were corrected, but not how, since every ruling is public."""

    nation: Nation

    undoable = True

    def check(self, action: Action) -> None:
        if not action.actor.is_neutral_umpire:
            raise Refused(_("Only an umpire who has never had a seat can correct a secret."))

    async def apply(self, action: Action) -> None:
        """Do nothing: the command that follows this ruling makes the change."""
