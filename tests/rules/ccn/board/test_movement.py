import pytest

from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import BY_LABEL, label
from rules.ccn.board.movement import Way
from rules.ccn.board.play.events import Shifted
from rules.ccn.faults import CombatFault
from tests.rules.ccn.board.drawing import drawn, labels
from tests.rules.ccn.board.scripted_turn import Played, pick, refusal

FAR_OFF = {"A9": "i", "F9": "I"}


def lane(row, **more):
    """Row 1, with a river to keep everyone in it."""
    return drawn(f"9 i . . . . I \n 2 = = = = = = \n 1 {row}", **more)


def ends(row, card="attack_left", **more):
    return labels(Played(lane(row, **more), card, "order A1").progress.ways(pick("A1")))


def test_each_kind_has_its_own_pace():
    assert [Played(lane(kind)).reach("A1") for kind in "ISCDAHL"] == [1, 2, 2, 3, 1, 2, 3]


@pytest.mark.parametrize("terrain", "&#~_")
@pytest.mark.parametrize("mover", "DL")
def test_stop_terrain_ends_a_move(mover, terrain):
    assert ends(f"{mover} {terrain}") == "B1"


def test_hills_are_free_and_some_ground_is_closed():
    assert ends("D ^ ^") == "B1 C1 D1"
    assert ends("D . =") == ends("D . !") == ends("H . _") == "B1"


def test_works_stop_only_a_move_across_a_protected_side():
    assert ends("D", works={"B1": "w"}) == "B1"
    assert ends("D", works={"B1": "e"}) == "B1 C1"
    assert ends("D", works={"B1": "ne"}) == "B1 C1 D1"


def test_a_unit_goes_round_works_if_it_can_still_battle_and_so_may_advance():
    def way(unit):
        field = drawn(f"3 {unit} . i", works={"B3": "w"})
        return Played(field).progress.ways(pick("A3"))[BY_LABEL["B3"]]

    assert (way("C"), way("S")) == (Way(2, halts=False), Way(1, halts=True))


def test_la_grande_manoeuvre_does_not_ignore_stop_terrain():
    assert ends("I . &", "grande_manoeuvre") == "B1 C1"


@pytest.mark.parametrize("other", "Iil")
def test_a_unit_passes_neither_units_nor_enemy_leaders(other):
    assert ends(f"D . {other}") == "B1"


def test_a_unit_stops_to_attach_a_lone_leader_unless_it_has_one():
    assert (ends("D L"), ends("D* L")) == ("B1", "")
    assert Played(lane("D L"), script="A1-B1").pieces == {"B1": "D*", **FAR_OFF}


def test_a_leader_passes_friends_but_ends_with_no_other_leader():
    assert ends("L I* L I") == "D1"
    assert ends("L . i") == ends("L . l I") == "B1"


def test_a_leader_goes_with_his_unit_and_needs_his_own_order_to_leave_it():
    assert Played(lane("I*"), script="order A1, A1-B1").pieces["B1"] == "I*"
    assert refusal(lane("I*"), script="order A1, A1*-B1") is BoardFault.NOT_ORDERED
    parted = Played(lane("I*"), script="A1*-D1, A1-B1")
    assert parted.pieces == {"B1": "I", "D1": "L", **FAR_OFF}


def test_a_unit_that_a_leader_joins_is_not_ordered_by_it_and_moves_no_more():
    assert refusal("1 L I i", script="order A1, A1-B1, B1xC1") is BoardFault.NOT_ORDERED
    assert refusal("1 L I i", script="A1-B1, B1-A1") is BoardFault.HAS_MOVED
    assert Played("1 L I i", script="A1-B1, B1xC1").dice == [5, 4]


def test_an_order_given_after_a_move_is_as_if_given_before():
    position = "1 I . I . I . i"
    early = Played(position, "forward", "order A1 E1, A1-B1, E1-F1, F1xG1")
    late = Played(position, "forward", "order A1, A1-B1, order A1 E1, E1-F1, F1xG1")
    assert late.contest == early.contest


def test_a_piece_moves_once_on_its_order_and_before_any_combat():
    assert refusal(lane("D"), script="A1-B1, B1-C1") is BoardFault.HAS_MOVED
    assert refusal(lane("D . I"), script="A1-B1, order C1") is BoardFault.ORDERS_GIVEN
    assert refusal("1 I . I i I", "forward", "C1xD1, A1-B1") is BoardFault.MOVES_OVER


def test_only_light_troops_battle_on_entering_a_forest():
    assert Played("1 S & i", script="A1-B1, B1xC1").dice == [4, 3]
    assert refusal("1 I & i", script="A1-B1, B1xC1") is CombatFault.JUST_ENTERED


def test_moves_and_then_orders_are_taken_back_and_only_what_stands_is_announced():
    played = Played(lane("I . I"), script="order A1, A1-B1, back, back, C1-D1")
    assert played.pieces == {"A1": "I", "D1": "I", **FAR_OFF}
    assert [label(event.end) for event in played.told(Shifted)] == ["D1"]


def test_nothing_is_taken_back_before_a_step_or_after_a_die():
    assert refusal(lane("I"), script="back") is BoardFault.NOTHING_TO_TAKE_BACK
    fought = refusal("1 I . i I", script="A1-B1, B1xC1, back")
    assert fought is BoardFault.NOTHING_TO_TAKE_BACK
