import random
from fractions import Fraction

import pytest

from rules.dice.pool import Roll
from rules.land import Chit, Guard, Orders, Result, fight, muster, reinforcement
from rules.land.faults import LandFault
from rules.land.odds import rounds, states
from rules.land.odds.advice import best_mix
from rules.land.odds.forecast import chances, odds_table
from rules.refusals import Illegal
from rules.scripted import at_once
from rules.sides import BySide, Side
from rules.table import Table
from tests.rules.land.random_battles import random_battle


class Branching(Table):
    """Rolls the faces given and then the first face, noting the other ways the dice could fall."""

    def __init__(self, given, faces):
        self.given, self.faces, self.rolled, self.untried = given, faces, (), []

    async def roll(self, key, dice, by, **_options):
        if "pursuit" in key:  # It changes no result.
            return Roll((1,), 0)
        if len(self.rolled) < len(self.given):
            face = self.given[len(self.rolled)]
        else:
            face, *others = self.faces
            self.untried += [(*self.rolled, other) for other in others]
        self.rolled += (face,)
        return Roll((face,), 0)


def enumerated(battle, faces):
    """Play the battle once for each way in which dice with these faces can fall."""
    found, untried = dict.fromkeys(Result, Fraction(0)), [()]
    while untried:
        table = Branching(untried.pop(), faces)
        result = at_once(fight(table, **battle)).result
        found[result] += Fraction(1, len(faces) ** len(table.rolled))
        untried += table.untried
    return found


def test_the_odds_of_a_one_round_battle_match_every_fall_of_fair_dice():
    battle = {
        "forces": BySide(muster("france", "9I 2G"), muster("spain", "2M 1K")),
        "orders": BySide(Orders(Chit.ASSAULT, guard=Guard(1, 1)), Orders(Chit.COUNTERATTACK)),
        "day": 2,
    }
    assert chances(**battle) == enumerated(battle, range(1, 7))


@pytest.mark.parametrize("seed", range(9))
def test_the_odds_match_every_fall_of_dice_with_two_faces(seed, monkeypatch):
    """Fair dice can fall in millions of ways, which are too many to play."""
    rng = random.Random(seed)
    battle = random_battle(rng, rng.choice([2, 5, 9]), groups=seed % 2)
    faces = [rng.randint(1, 3), rng.randint(4, 6)]
    for module in (rounds, states):
        monkeypatch.setattr(module, "FACES", faces * 3)
    monkeypatch.setattr(rounds, "BATCH", 5)
    assert chances(**battle) == enumerated(battle, faces)


FORCES = BySide(muster("france", "9I 2C", "444", corps=2), muster("austria", "8I 1C 3M"))


@pytest.fixture(scope="module")
def table():
    return odds_table(FORCES)


def test_the_table_has_each_pair_of_legal_chits_with_its_own_odds(table):
    assert len(table) == 5 * 5
    for chits, found in table.items():
        assert sum(found.values()) == 1
        assert found == chances(FORCES, BySide(Orders(chits.attacker), Orders(chits.defender)))


def test_no_reply_holds_the_best_mix_below_its_worth(table):
    attack, defence = (best_mix(side, table) for side in Side)
    assert attack.value == -defence.value
    assert sum(attack.mix.values()) == sum(defence.mix.values()) == 1

    def edge(mine, his):
        return table[BySide(mine, his)][Result.ATTACKER] - table[BySide(mine, his)][Result.DEFENDER]

    replies = (sum(p * edge(mine, his) for mine, p in attack.mix.items()) for his in defence.mix)
    assert min(replies) == attack.value


@pytest.mark.parametrize(
    ("troops", "groups"), [("201I", []), ("1I 21A", []), ("200I", ["1I"]), ("1I", ["1I"] * 3)]
)
def test_odds_past_the_limits_are_refused(troops, groups):
    forces = BySide(muster("france", troops), FORCES.defender)
    coming = tuple(reinforcement("france", group, 3) for group in groups)
    with pytest.raises(Illegal) as refusal:
        chances(forces, BySide(Orders(Chit.PROBE, reinforcements=coming), Orders(Chit.DEFEND)))
    assert refusal.value.reason is LandFault.TOO_MANY_FOR_ODDS


def test_odds_that_branch_too_far_are_refused(monkeypatch):
    monkeypatch.setattr(rounds, "MAX_POSITIONS", 20)
    with pytest.raises(Illegal) as refusal:
        chances(FORCES, BySide(Orders(Chit.ASSAULT), Orders(Chit.DEFEND)))
    assert refusal.value.reason is LandFault.TOO_INTRICATE_FOR_ODDS
