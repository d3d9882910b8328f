"""States a scenario's objectives and special rules, for the players to read before they begin."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeVar

from bot.i18n import N_, _, ngettext
from bot.message import labelled, listed, name, plain
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.country import Country, FordRules
from rules.ccn.board.goals import Exit, Hold, Objective, Prize
from rules.ccn.board.hexes import SIDES, Hex, label
from rules.ccn.board.scenario import Scenario
from rules.ccn.troops import Arm

T = TypeVar("T")

_CONDITIONS = {
    Hold.ALL: N_("it holds {hexes}"),
    Hold.ANY: N_("it holds at least one of {hexes}"),
    Hold.MAJORITY: N_("it holds more of {hexes} than the enemy"),
    Hold.CLEARED: N_("no enemy unit is in {hexes}"),
}
_UNITS_OF = {
    None: N_("units"),
    Arm.INFANTRY: N_("infantry units"),
    Arm.CAVALRY: N_("cavalry units"),
    Arm.ARTILLERY: N_("artillery units"),
}
_FORDS = {
    FordRules(stops=True, takes_dice=True): N_("ends a move and costs dice, as usual"),
    FordRules(stops=False, takes_dice=True): N_("does not end a move"),
    FordRules(stops=True, takes_dice=False): N_("costs no dice"),
    FordRules(stops=False, takes_dice=False): N_("neither ends a move nor costs dice"),
}


def special_terms(scenario: Scenario, sides: Sequence[str]) -> list[str]:
    """A line for each rule, those that give banners first. `sides` are the names to show."""
    field, country = scenario.field, scenario.field.country
    return [
        *(_objective(each, field, sides[each.side]) for each in field.objectives),
        *(_exit(each, country, sides[each.side]) for each in field.exits),
        *(_prize(each, sides[each.side]) for each in field.prizes),
        *_armies(field, sides),
        *_mother_russia(scenario, sides),
        *_ground(country, sides),
        *_names(field),
    ]


def _grouped(values: Mapping[Hex, T]) -> dict[T, list[Hex]]:
    groups: dict[T, list[Hex]] = {}
    for place, value in values.items():
        groups.setdefault(value, []).append(place)
    return groups


def _named(called: str, hexes: Collection[Hex]) -> str:
    return f"{plain(called)} ({', '.join(map(label, hexes))})"


def _hexes(country: Country, hexes: Collection[Hex]) -> str:
    """List hexes, with those of a named place under its name."""
    places = _grouped({place: country.names.get(place, "") for place in hexes})
    nameless = places.pop("", [])
    return listed([*(_named(*each) for each in places.items()), *map(label, nameless)])


def _objective(objective: Objective, field: Battlefield, side: str) -> str:
    hexes = _hexes(field.country, objective.hexes)
    if objective == Objective(objective.side, objective.hexes):
        return _("A banner for {side} while it holds {hexes}.", side=side, hexes=hexes)
    facts = {"side": side, "condition": _(_CONDITIONS[objective.test], hexes=hexes)}
    worth = ngettext("{n} banner", "{n} banners", objective.worth)
    if objective.worth >= field.to_win:
        rule = _("Victory for {side} if {condition}.", **facts)
    elif objective.permanent:
        rule = _("{worth} for {side}, kept for good, once {condition}.", worth=worth, **facts)
    else:
        rule = _("{worth} for {side} while {condition}.", worth=worth, **facts)
    timing = (
        _("This counts at once.") if objective.at_once else _("This counts as its turn begins.")
    )
    return " ".join([rule, timing, *[_("It begins scored.")] * objective.scored])


def _scale(scale: Sequence[int]) -> str:
    *first, last = scale
    each = ngettext("{n} banner each", "{n} banners each", last)
    if not first:
        return each
    return ngettext(
        "{first} for the first, then {each}",
        "{first} for the first {n} in turn, then {each}",
        len(first),
        first=listed(map(str, first)),
        each=each,
    )


def _exit(way_out: Exit, country: Country, side: str) -> str:
    return _(
        "{side} may move {units} off the board from {hexes}: {scale}.",
        side=side,
        units=_(_UNITS_OF[way_out.arm]),
        hexes=_hexes(country, way_out.hexes),
        scale=_scale(way_out.scale),
    )


def _prize(prize: Prize, side: str) -> str:
    return _(
        "For enemy {units} destroyed, {side} wins {scale}.",
        side=side,
        units=_(_UNITS_OF[prize.arm]),
        scale=_scale(prize.scale),
    )


def _armies(field: Battlefield, sides: Sequence[str]) -> Iterator[str]:
    for side in SIDES:
        if field.iron_will[side]:
            yield _("Iron Will counters: {side} {n}.", side=sides[side], n=field.iron_will[side])
        if squares := [place for place, block in field.of(side).items() if block.unit.in_square]:
            yield _(
                "{side} begins in square at {hexes}, with cards tied up as usual.",
                side=sides[side],
                hexes=_hexes(field.country, squares),
            )
    for army in field.impetuous:
        yield _(
            "Impetuous cavalry ({army}): it must take the ground that it wins, and after its first "
            "melee ride a hex further towards the enemy's edge.",
            army=name(army),
        )
    if band := field.guerrillas:
        yield _(
            "Guerrillas for {side}. Counters at the start: {n}. Spending one cancels the card that "
            "the enemy has just played, unless he rolls a sabre. A Scout card can gain one.",
            side=sides[band.side],
            n=band.counters,
        )


def _mother_russia(scenario: Scenario, sides: Sequence[str]) -> Iterator[str]:
    if rule := scenario.mother_russia:
        gains = [
            _("fourth blocks"),
            *[_("Cossacks")] * rule.cossacks,
            *[_("field works")] * rule.works,
        ]
        yield _(
            "Mother Russia roll: before the deal, {side} rolls {n} dice for {gains}.",
            side=sides[rule.side],
            n=scenario.hands[rule.side],
            gains=listed(gains),
        )


def _ground(country: Country, sides: Sequence[str]) -> Iterator[str]:
    for side in SIDES:
        if held := [place for place, favoured in country.strongpoints.items() if side in favoured]:
            yield _(
                "{side} may ignore one more flag in {hexes}.",
                side=sides[side],
                hexes=_hexes(country, held),
            )
    if (usual := FordRules(country.fords_stop, country.fords_take_dice)) != FordRules():
        yield _("A ford {rule}.", rule=_(_FORDS[usual]))
    for rules, hexes in _grouped(country.odd_fords).items():
        yield _("At {hexes}, the ford {rule}.", hexes=_hexes(country, hexes), rule=_(_FORDS[rules]))


def _names(field: Battlefield) -> Iterator[str]:
    if places := _grouped(field.country.names):
        yield labelled(_("Places"), ", ".join(_named(*each) for each in places.items()))
    leaders = [
        _named(block.leader_name, [place])
        for side in SIDES
        for place, block in field.of(side).items()
        if block.leader_name
    ]
    if leaders:
        yield labelled(_("Leaders"), ", ".join(leaders))
