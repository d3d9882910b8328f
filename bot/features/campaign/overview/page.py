"""The page that `/campaign map` shows: all that is public."""

from collections import defaultdict
from collections.abc import Iterator

from bot.engine import GameView
from bot.features.campaign.book_forms.forms import OVERVIEW
from bot.features.campaign.month.standing import standing_button
from bot.features.campaign.month.umpiring import sequence_offer
from bot.features.campaign.navy_list import pages as navy_list
from bot.features.campaign.news import government_text
from bot.features.campaign.open_navy import campaign_of
from bot.features.campaign.overview import own_points, umpire_forms
from bot.features.campaign.overview.picture import picture
from bot.features.campaign.overview.words import pair_text
from bot.features.campaign.places import place_with_kind
from bot.features.campaign.words import marker_text, month_text
from bot.gateway import Call
from bot.i18n import _
from bot.message import Divider, Note, listed, name, numeral, plain, small
from rules.campaign.books.diplomacy import Stance
from rules.campaign.books.navy import Sighting
from rules.campaign.books.places import Place, PlaceKind
from rules.campaign.books.position import Phase
from rules.campaign.books.state import MAJORS
from rules.campaign.view import CampaignView
from rules.names import fold
from rules.table import UMPIRES


@OVERVIEW.route
async def show(call: Call, game_id: int) -> Note:
    return overview(call, await call.games.view(game_id))


def overview(call: Call, game: GameView) -> Note:
    campaign = campaign_of(game)
    phase = name(campaign.position.phase) if campaign.position else ""
    return Note(
        "### " + " · ".join(filter(None, (month_text(campaign.month).capitalize(), phase))),
        _awaited(game),
        Note(*_relations(campaign)),
        _points(campaign) if campaign.scores else None,
        Divider(),
        Note(*_places(campaign)) or _("No fleet is on the board. `/campaign navy` forms one."),
        small("\n".join([*_subjects(campaign), government_text(campaign.bonapartist)])),
        None if game.is_over else _buttons(call, game),
    )


def _awaited(game: GameView) -> str:
    """Name the powers that are awaited, and say who comes after those whose turn it is."""
    campaign = campaign_of(game)
    owing = {prompt.to for wait in game.waits for prompt in wait.owed}
    powers = [m for m in MAJORS if campaign.power(m) is m and campaign.parties[m] in owing]
    lines = [_("⏳ Waiting for {powers}", powers=listed(map(name, powers)))] if powers else []
    if campaign.position and (later := campaign.position.turns[1:]):
        order = ", ".join(" + ".join(map(name, group)) for group in later)
        lines.append(small(_("Then: {powers}", powers=order)))
    return "\n".join(lines)


def _relations(campaign: CampaignView) -> Iterator[str]:
    diplomacy = campaign.diplomacy
    for pair in diplomacy.pairs(Stance.WAR):
        yield "⚔️ " + _("{pair} at war", pair=pair_text(pair))
    for pair in diplomacy.pairs(Stance.ALLIED):
        yield "🤝 " + _("{pair} allied", pair=pair_text(pair))
    for pair in diplomacy.pairs(Stance.COMBINED):
        yield "🤝 " + _("{pair} allied, and moving together", pair=pair_text(pair))
    if campaign.position and not diplomacy.pairs(Stance.WAR):
        yield _("Nobody is at war.")
    for each in diplomacy.relations:
        if each.peace_until > campaign.month:
            who, month = pair_text(each.between), month_text(each.peace_until)
            yield small(_("{pair}: no war before {month}", pair=who, month=month))


def _points(campaign: CampaignView) -> Note:
    now, goals = campaign.scores[-1], campaign.diplomacy.goals
    lines = (
        _(
            "**{power}** · {political} PP · {victory} VP",
            power=name(power),
            political=numeral(now.political[power]),
            victory=numeral(now.victory[power]),
        )
        + (f" · {_('goal {n}', n=goals[power])}" if power in goals else "")
        for power in MAJORS
    )
    return Note(
        Divider(),
        *lines,
        small(_("PP political points · VP victory points")),
        picture(campaign.scores) if campaign.scores[1:] else None,
    )


def _places(campaign: CampaignView) -> Iterator[str]:
    """List the fleets by place. A box comes beside its port, so that a blockade shows."""
    by_place = defaultdict[Place, list[str]](list)
    for each in campaign.sightings:
        by_place[campaign.gazetteer.read(each.place)].append(_fleet(campaign, each))
    for place in sorted(by_place, key=lambda each: (fold(each.name), each.kind is PlaceKind.BOX)):
        yield "\n".join([f"⚓ **{place_with_kind(place)}**", *by_place[place]])


def _fleet(campaign: CampaignView, fleet: Sighting) -> str:
    ships = campaign.open_strengths.get(fleet.marker, "")
    return " · ".join(filter(None, (marker_text(fleet.marker), str(ships), plain(fleet.admiral))))


def _subjects(campaign: CampaignView) -> Iterator[str]:
    for nation, major in campaign.controllers.items():
        if major and major is not nation:
            yield _("{major} controls {nation}", major=name(major), nation=name(nation))


def _buttons(call: Call, game: GameView) -> Note:
    campaign = campaign_of(game)
    is_set_up = campaign.position is None or campaign.position.phase is Phase.SET_UP
    has_unformed_navy = any(not books.fleets for books in campaign.navies.values())
    has_say = game.has_say(call.caller)
    may_list = UMPIRES in game.parties or (is_set_up and has_unformed_navy)
    return Note(
        own_points.button(game),
        standing_button(game),
        navy_list.button(game.id) if may_list else None,
        umpire_forms.buttons(game) if has_say else None,
        sequence_offer(game) if has_say and not campaign.position else None,
    )
