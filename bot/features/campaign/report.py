"""The words for a campaign's battles and supply."""

from collections.abc import Iterator

from bot.features.campaign.words import marker_text, troops_of
from bot.features.empires.words import label_name
from bot.features.naval.words import admiral_text, ships_text
from bot.i18n import N_, _, ngettext
from bot.message import Divider, Note, listed, name, plain, signed, small, unescaped
from bot.screens import Asking, Scene, asks, describe, describes, reports
from rules.campaign.battle.aftermath import BattleSettled, Hazard, Settlement, TroopsLost
from rules.campaign.battle.drowning import ChooseDrowned, Drowned
from rules.campaign.battle.fleet_action import ChooseCommander, FleetAction
from rules.campaign.battle.line_of_battle import Officer
from rules.campaign.books.state import MAJORS
from rules.campaign.supply import ConfirmSupply, Station, Supplied, Supply
from rules.sides import by_side


@describes
def _action(action: FleetAction, scene: Scene) -> str:
    return action_text(action)


def action_text(action: FleetAction) -> str:
    fleets = by_side(
        lambda side: listed(marker_text(fleet.marker) for fleet in action.lines[side].fleets)
    )
    return _(
        "{place}: {attacker} against {defender}",
        place=plain(label_name(action.place)),
        attacker=fleets.attacker,
        defender=fleets.defender,
    )


@asks(ChooseCommander)
class Commander(Asking[ChooseCommander, Officer]):
    duty = N_("choose the commander")

    def text(self) -> str:
        return _(
            "These admirals are of equal seniority. Choose which of them commands in this battle."
        )

    def label(self, answer: Officer) -> str:
        return f"{name(answer.nation)} · {unescaped(admiral_text(answer.admiral))}"


@asks(ChooseDrowned)
class Drowning(Asking[ChooseDrowned, Drowned]):
    duty = N_("choose which troops are lost")

    def text(self) -> str:
        return _(
            "Your remaining ships cannot carry all your troops: they are **{n}** short of places. "
            "Choose which troops are lost.",
            n=self.question.places,
        )

    def label(self, answer: Drowned) -> str:
        return f"{marker_text(answer.marker)} · {_drowned(answer)}"


def _drowned(lost: Drowned) -> str:
    return troops_of(lost.corps, lost.factors, lost.troop)


@reports
def _troops_lost(event: TroopsLost, scene: Scene) -> Note:
    return Note(
        *(
            _(
                "🌊 {nation} loses {troops}.",
                nation=name(each.marker.nation),
                troops=plain(_drowned(each)),
            )
            for each in event.lost
        )
    )


@reports
def _settled(event: BattleSettled, scene: Scene) -> Note:
    return Note(
        Divider(),
        _("### For the books"),
        *(line for side in event.sides for line in _settlement(side)),
    )


def _settlement(side: Settlement) -> Iterator[str]:
    for share in side.by_nation():
        yield _(
            "**{nation}**: political points {points}, hulks {hulks}",
            nation=name(share.nation),
            points=signed(share.points),
            hulks=signed(share.hulks),
        )
    if any(share.points and share.nation not in MAJORS for share in side.by_nation()):
        yield small(_("A minor's points go to the major that controls it."))
    for toll in side.tolls:
        yield small(
            _(
                "{fleet} lost {sunk}, and has {left}.",
                fleet=marker_text(toll.marker),
                sunk=ships_text(toll.sunk),
                left=ships_text(toll.left),
            )
        )
    if side.hazard:
        yield from _hazard(side.hazard)
    for officer in side.promoted:
        yield _(
            "**{admiral}** is promoted to {rank}.",
            admiral=plain(officer.admiral.name),
            rank=officer.next_rank,
        )


def _hazard(hazard: Hazard) -> Iterator[str]:
    yield small(
        _(
            "Risk to the admirals 🎲 {dice}: one is hit only on 12.",
            dice=" + ".join(map(str, hazard.dice)),
        )
    )
    if hazard.hit is None:
        return
    admiral = plain(hazard.hit.admiral.name)
    if hazard.killed:
        yield _("**{admiral}** is killed.", admiral=admiral)
    else:
        yield ngettext(
            "**{admiral}** is wounded, and away for {n} month.",
            "**{admiral}** is wounded, and away for {n} months.",
            hazard.wound,
            admiral=admiral,
        )
    if hazard.successor_in:
        yield ngettext(
            "That costs a political point. His successor comes in {n} month.",
            "That costs a political point. His successor comes in {n} months.",
            hazard.successor_in,
        )


def _station(station: Station) -> str:
    return f"{marker_text(station.marker)} ({plain(label_name(station.place))})"


@describes
def _supply(supply: Supply, scene: Scene) -> str:
    if supply.port is None:
        return _("Supply by {fleet}", fleet=_station(supply.fleet))
    return _(
        "Invasion supply for {province}, by {fleet} from {port}",
        province=plain(supply.province),
        fleet=_station(supply.fleet),
        port=_station(supply.port),
    )


@asks(ConfirmSupply)
class Adjacency(Asking[ConfirmSupply, bool]):
    duty = N_("check the map")

    def text(self) -> str:
        return _(
            "Both have a transport. Is the first fleet beside the province, and the second in a "
            "supplying port?"
        )

    def label(self, answer: bool) -> str:
        return _("Yes") if answer else _("No")


@reports
def _supplied(event: Supplied, scene: Scene) -> Note:
    what = describe(event.supply, scene)
    return Note(f"✅ {what}" if event.holds else _("❌ Refused by the umpire: {what}", what=what))
