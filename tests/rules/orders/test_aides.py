import pytest

from rules.orders.dispatches.sending import (
    is_over_rating,
    is_speaking,
    leave,
    may_pass_on,
    write_down,
)
from rules.orders.house import HouseRules, OrderTest
from rules.orders.model.dispatch import Carriage, Stage
from rules.orders.model.orders import Task
from rules.orders.umpiring import Turnout, doom, retime
from rules.refusals import Illegal
from tests.rules.orders.field import ANN, FRENCH, first_turn, opening


async def applies_from(field, name, task):
    while field.task(name) is not task:
        assert field.turn < 12
        await field.until(field.turn + 1)
    return field.turn


@pytest.mark.parametrize(
    ("speed", "paces", "turns"),
    [(240, 0, 1), (240, 240, 1), (240, 241, 2), (185, 370, 2), (185, 371, 3)],
)
def test_a_leg_is_rounded_up_and_takes_at_least_a_turn(speed, paces, turns):
    assert HouseRules(aide_speed=speed).turns_for(paces) == turns


@pytest.mark.parametrize(
    ("unit", "relays"),
    [
        ("1/16L", ["1st Division", "Brigade Lapisse"]),
        ("Hussars", ["Brigade Durosnel"]),
    ],
)
async def test_an_aide_follows_the_chain_that_the_army_has(unit, relays):
    field = await first_turn()
    dispatch = field.dispatch(field.order(unit, Task.ATTACK))
    assert field.names(dispatch.via) == relays
    assert await applies_from(field, unit, Task.ATTACK) == dispatch.earliest == 2 + len(relays)


async def test_distances_lengthen_the_ride_by_what_the_sender_was_told():
    field = await first_turn()
    dispatch = field.dispatch(field.order("1/44", Task.ATTACK, paces=[500, 241]))
    assert await applies_from(field, "1/44", Task.ATTACK) == dispatch.earliest == 7
    with pytest.raises(Illegal, match="DISTANCES"):
        field.order("Hussars", Task.ATTACK, paces=[1, 2, 3])


async def test_an_order_to_a_division_goes_by_one_aide_to_its_general_and_then_one_a_brigade():
    field = await first_turn()
    field.order("1st Division", Task.ATTACK)
    sent = [field.names(dispatch.targets) for dispatch in field.army.dispatches.values()]
    assert sent == [["1/16L", "2/16L"], ["1/44", "2/44"]]
    assert list(field.army.dispatches) == ["0.1", "0.2"]
    assert len(aides(field)) == 1
    assert len(aides(await field.until(2))) == 2


def aides(field):
    return {each.aide for each in field.army.dispatches.values()}


async def test_what_one_aide_carries_is_delayed_and_lost_together():
    field = await first_turn()
    key, other = field.order("1st Division", Task.ATTACK), field.order("1/44", Task.DEFEND)
    field.do(retime, key, 1, 3)
    assert [each.due for each in field.army.dispatches.values()] == [3, 3, 1]
    field.do(doom, "0.2", Stage.LOST)
    await field.until(2)
    stages = [field.dispatch(each).stage for each in (key, "0.2", other)]
    assert stages == [Stage.LOST, Stage.LOST, Stage.RIDING]


async def test_a_general_tests_once_and_passes_on_once_for_all_that_an_aide_brings():
    field = await first_turn(commands={"1st Division": ANN}, test=OrderTest.EVERY_RELAY)
    key = field.order("1st Division", Task.ATTACK)
    field.table.dice = [1, 6]
    await field.until(2)
    assert {each.stage for each in field.army.dispatches.values()} == {Stage.RIDING}
    await field.until(3)
    field.pass_on(key, 300)
    assert [each.earliest for each in field.army.dispatches.values()] == [6, 6]


async def test_one_aide_is_one_order_against_the_senders_rating():
    field = await first_turn()
    for number in range(1, 6):
        field.order("1st Division", Task.ATTACK)
        assert is_over_rating(field.army, field["Army"], 1) is (number > 4)


@pytest.mark.parametrize(("die", "task"), [(4, Task.HOLD), (5, Task.ATTACK)])
async def test_a_relayed_order_is_tested_on_the_rating_of_the_last_general(die, task):
    field = await first_turn()
    field.order("1/16L", Task.ATTACK)  # From a rating of 4, by way of Lapisse's 1.
    await field.until(3)
    field.table.dice = [die]
    assert (await field.until(4)).task("1/16L") is task


async def test_in_person_a_general_skips_the_chain_but_not_the_delay():
    field = await first_turn()
    field.order("1/44", Task.ATTACK, via=Carriage.IN_PERSON)
    assert (await field.reveal())["1/44"].task is Task.HOLD
    assert await applies_from(field, "1/44", Task.ATTACK) == 2


async def test_a_general_with_a_player_passes_an_order_on_when_he_chooses():
    field = await first_turn(commands={"Durosnel": ANN})
    key = field.order("Hussars", Task.ATTACK)
    assert not may_pass_on(field.army, {ANN}, field.dispatch(key))
    await field.until(4)
    assert may_pass_on(field.army, {ANN}, field.dispatch(key))
    assert not may_pass_on(field.army, {FRENCH}, field.dispatch(key))
    field.pass_on(key, 300)
    with pytest.raises(Illegal, match="OVERTAKEN"):
        field.pass_on(key)
    assert await applies_from(field, "Hussars", Task.ATTACK) == 6


@pytest.mark.parametrize(
    ("rating", "target", "lowest"), [(0, 6, 6), (3, 6, 3), (4, 6, 2), (5, 6, 2), (3, 8, 5)]
)
def test_the_die_and_the_rating_make_the_target_and_a_one_fails(rating, target, lowest):
    passing = [die for die in range(1, 7) if HouseRules(target=target).passes(die, rating)]
    assert passing == list(range(lowest, 7))


@pytest.mark.parametrize(
    ("sender", "die", "task"),
    [
        ("Army", 2, Task.ATTACK),
        ("1st Division", 2, Task.HOLD),
        ("1st Division", 3, Task.ATTACK),
        ("Lapisse", 4, Task.HOLD),
    ],
)
async def test_the_rating_is_the_senders_and_three_if_unknown(sender, die, task):
    field = await first_turn(commands={sender: ANN})
    field.order("1/16L", Task.ATTACK, by=ANN, via=Carriage.IN_PERSON)
    field.table.dice = [die]
    await field.until(2)
    assert field.task("1/16L") is task


async def test_each_unit_tests_and_one_that_fails_keeps_its_order_and_tries_again():
    field = await opening()
    field.order("Lefranc", Task.DEFEND)
    await field.until(1)
    key = field.order("Lefranc", Task.ATTACK, via=Carriage.IN_PERSON)
    field.table.dice = [1, 6]
    await field.until(2)
    assert (field.task("1/44"), field.task("2/44")) == (Task.DEFEND, Task.ATTACK)
    assert await applies_from(field, "1/44", Task.ATTACK) == 3
    assert field.story(key) == "written sent arrived passed failed active passed active"


@pytest.mark.parametrize(("name", "task"), [("Hussars", Task.ATTACK), ("Durosnel", Task.STRATEGY)])
@pytest.mark.parametrize(("test", "delay"), [(OrderTest.UNIT, 0), (OrderTest.EVERY_RELAY, 1)])
async def test_generals_test_only_where_every_relay_does(name, task, test, delay):
    field = await first_turn(test=test)
    key = field.order(name, task)
    turn = field.dispatch(key).earliest + delay
    field.table.dice = [1]
    assert "active" not in (await field.until(turn - 1)).story(key)
    assert (await field.until(turn)).story(key).endswith("active")


async def test_with_no_test_no_die_is_rolled():
    field = await first_turn(test=OrderTest.NONE)
    field.order("1/44", Task.ATTACK)
    assert await applies_from(field, "1/44", Task.ATTACK) == 4
    assert field.table.rolls == []


async def test_the_umpire_may_judge_the_test_himself():
    field = await first_turn(test=OrderTest.UMPIRE)
    field.order("Lefranc", Task.ATTACK, via=Carriage.IN_PERSON)
    field.record("1/44", Turnout.FAILS_TEST)
    assert await applies_from(field, "2/44", Task.ATTACK) == 2
    assert await applies_from(field, "1/44", Task.ATTACK) == 3
    assert field.table.rolls == []


async def test_of_two_orders_that_cross_the_later_written_wins():
    field = await first_turn()
    slow = field.order("Lefranc", Task.ATTACK)
    await field.until(2)
    field.order("Lefranc", Task.DEFEND, via=Carriage.IN_PERSON)
    await field.until(5)
    assert field.task("1/44") is Task.DEFEND
    assert field.story(slow).endswith("arrived overtaken")


async def test_of_two_written_in_one_turn_the_seniors_wins():
    field = await first_turn(commands={"Lefranc": ANN})
    field.order("1/44", Task.ATTACK, via=Carriage.IN_PERSON)
    field.order("1/44", Task.DEFEND, by=ANN)
    await field.until(3)
    assert field.task("1/44") is Task.ATTACK


async def test_a_newer_order_replaces_one_that_is_still_failing_its_test():
    field = await first_turn()
    first = field.order("1/44", Task.ATTACK, via=Carriage.IN_PERSON)
    field.table.dice = [1]
    await field.until(2)
    field.order("1/44", Task.DEFEND, via=Carriage.IN_PERSON)
    await field.until(4)
    assert field.task("1/44") is Task.DEFEND
    assert field.story(first).endswith("failed overtaken")


@pytest.mark.parametrize(("due", "turn"), [(5, 6), (1, 2), (0, 2)])
async def test_the_umpire_may_change_an_arrival(due, turn):
    field = await first_turn()
    key = field.order("1/44", Task.ATTACK, via=Carriage.IN_PERSON, paces=[700])
    field.do(retime, key, 1, due)
    assert await applies_from(field, "1/44", Task.ATTACK) == turn
    with pytest.raises(Illegal, match="OVERTAKEN"):
        field.do(retime, key, turn, 9)


@pytest.mark.parametrize("fate", [Stage.LOST, Stage.CAPTURED])
async def test_an_aide_who_is_lost_or_captured_never_arrives(fate):
    field = await first_turn()
    key = field.order("1/44", Task.ATTACK, via=Carriage.IN_PERSON)
    field.do(doom, key, fate)
    assert field.story(key) == "written sent"
    await field.until(5)
    assert (field.task("1/44"), field.dispatch(key).stage) == (Task.HOLD, fate)
    assert field.story(key) == f"written sent {fate}"


async def test_a_fate_can_be_taken_back_until_the_turn_ends():
    field = await first_turn()
    key = field.order("1/44", Task.ATTACK)
    field.do(doom, key, Stage.LOST)
    field.do(doom, key, None)
    assert await applies_from(field, "1/44", Task.ATTACK) == 4


async def test_a_destroyed_unit_takes_no_order():
    field = await first_turn()
    key = field.order("1/44", Task.ATTACK, via=Carriage.IN_PERSON)
    field.record("1/44", Turnout.DESTROYED)
    await field.until(3)
    assert field.story(key) == "written sent"


async def spoken_to():
    field = await opening()
    field.order("1/44", Task.DEFEND)
    await field.until(1)
    return field, field.order("1/44", Task.ATTACK, via=Carriage.VOICE)


async def test_a_spoken_order_has_the_delay_and_the_test():
    field, _key = await spoken_to()
    field.table.dice = [1]
    assert await applies_from(field, "1/44", Task.ATTACK) == 3


async def test_when_the_speaker_leaves_the_last_written_order_returns():
    field, first = await spoken_to()
    await field.until(2)
    second = field.order("1/44", Task.COVER, via=Carriage.VOICE)
    await field.until(3)
    field.do(leave, first)
    await field.until(4)
    assert field.task("1/44") is Task.COVER
    field.do(leave, second)
    assert await applies_from(field, "1/44", Task.DEFEND) == 5


async def test_a_spoken_order_that_is_left_before_it_applies_never_does():
    field, key = await spoken_to()
    field.do(leave, key)
    await field.until(3)
    assert field.task("1/44") is Task.DEFEND
    assert field.story(key) == "written sent arrived lapsed"


async def test_a_spoken_order_once_written_down_is_the_one_to_return_to():
    field, first = await spoken_to()
    await field.until(2)
    second = field.order("1/44", Task.COVER, via=Carriage.VOICE)
    assert is_speaking(field.army, {FRENCH}, field.dispatch(first))
    field.do(write_down, first, 2)
    assert not is_speaking(field.army, {FRENCH}, field.dispatch(first))
    await field.until(3)
    field.do(leave, second)
    await field.until(4)
    assert field.task("1/44") is Task.ATTACK
