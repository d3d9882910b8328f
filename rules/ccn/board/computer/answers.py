"""The computer's answer to each question of a game."""

from dataclasses import replace
from typing import Any

from rules.ccn.board.computer import defence, placing
from rules.ccn.board.computer.attacks import best_strike
from rules.ccn.board.computer.card_choice import card_to_keep, card_to_play, is_worth_cancelling
from rules.ccn.board.computer.outlook import Outlook
from rules.ccn.board.computer.planning import Planner
from rules.ccn.board.computer.weights import Weights
from rules.ccn.board.play.contest import BoardView
from rules.ccn.board.play.guerrillas import GainGuerrilla, SpendGuerrilla
from rules.ccn.board.play.questions import (
    CommandUnits,
    CutSupply,
    KeepCard,
    Plan,
    PlayCard,
    RallyUnit,
    Retreat,
    TakeGround,
)
from rules.ccn.board.progress import Progress
from rules.ccn.combat.questions import IgnoreFlags, React
from rules.table import Question


def answer(question: Question[Any], view: BoardView, weights: Weights) -> object:
    """Choose an answer. The same question and view always give the same one."""
    progress, side = view.progress, view.parties.index(question.to)
    outlook = Outlook(progress, side, weights)
    match question:
        case PlayCard():
            return card_to_play(question, progress, outlook)
        case KeepCard():
            return card_to_keep(question.cards, progress.hands[side] + 1)
        case SpendGuerrilla():
            return is_worth_cancelling(question.card, question.counters, progress, weights)
        case GainGuerrilla():
            return True
        case CommandUnits():
            return _command(progress, outlook)
        case React():
            return defence.reaction(question, progress, outlook)
        case IgnoreFlags():
            return defence.flags_to_ignore(question, progress, outlook)
        case Retreat():
            return placing.retreat(question, progress, outlook)
        case TakeGround():
            return placing.advance(question, progress, outlook)
        case RallyUnit():
            return min(question.hexes, key=lambda place: progress.field.blocks[place].unit.blocks)
        case CutSupply():
            return placing.unit_to_cut_off(question, progress, outlook)
    return question.defaults()[0]


def _command(progress: Progress, outlook: Outlook) -> Plan:
    """All its orders and moves with its first attack, and after that one attack at a time."""
    plan = Plan()
    if not (progress.combats or progress.moves):
        manoeuvre = Planner(progress.ordering(()), outlook).plan(progress.licence)
        plan = Plan(picks=manoeuvre.picks, moves=manoeuvre.moves)
    strike = best_strike(plan.stages(progress)[-1], outlook.stakes)
    # Only an empty plan ends the turn.
    return replace(plan, strike=strike) if strike or plan.moves else Plan()
