"""The forms for wars, alliances, points and goals. All are public, so an umpire who plays may."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from bot.engine import GameView, Ruling
from bot.errors import Refused
from bot.features.campaign.book_forms.forms import OVERVIEW, Typed
from bot.features.campaign.open_navy import campaign_of
from bot.features.campaign.overview.typed_lists import TypedLists, dated_pair, pair, total
from bot.features.campaign.overview.words import pair_text
from bot.features.campaign.rulings import SetPoints, SetRelations
from bot.features.campaign.words import month_text
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Field, Form, Note, name
from bot.screens import keeping_text, refilled, ruling_reply
from rules.campaign.books.diplomacy import Relation, Stance
from rules.campaign.books.state import MAJORS
from rules.campaign.points import PointsFault
from rules.campaign.view import CampaignView
from rules.empires.nations import Nation
from rules.refusals import Illegal

Topic = Literal["relations", "points"]

_ALLIED = (Stance.ALLIED, Stance.COMBINED)


def buttons(game: GameView) -> Note:
    topics: list[Topic] = ["relations", "points"] if campaign_of(game).scores else ["relations"]
    return Note(*(Button(_title(topic), open_form.id(game.id, topic)) for topic in topics))


def _title(topic: Topic) -> str:
    return _("Wars and alliances") if topic == "relations" else _("Points and goals")


def _edition(campaign: CampaignView, topic: Topic) -> str:
    """A checksum of what the form is filled with, which it must not write back over a change."""
    diplomacy = campaign.diplomacy
    shown = diplomacy.relations if topic == "relations" else (campaign.scores[-1:], diplomacy.goals)
    return f"{zlib.crc32(repr(shown).encode()):x}"


def _campaign(call: Call, game: GameView, topic: Topic) -> CampaignView:
    game.require_say(call.caller)
    game.require_unfinished()
    if topic == "points" and not campaign_of(game).scores:
        raise Illegal(PointsFault.NOT_PUBLIC)
    return campaign_of(game)


@route("campaign-public-form")
async def open_form(call: Call, game_id: int, topic: Topic, token: str = "") -> Form:
    campaign = _campaign(call, await call.games.view(game_id), topic)
    fields = _relation_fields(campaign) if topic == "relations" else _point_fields(campaign)
    form_id = submit.id(game_id, topic, _edition(campaign, topic))
    return await refilled(call, Form(_title(topic), tuple(fields), form_id), token)


@route("campaign-public-sent")
async def submit(call: Call, game_id: int, topic: Topic, edition: str) -> Note:
    read: Callable[[CampaignView, Typed], Ruling] = _relations if topic == "relations" else _points
    async with (
        keeping_text(call, partial(open_form.id, game_id, topic)) as typed,
        call.games.editing(game_id) as edit,
    ):
        campaign = _campaign(call, edit.view, topic)
        if edition != _edition(campaign, topic):
            raise Refused(
                _("That changed while the form was open, so nothing was entered."),
                Note(Button(_title(topic), open_form.id(game_id, topic))),
            )
        made = await edit.decide(read(campaign, typed))
    if not made:
        return ruling_reply(call, edit.view, made)
    return Note(_("✅ Done."), await OVERVIEW.show(call, game_id))


def _list_field(key: str, label: str, lines: Iterable[str], hint: str = "") -> Field:
    return Field(key, label, hint, value="\n".join(lines), required=False, max_length=2000)


def _relation_fields(campaign: CampaignView) -> Iterator[Field]:
    diplomacy, hint = campaign.diplomacy, _("A pair on each line, such as Britain-France")
    yield _list_field("wars", _("Wars"), map(pair_text, diplomacy.pairs(Stance.WAR)), hint)
    yield _list_field("alliances", _("Alliances"), map(pair_text, diplomacy.pairs(*_ALLIED)), hint)
    truces = (
        f"{pair_text(each.between)} {month_text(each.peace_until)}"
        for each in diplomacy.relations
        if each.peace_until > campaign.month
    )
    yield _list_field("truces", _("No war before"), truces, _("Austria-France July 1807"))


def _relations(campaign: CampaignView, typed: Typed) -> SetRelations:
    lists, diplomacy = TypedLists(), campaign.diplomacy
    wars, alliances = lists.read(typed["wars"], pair), lists.read(typed["alliances"], pair)
    truces = lists.read(typed["truces"], dated_pair)
    lists.problems += [
        _("{pair} cannot be at war and also allied or bound to peace.", pair=pair_text(each))
        for each in wars
        if each in alliances or each in truces
    ] + [
        _("{pair}: only major powers make alliances.", pair=pair_text(each))
        for each in alliances
        if set(each) - set(MAJORS)
    ]
    lists.require_sound()
    changed = []
    for between in sorted({*wars, *alliances, *truces, *diplomacy.pairs(*Stance)}):
        old = diplomacy.relation(*between)
        if old.peace_until <= campaign.month:
            old = replace(old, peace_until=0)
        allied = old.stance if old.stance in _ALLIED else Stance.ALLIED
        at_peace = allied if between in alliances else Stance.NEUTRAL
        new = Relation(between, Stance.WAR if between in wars else at_peace, truces.get(between, 0))
        changed += [new] * (new != old)
    if not changed:
        raise Refused(_("That changes nothing."))
    return SetRelations(tuple(changed))


def _point_fields(campaign: CampaignView) -> Iterator[Field]:
    now = campaign.scores[-1]
    for key, label, totals in (
        ("political", _("Political points"), now.political),
        ("victory", _("Victory points"), now.victory),
        ("goals", _("Goals, in victory points (0 for none)"), campaign.diplomacy.goals),
    ):
        yield _list_field(key, label, (f"{name(each)} {totals.get(each, 0)}" for each in MAJORS))
    yield Field("why", _("Why, for the channel"), max_length=80)


def _points(campaign: CampaignView, typed: Typed) -> SetPoints:
    lists, now = TypedLists(), campaign.scores[-1]

    def changes(key: str, old: Mapping[Nation, int]) -> dict[Nation, int]:
        totals = lists.read(typed[key], partial(total, negative=key != "goals"))
        return {power: n for power, n in totals.items() if n != old.get(power, 0)}

    political, victory = changes("political", now.political), changes("victory", now.victory)
    goals = changes("goals", campaign.diplomacy.goals)
    lists.require_sound()
    if not (political or victory or goals):
        raise Refused(_("That changes nothing."))
    return SetPoints(political, victory, goals, typed["why"])
