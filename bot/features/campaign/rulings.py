"""The umpire's public decisions: the month, who controls whom, and France's government."""

from dataclasses import replace

from bot.engine.model.game import Game
from bot.engine.model.people import side_party
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Ruling
from bot.errors import Refused
from bot.features.campaign.books import admiralty_of
from bot.features.campaign.news import save
from bot.features.campaign.pages import removal_request
from bot.features.campaign.words import month_text
from bot.i18n import _
from bot.message import Note, listed, name, plain, small
from bot.screens.scene import Scene
from bot.screens.wording import describes, reports
from rules.campaign import calendar, corrections
from rules.campaign.navy import Marker, Navy
from rules.campaign.state import Campaign
from rules.empires.nations import Nation
from rules.table import UMPIRES, Event


class CampaignBegun(Event, stored_as="naval.CampaignBegun"):
    month: int


class AdmiralsCame(Event, stored_as="naval.AdmiralsCame"):
    names: tuple[str, ...]


class RemovalOwed(Event, stored_as="naval.RemovalOwed"):
    wrong: tuple[tuple[Marker, str], ...]


def require_month_over(game: Game) -> None:
    procedures.require_open(game)
    if game.running:
        raise Refused(_("Something of this month is still in play. `/game status` shows what."))


class AdvanceMonth(Ruling, stored_as="naval.AdvanceMonth"):
    to: int

    undoable = True

    def check(self, action: Action) -> None:
        require_month_over(action.game)
        if admiralty_of(action.game).campaign.month + 1 != self.to:
            raise Refused(_("The month has changed since."))

    async def apply(self, action: Action) -> None:
        before = admiralty_of(action.game)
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
        save(action, campaign)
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
        admiralty = admiralty_of(action.game)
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
        save(
            action,
            corrections.set_controller(admiralty_of(action.game), self.nation, self.controller),
        )


def _lays_open(action: Action, campaign: Campaign, navy: Navy) -> bool:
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
        save(
            action,
            corrections.set_government(admiralty_of(action.game), bonapartist=self.bonapartist),
        )


@describes
def _advance(ruling: AdvanceMonth, scene: Scene) -> str:
    return _("It is now **{month}**.", month=month_text(ruling.to))


@describes
def _controller(ruling: SetController, scene: Scene) -> str:
    if ruling.controller in (None, ruling.nation):
        return _("No other power controls {nation}.", nation=name(ruling.nation))
    assert ruling.controller
    return _(
        "{major} controls {nation}, and keeps its books.",
        major=name(ruling.controller),
        nation=name(ruling.nation),
    )


@describes
def _government(ruling: SetGovernment, scene: Scene) -> str:
    return government_text(ruling.bonapartist)


def government_text(bonapartist: bool) -> str:
    return (
        _("France's government is Bonapartist.")
        if bonapartist
        else _("France's government is not Bonapartist.")
    )


@reports
def _begun(event: CampaignBegun, scene: Scene) -> Note:
    return Note(
        _("## The campaign begins in {month}", month=month_text(event.month)),
        _(
            "Everyone sees the fleet markers, their places and their admirals. An umpire with no "
            "seat sees all the books."
        ),
        small(scene.title),
    )


@reports
def _came(event: AdmiralsCame, scene: Scene) -> Note:
    return Note(_("Admirals now available: {names}.", names=listed(map(plain, event.names))))


@reports
def _owed(event: RemovalOwed, scene: Scene) -> Note:
    return Note(removal_request(scene.game_id, list(event.wrong)), small(scene.title))
