"""Objectives, prizes and exits."""

from dataclasses import replace

import pytest

from rules.ccn.board.faults import BoardFault
from rules.ccn.board.goals import Exit, Hold, Objective, Prize
from rules.ccn.board.hexes import BY_LABEL, NORTH, OFF_THE_BOARD, SOUTH
from rules.ccn.board.play.events import Shifted, Won
from rules.ccn.board.play.questions import Flee, MakeLosingMove, Plan, Retreat, TakeGround
from rules.ccn.board.play.typed_line import read_plan
from rules.ccn.board.progress import Move
from rules.ccn.board.targets import Strike, surroundings
from rules.ccn.combat.odds import odds
from rules.ccn.combat.questions import Situation
from rules.ccn.combat.surroundings import Camp
from rules.ccn.edition import Edition
from rules.ccn.troops import Arm, Army, Kind, Troops
from rules.sides import BySide
from tests.rules.ccn.board.drawing import drawn
from tests.rules.ccn.board.scripted_turn import Played, pick, refusal


def hexes(text):
    return tuple(map(BY_LABEL.get, text.split()))


def aiming(drawing, places, side=SOUTH, to_win=9, **terms):
    return drawn(drawing, to_win=to_win, objectives=(Objective(side, hexes(places), **terms),))


def banners(played):
    return played.contest.field.banners(SOUTH), played.contest.field.banners(NORTH)


@pytest.mark.parametrize(
    ("test", "met_by"),
    [
        (Hold.ALL, {"I I I"}),
        (Hold.ANY, {"I I I", "I . .", "I i .", "I i I", "I l ."}),
        (Hold.MAJORITY, {"I I I", "I . .", "I i I", "I l ."}),
        (Hold.CLEARED, {"I I I", "I . .", "I l .", "L . ."}),
    ],
)
def test_each_test_counts_only_units(test, met_by):
    rows = ("I I I", "I . .", "I i .", "I i I", "I l .", "L . .", ". i .")
    fields = {row: aiming(f"3 {row}", "A3 B3 C3", test=test, worth=2) for row in rows}
    scores = {
        row: field.scoring(SOUTH).scoring(SOUTH).banners(SOUTH) for row, field in fields.items()
    }
    assert scores == {row: 2 * (row in met_by) for row in rows}


def test_a_unit_keeps_a_group_by_moving_within_it():
    field = aiming("3 I . . . i", "A3 B3", test=Hold.ANY, scored=True)
    assert banners(Played(field, script="A3-B3")) == (1, 0)


def test_an_objective_at_once_scores_on_either_turn():
    assert banners(Played(aiming("3 I . . i", "B3", at_once=True), script="A3-B3")) == (1, 0)
    field = aiming("3 I . . i", "A3", NORTH, test=Hold.CLEARED, at_once=True)
    assert Played(field, script="A3-B3").progress.field.banners(NORTH) == 1


def test_a_permanent_objective_is_kept_and_a_move_taken_back_scores_nothing():
    assert banners(Played(aiming("3 I . i", "A3", permanent=True, scored=True), script="A3-B3"))[0]
    field = aiming("3 I . . i", "B3", at_once=True, permanent=True)
    assert banners(Played(field, script="A3-B3, back")) == (0, 0)


def test_a_hex_passed_through_does_not_count():
    field = aiming("3 C i1 . . . i", "B3", at_once=True, permanent=True)
    for end, scored in (("C3", 0), ("B3", 1)):
        played = Played(field, script="A3xB3", dice="I", answers={TakeGround: [end]})
        assert banners(played) == (1 + scored, 0)


@pytest.mark.parametrize(("edition", "kept"), [(Edition.FIRST, 0), (Edition.SECOND, 1)])
def test_cavalry_that_breaks_through_and_comes_back_keeps_its_objective(edition, kept):
    field = aiming("3 C i1 . . . i", "A3", scored=True)
    played = Played(field, script="A3xB3", dice="I", answers={TakeGround: ["A3"]}, edition=edition)
    assert (played.pieces["A3"], banners(played)) == ("C", (1 + kept, 0))


def test_a_move_wins_at_once_and_nothing_typed_after_it_is_done():
    played = Played(aiming("3 I . i", "B3", at_once=True, worth=9), script="A3-B3xC3")
    assert played.told(Won) == [Won("south", "north", (9, 0))]
    assert (len(played.told(Shifted)), played.rolls) == (1, [])


def test_clearing_a_hex_ends_the_game_before_the_leader_is_checked():
    field = aiming("3 I i1* . i", "B3", test=Hold.CLEARED, at_once=True, worth=9)
    played = Played(field, script="A3xB3", dice="I")
    assert (played.told(Won)[0].banners, len(played.rolls), played.asked[Flee]) == ((10, 0), 1, [])


def test_a_retreat_into_an_objective_wins_for_the_defender():
    field = aiming("3 I i", "B4", NORTH, at_once=True, worth=9)
    played = Played(field, script="A3xB3", dice="F", answers={Retreat: ["B4"]})
    assert (played.told(Won)[0].by, played.asked[TakeGround]) == ("north", [])


def prized(drawing, *scale, arm=Arm.INFANTRY, **more):
    return drawn(drawing, prizes=(Prize(SOUTH, scale, arm=arm),), **more)


def test_a_scale_replaces_the_banner_and_its_last_number_repeats():
    field, earned = prized("3 I i c", 0, 1, 3), []
    for _unit in range(4):
        field = field.counting_loss(field.blocks[BY_LABEL["B3"]])
        earned.append(field.banners(SOUTH))
    assert earned == [0, 1, 4, 7]
    assert [field.worth(field.blocks[each]) for each in hexes("A3 B3 C3")] == [1, 3, 1]


def test_a_prized_unit_counts_in_combat_and_its_leader_as_usual():
    played = Played(prized("3 I i1* . i", 2), script="A3xB3", dice="IAAAA S")
    assert (banners(played), played.contest.field.prizes[0].units) == ((3, 0), 1)


def test_the_game_ends_on_a_prize_that_passes_the_target_but_not_on_a_worthless_unit():
    played = Played(prized("3 I i1* . i", 3, to_win=2), script="A3xB3", dice="I")
    assert (played.told(Won)[0].banners, len(played.rolls)) == ((3, 0), 1)
    played = Played(prized("3 I i1* . i", 0, to_win=1), script="A3xB3", dice="I")
    assert (played.told(Won), len(played.asked[Flee])) == ([], 1)


def test_the_odds_give_a_prized_units_worth():
    field, strike = prized("3 I i1", 2), Strike(*hexes("A3 B3"))
    attack, around = Played(field).progress.attack(strike), surroundings(field, strike)
    outcomes = odds(Situation(attack, around, BySide(Camp(), Camp())))
    assert {each.fates.attacker.banners for each in outcomes} == {0, 2}


def test_cossacks_stay_outside_a_scale():
    field = prized("3 I c", 2, 1, arm=Arm.CAVALRY)
    cossacks = field.blocks[BY_LABEL["B3"]].changed(troops=Troops(Army.RUSSIAN, Kind.COSSACK))
    assert field.counting_loss(cossacks) == field


def with_exit(drawing, places="A9 B9", to_win=9, **terms):
    return drawn(drawing, to_win=to_win, exits=(Exit(SOUTH, hexes=hexes(places), **terms),))


def can_leave(field, piece):
    progress = Played(field, script=f"order {piece}").progress
    return OFF_THE_BOARD in progress.ways(pick(piece))


def test_leaving_costs_a_hex_of_movement_and_is_barred_to_a_unit_that_was_stopped():
    assert can_leave(with_exit("9 &I . . . i"), "A9")
    assert can_leave(with_exit("9 . . . . i \n 8 C"), "A8")
    assert not can_leave(with_exit("9 . . . . i \n 8 I"), "A8")
    assert not can_leave(with_exit("9 & & . . i \n 8 C"), "A8")
    assert not can_leave(with_exit("9 I] . . . i"), "A9")


def test_an_exit_is_for_one_side_and_perhaps_one_arm_but_for_any_leader():
    field = with_exit("9 I* C . . i", arm=Arm.CAVALRY)
    assert [can_leave(field, each) for each in ("A9", "A9*", "B9")] == [False, True, True]
    theirs = replace(field, exits=(Exit(NORTH, hexes=hexes("B9")),))
    assert refusal(theirs, script="order B9, B9-off") is BoardFault.NO_EXIT


def test_units_of_any_strength_score_by_the_scale_and_leaders_for_nothing():
    field = with_exit("9 I1* I L . . i \n 1 . . . . . . . I", "A9 B9 C9", scale=(1, 2))
    played = Played(field, script="order A9 B9 C9, C9-off, A9-off, B9-off")
    assert (banners(played), set(played.pieces), played.contest.lost) == (
        (3, 0),
        {"F9", "H1"},
        (0, 0),
    )


def test_the_best_paid_exit_in_reach_is_taken():
    exits = Exit(SOUTH, (1,), hexes=hexes("A9")), Exit(SOUTH, (2,), hexes=hexes("B9"))
    field = drawn("9 C . . . i . . . . . I", exits=exits)
    assert banners(Played(field, script="A9-off")) == (2, 0)


def test_a_retreat_never_exits():
    field = replace(with_exit("9 I i . i"), exits=(Exit(NORTH, hexes=hexes("B9")),))
    assert Played(field, script="A9xB9", dice="F").pieces["B9"] == "i3"


def test_the_last_unit_wins_by_leaving_if_it_reaches_the_target():
    assert Played(with_exit("9 I . i", to_win=1), script="A9-off").told(Won)[0].by == "south"


def test_the_last_unit_loses_by_leaving_short_of_the_target_once_that_is_confirmed():
    field = with_exit("9 I . i", to_win=2)
    warned = Played(field, script="A9-off")
    assert (len(warned.asked[MakeLosingMove]), warned.pieces["A9"]) == (1, "I")
    assert not warned.told(Won) + warned.told(Shifted)
    played = Played(field, script="A9-off", answers={MakeLosingMove: [True]})
    assert played.told(Won) == [Won("north", "south", (0, 1))]


@pytest.mark.parametrize("line", ["A9-off", "a9 → Sortie."])
def test_an_exit_can_be_typed(line):
    progress = Played(with_exit("9 I . i")).progress
    assert read_plan(line, progress) == Plan(moves=(Move(pick("A9"), OFF_THE_BOARD),))
