"""How often a game comes to wait for another person, and that this shows nothing of a hand."""

import random
from dataclasses import replace
from itertools import groupby, product

import pytest

from bot.features.ccn.board.scenarios import shipped
from rules.ccn.board.play.turn import Deal, Decided
from rules.ccn.combat.presets import Preset
from rules.ccn.combat.questions import (
    USUAL,
    OnFirstStrike,
    OnMelee,
    ReactInSecret,
    StandingOrders,
)
from rules.ccn.combat.reactions import Reaction
from rules.scripted import ScriptedTable, at_once
from rules.table import Interval, Party
from tests.harness.random_player import answer


class Instructed(ScriptedTable):
    """Both sides have the same instructions, and answer the rest at random."""

    def __init__(self, orders, seed):
        self._orders, self._chance = orders, random.Random(seed)
        super().__init__(lambda sides: self._chance.randint(1, sides), self._reply)
        self.questions, self.waited_for, self.turns = [], [], 0

    def _reply(self, question):
        self.questions.append(question)
        if (instructed := self._orders.answer(question)) is not None:
            return instructed
        self.waited_for.append(question.to)
        return answer(question, self._chance, self)


def played(scenario, orders, seed):
    table = Instructed(orders, seed)
    result = at_once(Deal(scenario, (Party("south"), Party("north")), None).play(table))
    while not isinstance(result, Decided):
        table.state, turn = at_once(result.follow(Interval(table), None))
        table.turns += 1
        result = at_once(turn.play(table))
    return table


def waits_a_turn(orders, seeds=(1815,)):
    games = [played(scenario, orders, seed) for scenario in shipped().values() for seed in seeds]
    waits = sum(len(list(groupby(game.waited_for))) for game in games)
    return waits / sum(game.turns for game in games)


@pytest.mark.parametrize("preset", [Preset.HOLD, Preset.CAREFUL])
@pytest.mark.slow
def test_a_preset_leaves_little_more_than_one_wait_a_turn(preset):
    assert 1 <= waits_a_turn(preset.orders) <= 1.15


@pytest.mark.slow
def test_the_same_count_is_far_higher_without_a_preset():
    assert waits_a_turn(StandingOrders()) > 1.7
    assert waits_a_turn(USUAL) > 1.15


def test_no_instructions_wait_or_not_according_to_the_hand():
    game = played(next(iter(shipped().values())), StandingOrders(), 1805)
    melees = [each for each in game.questions if isinstance(each, ReactInSecret)]
    answers = set()
    for question, melee, rule in product(melees, OnMelee, OnFirstStrike):
        orders = StandingOrders(melee, first_strike=rule)
        others = tuple(each for each in question.options if each is not Reaction.FIRST_STRIKE)
        without = orders.answer(replace(question, options=others))
        holding = orders.answer(replace(question, options=(*others, Reaction.FIRST_STRIKE)))
        assert without in (None, *others)
        assert holding is without or (without and holding is Reaction.FIRST_STRIKE)
        answers.add(holding)
    assert answers >= {None, Reaction.STAND, Reaction.FIRST_STRIKE}
