"""Picking the fleets for a battle."""

from dataclasses import replace

from bot.engine.model.game import Game
from bot.engine.play import procedures
from bot.errors import Refused
from bot.features.campaign.books import admiralty_of, campaign_of
from bot.features.campaign.words import marker_text
from bot.gateway.call import Call
from bot.gateway.router import chosen, offered, route
from bot.i18n import _
from bot.message import Button, Menu, Note, Tone, menus, plain, small
from bot.screens import drafts
from rules.campaign.admiralty import Admiralty
from rules.campaign.fleet_action import FleetAction
from rules.campaign.navy import Fleet, Marker
from rules.sides import BySide, Side, by_side
from rules.table import UMPIRES, Party
from rules.value import Value


class Meeting(Value, stored_as="naval.Meeting"):
    game_id: int
    place: str
    markers: BySide[tuple[Marker, ...]]


def contested(game: Game) -> dict[str, list[Fleet]]:
    """The places in which fleets of different powers lie."""
    campaign, places = campaign_of(game), dict[str, list[Fleet]]()
    for fleet in campaign.fleets():
        places.setdefault(fleet.place, []).append(fleet)
    return {
        place: fleets
        for place, fleets in places.items()
        if len({campaign.power(f.marker.nation) for f in fleets}) > 1
    }


async def propose(call: Call, game: Game, place: str) -> Note:
    campaign, parties = campaign_of(game), game.parties_of(call.caller.user_id)
    markers = [fleet.marker for fleet in contested(game)[place]]
    own = tuple(marker for marker in markers if campaign.party(marker.nation) in parties)
    if not own and UMPIRES not in parties:
        raise Refused(_("You have no fleet there."))
    others = tuple(marker for marker in markers if own and marker not in own)
    meeting = Meeting(game.id, place, BySide(own, others))
    return _panel(game, meeting, await drafts.save(call, meeting))


def _panel(game: Game, meeting: Meeting, token: str) -> Note:
    fleets = contested(game).get(meeting.place, [])
    if not fleets:
        raise Refused(_("Those fleets are no longer together."))
    options = tuple(
        (f.marker.key, " · ".join(filter(None, (marker_text(f.marker), f.admiral)))) for f in fleets
    )

    def pickers(side: Side) -> list[Menu]:
        return menus(
            lambda number: pick.id(token, side, number),
            options,
            _("Pick fleets"),
            chosen=tuple(marker.key for marker in meeting.markers[side]),
            several=True,
        )

    return Note(
        _("### A battle: {place}", place=plain(meeting.place)),
        _("**Attackers**"),
        *pickers(Side.ATTACKER),
        _("**Defenders**"),
        *pickers(Side.DEFENDER),
        small(_("Each admiral brings at most two fleets, and nothing reinforces.")),
        Button(_("Give battle"), give.id(token), Tone.MAIN),
    )


@route("meeting-pick")
async def pick(call: Call, token: str, side: str, *_menu: str) -> Note:
    meeting, in_menu = await drafts.load(call, token, Meeting), offered(call)
    elsewhere = (marker for marker in meeting.markers[Side(side)] if marker.key not in in_menu)
    picked = (*elsewhere, *map(Marker.of, chosen(call)))
    others = tuple(marker for marker in meeting.markers[Side(side).enemy] if marker not in picked)
    meeting = replace(meeting, markers=by_side(lambda each: picked if each == side else others))
    await drafts.save(call, meeting, token)
    return _panel(await call.engine.read(meeting.game_id, call.caller), meeting, token)


@route("meeting-give")
async def give(call: Call, token: str) -> Note:
    meeting = await drafts.load(call, token, Meeting)
    async with call.engine.act(meeting.game_id, call.caller) as action:
        admiralty, parties = admiralty_of(action.game), action.game.parties_of(call.caller.user_id)
        attackers = (admiralty.campaign.party(marker.nation) for marker in meeting.markers.attacker)
        challenger = next((party for party in attackers if party in parties), None)
        if challenger is None and UMPIRES not in parties:
            raise Refused(_("One of the attacking fleets must be yours."))
        await drafts.use_up(action, token)
        battle = FleetAction.between(
            _with_stand_ins(admiralty, action.game),
            by_side(lambda side: meeting.markers[side]),
            challenger,
        )
        if not all(_is_played(action.game, party) for party in battle.parties()):
            raise Refused(
                _(
                    "One of those fleets has no player, and there is no neutral umpire to command "
                    "it. Give it one first, with `/game seat` or `/campaign control`."
                )
            )
        await procedures.begin(action, battle)
    return Note(
        _("✅ Battle is offered.") if challenger else _("✅ Battle is ordered."),
        _("The fleets there are locked until it is over."),
    )


def _is_played(game: Game, party: Party) -> bool:
    return bool(game.addresses(party)) or game.is_computers(party)


def _with_stand_ins(admiralty: Admiralty, game: Game) -> Admiralty:
    """The umpire commands for an empty seat, as he does for a minor that nobody controls."""
    parties = {
        major: party if _is_played(game, party) else UMPIRES
        for major, party in admiralty.campaign.parties.items()
    }
    return replace(admiralty, campaign=replace(admiralty.campaign, parties=parties))
