"""The umpire's decisions: the month, who controls whom, the government, and corrections."""

from dataclasses import replace

from bot.engine import PublicGame, Ruling, side_party
from bot.engine.model import Game
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.i18n import _
from rules.campaign import calendar, corrections
from rules.campaign.admiralty import Admiralty
from rules.campaign.books.navy import Navy
from rules.campaign.books.state import CampaignState
from rules.campaign.news import AdmiralsCame, RemovalOwed, news
from rules.empires.nations import Nation
from rules.table import UMPIRES
from rules.view import Viewer


def _admiralty(game: Game) -> Admiralty:
    assert isinstance(game.state, CampaignState)
    return Admiralty.of(game.state, game.context())


def _save(action: Action, after: CampaignState) -> None:
    before, action.game.state = action.game.state, after
    assert isinstance(before, CampaignState)
    assert action.caller
    by = Viewer(frozenset(action.game.parties_of(action.caller.user_id)))
    for event, audience in news(before, after, by):
        action.tell(event, audience)


def require_month_over(game: PublicGame, *, anything_waits: bool) -> None:
    game.require_open()
    if anything_waits:
        raise Refused(_("Something of this month is still in play. `/game status` shows what."))


class AdvanceMonth(Ruling, stored_as="naval.AdvanceMonth"):
    to: int

    undoable = True

    def check(self, action: Action) -> None:
        require_month_over(action.game, anything_waits=bool(action.game.running))
        if _admiralty(action.game).campaign.month + 1 != self.to:
            raise Refused(_("The month has changed since."))

    async def apply(self, action: Action) -> None:
        before = _admiralty(action.game)
        campaign = calendar.next_month(before.campaign, before.house, before.locked)
        after = replace(before, campaign=campaign)
        came = tuple(
            each
            for nation in Nation
            for each in after.flags.available(nation)
            if each not in before.flags.available(nation)
        )
        if came:
            action.tell(AdmiralsCame(came))
        _save(action, campaign)
        # In private, and with no wait: the channel would learn which fleet is the dearest.
        for nation in Nation:
            if owed := after.owed(nation):
                action.tell(
                    RemovalOwed(tuple((fleet.marker, fleet.admiral) for fleet in owed)),
                    campaign.party(nation) or UMPIRES,
                )


class SetController(Ruling, stored_as="naval.SetController"):
    nation: Nation
    controller: Nation | None

    undoable = True

    def check(self, action: Action) -> None:
        admiralty = _admiralty(action.game)
        after = corrections.set_controller(admiralty, self.nation, self.controller)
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

    async def apply(self, action: Action) -> None:
        _save(
            action,
            corrections.set_controller(_admiralty(action.game), self.nation, self.controller),
        )


def _lays_open(action: Action, campaign: CampaignState, navy: Navy) -> bool:
    """Whether books that others have kept come to the caller, or to a seat that he could take."""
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


class SetGovernment(Ruling, stored_as="naval.SetGovernment"):
    bonapartist: bool

    undoable = True

    async def apply(self, action: Action) -> None:
        _save(
            action,
            corrections.set_government(_admiralty(action.game), bonapartist=self.bonapartist),
        )


class CorrectBooks(Ruling, stored_as="naval.CorrectBooks"):
    """Says only whose, since every ruling is public."""

    nation: Nation

    undoable = True

    def check(self, action: Action) -> None:
        if not action.actor.is_neutral_umpire:
            raise Refused(_("Only an umpire who has never had a seat can correct a secret."))

    async def apply(self, action: Action) -> None:
        """A command makes the change, once this is on record."""
