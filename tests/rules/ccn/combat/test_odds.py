import random
from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction

import icepool
import pytest

from rules.ccn import Attack, Battery, Camp, Position, Tabletop, Unit, fight, read_troops
from rules.ccn.combat.faces import BattleDice
from rules.ccn.combat.odds import hits_and_flags, odds, spread
from rules.ccn.combat.questions import Situation
from rules.ccn.combat.reactions import Reaction
from rules.dice.faces import Symbol
from rules.refusals import Illegal
from rules.scripted import ScriptedTable, at_once, listed_dice
from rules.sides import BySide


def unit(name, **changes):
    return replace(Unit.fresh(read_troops(*name.split())), **changes)


def situation(attacker, defender, *guns, range_=1, room=None):
    field = Tabletop(BySide(Position(), Position(retreat_room=room)))
    return Situation(
        Attack(BySide(attacker, defender), range_, guns), field, BySide(Camp(), Camp())
    )


def played(case, reaction, draw):
    return at_once(
        fight(ScriptedTable(draw), case.attack, case.field, case.camps, reaction=reaction)
    )


@pytest.mark.parametrize(
    ("case", "reaction"),
    [
        (situation(unit("french light", blocks=2), unit("british line", blocks=2)), Reaction.STAND),
        (
            situation(
                unit("french lancer", blocks=1), unit("british line", blocks=1, leader=True), room=1
            ),
            Reaction.STAND,
        ),
        (
            situation(
                unit("british line", blocks=2),
                unit("french cuirassier", blocks=1, leader=True),
                range_=2,
            ),
            Reaction.STAND,
        ),
        (
            situation(unit("british line", blocks=3), unit("french lancer", blocks=2)),
            Reaction.RETIRE,
        ),
        (
            situation(unit("british line", blocks=2), unit("french lancer", blocks=1)),
            Reaction.FIRST_STRIKE,
        ),
        (situation(unit("french lancer", blocks=2), unit("british leader")), Reaction.STAND),
    ],
)
def test_the_odds_are_those_of_every_face_of_every_die(case, reaction):
    expected, throws = defaultdict(Fraction), [()]
    for faces in throws:
        try:
            expected[played(case, reaction, listed_dice(faces))] += Fraction(1, 6 ** len(faces))
        except Illegal:
            throws += [(*faces, face) for face in range(1, 7)]
    assert odds(case, reaction) == expected


@pytest.mark.slow
def test_a_large_combat_agrees_with_seeded_play():
    case = situation(
        unit("french lancer", leader=True),
        unit("british guard_grenadier", leader=True),
        Battery(unit("french foot_artillery"), 2),
    )
    chance, battles = random.Random(1805), 2000
    seen = Counter(
        played(
            case, Reaction.STAND, lambda sides: chance.randint(1, sides)
        ).fates.defender.unit.blocks
        for _ in range(battles)
    )
    for blocks, exact in spread(
        odds(case), lambda outcome: outcome.fates.defender.unit.blocks
    ).items():
        assert seen[blocks] / battles == pytest.approx(float(exact), abs=0.035)


def test_the_rules_own_check_of_cavalry_against_a_square():
    found = odds(situation(unit("french light_cavalry"), unit("british line")), Reaction.SQUARE)
    assert spread(found, lambda outcome: outcome.fates.attacker.unit.blocks)[3] == Fraction(1, 3)
    assert spread(found, lambda outcome: outcome.fates.attacker.retreated)[1] == Fraction(1, 6)
    assert spread(found, lambda outcome: outcome.fates.defender.unit.blocks)[3] == Fraction(5, 9)


def test_eight_dice_agree_with_icepool():
    theirs = 8 @ icepool.Die(
        [icepool.Vector(face) for face in [(1, 0)] * 3 + [(0, 1)] + [(0, 0)] * 2]
    )
    assert hits_and_flags(BattleDice(8, (Symbol.INFANTRY, Symbol.SABRE))) == {
        tuple(case): ways for case, ways in theirs.items()
    }


def test_a_combat_past_the_limit_is_refused():
    with pytest.raises(Illegal, match="TOO_MANY_WAYS"):
        odds(situation(unit("french line", card_bonus=20), unit("british line")))
