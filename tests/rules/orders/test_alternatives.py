import pytest

from rules.orders.dispatches.sending import alternatives_for, claim, may_claim
from rules.orders.model.dispatch import Carriage
from rules.orders.model.orders import Order, Task
from rules.orders.umpiring import Turnout
from rules.refusals import Illegal
from tests.rules.orders.field import ANN, BOB, FRENCH, first_turn, opening, said, then

ON_SIGNAL = then(Task.ATTACK, event="the mill is taken")


async def tasks_until(field, last, name):
    return [(await field.until(turn)).task(name) for turn in range(field.turn or 1, last + 1)]


async def test_an_event_that_the_umpire_grants_applies_next_turn_with_no_test():
    field = await opening()
    key = field.order("1/44", Task.HOLD, alternative=ON_SIGNAL)
    await field.until(2)
    field.table.dice = [1] * 9
    field.do(claim, key, 2)
    field.grant(key)
    assert await tasks_until(field, 3, "1/44") == [Task.HOLD, Task.ATTACK]
    assert not may_claim(field.army, {FRENCH}, field.dispatch(key))
    field.grant(key)
    await field.until(5)
    assert field.story(key) == "written active claimed switched"


async def test_a_claim_alone_does_nothing_and_may_be_made_again():
    field = await opening()
    key = field.order("1/44", Task.HOLD, alternative=ON_SIGNAL)
    await field.until(1)
    field.do(claim, key, 1)
    assert not may_claim(field.army, {FRENCH}, field.dispatch(key))
    await field.until(2)
    assert field.story(key).endswith("claimed claim_refused")
    assert field.task("1/44") is Task.HOLD
    assert may_claim(field.army, {FRENCH}, field.dispatch(key))


async def test_any_player_whose_units_have_the_order_may_claim():
    field = await opening(commands={"Lapisse": ANN, "Lefranc": BOB})
    key = field.order("1st Division", Task.HOLD, alternative=ON_SIGNAL)
    claimants = [p for p in (ANN, BOB, FRENCH) if may_claim(field.army, {p}, field.dispatch(key))]
    assert claimants == [ANN, BOB]


async def test_a_count_runs_by_itself():
    field = await opening()
    cover = then(Task.COVER, "Horse Battery", turns=2)
    field.order("Hussars", Task.SUPPORT, "Brigade Lefranc", alternative=cover)
    assert await tasks_until(field, 4, "Hussars") == [Task.SUPPORT] * 2 + [Task.COVER] * 2


async def test_a_count_starts_when_the_order_becomes_active():
    field = await first_turn()
    field.order("1/44", Task.ATTACK, via=Carriage.IN_PERSON, alternative=then(Task.COVER, turns=1))
    field.table.dice = [1]
    assert await tasks_until(field, 4, "1/44") == [Task.HOLD, Task.HOLD, Task.ATTACK, Task.COVER]


async def test_an_alternative_goes_with_the_order_that_held_it():
    field = await opening()
    field.order("1/44", Task.HOLD, alternative=then(Task.ATTACK, turns=2))
    await field.until(1)
    field.order("1/44", Task.DEFEND, via=Carriage.IN_PERSON)
    await field.until(5)
    assert field.task("1/44") is Task.DEFEND


async def test_a_setting_keeps_alternatives_to_opening_orders():
    field = await opening(later_alternatives=False)
    field.order("1/44", Task.HOLD, alternative=ON_SIGNAL)
    await field.until(1)
    with pytest.raises(Illegal, match="ONLY_OPENING_ALTERNATIVES"):
        field.order("1/44", Task.HOLD, alternative=ON_SIGNAL)


@pytest.mark.parametrize("trigger", [{}, {"event": " "}, {"event": "dawn", "turns": 2}])
async def test_an_alternative_has_exactly_one_trigger(trigger):
    with pytest.raises(Illegal, match="ALTERNATIVE_TRIGGER"):
        (await opening()).order("1/44", Task.HOLD, alternative=then(Task.ATTACK, **trigger))


async def test_an_alternative_suits_every_recipient():
    field = await opening()
    offered = alternatives_for(field.army, field["Durosnel"], Order(said(Task.HOLD)))
    assert Task.EXPLOIT in offered
    assert Task.RAID not in offered
    for task in (Task.RAID, Task.STRATEGY):
        with pytest.raises(Illegal, match="WRONG_ARM"):
            field.order("Durosnel", Task.HOLD, alternative=then(task, turns=1))


@pytest.mark.parametrize("result", [Turnout.RETREAT, Turnout.ROUT, Turnout.FLIGHT])
async def test_morale_suspends_an_order_until_the_unit_is_steady(result):
    field = await opening()
    field.order("1/44", Task.ATTACK)
    await field.until(1)
    await field.reveal()
    field.record("1/44", result)
    for turn in (2, 3):
        line = (await (await field.until(turn)).reveal())["1/44"]
        assert (line.doing, line.task, line.contradiction) == (result, None, False)
    field.record("1/44", Turnout.STEADY)
    assert (await (await field.until(4)).reveal())["1/44"].task is Task.ATTACK
