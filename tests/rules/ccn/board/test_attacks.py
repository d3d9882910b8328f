import pytest

from rules.ccn.board.faults import BoardFault
from rules.ccn.board.play.questions import CommandUnits, TakeGround
from rules.ccn.combat.events import Rolled
from rules.ccn.combat.questions import ReactInSecret
from rules.ccn.combat.reactions import Reaction
from rules.ccn.faults import CombatFault
from tests.rules.ccn.board.drawing import drawn
from tests.rules.ccn.board.scripted_turn import Played, refusal

CHARGE = """
    5  .   .   i
    4    .   i1  .
    3  .   C   .
"""


def advancing(*ends):
    return {TakeGround: ends}


def test_an_enemy_unit_alongside_prevents_fire_but_a_lone_leader_does_not():
    assert refusal("3 i I . i", script="B3xD3") is BoardFault.ENGAGED
    assert Played("3 l I . i", script="B3xD3").dice == [4]


def test_each_unit_attacks_once_and_the_defender_battles_back_at_each():
    assert Played("3 S i S", script="A3xB3, C3xB3").dice == [4, 4, 4, 4]
    assert refusal("3 S i S", script="A3xB3, A3xB3") is BoardFault.HAS_BATTLED


def test_works_take_a_die_from_fire_across_a_protected_side_only():
    def fired(side):
        return Played(drawn("3 I . i", works={"C3": side}), script="A3xC3").dice

    assert (fired("w"), fired("nw")) == ([3], [4])


def test_a_joining_battery_is_spent_and_takes_no_part_in_a_battle_back():
    position = "3 A . i S \n 2 . . . I"
    assert Played(position, script="D3xC3+A3").dice == [4 + 3, 4]
    assert refusal("3 A . i S \n 2 . . I", script="D3xC3+A3, A3xC3") is BoardFault.HAS_BATTLED
    battle_back = Played("3 S i . a", script="A3xB3").told(Rolled)[1]
    assert [count.dice for count in battle_back.counts] == [4]


def test_a_battery_beside_another_enemy_cannot_join():
    assert refusal("3 A . i S \n 2 i", script="D3xC3+A3") is BoardFault.ENGAGED


def test_infantry_may_take_ground_and_attacks_no_more():
    played = Played(CHARGE.replace("C", "I"), script="B3xB4", dice="I", answers=advancing("B4"))
    assert (played.offered(TakeGround), len(played.asked[CommandUnits])) == ("B4 stay", 1)
    assert played.pieces == {"B4": "I", "C5": "i"}


@pytest.mark.parametrize("attacker", ["A", "I]"])
def test_guns_and_squares_never_advance(attacker):
    played = Played(CHARGE.replace("C", attacker), script="B3xB4", dice="I")
    assert ("B4" in played.pieces, played.asked[TakeGround]) == (False, [])


@pytest.mark.parametrize("entered", "~&L")
def test_no_advance_after_entering_a_ford_a_forest_or_a_leaders_hex(entered):
    played = Played(f"3 S {entered} i1 . i", script="A3-B3, B3xC3", dice="I")
    assert ("C3" in played.pieces, played.asked[TakeGround]) == (False, [])


def test_a_unit_that_began_in_a_forest_may_advance():
    assert Played("3 &S i1 . i", script="A3xB3", dice="I").offered(TakeGround) == "B3 stay"


def test_cavalry_may_go_one_hex_further_even_back_but_not_out_of_stop_terrain():
    assert Played(CHARGE, script="B3xB4", dice="I").offered(TakeGround) == "A4 B3 B4 B5 C3 C4 stay"
    ford = Played(CHARGE.replace("i1", "~i1"), script="B3xB4", dice="I")
    assert ford.offered(TakeGround) == "B4 stay"


def test_winning_the_bonus_melee_earns_a_step_and_no_third_melee():
    played = Played(
        "3 C i1 i1 i", script="A3xB3, B3xC3", dice="IAAAA I", answers=advancing("B3", "C3")
    )
    assert (played.offered(TakeGround, 1), len(played.asked[CommandUnits])) == ("C3 stay", 2)


def test_no_bonus_melee_from_a_forest_just_entered():
    played = Played("3 C &i1 i", script="A3xB3", dice="I", answers=advancing("B3"))
    assert len(played.asked[CommandUnits]) == 1


def test_the_bonus_melee_is_made_at_once_or_forgone():
    def after(script):
        return {"script": f"A3xB3, {script}", "dice": "I", "answers": advancing("B3")}

    position = "3 C i1 i S"
    assert refusal(position, **after("D3xC3")) is BoardFault.BONUS_FIRST
    assert refusal(position, **after("end, B3xC3")) is BoardFault.HAS_BATTLED
    assert Played(position, **after("end, D3xC3")).dice == [5, 4, 4]


@pytest.mark.parametrize(
    ("card", "bonus_dice"),
    [("cavalry_charge", 6), ("leadership", 6), ("elan", 6), ("cold_steel", 5)],
)
def test_a_cards_die_carries_into_the_bonus_melee_except_cold_steels(card, bonus_dice):
    dice = "CSSSS" * (card == "elan") + "I"
    played = Played("3 C* i1 i", card, "order A3, A3xB3, B3xC3", dice, advancing("B3"))
    assert played.dice == [6, bonus_dice, 4]


def test_infantry_pushed_back_may_form_square_against_the_bonus_melee():
    answers = advancing("B4") | {ReactInSecret: [Reaction.STAND, Reaction.SQUARE]}
    played = Played("5 . . = \n 4 . i \n 3 . C", "attack_left", "B3xB4, B4xB5", "F", answers)
    assert played.pieces == {"B4": "C", "B5": "i]"}


def test_cavalry_with_no_dice_has_no_attack_on_a_leader_in_a_town():
    position = "3 D3 #l . i"
    assert not Played(position).progress.strikes()
    assert refusal(position, script="A3xB3") is CombatFault.NO_DICE
