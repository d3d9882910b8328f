import pytest

from rules.ccn.board.play.questions import Flee, Retreat, TakeGround
from rules.ccn.combat.questions import ReactInSecret
from rules.ccn.combat.reactions import Reaction
from rules.ccn.troops import Army
from tests.rules.ccn.board.drawing import drawn
from tests.rules.ccn.board.scripted_turn import Played


def shot_at(behind, flags=1, target="i", **more):
    """The north's unit in C5 takes fire from its flank."""
    return Played(f"{behind} \n 5 I . {target}", script="A5xC5", dice="F" * flags, **more)


def hunted(behind, dice="", **more):
    """The north's lone leader in C5 survives a melee."""
    position = f"{behind} \n 5 . S l \n 1 i"
    return Played(position, script="order B5, B5xC5", dice=f"AAAA {dice}", **more)


def test_the_owner_picks_a_way_towards_his_own_edge():
    played = shot_at("6 .", flags=2, answers={Retreat: ["D7"]})
    assert (played.asked[Retreat][0].to, played.offered(Retreat)) == ("north", "B7 C7 D7")
    assert played.pieces == {"A5": "I", "D7": "i"}


def test_a_retreat_ignores_stop_terrain_and_must_be_completed_if_it_can():
    played = shot_at("7 . = = . \n 6 . . &", flags=2)
    assert (played.pieces["D7"], played.asked[Retreat]) == ("i", [])


@pytest.mark.parametrize("obstacle", ["=", "!", "i", "L"])
def test_each_hex_that_is_blocked_costs_a_block(obstacle):
    assert shot_at(f"6 . = {obstacle}", flags=2).pieces["C5"] == "i2"


def test_a_unit_goes_as_far_as_the_boards_edge_and_pays_for_the_rest():
    played = Played("8 I . i", script="A8xC8", dice="FFF", answers={Retreat: ["C9"]})
    assert played.pieces["C9"] == "i2"


def test_a_lone_leader_halts_a_leaderless_unit_and_is_passed_by_a_led_one():
    assert shot_at("6 . = l", flags=3).pieces == {"A5": "I", "C6": "i*"}
    assert shot_at("6 . = l", flags=3, target="i*").offered(Retreat) == "C7 D7"
    assert shot_at("6 . = l", flags=2, target="i*").pieces["C5"] == "i3*"


@pytest.mark.parametrize("supporters", ["5 I . i i \n 4 . . l", "5 I . i i \n 4 . i i \n 6 . . i"])
def test_two_supporters_or_four_cancel_one_flag(supporters):
    assert Played(supporters, script="A5xC5", dice="FF").pieces["B6"] == "i"


def test_cavalry_retires_two_hexes_and_the_infantry_may_follow():
    played = Played("5 . I c", script="B5xC5", answers={ReactInSecret: [Reaction.RETIRE]})
    assert (played.offered(Retreat), played.offered(TakeGround)) == ("B7 C7 D7", "C5 stay")


def test_a_leader_flees_one_to_three_hexes_past_friends_and_may_join_one():
    played = hunted("8 . . = . \n 7 . . = i \n 6 . = i*", answers={Flee: ["D7"]})
    assert (played.offered(Flee), played.pieces["D7"]) == ("D7 D8", "i*")
    assert played.offered(TakeGround) == "C5 stay"


def test_a_leader_whose_unit_is_destroyed_flees_alone():
    played = Played("5 I . i1* \n 1 i", script="A5xC5", dice="I", answers={Flee: ["C6"]})
    assert (played.pieces["C6"], played.contest.field.kills) == ("l", (1, 0))


def test_leaving_by_his_own_edge_gives_no_banner_but_being_trapped_does():
    gone = Played("9 S l \n 1 i", script="A9xB9")
    trapped = hunted("6 . = =")
    assert "l" not in [*gone.pieces.values(), *trapped.pieces.values()]
    assert (gone.contest.field.kills, trapped.contest.field.kills) == ((0, 0), (1, 0))


@pytest.mark.parametrize(("enemy", "dice"), [("#G", [5]), ("G]", [1]), ("L", [])])
def test_an_escape_roll_takes_no_terrain_and_is_one_die_for_a_square(enemy, dice):
    played = hunted(f"6 . = {enemy}")
    assert (played.dice[1:], "l" in played.pieces.values()) == (dice, True)


def test_an_escape_roll_takes_no_card():
    assert Played("6 . = G* \n 5 . S* l \n 1 i", "leadership", "B5xC5").dice == [4 + 1, 5]


def test_each_enemy_unit_crossed_rolls_and_a_sabre_kills():
    played = hunted("7 . . = I2 \n 6 . = I1", dice="A AS")
    assert (played.dice, played.contest.field.kills) == ([4, 1, 2], (1, 0))
    assert played.asked[Flee][0].dice == (3, 3)


def test_a_third_enemy_hex_is_the_end_of_him():
    played = hunted("8 . . = I \n 7 . . = I \n 6 . = I")
    assert (played.dice, played.contest.field.kills) == ([4], (1, 0))


def test_a_leader_may_join_an_allied_nations_unit():
    british = drawn("1 L . . i", armies=(Army.BRITISH, Army.FRENCH))
    field = british.placing(drawn("1 . I", armies=(Army.PORTUGUESE, Army.FRENCH)).blocks)
    assert Played(field, script="A1-B1").pieces["B1"] == "I*"
