import pytest

from rules.ccn.board.cards import Card
from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import SOUTH
from rules.ccn.board.play.questions import CommandUnits, CutSupply, KeepCard, RallyUnit, Retreat
from rules.ccn.faults import CombatFault
from tests.rules.ccn.board.scripted_turn import Played, refusal

MIXED = """
    9  i
    5  I   S*  C   A   H   L
"""


@pytest.mark.parametrize(
    ("card", "eligible"),
    [
        ("bayonet_charge", "A5 B5"),
        ("bombard", "D5 E5"),
        ("cavalry_charge", "C5 E5"),
        ("fire_and_hold", "A5 B5 D5 E5"),
        ("force_march", "A5 B5"),
        ("grande_manoeuvre", "A5 B5 B5* C5 D5 E5 F5"),
        ("leadership", "B5 F5 B5*"),
    ],
)
def test_whom_a_tactic_can_order(card, eligible):
    assert set(Played(MIXED, card).eligible.split()) == set(eligible.split())


@pytest.mark.parametrize(
    ("card", "unit"),
    [
        ("bayonet_charge", "I"),
        ("bombard", "A"),
        ("cavalry_charge", "C"),
        ("fire_and_hold", "I"),
        ("grande_manoeuvre", "I"),
    ],
)
def test_a_tactic_orders_four_at_most(card, unit):
    assert Played(f"9 i \n 1 {f'{unit} ' * 5}", card).progress.licence.most == 4


@pytest.mark.parametrize(
    "card",
    ["bayonet_charge", "bombard", "cavalry_charge", "fire_and_hold", "force_march", "leadership"],
)
def test_with_nobody_of_its_kind_a_tactic_orders_one_unit_without_its_benefits(card):
    unit, dice, reach = ("S", 4, 2) if card == "cavalry_charge" else ("C", 5, 2)
    position = f"3 {unit} i {unit}"
    assert Played(position, card, "order A3, A3xB3").dice[0] == dice
    assert Played(position, card, "order A3").reach("A3") == reach
    assert refusal(position, card, "order A3 C3") is BoardFault.TOO_MANY_ORDERS


def test_bayonet_charge_moves_two_to_melee_and_never_fires():
    assert Played("3 O . . i", "bayonet_charge", "A3-C3, C3xD3").dice[0] == 4 + 2 + 1
    assert refusal("3 I . i", "bayonet_charge", "A3xC3") is CombatFault.CARD_FORBIDS


def test_bombard_moves_three_or_battles_with_two_more_dice():
    assert Played("3 A . i", "bombard").reach("A3") == 3
    assert Played("3 A . i", "bombard", "A3xC3").dice == [3 + 2]
    assert refusal("3 H . . i", "bombard", "A3-B3, B3xD3") is CombatFault.CARD_FORBIDS


def test_cavalry_charge_takes_heavy_cavalry_three_hexes_and_gives_guns_nothing():
    assert Played("3 C . . . i", "cavalry_charge", "A3-D3, D3xE3").dice[0] == 5 + 1
    guns = Played("3 H . i", "cavalry_charge", "A3xC3")
    assert (guns.reach("A3"), guns.dice) == (2, [2])


def test_counter_attack_repeats_the_last_card_on_the_same_flank_with_its_own_command():
    played = Played("1 I I I I \n 3 I I . i", "counter_attack", last_card=Card.ASSAULT_RIGHT)
    assert (played.progress.card, played.progress.licence.most) == (Card.ASSAULT_LEFT, 5)
    assert played.pack.discards == (Card.COUNTER_ATTACK,)


def test_counter_attack_repeats_a_tactic_or_a_scouts_draw():
    assert Played("3 A . i", "counter_attack", "A3xC3", last_card=Card.BOMBARD).dice == [5]
    assert Played("3 A . i", "counter_attack", last_card=Card.SCOUT_LEFT).asked[KeepCard]


@pytest.mark.parametrize("card", ["counter_attack", "first_strike"])
def test_a_card_that_orders_nothing_is_still_replaced(card):
    played = Played("3 I . i", card)
    assert (played.asked[CommandUnits], played.hand_sizes) == ([], (5, 5))


def test_elan_orders_by_arm_and_anyone_for_a_flag():
    def elan(picks):
        return {"card": "elan", "script": f"order {picks}", "dice": "IFSSS"}

    for picks in ("A5 B5", "A5 C5", "B5 B5*", "A5 F5"):
        assert len(Played(MIXED, **elan(picks)).progress.picks) == 2
    for picks in ("C5 D5", "B5* F5", "A5 B5 C5"):
        assert refusal(MIXED, **elan(picks)) is BoardFault.TOO_MANY_ORDERS


def test_elan_adds_a_die_and_gathers_the_discards():
    played = Played("3 I . i", "elan", "A3xC3", "ISSSS")
    assert (played.dice, played.pack.discards) == ([5], ())


def test_fire_and_hold_is_for_units_that_stand_off_and_may_leave_square():
    played = Played("3 I] . i I", "fire_and_hold", "A3-, A3xC3")
    assert (played.eligible, played.reach("A3"), played.dice) == ("A3", 0, [5])


def test_force_march_orders_all_the_infantry_of_one_section():
    position = "9 i \n 3 I I I \n 1 I I I . . I"
    assert Played(position, "force_march", "order A1 B1 C1 A3 B3 C3").reach("A3") == 2
    assert refusal(position, "force_march", "order A1 F1") is BoardFault.NOT_TOGETHER


def test_after_a_forced_march_only_picked_or_led_troops_battle():
    for unit in ("S", "G", "O", "I*"):
        assert Played(f"3 {unit} . . i", "force_march", "A3-C3, C3xD3").dice
    assert refusal("3 I . . i", "force_march", "A3-C3, C3xD3") is CombatFault.MOVED_TOO_FAR


def test_cold_steel_orders_all_in_contact_to_melee_with_a_die_more():
    played = Played("3 S i A . I", "cold_steel", "A3xB3+C3")
    assert (played.eligible, played.reach("A3"), played.dice[0]) == ("A3 C3", 0, 5 + 5)


@pytest.mark.parametrize("card", ["force_march", "forward", "flank_attack"])
def test_the_most_that_a_card_orders_is_what_fits_its_sections(card):
    position = "9 i \n 1 I I I . . . . . . . . . I"
    assert Played(position, card).progress.licence.most == 3


def test_la_grande_manoeuvre_moves_four_without_battle_or_gives_one_ordinary_order():
    position = "3 A . . I . i"
    assert Played(position, "grande_manoeuvre").reach("A3") == 4
    assert refusal(position, "grande_manoeuvre", "D3xF3") is BoardFault.ONLY_MARCHES
    late = "order D3, D3-E3, order A3 D3, E3xF3"
    assert refusal(position, "grande_manoeuvre", late) is BoardFault.ONLY_MARCHES
    assert Played(position, "grande_manoeuvre", "order D3, D3-E3, E3xF3").dice
    far = refusal(position, "grande_manoeuvre", "order D3, D3-E4, E4xF3")
    assert far is CombatFault.MOVED_TOO_FAR


def test_la_grande_manoeuvre_gives_a_square_an_ordinary_order_only():
    position = "3 I] . . I . i"
    assert refusal(position, "grande_manoeuvre", "order A3 D3") is BoardFault.NOT_TOGETHER
    assert Played(position, "grande_manoeuvre", "order A3, A3-").reach("A3") == 1


def test_leadership_orders_a_unit_only_while_its_leader_stays():
    assert Played("3 . S* i", "leadership", "B3xC3").dice[0] == 4 + 1
    assert refusal("3 . S* i", "leadership", "B3*-A3, B3xC3") is BoardFault.NOT_ORDERED


def test_rally_stops_at_full_strength_and_orders_the_rallied_as_unmoved():
    played = Played("3 I3 . i C2 A1", "rally", "A3xC3", "IIIFS")
    assert (played.eligible, played.dice) == ("A3", [4])
    assert played.pieces == {"A3": "I", "C3": "i", "D3": "C2", "E3": "A1"}


def test_the_player_shares_out_a_rallys_blocks():
    played = Played("3 I1 I1 C2 . i", "rally", dice="IICSS", answers={RallyUnit: ["B3", "B3"]})
    assert played.pieces == {"A3": "I1", "B3": "I3", "C3": "C3", "E3": "i"}


def test_short_supply_has_the_owner_put_any_unit_but_a_square_on_his_back_row():
    answers = {CutSupply: ["B5"], Retreat: ["C9"]}
    played = Played("9 i] \n 5 I i* l", "short_supply", answers=answers)
    assert (played.offered(CutSupply), played.offered(Retreat)) == ("A5 B5", "B9 C9 D9")
    assert (played.asked[Retreat][0].to, played.pieces["C9"]) == ("north", "i*")


def test_short_supply_uses_the_next_row_if_the_last_is_full_and_orders_nobody():
    played = Played("9 i] \n 5 I \n 1 = = L =", "short_supply")
    assert (played.offered(Retreat), played.asked[CommandUnits]) == ("A2 B2 C2 D2", [])
    assert len(played.pack.hands[SOUTH]) == 5
