"""The 70 cards, and where each is."""

from dataclasses import field, replace
from enum import StrEnum, auto

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import Hex, Section
from rules.data_files import read_chart
from rules.dice.pool import Pool
from rules.table import Party, Table
from rules.value import Value

_CHART = {row["card"]: row for row in read_chart("rules.ccn", "cards")}


class Card(StrEnum):
    SCOUT_LEFT = auto()
    SCOUT_CENTRE = auto()
    SCOUT_RIGHT = auto()
    PROBE_LEFT = auto()
    PROBE_CENTRE = auto()
    PROBE_RIGHT = auto()
    ATTACK_LEFT = auto()
    ATTACK_CENTRE = auto()
    ATTACK_RIGHT = auto()
    ASSAULT_LEFT = auto()
    ASSAULT_CENTRE = auto()
    ASSAULT_RIGHT = auto()
    COORDINATED_ADVANCE = auto()
    FLANK_ATTACK = auto()
    FORWARD = auto()
    RECON_IN_FORCE = auto()
    BAYONET_CHARGE = auto()
    BOMBARD = auto()
    CAVALRY_CHARGE = auto()
    COUNTER_ATTACK = auto()
    ELAN = auto()
    FIRE_AND_HOLD = auto()
    FIRST_STRIKE = auto()
    FORCE_MARCH = auto()
    COLD_STEEL = auto()
    GRANDE_MANOEUVRE = auto()
    LEADERSHIP = auto()
    RALLY = auto()
    SHORT_SUPPLY = auto()

    @property
    def is_scout(self) -> bool:
        return self.startswith("scout")

    @property
    def mirrored(self) -> "Card":
        swap = {"left": "right", "right": "left"}
        return Card("_".join(swap.get(word, word) for word in self.split("_")))

    def orders(self, command: int) -> dict[Section, int]:
        """The orders that it gives in each section, which are none for a tactic card."""
        cells = {section: _CHART[self][section] for section in Section}
        return {
            section: command if cell == "command" else int(cell)
            for section, cell in cells.items()
            if cell
        }


FULL_DECK = tuple(card for card in Card for _ in range(int(_CHART[card]["copies"])))
_ORDER = {card: index for index, card in enumerate(Card)}


def in_order(*cards: Card) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


class Pack(Value, stored_as="ccn.Pack"):
    """Where every card is. The deck is never shuffled: a hidden die picks each card from it."""

    deck: tuple[Card, ...] = FULL_DECK
    discards: tuple[Card, ...] = ()
    hands: tuple[tuple[Card, ...], tuple[Card, ...]] = ((), ())
    aside: dict[Hex, tuple[int, Card]] = field(default_factory=dict)
    """The card that each square ties up, with its owner, by the square's hex."""

    def _holding(self, side: int, hand: tuple[Card, ...]) -> "Pack":
        return replace(self, hands=(hand, self.hands[1]) if side == 0 else (self.hands[0], hand))

    def owned_by(self, side: int) -> int:
        """How many cards a side has, counting those that its squares tie up."""
        return len(self.hands[side]) + sum(owner == side for owner, _card in self.aside.values())

    def given(self, side: int, card: Card) -> "Pack":
        return self._holding(side, in_order(*self.hands[side], card))

    def played(self, side: int, card: Card) -> "Pack":
        return self._holding(side, without(self.hands[side], card)).discarding(card)

    def discarding(self, card: Card) -> "Pack":
        return replace(self, discards=(*self.discards, card))

    def gathered(self) -> "Pack":
        return replace(self, deck=in_order(*self.deck, *self.discards), discards=())

    async def draw(self, table: Table, key: str, by: Party) -> tuple["Pack", Card]:
        pack = self if self.deck else self.gathered()
        card = await _at_random(table, key, by, pack.deck)
        return replace(pack, deck=without(pack.deck, card)), card

    async def set_aside(self, table: Table, key: str, by: Party, side: int, square: Hex) -> "Pack":
        card = await _at_random(table, key, by, self.hands[side])
        pack = self._holding(side, without(self.hands[side], card))
        return replace(pack, aside=self.aside | {square: (side, card)})

    def settled(self, field: Battlefield) -> "Pack":
        """Give back each card whose square is gone."""
        standing = {place for place, block in field.blocks.items() if block.unit.in_square}
        pack = replace(self, aside={p: each for p, each in self.aside.items() if p in standing})
        for place in self.aside.keys() - standing:
            pack = pack.given(*self.aside[place])
        return pack


async def _at_random(table: Table, key: str, by: Party, cards: tuple[Card, ...]) -> Card:
    return cards[(await table.roll(key, Pool(1, len(cards)), by, hidden=True)).faces[0] - 1]
