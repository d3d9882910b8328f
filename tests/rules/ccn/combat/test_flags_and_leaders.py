from rules.ccn import Camp
from rules.sides import Side
from tests.harness.ccn import fought, piece


async def test_the_game_is_won_at_once_on_the_last_banner():
    led = piece("british line", blocks=1, leader=True)
    end = await fought("french line", led, "IAAAA S", camps=[Camp(banners_short=1), Camp()])
    assert (end.outcome.victor, end.rolls, end.attacker.banners) == (Side.ATTACKER, [5], 1)


async def test_a_battle_back_can_win_the_game():
    last = piece("french light", blocks=1)
    end = await fought(last, "british line", "A IAAA", camps=[Camp(), Camp(banners_short=1)])
    assert end.outcome.victor is Side.DEFENDER


async def test_a_unit_and_its_leader_are_a_banner_each_but_cossacks_are_none():
    led = piece("british line", blocks=1, leader=True)
    assert (await fought("french line", led, "IAAAA S")).attacker.banners == 2
    cossacks = await fought("french line", "russian cossack", "CCAA")
    assert (cossacks.defender.unit.blocks, cossacks.attacker.banners) == (0, 0)


async def test_sabres_hit_in_melee_only_and_not_for_militia_or_rifles():
    async def left(attacker, **more):
        return (await fought(attacker, "spanish line", "SS", **more)).defender.unit.blocks

    assert await left("french light") == 2
    assert await left("french light", range_=2) == 4
    assert await left("french militia") == await left("british rifles") == 4


async def test_even_militia_sabres_kill_a_lone_leader():
    assert (await fought("french militia", "british leader", "S")).defender.leader_killed
    assert not (await fought("french militia", "british leader", "IFC")).defender.leader_killed


async def test_cuirassiers_cancel_a_hit_of_infantry_fire_only():
    async def left(attacker, **more):
        return (await fought(attacker, "french cuirassier", "CC", **more)).defender.unit.blocks

    assert await left("british line", range_=2) == 3
    assert await left("british foot_artillery", range_=2) == await left("british line") == 2


async def test_a_flag_costs_a_hex_or_three_for_militia_and_a_block_for_each_hex_blocked():
    async def fate(defender):
        end = (await fought("british line", defender, "F", range_=2)).defender
        return end.retreated, end.unit.blocks

    assert await fate("french line") == (1, 4)
    assert await fate("french militia") == (3, 4)
    assert await fate(piece("french militia", room=1)) == (1, 2)


async def test_spanish_militia_has_four_blocks_and_spanish_guns_retreat_one_hex():
    assert piece("spanish militia")[0].blocks == 4
    end = await fought("french line", "spanish foot_artillery", "FIII", range_=2)
    assert end.defender.retreated == 1


async def test_prussian_line_gives_one_hex_for_its_first_flag_and_two_for_the_next():
    ends = [await fought("french line", "prussian line", faces) for faces in ("F", "FF", "FFF")]
    assert [end.defender.retreated for end in ends] == [1, 3, 5]


async def test_leader_support_troops_and_terrain_add_up_to_ignore_flags():
    guard = piece("french grenadier", works=True, supported=True, leader=True)
    assert (await fought("british light", guard, "FFFFF", range_=2)).defender.retreated == 1


async def test_support_ignores_one_flag_however_many_give_it():
    end = await fought("french line", piece("british line", supported=True), "FF")
    assert end.defender.retreated == 1


async def test_ignoring_is_the_owners_choice_flag_by_flag():
    end = await fought("british line", "french old_guard", "FF", answers=[1])
    assert (end.asked[0].choices(), end.defender.retreated) == ((2, 1, 0), 1)


async def test_a_unit_that_cannot_move_is_not_asked_whether_to_lose_blocks():
    end = await fought("british line", piece("french grenadier", room=0), "F", range_=2)
    assert (end.asked, end.defender.unit.blocks) == ([], 4)


async def test_a_dead_leader_ignores_no_flag_but_support_still_does():
    def line(supported):
        return piece("british line", leader=True, supported=supported)

    ends = [await fought("french light", line(each), "IFAA SS") for each in (True, False)]
    assert [(e.defender.leader_killed, e.defender.retreated) for e in ends] == [
        (True, 0),
        (True, 1),
    ]


async def test_a_leader_may_join_an_allied_nations_unit():
    end = await fought("french line", piece("portuguese line", leader=True), "F")
    assert end.defender.retreated == 0


async def test_iron_will_cancels_a_flag_for_a_counter_and_only_for_prussians():
    camps = [Camp(), Camp(iron_will=1)]
    end = await fought("french line", "prussian light", "FF", camps=camps, answers=[1])
    assert (end.defender.retreated, end.defender.iron_will_spent) == (1, 1)
    assert not (await fought("french line", "british line", "FF", camps=camps)).asked


async def test_a_leader_needs_two_sabres_or_one_if_his_unit_is_gone():
    def led(blocks):
        return piece("british line", blocks=blocks, leader=True)

    stays = await fought("french line", led(4), "IAAA SA", range_=2)
    gone = await fought("french line", led(1), "IAAA S", range_=2)
    assert (stays.rolls, stays.defender.leader_killed) == ([4, 2], False)
    assert (gone.rolls, gone.defender.leader_killed) == ([4, 1], True)


async def test_a_leader_is_checked_once_a_roll():
    trapped = piece("french militia", leader=True, room=0)
    end = await fought("british line", trapped, "IFFAA AA S", range_=2)
    assert (end.rolls, end.defender.unit.blocks, end.defender.unit.leader) == ([5, 2], 0, True)


async def test_blocks_lost_to_a_blocked_retreat_bring_a_leader_check():
    trapped = piece("french line", leader=True, room=0)
    assert (await fought("british line", trapped, "FFAAA SS", range_=2)).defender.leader_killed
