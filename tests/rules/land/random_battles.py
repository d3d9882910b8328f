"""Legal land battles, drawn from a seed."""

import random
from dataclasses import fields

from rules.land import Force, Ground, Guard, HouseRules, Orders, Terrain, Troops
from rules.land.contingents import Contingent, merged
from rules.land.countries import Country
from rules.land.leaders import Leader
from rules.land.orders import Reinforcement, legal_chits
from rules.land.troops import ARMS
from rules.sides import Side, by_side

POWERS = list(Country)[:7]


def random_battle(rng: random.Random, size: int, groups: int = 2) -> dict:
    """Return the arguments of `fight` and of `chances`, with up to `size` factors of a type."""
    switches = [each.name for each in fields(HouseRules) if each.type is bool]
    flipped = {name: not getattr(HouseRules, name) for name in switches if rng.random() < 0.15}
    house = HouseRules(**flipped)
    forces = by_side(lambda _side: _force(rng, size))
    return {
        "forces": forces,
        "orders": by_side(lambda side: _orders(rng, side, forces[side], house, groups)),
        "ground": Ground(rng.choice(list(Terrain)), rng.random() < 0.3),
        "house": house,
        "day": rng.choice([1, 1, 1, 2, 4]),
    }


def _troops(rng: random.Random, size: int) -> Troops:
    return Troops.of({arm: rng.randint(1, size) for arm in rng.sample(ARMS, rng.randint(2, 5))})


def _force(rng: random.Random, size: int) -> Force:
    nations = [rng.choice(POWERS), *rng.sample(list(Country), rng.randint(0, 1))]
    leader = Leader(rng.randint(0, 5), rng.randint(0, 5), rng.randint(1, 4))
    return Force(
        nations[0],
        merged(Contingent(nation, _troops(rng, size)) for nation in nations),
        rng.randint(1, 6),
        leader if rng.random() < 0.8 else None,
        rng.random() < 0.3,
    )


def _orders(rng: random.Random, side: Side, force: Force, house: HouseRules, groups: int) -> Orders:
    shift = rng.randint(0, house.guard_shift(force.nation))
    return Orders(
        rng.choice(legal_chits(side, force)),
        lose=tuple(rng.sample(ARMS, rng.randint(0, 3))),
        guard=Guard(rng.randint(1, 3), shift) if shift else None,
        reinforcements=tuple(
            Reinforcement((Contingent(force.nation, _troops(rng, 3)),), rng.randint(0, 5))
            for _ in range(rng.randint(0, groups))
        ),
    )
