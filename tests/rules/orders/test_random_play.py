import cProfile
import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.engine.formats.codec import decode, encode
from rules.dice.notation import MAX_DICE
from rules.orders.battle import Battle
from rules.orders.model.dispatch import Carriage, Happening
from rules.orders.model.orders import Task
from rules.orders.muster import muster
from rules.orders.turn import Revealed
from rules.orders.view import Phase
from rules.table import EVERYONE, UMPIRES
from tests.rules.orders.field import (
    BRITISH,
    FRENCH,
    opening,
    roster,
    then,
)
from tests.rules.orders.random_play import (
    aim_any,
    any_battle,
    import_any,
    kill_any,
    mark_any,
    meddle,
    record_any,
    write_any,
)


@pytest.mark.slow
async def test_random_play_only_ever_refuses_and_its_state_can_be_stored():
    happened = Counter()
    for seed in range(25):
        rng = random.Random(seed)
        plays = (rng, [write_any, meddle]), (rng, [mark_any, record_any, import_any])
        async for field in any_battle(seed, seed % 2 == 0, *plays):
            stored = json.dumps(encode(field.battle, Battle))
            assert decode(json.loads(stored), Battle) == field.battle
            for unit in field.army.units():
                task = field.army.instruction(unit).task
                assert not field.army.post(unit).order or field.army.roster[unit].arm in task.arms
        for key in field.army.dispatches:
            happened.update(mention.what for mention in field.known(key, UMPIRES))
    assert happened.keys() == set(Happening)


def apart_from_tests(event):
    """An open reveal says whether any morale test is due, which does depend on the orders."""
    is_open_reveal = isinstance(event, Revealed) and not event.blind
    return replace(event, tests_due=False) if is_open_reveal else event


async def enemys_view(seed, blind, secret):
    secrets, public = [write_any, meddle], [mark_any, record_any]
    if blind:
        secrets += [*public, aim_any, kill_any]
    plays = (random.Random(secret), secrets), (random.Random(seed), public)
    return [
        (
            [*map(apart_from_tests, field.table.told[EVERYONE]), *field.table.told[BRITISH]],
            field.next,
            field.battle.army(BRITISH),
            [key for key in field.army.dispatches if field.known(key, BRITISH)],
            # A player who makes a hidden roll of his own is told its number.
            len(field.table.rolls),
        )
        async for field in any_battle(seed, blind, *plays)
    ]


@pytest.mark.slow
async def test_what_the_enemy_knows_does_not_depend_on_my_secrets():
    for seed in range(8):
        blind = seed % 2 == 0
        assert await enemys_view(seed, blind, "one") == await enemys_view(seed, blind, "another")


async def three_turns(units):
    rows = [f"  B{n}: brigade\n" * (n % 10 == 0) + f"    U{n}: infantry\n" for n in range(units)]
    outline = "Army: army\n" + "".join(rows)
    field = await opening(outline=outline, enemy=outline, blind=True)
    field.order("Army", Task.HOLD, alternative=then(Task.DEFEND, turns=1))
    await field.until(1)
    field.order("Army", Task.ATTACK)
    field.order("Army", Task.DEFEND, via=Carriage.IN_PERSON)
    field.mark("all move; B0 U11 fire")
    await field.until(3, Phase.PLAY)
    assert all(field.known(key, FRENCH) for key in field.army.dispatches)
    assert all(0 < len(roll.faces) <= MAX_DICE for roll in field.table.rolls)
    muster(field.army, roster(outline))


async def calls_for(units):
    with cProfile.Profile() as profile:
        await three_turns(units)
    return sum(each.callcount for each in profile.getstats())


@pytest.mark.slow
async def test_the_cost_of_a_battle_grows_only_with_its_size():
    assert await calls_for(1200) < 10 * await calls_for(150)
