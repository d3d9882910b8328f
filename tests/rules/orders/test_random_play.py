import json
import random
from collections import Counter
from contextlib import suppress
from time import process_time

from bot.engine.formats.codec import decode, encode
from rules.dice.notation import MAX_DICE
from rules.orders import umpiring
from rules.orders.battle import Battle
from rules.orders.dispatches import sending
from rules.orders.house import OrderTest
from rules.orders.model.dispatch import Carriage, Happening, Stage
from rules.orders.model.orders import Task
from rules.orders.model.roster import Formation
from rules.orders.muster import muster
from rules.orders.umpiring import Turnout
from rules.orders.view import Phase
from rules.refusals import Illegal, Malformed
from rules.table import EVERYONE, UMPIRES
from tests.rules.orders.field import (
    ANN,
    ARMY,
    BOB,
    BRITISH,
    FRENCH,
    VERBS,
    opening,
    roster,
    then,
)

PLAYERS = [FRENCH, ANN, BOB]
EDITIONS = [
    ARMY,
    ARMY.replace("light_infantry", "infantry"),
    ARMY.replace("Lefranc", "Morel").replace("Hussars: light_cavalry", "Hussars: artillery"),
]


def any_name(rng, field):
    return rng.choice(field.names(field.army.roster.under()))


def write_any(rng, field):
    tasks = [Task.ATTACK, Task.HOLD, rng.choice(list(Task))]
    trigger = rng.choice([{"turns": rng.randint(0, 2)}, {"event": "a rocket"}])
    field.order(
        any_name(rng, field),
        rng.choice(tasks),
        by=rng.choice(PLAYERS),
        via=rng.choice([None, Carriage.IN_PERSON, Carriage.VOICE]) if field.turn else None,
        paces=[rng.randint(0, 500) for _ in range(rng.choice([0, 0, 1, 2]))],
        alternative=rng.choice([None, then(rng.choice(tasks), **trigger)]),
    )


def meddle(rng, field):
    if not field.army.dispatches:
        return
    key, turn = rng.choice(list(field.army.dispatches)[-6:]), field.turn
    rng.choice(
        [
            lambda: field.pass_on(key),
            lambda: field.grant(key),
            lambda: field.do(sending.claim, key, turn),
            lambda: field.do(sending.leave, key),
            lambda: field.do(sending.write_down, key, turn),
            lambda: field.do(umpiring.retime, key, turn, turn + rng.randint(-1, 2)),
            lambda: field.do(umpiring.doom, key, rng.choice([None, Stage.LOST, Stage.CAPTURED])),
        ]
    )()


def mark_any(rng, field):
    words = [any_name(rng, field), rng.choice(["", "", "all", "1/", ";"]), rng.choice(list(VERBS))]
    field.mark(" ".join(words))


def record_any(rng, field):
    field.record(any_name(rng, field), rng.choice([*Turnout, *Formation]))


def import_any(rng, field):
    if rng.random() < 0.2:
        field.keep(muster(field.army, roster(rng.choice(EDITIONS))).army)


async def any_battle(seed, blind, *kinds_of_play):
    """Each kind of play has its own generator, so that one can vary while the others do not."""
    house = random.Random(seed).choice(list(OrderTest))
    field = await opening(commands={"1st Division": ANN, "Lapisse": BOB}, test=house, blind=blind)
    for _ in range(11):
        for rng, actions in kinds_of_play:
            for _ in range(8):
                with suppress(Illegal, Malformed):
                    rng.choice(actions)(rng, field)
        field.table.dice = kinds_of_play[0][0].choices(range(1, 7), k=20)
        yield await field.step()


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


async def enemys_view(seed, blind, secret):
    secrets, public = [write_any, meddle], [mark_any, record_any]
    if blind:
        secrets += public
    plays = (random.Random(secret), secrets), (random.Random(seed), public)
    return [
        (
            [*field.table.told[EVERYONE], *field.table.told[BRITISH]],
            field.next,
            field.battle.army(BRITISH),
            [key for key in field.army.dispatches if field.known(key, BRITISH)],
            # A player who makes a hidden roll of his own is told its number.
            len(field.table.rolls),
        )
        async for field in any_battle(seed, blind, *plays)
    ]


async def test_what_the_enemy_knows_does_not_depend_on_my_secrets():
    for seed in range(8):
        blind = seed % 2 == 0
        assert await enemys_view(seed, blind, "one") == await enemys_view(seed, blind, "another")


async def seconds_for(units):
    rows = [f"  B{n}: brigade\n" * (n % 10 == 0) + f"    U{n}: infantry\n" for n in range(units)]
    outline = "Army: army\n" + "".join(rows)
    started = process_time()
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
    return process_time() - started


async def test_the_cost_of_a_battle_grows_only_with_its_size():
    assert await seconds_for(3200) < 24 * await seconds_for(400)
