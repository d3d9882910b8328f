"""The exact table for 60 factors against 60, beside playing 100 battles for each pair of chits."""

import random
from itertools import product

from rules.land import Orders, fight, muster
from rules.land.chits import CHITS
from rules.land.odds.forecast import odds_table
from rules.scripted import ScriptedTable, at_once
from rules.sides import BySide
from scripts.benchmarks.timing import ratio

FORCES = BySide(
    muster("france", "38I 8C 4M 6A 4G", "Napoleon 556A", corps=4),
    muster("austria", "36I 8C 10M 4A 2G", "Charles 446B", corps=4),
)
BATTLES = 100


def _play() -> None:
    dice = random.Random(0)
    for attack, defence, _battle in product(CHITS.attacker, CHITS.defender, range(BATTLES)):
        table = ScriptedTable(lambda sides: dice.randint(1, sides))
        at_once(fight(table, FORCES, BySide(Orders(attack), Orders(defence))))


def measure() -> dict[str, float]:
    return {"land_odds_vs_play": ratio(lambda: odds_table(FORCES), _play, number=1, turns=3)}
