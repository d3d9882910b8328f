"""The computer's choices in drawn positions, its odds, and what it may know."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from rules.ccn.board.battlefield import Guerrillas
from rules.ccn.board.cards import Card, Pack
from rules.ccn.board.computer.answers import answer
from rules.ccn.board.computer.forecast import USUAL_CAMPS, Losses, forecast
from rules.ccn.board.computer.level import Level
from rules.ccn.board.computer.weights import WEIGHTS
from rules.ccn.board.goals import Exit, Objective
from rules.ccn.board.hexes import BY_LABEL, NORTH, SOUTH
from rules.ccn.board.play.contest import Contest
from rules.ccn.board.play.events import CardPlayed, Engaged
from rules.ccn.board.play.turn import Turn
from rules.ccn.combat.attack import Attack
from rules.ccn.combat.events import Reacted
from rules.ccn.combat.odds import odds
from rules.ccn.combat.questions import Situation
from rules.ccn.combat.reactions import Reaction
from rules.ccn.combat.surroundings import Position, Tabletop
from rules.ccn.terrain import Ground, Terrain
from rules.ccn.troops import ALL_TROOPS
from rules.ccn.units import Unit
from rules.refusals import Illegal
from rules.scripted import ScriptedTable, at_once
from rules.sides import BySide, Side
from scripts.benchmarks.opponents import at_random
from tests.harness.scripted_game import PARTIES, computer, turns, view_for
from tests.rules.ccn.board.drawing import drawn, pieces
from tests.rules.ccn.board.random_scenarios import SPECIAL, set_up
from tests.rules.ccn.board.scripted_turn import Played, dealt, plan

HARD, EASY = WEIGHTS[Level.HARD], WEIGHTS[Level.EASY]
SPARES = (Card.PROBE_RIGHT, Card.PROBE_RIGHT, Card.ATTACK_RIGHT)
A_MISS = 4  # Artillery, which none of these positions has.


def turn_of(field, hand=(Card.ATTACK_LEFT,), weights=HARD):
    """The south's turn, played by the computer with dice that miss."""

    def answering(question):
        if question.to != PARTIES[SOUTH]:
            return question.defaults()[0]
        return answer(question, view_for(question.to, table), weights)

    table = ScriptedTable(lambda sides: min(A_MISS, sides), answering)
    table.state = Contest(PARTIES, field, dealt(hand, SPARES), SOUTH)
    table.after = at_once(Turn.of(table.state).play(table)).contest.field
    return table


def told(table, kind):
    return [event for event in table.events if isinstance(event, kind)]


def test_it_plays_the_card_that_lets_it_attack_and_goes_for_the_banner():
    field = drawn("5 i i1 . . . . . . . . .\n4 I . . . . . . . . . .\n1 . . . . . . . . . . I")

    table = turn_of(field, (Card.PROBE_RIGHT, Card.PROBE_LEFT, Card.PROBE_CENTRE))

    assert told(table, CardPlayed)[0].card is Card.PROBE_LEFT
    assert [each.strike.target for each in told(table, Engaged)] == [BY_LABEL["B5"]]


def test_the_hard_level_saves_a_weak_unit_that_the_easy_level_fights_on_with():
    field = drawn("6 . i .\n5 . . i\n4 . S1 .\n1 . . . . . . . . . . I")

    def row(weights):
        after = pieces(turn_of(field, weights=weights).after)
        return next(int(place[1]) for place, piece in after.items() if piece == "S1")

    assert row(HARD) < row(EASY)


def test_it_takes_an_objective_rather_than_march_at_the_enemy():
    field = drawn("9 . . . . . . i\n3 . I")
    wanted = replace(field, objectives=(Objective(SOUTH, (BY_LABEL["A2"],)),))

    assert pieces(turn_of(wanted).after)["A2"] == "I"
    assert "A2" not in pieces(turn_of(field).after)


@pytest.mark.parametrize(("to_win", "victor"), [(1, SOUTH), (2, None)])
def test_its_last_unit_takes_an_exit_only_if_that_wins(to_win, victor):
    exits = (Exit(SOUTH, hexes=(BY_LABEL["A9"],)),)
    field = drawn("9 D . . . . . . . . . . i", to_win=to_win, exits=exits)

    assert turn_of(field).after.victor == victor


def test_a_lone_leader_joins_a_unit():
    assert "I*" in pieces(turn_of(drawn("6 . i\n2 . I\n1 L")).after).values()


class Defended(Played):
    def _reply(self, question):
        if question.to == PARTIES[NORTH]:
            return answer(question, view_for(question.to, self), HARD)
        return super()._reply(question)


@pytest.mark.parametrize(
    ("position", "north", "reaction"),
    [
        ("5 i2\n4 C", (), Reaction.SQUARE),
        ("5 d1\n4 I", (), Reaction.RETIRE),
        ("5 i\n4 I2", (Card.FIRST_STRIKE,), Reaction.FIRST_STRIKE),
    ],
)
def test_it_meets_a_melee_as_the_odds_advise(position, north, reaction):
    played = Defended(position, script="A4xA5", north=north)

    assert [each.reaction for each in played.told(Reacted)] == [reaction]
    assert plan("A4xA5").strike == played.told(Engaged)[0].strike


@pytest.mark.parametrize(("position", "counters"), [("5 i1 i1\n4 I I", 0), ("9 i\n1 I", 1)])
def test_it_spends_a_guerrilla_only_on_a_card_that_would_hurt(position, counters):
    played = Defended(drawn(position, guerrillas=Guerrillas(NORTH, 1)))

    assert played.contest.field.guerrillas.counters == counters


def test_its_forecasts_are_the_exact_odds_of_the_real_combat():
    chance, compared = random.Random(1807), 0

    def unit():
        troops = chance.choice(ALL_TROOPS)
        fresh = Unit.fresh(troops)
        blocks = chance.randint(min(fresh.blocks, 1), min(fresh.blocks, 3))
        return replace(fresh, blocks=blocks, leader=fresh.leader or chance.random() < 0.2)

    def position():
        ground = Ground(chance.choice([Terrain.OPEN, Terrain.OPEN, Terrain.HILL, Terrain.FOREST]))
        return Position(ground, chance.random() < 0.3, chance.choice([None, None, 0, 1]))

    while compared < 40:
        attack = Attack(BySide(unit(), unit()), chance.choice([1, 1, 2]))
        field = Tabletop(BySide(position(), position()))
        try:
            exact = odds(Situation(attack, field, USUAL_CAMPS)).items()
        except Illegal:
            continue
        compared += 1
        for side, found in zip(Side, forecast(attack, field), strict=True):
            wanted = Losses.of((outcome.fates[side], float(its)) for outcome, its in exact)
            assert found[:-1] == pytest.approx(wanted[:-1]), attack
            assert found.holds_with == pytest.approx(wanted.holds_with), attack


def test_its_choices_do_not_depend_on_the_enemys_hand_or_the_deck():
    chance, asked = random.Random(1809), set()

    def redealt(pack: Pack) -> Pack:
        unseen = chance.sample([*pack.deck, *pack.hands[NORTH]], len(pack.deck + pack.hands[NORTH]))
        hand, deck = unseen[: len(pack.hands[NORTH])], unseen[len(pack.hands[NORTH]) :]
        return replace(pack, deck=tuple(deck), hands=(pack.hands[SOUTH], tuple(hand)))

    def answering(question):
        view = view_for(question.to, table)
        if question.to == PARTIES[NORTH]:
            return at_random(question, view, chance)
        other = ScriptedTable(None)
        other.state = replace(table.state, pack=redealt(table.state.pack))
        other.published = replace(table.published, pack=redealt(table.published.pack))
        assert other.published.pack != table.published.pack
        given = answer(question, view, HARD)
        assert answer(question, view_for(question.to, other), HARD) == given
        asked.add(type(question).__name__)
        return given

    table = ScriptedTable(lambda sides: chance.randint(1, sides), answering)
    hands = (Card.FORWARD, Card.ATTACK_LEFT, Card.SCOUT_LEFT), (Card.ATTACK_RIGHT, Card.FORWARD)
    field = drawn("5 i c i i\n4 I I* C I")
    table.state = Contest(PARTIES, field, dealt(*hands), NORTH)
    while table.state.turn <= 6 and table.state.field.victor is None:
        table.state = at_once(Turn.of(table.state).play(table)).contest

    assert asked >= {"PlayCard", "CommandUnits", "ReactInSecret"}


@pytest.mark.slow
def test_the_two_levels_play_a_game_to_its_end():
    scenario = set_up("mill", random.Random(1))

    *_, last = islice(turns(scenario, [computer(HARD), computer(EASY)], seed=1), 60)

    assert last.field.victor is not None


@pytest.mark.long
@pytest.mark.parametrize("name", [*SPECIAL, "crush"])
def test_it_finishes_a_game_under_each_special_rule(name):
    scenario = set_up(name, random.Random(2))

    *_, last = islice(turns(scenario, [computer(HARD), computer(HARD)], seed=2), 150)

    assert last.field.victor is not None
