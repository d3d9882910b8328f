import gc
import random
from collections import Counter
from fractions import Fraction
from itertools import product
from statistics import fmean, stdev

import pytest

from rules.empires.nations import Nation
from rules.naval import Chit, Force, HouseRules, Result, Ships, fight, muster
from rules.naval.admirals import Admiral
from rules.naval.house import ManoeuvreRule
from rules.naval.odds.forecast import MAX_SHIPS_FOR_ODDS, Forecast, Odds, odds_table
from rules.naval.odds.lots import Lot
from rules.naval.sheets import Sheet, rows_of
from rules.refusals import Illegal
from rules.scripted import ScriptedTable, listed_dice
from rules.sides import BySide, Side, by_side


async def enumerated(forces, chits, house, faces=range(1, 7)):
    """Fights every battle that these equally likely faces can give."""
    chances, lost, throws = dict.fromkeys(Result, 0), Counter(), [()]
    while throws:
        dice = throws.pop()
        try:
            outcome = await fight(ScriptedTable(listed_dice(dice)), forces, chits, house)
        except Illegal:  # Out of dice.
            throws += [(*dice, face) for face in faces]
            continue
        chance = Fraction(1, len(faces) ** len(dice))
        chances[outcome.result] += chance
        lost.update({side: chance * outcome.fates[side].sunk.total for side in Side})
    return Odds(chances, by_side(lost.__getitem__))


def firing_once_on(attacker, defender):
    """A chit matrix in which every battle is evaded after one round."""
    first = {"a_fires_on": attacker, "b_fires_on": defender, "evaded": "no"}
    rows = rows_of(Sheet.CHIT_MATRIX, {})
    return tuple(row | (first if row["round"] == "1" else {"evaded": "yes"}) for row in rows)


@pytest.mark.parametrize(
    ("attacker", "defender"), [("3S 2H 3f", "4S 1f 2t"), ("9S 3H", "1f"), ("2t", "5S")]
)
async def test_one_round_and_its_pursuit_match_every_fall_of_the_dice(attacker, defender):
    house = HouseRules(
        national_modifiers=True,
        british_morale=20,
        other_morale=15,
        sheets={Sheet.CHIT_MATRIX: firing_once_on("4-4", "5-3")},
    )
    forces = BySide(muster("britain", attacker), muster("spain", defender, carrying_troops=True))
    chits = BySide(Chit.LINE_OF_BATTLE, Chit.DOUBLING)
    assert Forecast(forces, house).odds(chits) == await enumerated(forces, chits, house)


@pytest.mark.parametrize(
    "chits",
    [
        BySide(Chit.MELEE, Chit.LOZENGE),
        BySide(Chit.EVADE, Chit.DOUBLING),
        BySide(Chit.EVADE, Chit.EVADE),
    ],
)
@pytest.mark.slow
async def test_three_rounds_match_every_fall_of_dice_that_are_only_low_or_high(chits):
    # With this chart and these admirals, faces 1 to 3 act alike, and so do 4 to 6.
    shipped = {(row["table"], row["die"]): row for row in rows_of(Sheet.COMBAT_CHART, {})}
    chart = tuple(
        shipped[table, "3" if int(die) <= 3 else "7"] | {"die": die} for table, die in shipped
    )
    house, admiral = HouseRules(sheets={Sheet.COMBAT_CHART: chart}), Admiral.ranked("", "32D")
    forces = BySide(
        Force(Nation.BRITAIN, admiral, Ships(9, transports=1)),
        Force(Nation.FRANCE, admiral, Ships(12)),
    )
    assert Forecast(forces, house).odds(chits) == await enumerated(forces, chits, house, (1, 6))


LARGE = BySide(muster("britain", "40S 9H 11f", "Collingwood"), muster("france", "45S 6H 6f 3t"))


@pytest.mark.parametrize(
    ("rule", "chits"),
    [
        (ManoeuvreRule.CHECK, BySide(Chit.LINE_OF_BATTLE, Chit.DOUBLING)),
        (ManoeuvreRule.OPPOSED, BySide(Chit.EVADE, Chit.MELEE)),
    ],
)
@pytest.mark.slow
async def test_large_battles_played_out_come_within_four_standard_errors(rule, chits):
    house, dice = HouseRules(manoeuvre=rule, british_morale=30), random.Random(1805)
    table = ScriptedTable(lambda sides: dice.randint(1, sides))
    played = [await fight(table, LARGE, chits, house) for _ in range(700)]
    odds = Forecast(LARGE, house).odds(chits)
    for result, chance in odds.chances.items():
        share = fmean(outcome.result is result for outcome in played)
        assert abs(share - chance) <= 4 * (chance * (1 - chance) / len(played)) ** 0.5
    for side in Side:
        sunk = [outcome.fates[side].sunk.total for outcome in played]
        assert abs(fmean(sunk) - odds.ships_lost[side]) <= 4 * stdev(sunk) / len(played) ** 0.5


def test_what_is_kept_from_one_pairing_does_not_disturb_the_next():
    forces = BySide(muster("britain", "3S 1H 2f"), muster("france", "5S 1f"))
    shared = Forecast(forces, HouseRules())
    for chits in (BySide(*pair) for pair in product(Chit, repeat=2)):
        odds = shared.odds(chits)
        assert odds == Forecast(forces, HouseRules()).odds(chits)
        assert sum(odds.chances.values()) == 1


def test_the_largest_fleet_allowed_has_its_odds():
    forces = BySide(muster("britain", f"{MAX_SHIPS_FOR_ODDS}t"), muster("france", "1t"))
    assert len(odds_table(forces, HouseRules())) == len(Chit) ** 2


def test_a_forecast_does_not_hoard_the_states_of_each_pairing():
    forecast = Forecast(LARGE, HouseRules())
    forecast.odds(BySide(Chit.MELEE, Chit.DOUBLING))
    gc.collect()
    assert not any(type(each) is Lot for each in gc.get_objects())
