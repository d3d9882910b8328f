import pytest

from rules.ccn import Camp
from rules.ccn.combat.outcome import Advance
from rules.ccn.combat.reactions import Reaction
from rules.ccn.faults import CombatFault as Fault
from rules.refusals import Illegal
from tests.harness.ccn import fought, guns, piece

HORSE, FOOT = "french heavy_cavalry", "british line"


async def test_the_defender_battles_back_with_the_blocks_left_or_declines():
    assert (await fought(HORSE, FOOT, "IAAAA")).rolls == [5, 3]
    assert (await fought(HORSE, FOOT, "IAAAA", answers=[False])).rolls == [5]


async def test_a_defender_battles_back_only_if_it_kept_its_hex():
    assert (await fought(HORSE, FOOT, "F")).rolls == [5]
    assert (await fought(HORSE, piece(FOOT, room=0), "F")).rolls == [5, 3]


async def test_a_battle_back_takes_no_card_and_no_penalty_for_moving():
    moved = piece("prussian line", moved=1, card_bonus=2)
    assert (await fought(HORSE, moved)).rolls == [5, 5]


async def test_a_square_strikes_first_and_each_side_rolls_one_die():
    end = await fought(HORSE, FOOT, "C I", "square")
    assert (end.rolls, end.attacker.unit.blocks, end.defender.unit.blocks) == ([1, 1], 3, 3)


async def test_cavalry_never_ignores_a_squares_flag():
    guard = piece("prussian cuirassier", leader=True, supported=True)
    end = await fought(guard, "french line", "F", "square", [Camp(iron_will=3), Camp()])
    assert (end.rolls, end.attacker.retreated, end.asked) == ([1], 1, [])


async def test_cavalry_has_no_die_against_a_square_in_a_forest_or_uphill():
    for terrain in ("forest", "hill"):
        assert (await fought(HORSE, piece(FOOT, terrain), "A", "square")).rolls == [1]


async def test_a_square_behind_works_ignores_a_flag_and_gets_no_support():
    async def left(**more):
        square = piece(FOOT, in_square=True, **more)
        return (await fought("french light", square, "F", range_=2)).defender.unit.blocks

    assert (await left(works=True), await left(supported=True)) == (4, 3)


async def test_infantry_rolls_in_full_and_first_against_a_square():
    assert (await fought("french line", piece(FOOT, in_square=True))).rolls == [5, 1]


async def test_austrian_line_forms_square_with_no_card_to_give():
    end = await fought(HORSE, "austrian line", "", "square", [Camp(), Camp(hand=1)])
    assert end.defender.unit.in_square


async def test_three_cards_are_enough_for_the_fourth_square():
    end = await fought(HORSE, FOOT, "", "square", [Camp(), Camp(hand=3, squares=3)])
    assert end.defender.unit.in_square


async def test_infantry_may_form_square_against_the_bonus_melee():
    end = await fought(HORSE, FOOT, reaction=None, is_bonus=True)
    assert Reaction.SQUARE in end.asked[0].choices()


@pytest.mark.parametrize(
    ("attacker", "defender", "reaction", "camp", "fault"),
    [
        (HORSE, FOOT, "square", Camp(hand=2), Fault.SQUARE_NEEDS_CARDS),
        (HORSE, FOOT, "square", Camp(squares=4), Fault.FOUR_SQUARES),
        (HORSE, piece(FOOT, works=True), "square", Camp(), Fault.NO_SQUARE_IN_WORKS),
        (HORSE, piece(FOOT, "town"), "square", Camp(), Fault.NO_SQUARE_HERE),
        ("french line", FOOT, "square", Camp(), Fault.SQUARE_NEEDS_CAVALRY),
        ("british light_cavalry", HORSE, "retire", Camp(), Fault.RETIRE_FROM_INFANTRY),
        ("british foot_artillery", HORSE, "retire", Camp(), Fault.RETIRE_FROM_INFANTRY),
        (FOOT, piece(HORSE, room=1), "retire", Camp(), Fault.NO_ROOM_TO_RETIRE),
        (FOOT, "french leader", "first_strike", Camp(), Fault.NO_REACTION),
    ],
)
async def test_an_illegal_reaction_names_its_rule_and_is_not_offered(
    attacker, defender, reaction, camp, fault
):
    with pytest.raises(Illegal) as refused:
        await fought(attacker, defender, "", reaction, [Camp(), camp])
    assert refused.value.reason is fault
    asked = (await fought(attacker, defender, "", None, [Camp(), camp])).asked
    assert all(reaction not in question.choices() for question in asked)


async def test_retiring_cavalry_is_hit_only_by_cavalry_faces_and_does_not_battle_back():
    end = await fought(FOOT, HORSE, "CSFI", "retire")
    assert (end.rolls, end.defender.unit.blocks, end.defender.retreated) == ([4], 3, 2)
    assert end.outcome.advance is Advance.STEP


async def test_retiring_cuirassiers_cancel_no_hit():
    assert (await fought(FOOT, "french cuirassier", "C", "retire")).defender.unit.blocks == 3


async def test_first_strike_comes_first_and_gives_up_the_battle_back():
    assert (await fought(HORSE, FOOT, "CCAA", "first_strike")).rolls == [4, 3]
    assert (await fought(HORSE, FOOT, "F", "first_strike")).rolls == [4]


async def test_moved_horse_artillery_cut_to_one_block_by_first_strike_still_rolls_two():
    battery = piece("french horse_artillery", moved=1)
    assert (await fought(battery, FOOT, "AAII", "first_strike")).rolls == [4, 2]


async def test_guns_add_their_dice_and_the_battle_back_spares_them():
    end = await fought(
        "french light", FOOT, "AAAA ASA III", batteries=[guns("french foot_artillery", 2)]
    )
    assert (end.rolls, end.defender.unit.blocks, end.attacker.unit.blocks) == ([7, 3], 3, 1)


async def test_the_guns_dice_are_lost_if_the_square_drives_off_the_cavalry():
    end = await fought(HORSE, FOOT, "F", "square", batteries=[guns("french foot_artillery", 2)])
    assert end.rolls == [1]


async def test_lancers_roll_flags_again_against_a_square_and_their_guns_flags_too():
    battery = [guns("french foot_artillery", 4)]
    end = await fought("french lancer", "british light", "A FF IF", "square", batteries=battery)
    assert (end.rolls, end.defender.unit.blocks) == ([1, 2, 2], 5 - 1 - 3)


async def test_lancers_do_not_roll_again_on_cuirassiers_or_when_battling_back():
    assert (await fought("russian lancer", "french cuirassier", "FF")).rolls == [4]
    assert (await fought(HORSE, "russian lancer", "AAAAA F")).rolls == [5, 4]


@pytest.mark.parametrize(
    ("attacker", "terrain", "more", "advance"),
    [
        ("french line", "open", {}, Advance.STEP),
        ("french foot_artillery", "open", {}, Advance.NONE),
        (piece("french line", in_square=True), "open", {}, Advance.NONE),
        (HORSE, "open", {}, Advance.BREAKTHROUGH),
        (HORSE, "ford", {}, Advance.STEP_AND_MELEE),
        (HORSE, "forest", {}, Advance.STEP),
        (HORSE, "open", {"is_bonus": True}, Advance.STEP),
        (piece("french line", "ford"), "open", {}, Advance.STEP),
        ("french line", "open", {"range_": 2}, Advance.NONE),
    ],
)
async def test_who_may_take_ground_and_break_through(attacker, terrain, more, advance):
    assert (await fought(attacker, piece(FOOT, terrain), "F", **more)).outcome.advance is advance


async def test_no_advance_after_entering_a_ford_or_forest():
    for terrain in ("ford", "forest"):
        end = await fought(piece("french light", terrain, moved=1), FOOT, "F")
        assert end.outcome.advance is Advance.NONE
