import random
from collections import Counter
from dataclasses import replace

import pytest

from rules.ccn import Attack, Battery, Camp, Ground, Position, Tabletop, Terrain, Unit, fight
from rules.ccn.combat.events import LeaderChecked, Rolled
from rules.ccn.combat.reactions import Reaction
from rules.ccn.troops import ALL_TROOPS, Arm
from rules.ccn.units import Tactic
from rules.refusals import Illegal
from rules.scripted import ScriptedTable
from rules.sides import Side, by_side

GUNS = [troops for troops in ALL_TROOPS if troops.profile.arm is Arm.ARTILLERY]


def any_unit(rng, among=ALL_TROOPS):
    unit = Unit.fresh(rng.choice(among))
    return replace(
        unit,
        blocks=unit.blocks and rng.randint(1, unit.blocks),
        moved=rng.choice([0, 0, 1, 2]),
        leader=unit.leader or rng.random() < 0.4,
        in_square=unit.arm is Arm.INFANTRY and rng.random() < 0.15,
        tactic=rng.choice(list(Tactic)) if rng.random() < 0.2 else None,
    )


def any_position(rng):
    terrain = rng.choice(list(Terrain)) if rng.random() < 0.4 else Terrain.OPEN
    ground = Ground(terrain, rng.random() < 0.1)
    return Position(ground, rng.random() < 0.4, rng.choice([None, None, 0, 1, 2]))


async def any_combat(rng, table):
    batteries = (Battery(any_unit(rng, GUNS), rng.randint(1, 4)),) * (rng.random() < 0.2)
    attack = Attack(by_side(lambda _: any_unit(rng)), rng.choice([1, 1, 1, 2, 3]), batteries)
    camps = by_side(
        lambda _: Camp(
            hand=rng.randint(1, 6),
            iron_will=rng.randint(0, 2),
            banners_short=rng.choice([None, 1, 2]),
        )
    )
    return await fight(table, attack, Tabletop(by_side(lambda _: any_position(rng))), camps), camps


@pytest.mark.slow
async def test_a_random_player_finishes_thousands_of_combats():
    rng, reactions = random.Random(1805), Counter()

    def answer(question):
        assert len(question.choices()) > 1, "asked with no real choice"
        assert question.defaults()[0] in question.choices()
        return rng.choice(question.choices())

    while reactions.total() < 5000:
        table = ScriptedTable(lambda sides: rng.randint(1, sides), answer)
        try:
            outcome, camps = await any_combat(rng, table)
        except Illegal:
            assert not table.rolls
            continue
        reactions[outcome.reaction] += 1
        story = "".join({Rolled: "R", LeaderChecked: "L"}.get(type(e), "") for e in table.events)
        assert "LL" not in story
        assert 1 <= story.count("R") <= 2
        for side in Side:
            fate, enemy = outcome.fates[side], outcome.fates[side.enemy]
            assert 0 <= fate.unit.blocks <= fate.before.blocks
            assert fate.iron_will_spent <= camps[side].iron_will
            destroyed = fate.before.blocks and not fate.unit.blocks
            counts = destroyed and fate.unit.troops.kind != "cossack"
            assert enemy.banners == counts + fate.leader_killed
            assert (outcome.victor is side) == (fate.banners == camps[side].banners_short)
    assert reactions.keys() == set(Reaction)
