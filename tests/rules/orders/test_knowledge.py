import pytest

from rules.orders.model.dispatch import Carriage, Stage
from rules.orders.model.orders import Task
from rules.orders.umpiring import doom, retime
from rules.table import UMPIRES
from tests.rules.orders.field import ANN, BOB, BRITISH, FRENCH, first_turn

WHOLE = "written sent arrived sent arrived passed active"


@pytest.mark.parametrize("blind", [False, True])
async def test_the_umpire_knows_all_and_the_enemy_and_other_commands_nothing(blind):
    field = await first_turn(blind=blind, commands={"Lapisse": BOB})
    key = field.order("Hussars", Task.ATTACK)
    await field.until(3)
    assert [field.story(key, party) for party in (UMPIRES, BRITISH, BOB)] == [WHOLE, "", ""]


@pytest.mark.parametrize("blind", [False, True])
async def test_a_subordinate_knows_of_an_order_only_once_it_reaches_him(blind):
    field = await first_turn(blind=blind, commands={"Lefranc": ANN})
    key = field.order("1/44", Task.ATTACK)
    assert (await field.until(2)).story(key, ANN) == ""
    assert (await field.until(3)).story(key, ANN).endswith("arrived")


async def test_in_an_open_game_the_sender_follows_his_aide():
    field = await first_turn()
    key = field.order("Hussars", Task.ATTACK)
    assert (await field.until(3)).story(key) == WHOLE


@pytest.mark.parametrize(
    "mishap",
    [(doom, None), (doom, Stage.LOST), (doom, Stage.CAPTURED), (retime, 1, 9)],
    ids=["none", "lost", "captured", "delayed"],
)
async def test_in_a_blind_game_he_cannot_tell_what_became_of_him(mishap):
    field = await first_turn(blind=True, commands={"Durosnel": ANN})
    key = field.order("Hussars", Task.ATTACK, via=Carriage.IN_PERSON)
    at_first = field.known(key, FRENCH)
    field.do(mishap[0], key, *mishap[1:])
    assert (await field.until(4)).known(key, FRENCH) == at_first


async def test_blind_he_learns_nothing_from_his_own_unit_until_it_obeys():
    field = await first_turn(blind=True)
    key = field.order("1/44", Task.ATTACK, via=Carriage.IN_PERSON)
    field.table.dice = [1]
    assert (await field.until(2)).story(key) == "written sent"
    assert (await field.until(3)).story(key) == "written sent arrived failed passed active"


async def test_nor_does_the_player_who_passed_it_on():
    field = await first_turn(blind=True, commands={"Durosnel": ANN})
    key = field.order("Hussars", Task.ATTACK)
    (await field.until(2)).pass_on(key)
    field.table.dice = [1]
    assert (await field.until(3)).story(key, ANN) == "written arrived sent"


async def test_blind_a_player_sees_only_his_own_units_share_of_an_order():
    field = await first_turn(blind=True, commands={"Lapisse": ANN, "Lefranc": BOB})
    key = field.order("1st Division", Task.ATTACK, via=Carriage.IN_PERSON)
    field.table.dice = [2, 3, 4, 5]
    _written, *seen = (await field.until(2)).known(key, BOB)
    assert [field.names(mention.places) for mention in seen] == [["1/44", "2/44"]] * 3
    assert seen[1].dice == (4, 5)


async def test_each_general_numbers_his_own_dispatches():
    field = await first_turn(commands={"Lapisse": ANN})
    for _ in range(3):
        field.order("Hussars", Task.ATTACK)
    assert field.dispatch(field.order("1/16L", Task.ATTACK, by=ANN)).serial == 1
