import random
from dataclasses import replace

import pytest

from rules.ccn import Attack, Camp, Tabletop
from rules.ccn.combat.odds import odds
from rules.ccn.combat.presets import Preset
from rules.ccn.combat.questions import OnMelee, Situation, StandingOrders
from rules.ccn.combat.reactions import Reaction
from rules.ccn.combat.risk import could_destroy
from rules.ccn.troops import Arm
from rules.refusals import Illegal
from rules.sides import BySide, by_side
from tests.harness.ccn import fought, piece
from tests.rules.ccn.combat.test_random_play import any_position, any_unit

LINE, HORSE = "french line", "french light cavalry"
WEAK_LINE = piece("british line", blocks=2)


async def reaction_of(orders, attacker, defender, holds=True):
    camps = Camp(), Camp(holds_first_strike=holds)
    combat = await fought(attacker, defender, reaction=None, camps=camps)
    return orders.answer(combat.asked[0])


@pytest.mark.parametrize(
    ("preset", "attacker", "defender", "holding", "without"),
    [
        ("hold", WEAK_LINE, LINE, "first_strike", "stand"),
        ("hold", "british light cavalry", LINE, "first_strike", "square"),
        ("hold", "british line", HORSE, "first_strike", "stand"),
        ("careful", WEAK_LINE, LINE, "stand", "stand"),
        ("careful", WEAK_LINE, piece(LINE, blocks=2), "first_strike", "stand"),
        ("careful", "british light cavalry", piece(LINE, blocks=1), "square", "square"),
        ("careful", "british line", HORSE, "retire", "retire"),
        ("watchful", "british line", LINE, "first_strike", "stand"),
        ("watchful", "british line", HORSE, None, None),
        ("none", "british line", LINE, None, None),
    ],
)
async def test_how_each_preset_meets_a_melee(preset, attacker, defender, holding, without):
    orders = Preset(preset).orders
    assert await reaction_of(orders, attacker, defender) == holding
    assert await reaction_of(orders, attacker, defender, holds=False) == without


async def test_first_strike_is_never_played_for_one_who_holds_his_own_cards():
    assert await reaction_of(Preset.HOLD.orders, WEAK_LINE, LINE, holds=None) is Reaction.STAND


@pytest.mark.parametrize("melee", [OnMelee.NO_FIRST_STRIKE, OnMelee.TAKE_COVER, OnMelee.STAND])
async def test_instructions_that_do_not_mention_first_strike_keep_the_card(melee):
    assert await reaction_of(StandingOrders(melee), LINE, WEAK_LINE) is Reaction.STAND


@pytest.mark.slow
def test_a_unit_could_be_destroyed_exactly_when_the_odds_say_so():
    rng, verdicts = random.Random(1809), []
    while len(verdicts) < 80:
        units = by_side(lambda _: any_unit(rng))
        attacker = replace(units.attacker, blocks=min(units.attacker.blocks, 2), leader=False)
        attack = Attack(BySide(attacker, units.defender))
        field = Tabletop(by_side(lambda _: any_position(rng)))
        if units.defender.arm is Arm.LEADER or (
            units.defender.in_square and attacker.arm is Arm.CAVALRY
        ):
            continue  # These are never offered First Strike.
        try:
            found = odds(Situation(attack, field, BySide(Camp(), Camp())))
        except Illegal:
            continue
        verdicts.append(could_destroy(attack, field))
        assert verdicts[-1] == any(not each.fates.defender.unit.blocks for each in found)
    assert 10 < sum(verdicts) < 70
