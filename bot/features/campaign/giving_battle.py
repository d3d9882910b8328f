"""Picking the fleets for a battle."""

from dataclasses import replace

from bot.engine import GameView
from bot.errors import Refused
from bot.features.campaign.open_navy import campaign_of
from bot.features.campaign.words import marker_text
from bot.features.empires.words import label_name
from bot.gateway import Call, reselected, route
from bot.i18n import _
from bot.message import Button, Menu, Note, Tone, menus, plain, small
from rules.campaign.books.navy import Marker
from rules.campaign.commands import GiveBattle
from rules.sides import BySide, Side, by_side
from rules.table import UMPIRES
from rules.value import Value


class Meeting(Value, stored_as="naval.Meeting"):
    game_id: int
    place: str
    markers: BySide[tuple[Marker, ...]]


async def propose(call: Call, game: GameView, place: str) -> Note:
    sides = campaign_of(game).likely_sides(place, game.parties)
    if not sides.attacker and UMPIRES not in game.parties:
        raise Refused(_("You have no fleet there."))
    meeting = Meeting(game.id, place, sides)
    return _panel(game, meeting, await call.games.drafts.save(meeting))


def _panel(game: GameView, meeting: Meeting, token: str) -> Note:
    campaign = campaign_of(game)
    fleets = campaign.contested().get(meeting.place, [])
    if not fleets:
        raise Refused(_("Those fleets are no longer together."))
    own = [f.marker.nation for f in fleets if campaign.parties[f.marker.nation] in game.parties]
    allies = {f.marker for f in fleets if any(campaign.allied(f.marker.nation, n) for n in own)}

    def pickers(side: Side) -> list[Menu]:
        options = tuple(
            (f.marker.key, " · ".join(filter(None, (marker_text(f.marker), f.admiral))))
            for f in fleets
            if side is Side.ATTACKER or f.marker not in allies
        )
        return menus(
            lambda number: pick.id(token, side, number),
            options,
            _("Pick fleets"),
            chosen=tuple(marker.key for marker in meeting.markers[side]),
            several=True,
        )

    return Note(
        _("### A battle: {place}", place=plain(label_name(meeting.place))),
        _("**Attackers**"),
        *pickers(Side.ATTACKER),
        _("**Defenders**"),
        *pickers(Side.DEFENDER),
        small(
            _(
                "Choose the fleets that fight. Each admiral brings at most two, and the rest "
                "take no part."
            )
        ),
        Button(_("Give battle"), give.id(token), Tone.MAIN),
    )


@route("meeting-pick")
async def pick(call: Call, token: str, side: Side, _menu: int = 0) -> Note:
    meeting = await call.games.drafts.load(token, Meeting)
    picked = tuple(map(Marker.of, reselected(call, (each.key for each in meeting.markers[side]))))
    others = tuple(marker for marker in meeting.markers[side.enemy] if marker not in picked)
    meeting = replace(meeting, markers=by_side(lambda each: picked if each == side else others))
    await call.games.drafts.save(meeting, token)
    return _panel(await call.games.view(meeting.game_id), meeting, token)


@route("meeting-give")
async def give(call: Call, token: str) -> Note:
    meeting = await call.games.drafts.load(token, Meeting)
    async with call.games.editing(meeting.game_id) as edit:
        await edit.use_up(token)
        is_offered = await edit.run(GiveBattle(meeting.markers))
    return Note(
        _("✅ Battle is offered.") if is_offered else _("✅ Battle is ordered."),
        _("The fleets there are locked until it is over."),
    )
