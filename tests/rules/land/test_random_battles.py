import random
from dataclasses import replace

import pytest

from rules.land import Result, Troops, fight, muster
from rules.land.troops import NOBODY
from rules.scripted import ScriptedTable, at_once
from rules.sides import Side, by_side
from tests.rules.land.random_battles import random_battle


def fought(battle, seed):
    dice = random.Random(seed)
    return at_once(fight(ScriptedTable(lambda sides: dice.randint(1, sides)), **battle))


@pytest.fixture(scope="module")
def battles():
    drawn = [random_battle(random.Random(seed), (2, 8, 30)[seed % 3]) for seed in range(300)]
    return [(battle, fought(battle, seed)) for seed, battle in enumerate(drawn)]


@pytest.mark.slow
def test_every_battle_ends_in_three_rounds_with_a_result_that_fits_who_broke(battles):
    for _battle, outcome in battles:
        broken = [side for side in Side if outcome.fates[side].broke]
        assert len(outcome.rounds) <= 3
        assert len(broken) == {Result.DRAW: 2}.get(outcome.result, outcome.winner is not None)
        assert outcome.winner not in broken
        assert outcome.result is not Result.UNDECIDED or outcome.rounds_fought == 3
    assert {outcome.result for _battle, outcome in battles} == set(Result)


@pytest.mark.parametrize("side", Side)
def test_every_factor_survives_or_is_lost_in_a_step_of_the_report(battles, side):
    for battle, outcome in battles:
        own, enemy = ([each.parts[s] for each in outcome.rounds] for s in (side, side.enemy))
        joined = [each.group.troops for part in own for each in part.arrivals if each.group]
        losses = [s.inflicted for part in enemy for s in (part.bombardment, part.fire) if s]
        losses += [Troops(guard=part.guard.lost) for part in own if part.guard]
        if outcome.pursuit and outcome.winner is side.enemy:
            losses.append(outcome.pursuit.inflicted)
        fate = outcome.fates[side]
        assert fate.lost == Troops.pooled(losses)
        assert fate.troops + fate.lost == battle["forces"][side].troops + Troops.pooled(joined)
        assert all(troops.includes(NOBODY) for troops in [*losses, *(c.troops for c in fate.left)])


def test_the_survivors_of_an_undecided_day_can_be_typed_in_again(battles):
    fates = [o.fates[s] for _battle, o in battles for s in Side if o.result is Result.UNDECIDED]
    assert fates
    for fate in fates:
        force = fate.survivors()
        assert set(muster(force.nation, force.typed_troops).contingents) == set(force.contingents)


def test_taking_the_default_each_round_is_keeping_to_the_orders(battles):
    def lapses(outcome):
        parts = [each.parts[side] for each in outcome.rounds for side in Side]
        return any(part.guard and part.guard.die is None for part in parts)

    for seed, (battle, outcome) in enumerate(battles[:100]):
        asked = by_side(lambda s, given=battle["orders"]: replace(given[s], round_by_round=True))
        again = fought(battle | {"orders": asked}, seed)
        assert again.fates == outcome.fates
        assert lapses(outcome) or again == outcome
