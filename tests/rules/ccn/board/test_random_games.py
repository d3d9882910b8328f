import json
import random
from collections import Counter
from dataclasses import replace
from typing import Annotated

import pytest

from bot.engine.formats.codec import Tagged, decode, encode
from rules.ccn.board.cards import FULL_DECK
from rules.ccn.board.hexes import OFF_THE_BOARD, SIDES
from rules.ccn.board.movement import mover
from rules.ccn.board.play.events import Rallied, Shifted, Tolled, Won
from rules.ccn.board.play.mother_russia import Reinforced
from rules.ccn.board.play.questions import CommandUnits, Plan
from rules.ccn.board.play.turn import Deal, Decided, Turn
from rules.ccn.board.progress import Move, Stroke
from rules.ccn.board.reinforcement import Aid
from rules.ccn.board.targets import batteries_for
from rules.ccn.troops import Trait
from rules.scripted import ScriptedTable, at_once
from rules.table import Interval, Party
from rules.value import Value
from tests.harness.random_player import answer, progress_at
from tests.rules.ccn.board.random_scenarios import NAMES, set_up

MOST_TURNS = 1000
BLOCKS_OF_AID = {Aid.COSSACKS: 2, Aid.WORKS: 0}


class WatchfulTable(ScriptedTable):
    """Plays at random, and checks what a table that stores and replays would rely on."""

    def __init__(self, chance, thorough):
        super().__init__(lambda sides: chance.randint(1, sides), lambda q: answer(q, chance, self))
        self.keys, self._thorough = set(), thorough
        self.exited, self._leaving = [], {}

    async def ask_sealed(self, key, questions):
        self._claim(key)
        (question,) = questions.values()
        for default in question.defaults():
            question.check(default)
        answers = await super().ask_sealed(key, questions)
        self.store(question)
        if isinstance(question, CommandUnits):
            self._note_leavers(answers[""])
        self.store(answers[""], question.answer_type)
        if self._thorough and isinstance(question, CommandUnits):
            self.store(self.published)
            for plan in offered(progress := progress_at(self)):
                stages = plan.stages(progress)
                if plan.strike:
                    stages[-1].attack(plan.strike)
        return answers

    async def roll(self, key, dice, by, **how):
        self._claim(key)
        return await super().roll(key, dice, by, **how)

    def tell(self, event, *audience):
        self.store(event)
        if isinstance(event, Shifted) and (event.stroke, event.end) == (Stroke.MOVE, OFF_THE_BOARD):
            self.exited.append(self._leaving[event.start, event.troops])
        super().tell(event, *audience)

    def _note_leavers(self, plan):
        """Remember each unit that is sent off the board. The move may yet be taken back."""
        if any(move.end == OFF_THE_BOARD for move in plan.moves):
            stages = plan.stages(progress_at(self))[-len(plan.moves) - 1 : -1]
            for before, move in zip(stages, plan.moves, strict=True):
                unit = mover(before.field, move.pick).unit
                self._leaving[move.pick.place, unit.troops] = unit

    def store(self, value, kind=Annotated[Value, Tagged]):
        if self._thorough:
            assert decode(json.loads(json.dumps(encode(value, kind))), kind) == value

    def _claim(self, key):
        assert key not in self.keys
        self.keys.add(key)


def offered(progress):
    settled = [pick for pick in progress.picks if pick not in progress.open_picks()]
    orders = ((*settled, pick) for pick in progress.open_picks())
    yield from (Plan(picks=picks) for picks in orders if progress.licence.allows(picks))
    for pick in progress.movers():
        yield from (Plan(moves=(Move(pick, end),)) for end in progress.ways(pick))
    yield from (Plan(moves=(Move(pick, None),)) for pick in progress.squares_free_to_leave())
    for strike in progress.strikes():
        yield Plan(strike=strike)
        for guns in batteries_for(progress.field, progress.side, strike):
            yield Plan(strike=replace(strike, batteries=(guns,)))


def play_out(name, seed, *, thorough):
    chance = random.Random(seed)
    scenario, table = set_up(name, chance), WatchfulTable(chance, thorough)
    result = at_once(Deal(scenario, (Party("south"), Party("north")), None).play(table))
    boards = {}
    while not isinstance(result, Decided):
        contest, turn = at_once(result.follow(Interval(table), None))
        assert contest.turn < MOST_TURNS, f"seed {seed} does not end"
        table.keys.clear()
        table.state = contest
        table.store(turn)
        result = at_once(turn.play(table))
        check_blocks(scenario.field, result.contest.field, table.events, table.exited)
        check_cards(scenario, result)
        if isinstance(turn, Turn):
            boards[turn.number] = result.contest.field
    assert isinstance(table.events[-1], Won)
    assert result.contest.chronicle.boards(result.contest.field) == boards
    tolls = (event for event in table.events if isinstance(event, Tolled))
    assert sum(result.contest.lost) == sum(toll.lost + toll.leader_killed for toll in tolls)
    return table.events


def check_blocks(start, now, events, exited):
    def count(field, what):
        return sum(what(block.unit) for block in field.blocks.values())

    tolls = [event for event in events if isinstance(event, Tolled)]
    added = sum(isinstance(event, Rallied) for event in events) + sum(
        BLOCKS_OF_AID.get(event.added.aid, 1) for event in events if isinstance(event, Reinforced)
    )
    lost = count(start, lambda unit: unit.blocks) - count(now, lambda unit: unit.blocks)
    assert lost == sum(toll.lost for toll in tolls) + sum(unit.blocks for unit in exited) - added
    assert sum(each.units for each in now.exits) == sum(unit.blocks > 0 for unit in exited)
    killed = sum(toll.leader_killed for toll in tolls)
    shifts = (event for event in events if isinstance(event, Shifted))
    fled = sum((each.stroke, each.end) == (Stroke.RETREAT, OFF_THE_BOARD) for each in shifts)
    gone = count(start, lambda unit: unit.leader) - count(now, lambda unit: unit.leader)
    assert gone == killed + fled + sum(unit.leader for unit in exited)
    destroyed = [toll.troops for toll in tolls if toll.lost and not toll.left]
    extra = sum(prize.banners - prize.units for prize in now.prizes)
    assert sum(now.kills) - extra == killed + sum(not t.has(Trait.IRREGULAR) for t in destroyed)
    names = [block.leader_name for block in now.blocks.values() if block.unit.leader]
    assert Counter(names) <= Counter(b.leader_name for b in start.blocks.values() if b.unit.leader)
    for place, block in now.blocks.items():
        assert block.is_unit <= block.unit.blocks <= block.strength
        assert now.country.admits(place, block.unit.arm)


def check_cards(scenario, result):
    pack, field = result.contest.pack, result.contest.field
    aside = [card for _side, card in pack.aside.values()]
    every = (*pack.deck, *pack.discards, *pack.hands[0], *pack.hands[1], *aside)
    assert Counter(every) == Counter(FULL_DECK)
    assert pack.aside.keys() == {
        place
        for place, block in field.blocks.items()
        if block.unit.in_square and not block.unit.troops.has(Trait.FREE_SQUARE)
    }
    if not isinstance(result, Decided):  # Nobody draws after the last banner.
        tied = Counter(side for side, _card in pack.aside.values())
        assert tuple(len(pack.hands[side]) + tied[side] for side in SIDES) == scenario.hands


@pytest.mark.parametrize("name", NAMES)
def test_a_random_game_ends_with_blocks_and_cards_conserved(name):
    play_out(name, seed=1815, thorough=False)


@pytest.mark.parametrize("name", ["crush", "exits", "guerrillas"])
@pytest.mark.slow
def test_all_that_is_offered_is_accepted_and_all_that_is_stored_comes_back(name):
    play_out(name, seed=1805, thorough=True)


@pytest.mark.long
@pytest.mark.parametrize("name", NAMES)
def test_a_thousand_random_games(name):
    for seed in range(1000 // len(NAMES)):
        play_out(name, seed, thorough=seed % 25 == 0)
