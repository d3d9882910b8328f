"""How to meet an attack: the reaction to a melee, and the flags to ignore."""

from math import inf

from rules.ccn.board.computer.forecast import forecast
from rules.ccn.board.computer.outlook import Outlook
from rules.ccn.board.computer.placing import in_combat, worth_of_going
from rules.ccn.board.computer.stakes import Fighter
from rules.ccn.board.progress import Progress
from rules.ccn.board.retreats import retreats
from rules.ccn.combat.questions import IgnoreFlags, React
from rules.ccn.combat.reactions import Reaction
from rules.refusals import Illegal


def reaction(question: React, progress: Progress, outlook: Outlook) -> Reaction:
    """The reaction with the best odds, less the price of a square or of the card."""
    situation, weights = question.situation, outlook.weights
    if situation is None:
        return question.defaults()[0]
    attack, positions, blocks = situation.attack, situation.field.positions, progress.field.blocks
    trace = progress.trail[-1 - len(attack.batteries)]
    attacker = Fighter(blocks[trace.start], trace.start, positions.attacker)
    defender = Fighter(blocks[trace.end], trace.end, positions.defender)
    prices = {Reaction.SQUARE: weights.square, Reaction.FIRST_STRIKE: weights.first_strike}

    def harm(option: Reaction) -> float:
        try:
            found = forecast(attack, situation.field, option)
        except Illegal:  # There are too many dice for exact odds.
            return inf
        return outlook.stakes.gain(found, attacker, defender) + prices.get(option, 0)

    # The card is weighed even if it is not held, or the time taken would show whether it is.
    harms = {option: harm(option) for option in {*question.options, Reaction.FIRST_STRIKE}}
    return min(question.options, key=harms.__getitem__)


def flags_to_ignore(question: IgnoreFlags, progress: Progress, outlook: Outlook) -> int:
    """Stand and battle back, unless the unit would be much safer further back."""
    field, unit, weights = progress.field, question.unit, outlook.weights
    start = in_combat(progress, outlook.side, unit.troops)
    if start is None:
        return question.free

    def worth(ignored: int) -> float:
        owed = unit.troops.hexes_for(question.flags - ignored)
        made, ends = retreats(field, start, owed if question.room else 0)
        ground = max(worth_of_going(field, start, end, outlook) for end in ends)
        cornered = (owed - made) * weights.banner
        counters = max(ignored - question.free, 0) * weights.iron_will
        return ground + weights.battle_back * unit.blocks * (not owed) - cornered - counters

    return max(question.options, key=worth)
