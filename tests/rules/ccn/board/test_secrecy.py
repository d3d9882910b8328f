"""Changing cards that a viewer may not know leaves his view equal, at every question of a game."""

import random
from dataclasses import replace

import pytest

from rules.ccn.board.cards import Card, Pack
from rules.ccn.board.hexes import NORTH, SIDES, SOUTH
from rules.ccn.board.play.turn import Deal, Decided
from rules.scripted import ScriptedTable, at_once
from rules.table import EVERYONE, UMPIRES, Interval, Party
from rules.view import Context, Viewer
from tests.harness.random_player import answer
from tests.rules.ccn.board.random_scenarios import set_up

PARTIES = (Party("south"), Party("north"))
CHANNEL = Viewer(frozenset({EVERYONE}))
UMPIRE = Viewer(frozenset({EVERYONE, UMPIRES}))
PLAYERS = tuple(Viewer(frozenset({EVERYONE, party})) for party in PARTIES)
GAMES = (("mill", 1805), ("crush", 1806), ("crush", 1809), ("crush", 1812), ("crush", 1815))


class RecordingTable(ScriptedTable):
    """Plays at random, and keeps what a view would be made from at each question."""

    def __init__(self, chance):
        super().__init__(lambda sides: chance.randint(1, sides), lambda q: answer(q, chance, self))
        self.moments = []

    async def ask_sealed(self, key, questions):
        self.moments.append((self.state, self.published))
        return await super().ask_sealed(key, questions)


@pytest.fixture(scope="module")
def moments():
    """Each state with its turn so far, which is None between turns and after the last."""
    found = []
    for name, seed in GAMES:
        chance = random.Random(seed)
        table = RecordingTable(chance)
        result = at_once(Deal(set_up(name, chance), PARTIES, None).play(table))
        while not isinstance(result, Decided):
            table.state, turn = at_once(result.follow(Interval(table), None))
            result = at_once(turn.play(table))
            found.append((result.contest, None))
        found += table.moments
    return found


def pack_at(moment) -> Pack:
    contest, turn = moment
    return (turn or contest).pack


def seen(moment, viewer, change=lambda pack: pack):
    """The view, with the cards changed both in the state and in the turn under way."""
    contest, turn = moment
    published = (replace(turn, pack=change(turn.pack)),) if turn else ()
    return replace(contest, pack=change(contest.pack)).view(viewer, Context(published=published))


def changing(chance, *, hands=(), tied=(), piles=False):
    """Replace each of these sides' cards, and those in the deck and discards, by another."""

    def another(card):
        return chance.choice([each for each in Card if each is not card])

    def others(cards, changed):
        return tuple(map(another, cards)) if changed else cards

    def change(pack):
        return Pack(
            others(pack.deck, piles),
            others(pack.discards, piles),
            tuple(others(pack.hands[side], side in hands) for side in SIDES),
            {
                place: (side, another(card) if side in tied else card)
                for place, (side, card) in pack.aside.items()
            },
        )

    return change


@pytest.mark.parametrize(
    ("viewer", "hidden"),
    [(PLAYERS[SOUTH], [NORTH]), (PLAYERS[NORTH], [SOUTH]), (CHANNEL, SIDES), (UMPIRE, SIDES)],
    ids=["south", "north", "channel", "neutral umpire"],
)
@pytest.mark.slow
def test_cards_that_he_may_not_know_leave_his_view_equal(moments, viewer, hidden):
    change = changing(random.Random(1), hands=hidden, tied=hidden, piles=True)
    for moment in moments:
        assert seen(moment, viewer, change) == seen(moment, viewer)


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.slow
def test_his_own_hand_changes_his_view(moments, side):
    change = changing(random.Random(2), hands=[side])
    holding = [moment for moment in moments if pack_at(moment).hands[side]]
    assert holding
    for moment in holding:
        assert seen(moment, PLAYERS[side], change) != seen(moment, PLAYERS[side])


@pytest.mark.parametrize("side", SIDES)
def test_a_card_that_his_own_square_ties_up_changes_his_view(moments, side):
    change = changing(random.Random(3), tied=[side])
    in_square = [
        moment
        for moment in moments
        if any(owner == side for owner, _card in pack_at(moment).aside.values())
    ]
    assert in_square, "no game had such a card, so its secrecy is not tested either"
    for moment in in_square:
        assert seen(moment, PLAYERS[side], change) != seen(moment, PLAYERS[side])
