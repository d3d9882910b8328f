"""Which card to play, which of two to keep, and which of the enemy's to cancel."""

from collections.abc import Sequence

from rules.ccn.board.cards import Card
from rules.ccn.board.computer.outlook import Outlook
from rules.ccn.board.computer.planning import Planner
from rules.ccn.board.computer.weights import Weights
from rules.ccn.board.ordering import Licence, licence
from rules.ccn.board.play.questions import PlayCard
from rules.ccn.board.progress import Progress
from rules.dice.faces import BATTLE, Symbol

_AN_ORDER = 0.08
"""What one order usually gains."""
_WORTH_IN_ORDERS = {
    Card.BAYONET_CHARGE: 5,
    Card.BOMBARD: 3,
    Card.CAVALRY_CHARGE: 4,
    Card.COLD_STEEL: 4,
    Card.COUNTER_ATTACK: 3,
    Card.ELAN: 4,
    Card.FIRE_AND_HOLD: 4,
    Card.FIRST_STRIKE: 4,
    Card.FORCE_MARCH: 3,
    Card.GRANDE_MANOEUVRE: 2,
    Card.LEADERSHIP: 3,
    Card.RALLY: 3,
    Card.SHORT_SUPPLY: 2,
}
_RALLIED = 0.5
"""About the chance that a die of Rally finds a block to restore, if there are enough missing."""


def usual_worth(card: Card, command: int) -> float:
    """What a card gains in an ordinary turn, and so what it is worth to keep."""
    return _AN_ORDER * (sum(card.orders(command).values()) or _WORTH_IN_ORDERS[card])


def card_to_keep(cards: Sequence[Card], command: int) -> Card:
    return max(cards, key=lambda card: usual_worth(card, command))


def card_to_play(question: PlayCard, progress: Progress, outlook: Outlook) -> Card:
    """Judge every card roughly, then plan a whole turn with the most promising."""
    planner, command, weights = Planner(progress, outlook), len(question.cards), outlook.weights
    effects = {
        card: question.counter if question.counter and card is Card.COUNTER_ATTACK else card
        for card in question.choices()
    }
    orders = {card: _likely_orders(progress, effect, command) for card, effect in effects.items()}
    besides = {
        card: _worth_without_orders(effect, command, progress, outlook)
        - weights.saving * usual_worth(card, command)
        for card, effect in effects.items()
    }
    promising = sorted(effects, key=lambda card: -planner.promise(orders[card]) - besides[card])
    return max(
        promising[: weights.plans], key=lambda card: planner.plan(orders[card]).gain + besides[card]
    )


def is_worth_cancelling(card: Card, counters: int, progress: Progress, weights: Weights) -> bool:
    """Whether to spend a guerrilla on the card. The more it has, the less it asks of each."""
    theirs = Outlook(progress, progress.side, weights)
    orders = _likely_orders(progress, card, progress.hands[progress.side] + 1)
    return Planner(progress, theirs).promise(orders) > weights.guerrilla * (1 + 1 / counters)


def _likely_orders(progress: Progress, card: Card, command: int) -> Licence:
    """What a card allows. For Elan, each face is supposed to come up in its turn."""
    faces = tuple(Symbol(BATTLE.faces[die % len(BATTLE.faces)]) for die in range(command))
    return licence(progress.field, progress.side, card, command, faces)


def _worth_without_orders(card: Card, command: int, progress: Progress, outlook: Outlook) -> float:
    if card is Card.RALLY:
        own = progress.field.of(progress.side).values()
        missing = sum(block.strength - block.unit.blocks for block in own)
        return min(missing, command) * _RALLIED * (outlook.weights.block + _AN_ORDER)
    if card is Card.SHORT_SUPPLY:
        return 2 * _AN_ORDER
    return _AN_ORDER / 2 if card.is_scout else 0
