import pytest

from rules.ccn.faults import CombatFault as Fault
from rules.ccn.units import Tactic
from rules.refusals import Illegal
from tests.harness.ccn import dice, guns, piece


def test_one_die_a_block_so_each_loss_weakens_the_unit():
    assert [dice(piece("british line", blocks=n), "french line") for n in (4, 3, 1)] == [4, 3, 1]


def test_artillery_follows_its_own_table_by_range():
    assert [dice("french foot_artillery", range_=n) for n in (1, 2, 3, 4, 5)] == [4, 3, 2, 1, 1]
    assert dice(piece("french guard_horse_artillery", moved=1)) == 4


def test_fire_after_moving_is_halved_and_rounded_by_nation():
    def moved(name):
        return dice(piece(name, blocks=3, moved=1), range_=2)

    assert [moved(f"{army} line") for army in ("french", "british", "portuguese")] == [2, 2, 1]
    assert moved("french light") == 3


def test_french_grenadiers_stand_and_fire_four_and_british_five():
    assert [dice(f"{army} grenadier", range_=2) for army in ("french", "british")] == [4, 5]


def test_british_line_loses_its_bonus_by_moving():
    assert dice(piece("british line", moved=1), range_=2) == 2


def test_french_line_has_its_bonus_on_infantry_alone():
    targets = ("line", "heavy_cavalry", "foot_artillery", "leader")
    assert [dice("french line", f"british {kind}") for kind in targets] == [5, 4, 4, 4]


def test_spanish_and_prussian_line_melee_worse_after_moving():
    assert [dice(piece("spanish line", moved=n)) for n in (0, 1)] == [4, 3]
    assert [dice(piece("prussian line", moved=n)) for n in (0, 1)] == [5, 4]


def test_both_hexes_count_so_cavalry_from_town_to_town_loses_six():
    cavalry = piece("russian guard_heavy_cavalry", "town")
    assert dice(cavalry, piece("french line", "town")) == 7 - 6


def test_the_out_reduction_is_that_of_the_rollers_hex():
    assert dice(piece("french heavy_cavalry", "forest")) == 3
    assert dice("french grenadier", piece("british line", "forest")) == 4
    assert dice(piece("french grenadier", "forest")) == 5


def test_works_on_a_hill_count_in_place_of_the_hill():
    redoubt = piece("british line", "hill", works=True)
    assert dice(piece("french heavy_cavalry", "hill"), redoubt) == 5 - 2
    assert dice("french heavy_cavalry", redoubt) == 5 - 2
    assert dice("french heavy_cavalry", piece("british line", "hill")) == 5 - 1
    assert dice(piece("french heavy_cavalry", "hill", works=True)) == 5 - 2


def test_works_in_a_forest_take_only_the_forests_dice():
    assert dice("french grenadier", piece("british line", "forest", works=True)) == 4


def test_a_bridge_costs_nothing():
    assert dice(piece("french heavy_cavalry", "bridge"), piece("british line", "bridge")) == 5


def test_cossacks_lose_no_dice_to_a_forest():
    assert dice(piece("russian cossack", "forest"), piece("french line", "forest")) == 2


def test_only_supporting_guns_add_to_the_single_die_against_a_square():
    charge = piece("french guard_heavy_cavalry", tactic=Tactic.CAVALRY_CHARGE)
    square = piece("british line", in_square=True)
    assert dice(charge, square) == 1
    assert dice(charge, square, batteries=[guns("french foot_artillery", 2)]) == 4
    assert dice(piece("french old_guard", in_square=True, card_bonus=2)) == 1


def test_cold_steel_gives_a_joining_battery_its_die_too():
    steel = {"tactic": Tactic.COLD_STEEL}
    battery = guns("french foot_artillery", 1, **steel)
    assert dice(piece("french light", **steel), batteries=[battery]) == 5 + 5


def test_bombard_counts_in_melee():
    assert dice(piece("french foot_artillery", tactic=Tactic.BOMBARD)) == 6
    assert dice(piece("french guard_foot_artillery", tactic=Tactic.BOMBARD)) == 8


def test_a_cavalry_charge_loses_its_die_in_a_town():
    charge = piece("french heavy_cavalry", tactic=Tactic.CAVALRY_CHARGE, moved=3)
    assert (dice(charge), dice(charge, piece("british line", "town"))) == (6, 2)


def test_a_cavalry_charge_out_of_a_town_has_no_die_either():
    charge = piece("french heavy_cavalry", "town", tactic=Tactic.CAVALRY_CHARGE)
    assert dice(charge) == dice(piece("french heavy_cavalry", "town"))


def test_bayonet_charge_lets_infantry_move_two_and_gives_the_guard_a_die():
    charged = {"tactic": Tactic.BAYONET_CHARGE, "moved": 2}
    assert [dice(piece(f"french {kind}", **charged)) for kind in ("line", "old_guard")] == [5, 7]


@pytest.mark.parametrize(
    ("attacker", "more", "fault"),
    [
        (piece("french light", moved=2), {"range_": 2}, Fault.MOVED_TOO_FAR),
        (piece("austrian line", moved=2, tactic=Tactic.BAYONET_CHARGE), {}, Fault.MOVED_TOO_FAR),
        (piece("french line", moved=2, tactic=Tactic.FORCE_MARCH), {}, Fault.MOVED_TOO_FAR),
        (piece("french heavy_cavalry", moved=3), {}, Fault.MOVED_TOO_FAR),
        (piece("french line", "forest", moved=1), {}, Fault.JUST_ENTERED),
        (piece("french light", "town", moved=1), {}, Fault.JUST_ENTERED),
        (piece("french foot_artillery", moved=1), {}, Fault.FOOT_GUNS_MOVED),
        (piece("french horse_artillery", moved=1, blocks=1), {}, Fault.LAST_GUN_MOVED),
        (piece("french horse_artillery", moved=1), {"range_": 4}, Fault.OUT_OF_RANGE),
        (piece("french foot_artillery", blocks=1, card_bonus=2), {"range_": 5}, Fault.OUT_OF_RANGE),
        (piece("french foot_artillery", "quarry"), {}, Fault.CLOSED_TO_GUNS),
        (piece("spanish line", blocks=3, moved=1, card_bonus=1), {"range_": 2}, Fault.NO_DICE),
        (piece("french line", moved=1, in_square=True), {}, Fault.SQUARE_MOVED),
        (piece("french line", tactic=Tactic.FIRE_AND_HOLD), {}, Fault.CARD_FORBIDS),
        (piece("french line", tactic=Tactic.COLD_STEEL), {"range_": 2}, Fault.CARD_FORBIDS),
        (piece("french line", tactic=Tactic.BOMBARD), {}, Fault.CARD_FORBIDS),
        (piece("spanish militia", blocks=5), {}, Fault.BLOCKS),
        ("french lancer", {"range_": 2}, Fault.CAVALRY_FIRES),
        ("french leader", {}, Fault.LEADERS_DO_NOT_BATTLE),
        ("french line", {"defender": "british leader", "range_": 2}, Fault.FIRE_AT_LEADER),
        ("french line", {"batteries": [guns("french light", 2)]}, Fault.NOT_A_BATTERY),
        (
            "french line",
            {"defender": "british leader", "batteries": [guns("french foot_artillery", 2)]},
            Fault.NO_COMBINED_ARMS,
        ),
    ],
)
def test_an_illegal_attack_names_its_rule(attacker, more, fault):
    with pytest.raises(Illegal) as refused:
        dice(attacker, **more)
    assert refused.value.reason is fault


def test_cavalry_with_no_dice_cannot_drive_a_lone_leader_from_a_town():
    with pytest.raises(Illegal, match="NO_DICE"):
        dice("british light_cavalry", piece("french leader", "town"))


def test_a_unit_with_no_dice_may_melee_if_guns_join_it():
    spent = piece("spanish line", blocks=1, moved=1)
    assert dice(spent, batteries=[guns("spanish foot_artillery", 2)]) == 3
