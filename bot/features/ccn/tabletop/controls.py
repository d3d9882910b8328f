"""What can be adjusted about a unit on the panel."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.features.ccn.words import (
    blocks_text,
    dice_text,
    hand_text,
    hexes_text,
    iron_will_text,
    range_text,
    room_text,
)
from bot.i18n import _
from bot.message import name
from rules.ccn import Terrain
from rules.ccn.combat.count import MELEE
from rules.ccn.combat.reactions import Reaction
from rules.ccn.tabletop.pieces import ATTACKER, DEFENDER, Piece
from rules.ccn.tabletop.procedures import Combat
from rules.ccn.troops import Arm, Army
from rules.ccn.units import Tactic
from rules.sides import Side

_MOST_COUNTERS = 12


@dataclass(frozen=True)
class Control:
    """A menu, or a switch if it has a label. Each option holds the piece that it would give."""

    name: str
    options: Mapping[str, tuple[str, Piece]]
    chosen: str
    label: str = ""


def _with(value: Any, path: str, new: object) -> Any:
    field, _dot, rest = path.partition(".")
    return replace(value, **{field: _with(getattr(value, field), rest, new) if rest else new})


def _menu(piece: Piece, path: str, now: object, labels: Mapping[Any, str]) -> Control:
    options = {str(value): (label, _with(piece, path, value)) for value, label in labels.items()}
    return Control(path.rpartition(".")[2], options, str(now))


def _switch(piece: Piece, path: str, now: bool, label: str) -> Control:
    return replace(_menu(piece, path, now, {True: label, False: label}), label=label)


def controls(piece: Piece, index: int, combat: Combat, *, both_sides: bool) -> Iterator[Control]:
    unit, position = piece.unit, piece.position
    if unit.arm is not Arm.LEADER:
        blocks = {n: blocks_text(n) for n in range(unit.troops.most_blocks, 0, -1)}
        yield _menu(piece, "unit.blocks", unit.blocks, blocks)
    terrains = {each: name(each) for each in Terrain}
    yield _menu(piece, "position.ground.terrain", position.ground.terrain, terrains)
    if index != DEFENDER:
        yield from _ordered(piece, is_battery=index != ATTACKER)
    if index in (ATTACKER, DEFENDER) and unit.arm is not Arm.LEADER:
        yield from _under_fire(piece, list(Side)[index], combat, both_sides)
    yield _switch(piece, "position.ground.works", position.ground.works, _("Behind works"))


def _ordered(piece: Piece, *, is_battery: bool) -> Iterator[Control]:
    unit = piece.unit
    if is_battery or piece.range > MELEE:
        nearest = MELEE if is_battery else MELEE + 1
        ranges = range(nearest, max(unit.troops.profile.range, piece.range) + 1)
        yield _menu(piece, "range", piece.range, {n: range_text(n) for n in ranges})
    moves = {n: _("moved {hexes}", hexes=hexes_text(n)) for n in (1, 2, 3)}
    yield _menu(piece, "unit.moved", unit.moved, {0: _("did not move"), **moves})

    def carded(tactic: Tactic | None = None, bonus: int = 0) -> Piece:
        led = unit.leader or tactic is Tactic.LEADERSHIP
        return replace(piece, unit=replace(unit, tactic=tactic, card_bonus=bonus, leader=led))

    cards = {"0": (_("no card bonus"), carded())}
    cards |= {
        tactic.value: (name(tactic), carded(tactic))
        for tactic in Tactic
        if carded(tactic).unit.can_be_ordered_by(tactic)
    }
    cards |= {
        str(n): (_("another card: +{dice}", dice=dice_text(n)), carded(None, n)) for n in (1, 2, 3)
    }
    yield Control("card", cards, str(unit.tactic or unit.card_bonus))


def _under_fire(piece: Piece, side: Side, combat: Combat, both_sides: bool) -> Iterator[Control]:
    unit, position, camp = piece.unit, piece.position, combat.camps[side]
    rooms = {room: room_text(room) for room in (None, *range(6))}
    yield _menu(piece, "position.retreat_room", position.retreat_room, rooms)
    if unit.troops.army is Army.PRUSSIAN:
        counters = {n: iron_will_text(n) for n in range(_MOST_COUNTERS + 1)}
        yield _menu(piece, "iron_will", camp.iron_will, counters)
    if side is Side.DEFENDER and combat.attack.is_melee:
        if combat.attack.is_charge_on_infantry:
            hands = {n: hand_text(n) for n in range(9)}
            yield _menu(piece, "hand", camp.hand, hands)
        if both_sides:
            reactions = {
                r: name(r) if r else _("reaction: decide later") for r in (None, *Reaction)
            }
            yield _menu(piece, "reaction", piece.reaction, reactions)
    yield _switch(piece, "unit.leader", unit.leader, _("Leader"))
    yield _switch(piece, "position.supported", position.supported, _("Supported"))
    if unit.arm is Arm.INFANTRY:
        yield _switch(piece, "unit.in_square", unit.in_square, _("In square"))
