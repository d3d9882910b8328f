"""How well and how fast the computer plays on the board. `--long` plays all the games."""

import random
import statistics
import sys
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from typing import Any

from bot.features.ccn.board.scenarios import shipped
from rules.ccn.board.computer.level import Level
from rules.ccn.board.computer.weights import WEIGHTS
from rules.ccn.board.play.contest import BoardView
from rules.ccn.board.scenario import Scenario
from rules.table import Question
from scripts.benchmarks.opponents import Player, at_random, greedily
from tests.harness.scripted_game import computer, turns

GAMES = 200 if "--long" in sys.argv or "--json" in sys.argv else 24
FIRST_SEED = 100_000
"""The weights were tuned on seeds below this."""
MOST_TURNS, TIMED_GAMES = 300, 5
_HARD = computer(WEIGHTS[Level.HARD])


def wins(opponent: Player, game: int) -> bool:
    """Games come in pairs with the sides swapped. One that does not end is lost."""
    scenarios, (pair, side) = list(shipped().values()), divmod(game, 2)
    players = [opponent, opponent]
    players[side] = _HARD
    played = turns(scenarios[pair % len(scenarios)], players, FIRST_SEED + game)
    [last] = deque(islice(played, MOST_TURNS), maxlen=1)
    return bool(last.field.victor == side)


def seconds_of_random_game(scenario: Scenario, seed: int) -> float:
    start = time.process_time()
    deque(turns(scenario, [at_random, at_random], seed), maxlen=0)
    return time.process_time() - start


def seconds_of_turn(scenario: Scenario, seed: int) -> float:
    """All of its thinking in a game, its defence included, over the turns that it had."""
    spent = 0.0

    def timed(question: Question[Any], view: BoardView, chance: random.Random) -> object:
        nonlocal spent
        start = time.process_time()
        answer = _HARD(question, view, chance)
        spent += time.process_time() - start
        return answer

    players: list[Player] = [greedily, greedily]
    players[seed % 2] = timed
    own_turns = sum(after.side != seed % 2 for after in turns(scenario, players, seed))
    return spent / own_turns


def measure() -> dict[str, float]:
    largest = max(shipped().values(), key=lambda each: len(each.field.blocks))
    seeds = range(FIRST_SEED, FIRST_SEED + TIMED_GAMES)
    # Each in a new process, which remembers no odds.
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        turn = statistics.mean(pool.map(partial(seconds_of_turn, largest), seeds))
        game = statistics.mean(pool.map(partial(seconds_of_random_game, largest), seeds))
    with ProcessPoolExecutor() as pool:
        return {
            "computer_vs_random": statistics.mean(pool.map(partial(wins, at_random), range(GAMES))),
            "computer_vs_greedy": statistics.mean(pool.map(partial(wins, greedily), range(GAMES))),
            "computer_turn_vs_random_game": turn / game,
        }
