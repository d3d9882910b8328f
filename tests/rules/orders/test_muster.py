from rules.orders.model.dispatch import Carriage
from rules.orders.model.orders import Task
from rules.orders.model.roster import Arm, Formation, Member
from rules.orders.muster import enlist, muster
from rules.orders.umpiring import Turnout
from tests.rules.orders.field import ANN, ARMY, FRENCH, first_turn, opening, roster, then

DUROSNEL = ARMY[ARMY.index("  Brigade Durosnel") :]
LIGHT_NO_MORE = ARMY.replace("1/16L: light_infantry", "1/16L: infantry")


def import_again(field, outline):
    mustered = muster(field.army, roster(outline))
    field.keep(mustered.army)
    return mustered


async def test_the_same_file_again_changes_nothing():
    field = await opening(commands={"Lapisse": ANN})
    field.order("1/44", Task.ATTACK)
    field.record("1/44", Formation.SQUARE)
    before = field.army
    mustered = import_again(field, ARMY)
    assert mustered.army == before
    assert mustered.added == mustered.removed == mustered.changed == []


async def test_a_second_import_lists_the_differences_and_keeps_orders_and_states():
    field = await opening()
    field.order("Lefranc", Task.ATTACK)
    field.record("2/44", Turnout.TIRED)
    edited = ARMY.replace("      2/44: infantry column\n", "") + "    2/44: infantry line\n"
    mustered = import_again(field, edited.replace("Sappers", "Miners"))
    assert field.names(mustered.added) == ["Miners"]
    assert field.names(mustered.removed) == ["Sappers"]
    assert field.names(mustered.changed) == ["2/44"]
    assert field.task("1/44") is field.task("2/44") is Task.ATTACK
    assert (field.post("2/44").fatigue, field.post("2/44").formation) == (1, Formation.LINE)


async def test_renaming_a_brigade_keeps_its_units_orders():
    field = await opening()
    field.order("Lefranc", Task.ATTACK)
    import_again(field, ARMY.replace("Lefranc", "Morel"))
    assert field.task("1/44") is Task.ATTACK


async def test_namesakes_are_told_apart_by_their_parents():
    first, second = "  A: brigade\n    1st: infantry\n", "  B: brigade\n    1st: infantry\n"
    field = await opening(outline=f"Army: army\n{first}{second}")
    field.order("B", Task.ATTACK)
    import_again(field, f"Army: army\n{second}{first}")
    assert (field.task("1st (A)"), field.task("1st (B)")) == (Task.HOLD, Task.ATTACK)


async def test_a_unit_of_another_arm_loses_only_an_order_that_it_cannot_obey():
    for task, kept in ((Task.SKIRMISH, Task.HOLD), (Task.ATTACK, Task.ATTACK)):
        field = await opening()
        field.order("1/16L", Task.SKIRMISH)
        await field.until(1)
        field.order("1/16L", task, via=Carriage.IN_PERSON)
        await field.until(2)
        dropped = import_again(field, LIGHT_NO_MORE).orders_dropped
        assert (field.task("1/16L"), bool(dropped)) == (kept, task is not kept)


async def test_nor_does_such_an_order_reach_it_from_the_road():
    field = await first_turn()
    field.order("Lapisse", Task.ATTACK, alternative=then(Task.SKIRMISH, turns=1))
    import_again(field, LIGHT_NO_MORE)
    await field.until(6)
    assert (field.task("1/16L"), field.task("2/16L")) == (Task.HOLD, Task.SKIRMISH)


async def test_a_dropped_command_does_not_hold_up_the_battle():
    field = await first_turn(commands={"Durosnel": ANN})
    key = field.order("Hussars", Task.ATTACK)
    await field.until(2)
    import_again(field, ARMY.replace(DUROSNEL, ""))
    await field.until(5)
    assert field.army.commanders() == [FRENCH]
    assert "active" not in field.story(key)


async def test_a_unit_can_be_added_alone():
    field = await first_turn()
    member = Member("3/44", field["Lefranc"], arm=Arm.INFANTRY, formation=Formation.COLUMN)
    field.keep(enlist(field.army, member))
    assert list(field.mark("Lefranc fall back")) == ["2/44", "3/44"]
