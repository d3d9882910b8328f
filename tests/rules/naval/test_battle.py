import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice.pool import Roll
from rules.empires.nations import Nation
from rules.naval import Chit, Force, HouseRules, Result, Ships, fight, muster
from rules.naval.admirals import Admiral
from rules.naval.combat.losses import sunk_by
from rules.naval.house import ManoeuvreRule
from rules.scripted import ScriptedTable, listed_dice
from rules.sides import BySide, Side

fleets = st.builds(Ships, *[st.integers(0, 3) | st.integers(0, 40)] * 4).filter(lambda s: s.total)
admirals = st.builds(Admiral, st.just(""), st.integers(0, 5), st.integers(0, 5), st.just("D"))
forces = st.builds(Force, st.sampled_from(Nation), admirals, fleets, st.booleans())
houses = st.builds(HouseRules, st.sampled_from(ManoeuvreRule), st.booleans())
sides = st.tuples(
    forces, st.sampled_from(Chit), st.lists(st.integers(1, 6), min_size=6, max_size=6)
)


class OwnDice(ScriptedTable):
    """Each side rolls from its own list, whichever role it has."""

    def __init__(self, dice):
        super().__init__(None)
        self.dice = {side: iter(faces) for side, faces in zip(Side, dice, strict=True)}

    async def roll(self, key, dice, by, **_):
        return Roll((next(self.dice[key.rpartition("/")[2]]),), 0)


def battle(first, second, house):
    forces, chits, dice = zip(first, second, strict=True)
    return asyncio.run(fight(OwnDice(dice), BySide(*forces), BySide(*chits), house))


@settings(max_examples=300)
@given(sides, sides, houses)
@pytest.mark.slow
def test_every_battle_ends_with_ships_and_hulks_conserved(first, second, house):
    outcome = battle(first, second, house)
    assert 1 <= len(outcome.rounds) <= 3
    for side in Side:
        left = outcome.fates[side].force.ships
        for round_ in (each for each in outcome.rounds if each.fire):
            assert min(round_.fire[side].sunk.counts().values()) >= 0
            left -= round_.fire[side].sunk
        if outcome.pursuit and side is not outcome.winner:
            left -= outcome.pursuit.sunk
        assert left == outcome.fates[side].ships
        assert min(left.counts().values()) >= 0
    fates = [outcome.fates[side] for side in Side]
    assert sum(fate.hulks for fate in fates) == sum(
        fate.sunk.line + fate.sunk.heavy for fate in fates
    )


@settings(max_examples=300)
@given(sides, sides, houses)
@pytest.mark.slow
def test_swapping_the_sides_mirrors_the_result(first, second, house):
    outcome, mirror = battle(first, second, house), battle(second, first, house)
    assert outcome.fates == BySide(mirror.fates.defender, mirror.fates.attacker)
    assert outcome.winner == (mirror.winner and mirror.winner.enemy)
    assert (outcome.result is Result.EVADED) == (mirror.result is Result.EVADED)


@pytest.mark.parametrize(
    ("factors", "ships", "sunk"),
    [
        (1, Ships(1, 1, 2, 1), Ships(transports=1)),
        (3, Ships(1, 1, 2, 1), Ships(1, 0, 2, 1)),
        (2, Ships(1, 0, 3), Ships(1, 0, 2)),
        (3, Ships(1, 0, 3), Ships(1, 0, 3)),
    ],
)
def test_ties_go_to_the_cheapest_factor_and_an_odd_frigate_sinks_last(factors, ships, sunk):
    assert sunk_by(factors, ships) == sunk


async def melee(house, *dice):
    both = BySide(muster("britain", "10S"), muster("france", "10S", "Truguet"))
    table = ScriptedTable(listed_dice([*dice, *[1] * 10]))
    return await fight(table, both, BySide(Chit.MELEE, Chit.MELEE), house)


async def test_an_opposed_manoeuvre_goes_to_the_higher_sum():
    dice = (1, 1, 6, 1)
    assert (await melee(HouseRules(), *dice)).rounds[1].manoeuvre.winner is Side.DEFENDER
    opposed = await melee(HouseRules(ManoeuvreRule.OPPOSED), *dice)
    assert opposed.rounds[1].manoeuvre.winner is Side.ATTACKER


async def test_the_national_modifier_helps_britain_alone():
    fire = (await melee(HouseRules(national_modifiers=True), 3, 3)).rounds[0].fire
    assert (fire.attacker.volley.row, fire.defender.volley.row) == (4, 3)
