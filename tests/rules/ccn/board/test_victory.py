from rules.ccn.board.goals import Objective
from rules.ccn.board.hexes import BY_LABEL, NORTH, SOUTH
from rules.ccn.board.play.events import Won
from rules.ccn.board.play.questions import Flee, TakeGround
from rules.ccn.board.play.turn import Decided
from tests.rules.ccn.board.drawing import drawn
from tests.rules.ccn.board.scripted_turn import Played


def contested(drawing, side, places, *, scored=False, **more):
    objective = Objective(side, tuple(map(BY_LABEL.get, places.split())), scored)
    return drawn(drawing, objectives=(objective,), **more)


def banners(played):
    return played.contest.field.banners(SOUTH), played.contest.field.banners(NORTH)


def test_an_objective_scores_at_the_start_of_its_holders_turn_and_only_once():
    assert banners(Played(contested("3 I . i", SOUTH, "B3"), script="A3-B3")) == (0, 0)
    assert banners(Played(contested("3 I . i", NORTH, "C3"))) == (0, 1)
    assert banners(Played(contested("3 I . i", NORTH, "C3", scored=True))) == (0, 1)


def test_a_group_is_held_whole_and_by_units():
    def held(row):
        return banners(Played(contested(f"3 I . {row}", NORTH, "C3 D3")))[NORTH]

    assert [held(row) for row in ("i i", "i .", "i l")] == [1, 0, 0]


def test_an_objective_is_lost_the_moment_its_unit_leaves_unless_that_is_taken_back():
    field = contested("3 I I . . i", SOUTH, "B3", scored=True)
    assert banners(Played(field, script="B3-C3, A3-B3")) == (0, 0)
    assert banners(Played(field, script="B3-C3, back")) == (1, 0)


def test_short_supply_costs_no_objective_to_a_unit_that_stays_where_it_is():
    field = contested("1 I = = = \n 9 i]", SOUTH, "A1", scored=True)
    assert banners(Played(field, "short_supply")) == (1, 0)


def test_an_objective_can_win_the_game():
    played = Played(contested("3 I . i", NORTH, "C3", to_win=1))
    assert played.told(Won) == [Won("north", "south", (1, 0))]


def test_nothing_follows_the_last_banner():
    played = Played(drawn("3 C i1* S i", to_win=1), script="A3xB3", dice="I")
    assert isinstance(played.result, Decided)
    assert (len(played.rolls), played.asked[Flee], played.asked[TakeGround]) == (1, [], [])


def test_a_battle_back_can_win_in_the_enemys_turn():
    played = Played(drawn("3 S1 i I", to_win=1), script="A3xB3", dice="A I")
    assert played.told(Won) == [Won("north", "south", (1, 0))]


def test_a_side_with_no_unit_left_has_lost():
    assert Played("3 S i1 . l", script="A3xB3", dice="I").told(Won)[0].by == "south"
