import pytest

from rules.orders.dispatches.sending import instruction, is_over_rating, tasks_for
from rules.orders.faults import OrdersFault
from rules.orders.model.orders import Detail, Instruction, Task
from rules.orders.names import Doubt
from rules.refusals import Illegal
from tests.rules.orders.field import ANN, BOB, BRITISH, FRENCH, Field, first_turn, opening

LINE = {Task.ATTACK, Task.SUPPORT, Task.HOLD, Task.COVER, Task.DEFEND}
GUNNERY = {Task.FIRE_SUPPORT, Task.INTERDICT, Task.NEUTRALISE}


@pytest.mark.parametrize(
    ("unit", "verbs"),
    [
        ("1/44", LINE),
        ("1/16L", LINE | {Task.SKIRMISH}),
        ("Cuirassiers", LINE | {Task.EXPLOIT}),
        ("Hussars", LINE | {Task.EXPLOIT, Task.RAID}),
        ("Foot Battery", GUNNERY),
        ("Horse Battery", GUNNERY),
        ("Sappers", {Task.STORM, Task.SERVE_GUNS, Task.FORTIFY}),
    ],
)
async def test_each_arm_takes_its_own_verbs_and_no_other(unit, verbs):
    field = await opening()
    assert set(tasks_for(field.army, {FRENCH}, field[unit])) == verbs
    for task in verbs:
        field.order(unit, task)
        assert field.task(unit) is task
    for task in set(Task) - verbs:
        with pytest.raises(Illegal, match="WRONG_ARM"):
            field.order(unit, task)


async def test_a_general_gets_free_text_which_leaves_his_units_orders_alone():
    field = await opening()
    field.order("1st Division", Task.STRATEGY, "Take the farm if it is weakly held")
    assert field.army.instruction(field["1st Division"]).words == (
        "Take the farm if it is weakly held",
    )
    assert field.task("1/44") is Task.HOLD
    assert Task.STRATEGY not in tasks_for(field.army, {FRENCH}, field["16e Léger"])


@pytest.mark.parametrize(
    ("task", "words", "missing"),
    [
        (Task.STRATEGY, [" "], Detail.PLAN),
        (Task.ATTACK, ["", "the ridge"], Detail.DIRECTION),
        (Task.ATTACK, ["north", ""], Detail.LIMIT),
        (Task.SUPPORT, [""], Detail.FRIENDS),
        (Task.COVER, [""], Detail.FRIEND),
        (Task.DEFEND, [""], Detail.POSITION),
        (Task.RAID, ["", "the mill"], Detail.DIRECTION),
        (Task.RAID, ["east", ""], Detail.ZONE),
        (Task.FIRE_SUPPORT, [""], Detail.FRIENDS),
        (Task.INTERDICT, [""], Detail.ZONE),
        (Task.NEUTRALISE, [""], Detail.ENEMY),
        (Task.STORM, [""], Detail.BATTALION),
        (Task.SERVE_GUNS, [""], Detail.BATTERY),
        (Task.FORTIFY, [""], Detail.BATTALION),
    ],
)
def test_a_verb_needs_its_details(task, words, missing):
    with pytest.raises(Illegal, match="DETAIL_MISSING") as refused:
        instruction(Field().army, task, words)
    assert refused.value.facts == {"detail": missing}


@pytest.mark.parametrize("task", [Task.HOLD, Task.SKIRMISH, Task.EXPLOIT])
def test_some_verbs_need_none(task):
    assert instruction(Field().army, task, []) == Instruction(task)


@pytest.mark.parametrize(
    ("task", "right", "wrong", "fault"),
    [
        (Task.COVER, "Horse Battery", "Brigade Durosnel", "NOT_ONE_UNIT"),
        (Task.STORM, "1/16L", "Hussars", "NOT_INFANTRY"),
        (Task.FORTIFY, "1/44", "Foot Battery", "NOT_INFANTRY"),
        (Task.SERVE_GUNS, "Foot Battery", "1/44", "NOT_A_BATTERY"),
    ],
)
def test_a_friend_is_of_the_right_kind(task, right, wrong, fault):
    army = Field().army
    assert instruction(army, task, [right.upper()]).words == (right,)
    with pytest.raises(Illegal, match=fault):
        instruction(army, task, [wrong])


@pytest.mark.parametrize("task", [Task.SUPPORT, Task.FIRE_SUPPORT])
def test_support_is_for_a_unit_or_a_group(task):
    army = Field().army
    assert instruction(army, task, ["hussars"]).words == ("Hussars",)
    assert instruction(army, task, ["durosnel"]).words == ("Brigade Durosnel",)


def test_a_misspelt_friend_is_asked_about():
    with pytest.raises(Doubt) as doubt:
        instruction(Field().army, Task.COVER, ["Husars"])
    assert doubt.value.candidates[0] == "Hussars"


async def test_a_unit_does_not_support_itself():
    field = await opening()
    field.order("Lefranc", Task.SUPPORT, "1/44")
    assert (field.task("1/44"), field.task("2/44")) == (Task.HOLD, Task.SUPPORT)
    with pytest.raises(Illegal, match="OWN_FRIEND"):
        field.order("1/44", Task.SUPPORT, "1/44")


async def test_one_entry_covers_those_of_a_brigade_who_can_obey_it():
    field = await opening()
    key = field.order("Durosnel", Task.EXPLOIT)
    assert field.names(field.dispatch(key).targets) == ["Hussars", "Cuirassiers"]


async def test_with_no_order_a_unit_holds_and_a_battery_supports_its_parent():
    field = await first_turn()
    assert field.task("Hussars") is Task.HOLD
    assert field.army.instruction(field["Foot Battery"]) == Instruction(
        Task.FIRE_SUPPORT, ("1st Division",)
    )


async def test_opening_orders_need_no_aide_and_no_test():
    field = await opening()
    field.table.dice = [1] * 9
    field.order("1/44", Task.ATTACK)
    await field.until(1)
    assert field.task("1/44") is Task.ATTACK


async def test_more_orders_in_a_turn_than_the_rating_earn_only_a_warning():
    field = await opening(commands={"Lapisse": ANN})
    lapisse = field["Lapisse"]
    for turn, warnings in enumerate([(False, False), (False, True), (False, True)]):
        for unit, warned in zip(("1/16L", "2/16L"), warnings, strict=True):
            field.order(unit, Task.SKIRMISH, by=ANN)
            assert is_over_rating(field.army, lapisse, turn) == warned
        await field.until(turn + 1)


def test_a_player_holds_everything_under_his_general_that_nobody_else_does():
    field = Field(commands={"1st Division": ANN, "Lapisse": BOB})
    held = {p: field.names(field.army.units(held_by={p})) for p in field.army.commanders()}
    assert held == {
        BOB: ["1/16L", "2/16L"],
        ANN: ["1/44", "2/44", "Foot Battery", "Sappers"],
        FRENCH: ["Hussars", "Cuirassiers", "Horse Battery"],
    }


async def test_a_general_commands_all_below_him_and_nobody_else():
    field = await first_turn(commands={"1st Division": ANN, "Lapisse": BOB})
    field.order("1/16L", Task.HOLD, by=ANN)
    field.order("Lapisse", Task.STRATEGY, by=ANN)
    for player, name, task in [
        (ANN, "Hussars", Task.HOLD),
        (ANN, "1st Division", Task.STRATEGY),
        (BOB, "1st Division", Task.HOLD),
        (BRITISH, "1/44", Task.HOLD),
    ]:
        with pytest.raises(Illegal) as refused:
            field.order(name, task, by=player)
        assert refused.value.reason is OrdersFault.NOT_YOUR_COMMAND


async def test_once_the_army_is_given_the_side_no_longer_shares_it():
    field = await opening(commands={"Army": ANN})
    assert field.army.commanders() == [ANN]
    assert tasks_for(field.army, {FRENCH, BOB}, field["1/44"]) == []


@pytest.mark.parametrize("name", ["1/44", "16e Léger"])
def test_only_a_general_can_be_given(name):
    with pytest.raises(Illegal, match="NOT_A_GENERAL"):
        Field(commands={name: ANN})
