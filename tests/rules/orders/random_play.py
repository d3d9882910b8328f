"""Random moves by the French and the umpire, and battles played with them."""

import random
from contextlib import suppress

from rules.orders import markers, succession, umpiring
from rules.orders.dispatches import sending
from rules.orders.house import OrderTest
from rules.orders.model.dispatch import Carriage, Stage
from rules.orders.model.orders import Task
from rules.orders.model.roster import Formation
from rules.orders.muster import muster
from rules.orders.umpiring import Turnout
from rules.refusals import Illegal, Malformed
from tests.rules.orders.field import (
    ANN,
    ARMY,
    BOB,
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


def aim_any(rng, field):
    field.keep(markers.aim(field.army, field.army.units(), rng.choice(["the mill", "the wood"])))


def kill_any(rng, field):
    field.keep(succession.kill(field.army, field[any_name(rng, field)], field.turn))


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
