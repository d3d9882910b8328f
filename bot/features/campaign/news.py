"""The words for a campaign's news and its rulings."""

from bot.features.campaign.pages import removal_request
from bot.features.campaign.rulings import AdvanceMonth, CorrectBooks, SetController, SetGovernment
from bot.features.campaign.words import marker_text, month_text, posting_text
from bot.features.empires.words import label_name
from bot.features.naval.words import ships_text
from bot.i18n import _
from bot.message import Note, labelled, listed, name, numeral, plain, small
from bot.screens import Scene, describes, reports
from rules.campaign.books.navy import Marker, Sighting
from rules.campaign.books.state import Month
from rules.campaign.news import (
    AdmiralsCame,
    AdmiralsRemoved,
    CampaignBegun,
    Corrected,
    Extract,
    LedgerGrew,
    MapChanged,
    RemovalOwed,
)
from rules.empires.nations import Nation


def sighting_text(sighting: Sighting) -> str:
    place = plain(label_name(sighting.place))
    parts = (f"**{marker_text(sighting.marker)}**", place, plain(sighting.admiral))
    return " · ".join(filter(None, parts))


@reports
def _map_changed(event: MapChanged, scene: Scene) -> Note:
    return Note(
        *(f"⚓ {sighting_text(each)}" for each in event.changed),
        *(_("**{fleet}** leaves the board.", fleet=marker_text(each)) for each in event.gone),
    )


@reports
def _ledger_grew(event: LedgerGrew, scene: Scene) -> Note:
    return Note(
        _("### The ledger of {nation}", nation=name(event.nation)),
        *map(posting_text, event.postings),
        small(scene.title),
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
def _removed(event: AdmiralsRemoved, scene: Scene) -> Note:
    names = listed(map(plain, event.names))
    return Note(_("Taken off, after a month on the wrong fleet: {names}.", names=names))


@reports
def _owed(event: RemovalOwed, scene: Scene) -> Note:
    return Note(removal_request(scene.game_id, list(event.wrong)), small(scene.title))


@describes
def _correct(ruling: CorrectBooks, scene: Scene) -> str:
    return _("The books of {nation} are corrected in private.", nation=name(ruling.nation))


@describes
def _month(month: Month, scene: Scene) -> str:
    return month_text(month.number)


@reports
def _corrected(event: Corrected, scene: Scene) -> Note:
    return Note(
        _("⚖️ The umpire has corrected the books of {nation}.", nation=name(event.nation)),
        _("Before: {extract}", extract=_extract_text(event.nation, event.was)),
        _("Now: {extract}", extract=_extract_text(event.nation, event.now)),
        small(scene.title),
    )


def _extract_text(nation: Nation, extract: Extract) -> str:
    parts = [f"{name(stock)} **{numeral(n)}**" for stock, n in extract.stocks.items()]
    fleet = marker_text(Marker(nation, extract.number)) if extract.number else ""
    if extract.ships is not None:
        where = month_text(extract.ready) if extract.ready else fleet or _("Reserve")
        parts += [where, f"**{ships_text(extract.ships)}**"]
    if service := extract.service:
        back = _("Back in {month}", month=month_text(service.away_until))
        standing = _("Dead") if service.dead else back if service.away_until else _("Serving")
        promotions = labelled(_("Promotions so far"), service.promotions)
        parts += [f"**{plain(extract.admiral)}**", standing, fleet or _("no fleet"), promotions]
    return " · ".join(parts)
