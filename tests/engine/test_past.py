"""What only grows leaves a game's document, and is still there for whoever looks."""

import json
import re
from unittest import mock

import pytest

from bot.engine.loading import Loader
from bot.engine.play import past
from tests.harness import battles, campaign, desk, orders


def rows(world, table):
    return world.sql(f"SELECT count(*) FROM {table}")[0][0]


async def book(world, amounts):
    for money in amounts:
        await campaign.funded(world, "britain", money=str(money * (money + 1) // 2))


async def amounts_booked(world):
    page = await world.alice.press("Ledger", await campaign.navy(world.alice))
    text = page.text + (await world.alice.press("Older", page)).text
    return [int(each) for each in re.findall(r"Money \+(\d+)", text)]


@pytest.mark.slow
async def test_a_released_ledger_moves_out_and_survives_a_rollback_and_a_move(world):
    await campaign.started(world)
    with mock.patch.object(past, "put_away"):  # As 0.1.0 kept it.
        await book(world, range(1, 27))
        await campaign.advance(world.carol)
    assert world.game().state.navies["britain"].closed_pages
    await book(world, [27])
    assert not world.game().state.navies["britain"].closed_pages
    assert await amounts_booked(world) == list(range(27, 0, -1))

    while "February" in (await world.carol.type("campaign map")).text:
        await desk.roll_back(world.carol)
    assert await amounts_booked(world) == list(range(26, 0, -1))
    assert rows(world, "archive") == 1

    file = world.download(await world.carol.type("game export", full=True))
    assert json.loads(file)["game"]["state"]["value"]["navies"]["britain"]["closed_pages"]
    await world.carol.type("game import", file=("game.json", file))
    for player in (world.alice, world.bob, world.dave):
        await player.press("Accept")
    assert await amounts_booked(world) == list(range(26, 0, -1))


async def send(world, place):
    draft = await orders.drafted(world.alice, "1/27", "Defend", position=place)
    return await world.alice.press("In person", draft)


@pytest.mark.slow
async def test_spent_dispatches_move_out_and_are_still_told(world):
    await orders.at_turn_one(world)
    places = ["the ford", "the mill", "the wood", "the ridge"]
    for place in places:
        await send(world, place)
        await orders.next_turn(world)
    assert len(world.game().state.army("side:1").dispatches) == 1
    assert rows(world, "archive") == 3

    assert "no. 5" in (await send(world, "the farm")).text
    why = await world.alice.type("orders why", unit="1/27")
    listing = await world.alice.press("All dispatches", why)
    assert re.findall(r"no\. (\d)", listing.text) == list("54321")
    assert "the ford" in (await world.alice.press("Open", listing, nth=-1)).text
    assert "the ford" not in (await world.bob.type("orders why", unit="1/44")).text
    await desk.end(world)
    debrief = world.download(await world.bob.type("orders debrief")).decode()
    assert all(place in debrief for place in places)


async def test_a_state_is_stored_once_and_snapshots_go_when_out_of_reach(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    await battles.chits_picked(world)
    steps = rows(world, "snapshots")
    assert (steps, rows(world, "states")) == (4, 1)
    await desk.roll_back(world.carol)
    assert rows(world, "snapshots") == len(world.game().undoable) < steps
    await desk.end(world)
    assert (rows(world, "snapshots"), rows(world, "states")) == (0, 0)


async def test_finding_a_game_reads_no_other(world):
    await desk.founded(world, "orders")
    for _each in range(3):
        await world.uma.type("game create", kind="orders", name="Another", sides="A, B")
    with mock.patch.object(Loader, "load", autospec=True, side_effect=Loader.load) as load:
        await world.alice.type("roll", dice="2d6")
    assert {call.args[1] for call in load.call_args_list} == {world.game(1).id}
