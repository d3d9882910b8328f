import pytest

from rules.orders.faults import OrdersFault
from rules.orders.markers import repeat, stamp
from rules.orders.model.post import Doing
from rules.orders.model.roster import Formation
from rules.orders.typed_line import Selection
from rules.orders.umpiring import Turnout
from tests.rules.orders.field import first_turn


async def test_only_infantry_in_line_and_deployed_guns_fall_back():
    field = await first_turn()
    field.record("2/16L", Formation.SKIRMISH)
    barred = ["2/16L", "2/44", "Sappers", "Hussars", "Cuirassiers", "Horse Battery"]
    assert field.mark("all fall back") == dict.fromkeys(barred, OrdersFault.CANNOT_FALL_BACK)
    assert field.marker("1/44") is field.marker("Foot Battery") is Doing.FALL_BACK


async def test_a_formation_that_nobody_entered_bars_nothing():
    assert (await first_turn()).mark("1/16L fall back") == {}


async def test_members_who_cannot_take_their_groups_marker_are_listed_and_left_alone():
    field = await first_turn()
    field.mark("all fire")
    assert field.mark("Durosnel charge") == {"Horse Battery": OrdersFault.NO_CHARGE_FOR_GUNS}
    assert (field.marker("Hussars"), field.marker("Horse Battery")) == (Doing.CHARGE, Doing.FIRE)


async def test_a_later_entry_makes_good_a_refusal():
    assert (await first_turn()).mark("all charge; guns fire") == {}


async def test_a_units_own_marker_beats_its_groups():
    field = await first_turn()
    field.mark("1/44 fire")
    field.mark("Lefranc move")
    assert (field.marker("1/44"), field.marker("2/44")) == (Doing.FIRE, Doing.MOVE)
    field.mark("1/44 rest")
    assert field.marker("1/44") is Doing.REST


async def test_a_stamp_falls_only_on_the_players_own_units():
    field = await first_turn()
    mine = field.army.units(field["Lefranc"])
    chosen = Selection.of(field.army.roster, [field["1st Division"], field["Hussars"]], mine)
    army, _refused = stamp(field.army, 1, [(chosen, Doing.MOVE)])
    assert [unit for unit in army.units() if army.post(unit).mark] == mine


@pytest.mark.parametrize(
    "state",
    [Turnout.RETREAT, Turnout.ROUT, Turnout.FLIGHT, Turnout.STILL_FORMING, Turnout.CHARGING_ON],
)
async def test_an_exempt_unit_takes_no_marker_and_is_filled_in(state):
    field = await first_turn()
    field.record("1/44", state)
    assert field.mark("all move") == {}
    assert field.mark("1/44 fire") == {"1/44": OrdersFault.EXEMPT}
    assert (await field.reveal())["1/44"].doing is Doing[state.name]


@pytest.mark.parametrize("state", [Turnout.STILL_FORMING, Turnout.CHARGING_ON])
async def test_a_manoeuvre_under_way_exempts_for_the_next_turn_only(state):
    field = await first_turn()
    await field.reveal()
    field.record("1/44", state)
    assert (await field.until(2)).mark("1/44 fire")
    assert not (await field.until(3)).mark("1/44 fire")


async def test_a_marker_that_a_correction_has_made_illegal_is_not_revealed():
    field = await first_turn()
    field.mark("1/44 fall back")
    field.record("1/44", Formation.SQUARE)
    assert (await field.reveal())["1/44"].doing is Doing.NOTHING


async def test_markers_last_one_turn_and_may_be_repeated_where_still_legal():
    field = await first_turn()
    field.mark("Hussars move; 1/44 fall back")
    await field.reveal()
    field.record("1/44", Formation.SQUARE)
    await field.until(2)
    assert field.marker("Hussars") is None
    army, refused = repeat(field.army, 2, field.army.units())
    field.keep(army)
    assert (field.marker("Hussars"), field.marker("1/44")) == (Doing.MOVE, None)
    assert field.names(refused) == ["1/44"]


async def test_a_restored_unit_does_not_bring_back_an_old_marker():
    field = await first_turn()
    field.mark("Hussars charge")
    field.record("Hussars", Turnout.DESTROYED)
    await field.until(2)
    field.record("Hussars", Turnout.RESTORED)
    assert field.marker("Hussars") is None


async def test_rest_recovers_one_fatigue_point_down_to_none():
    field = await first_turn()
    field.record("1/44", Turnout.TIRED)
    field.record("1/44", Turnout.TIRED)
    for turn, fatigue in ((2, 1), (3, 0), (4, 0)):
        field.mark("1/44 rest")
        assert (await field.until(turn)).post("1/44").fatigue == fatigue


async def test_after_a_change_of_formation_the_old_one_bars_nothing():
    field = await first_turn()
    field.mark("2/44 form")
    assert (await field.until(2)).mark("2/44 fall back") == {}
