"""The exact table for 60 ships against 60, beside playing 100 battles for each pair of chits."""

import asyncio
import random
from itertools import product

from rules.naval import Chit, HouseRules, fight, muster
from rules.naval.odds.forecast import odds_table
from rules.scripted import ScriptedTable
from rules.sides import BySide
from scripts.benchmarks.timing import ratio

FORCES = BySide(muster("britain", "42S 10H 8f", "Nelson"), muster("france", "44S 7H 6f 3t"))
BATTLES = 100


async def _play() -> None:
    dice = random.Random(0)
    for attacker, defender, _battle in product(Chit, Chit, range(BATTLES)):
        table = ScriptedTable(lambda sides: dice.randint(1, sides))
        await fight(table, FORCES, BySide(attacker, defender))


def measure() -> dict[str, float]:
    return {
        "naval_odds_vs_play": ratio(
            lambda: odds_table(FORCES, HouseRules()),
            lambda: asyncio.run(_play()),
            number=1,
            turns=3,
        )
    }
