"""Work that was confirmed is never lost in silence."""

import re
from dataclasses import astuple
from functools import partial

import pytest

from rules.empires.nations import Nation
from rules.naval import Ships
from tests.harness import battles, campaign, desk, orders


def navy(world, nation):
    return world.game().state.navies[Nation(nation)]


def owes(world, player):
    return any(not prompt.answered for prompt in world.prompts_for(player))


async def preview_of_all(umpire, nth=0):
    return await umpire.press("Preview all", await umpire.type("game rollback"), nth=nth)


async def battle_at_cadiz(world):
    await campaign.offer_battle(world.alice)
    await world.bob.press("Accept")
    await battles.chits_picked(world)


@pytest.mark.slow
async def test_markers_and_their_lock_outlive_the_rollback_of_a_roll(world):
    await orders.at_turn_one(world, units=5)
    await world.bob.type("roll", dice="d6")
    await world.alice.press("Lock", await orders.typed(world.alice, "all move; guns fire"))
    await desk.roll_back(world.carol)

    assert "**Move** (4)" in (await orders.panel(world.alice)).text
    await world.bob.press("Lock", await orders.panel(world.bob))
    assert "### Fire" in world.post_with("Turn 1: the markers").text


async def test_opening_orders_outlive_the_rollback_of_a_roll(world):
    await orders.mustered(world, units=5)
    await orders.begin(world)
    await world.bob.type("roll", dice="d6")
    await world.alice.press("Give the order", await orders.drafted(world.alice, "U0", "Hold"))
    await desk.roll_back(world.carol)

    assert "**4 of 5**" in (await world.alice.type("orders give")).text


@pytest.mark.slow
async def test_work_of_a_later_turn_goes_and_its_owner_alone_is_told_what(world):
    await orders.at_turn_one(world, units=5)
    await orders.next_turn(world)
    await orders.typed(world.alice, "guns fire")
    await orders.typed(world.alice, "U0 charge")
    preview = await preview_of_all(world.carol)
    assert "**Alice** loses 2 private entries" in preview.text
    await world.carol.press("Roll back, dice stand", preview)

    [told] = [dm.text for dm in world.alice.dms if "A rollback has undone" in dm.text]
    assert "Markers: Fire (1)\n- Markers: Charge (1)" in told
    assert not any("A rollback has undone" in dm.text for dm in world.bob.dms)
    assert "It stands at Turn 1." in world.post_with("goes back").text
    log = await world.alice.press("Show private edits", await world.alice.type("game log"))
    assert "rolled back" in log.text.partition("Charge (1)")[2].splitlines()[1]


async def test_a_lock_reopens_when_its_owners_work_goes(world):
    await orders.at_turn_one(world, units=5)
    await world.bob.type("roll", dice="d6")
    await world.alice.press("Lock", await orders.typed(world.alice, "all move"))
    [(number, document)] = world.sql("SELECT number, document FROM entries WHERE is_edit")[-1:]
    earlier = document.replace('"period":"1"', '"period":"0"')
    world.sql("UPDATE entries SET document = ? WHERE number = ?", earlier, number)
    await desk.roll_back(world.carol)

    assert "Lock" in (await orders.panel(world.alice)).buttons
    assert "Place markers" in (await world.alice.type("todo")).text


async def test_rolling_back_a_battle_keeps_an_uninvolved_powers_books(world):
    await campaign.started(world)
    for player in (world.alice, world.bob):
        await campaign.form(player, "20S")
    await battle_at_cadiz(world)
    books = await campaign.navy(world.dave)
    await world.dave.fill("Income or spending", books, money="40", manpower="3", why="taxes")
    await world.dave.fill("Build", await campaign.navy(world.dave), ships="1S")
    await campaign.form(world.dave, "5S", place="Ferrol")
    before = navy(world, "spain")
    await world.carol.press("Roll back, void the dice", await preview_of_all(world.carol))

    assert navy(world, "spain") == before
    assert navy(world, "britain").fleet(1).ships == Ships(20)
    notice = world.post_with("goes back").text
    assert "Cadiz" in notice
    assert "January 1805" in notice


async def test_a_command_that_would_now_name_another_fleet_goes_with_all_after_it(world):
    await campaign.started(world)
    await campaign.form(world.alice, "5S")
    await world.carol.fill(
        "Correct ships", await campaign.navy(world.carol), berth="1", ships="0", why="wrecked"
    )
    await campaign.form(world.alice, "2S", place="Malta")
    await world.alice.fill("Move", await campaign.fleet(world.alice), place="Naples")
    await desk.roll_back(world.carol)

    assert [(f.place, f.ships) for f in navy(world, "britain").fleets] == [("Cadiz", Ships(5))]
    assert "Form a fleet · 2S · Malta\n- Britain · Move" in world.alice.dms[-1].text


async def test_a_player_is_not_shown_how_much_his_enemy_would_lose(world):
    await campaign.started(world)
    await campaign.advance(world.carol)
    await campaign.form(world.alice, "5S")
    await desk.umpire_seated(world, "Russia")
    preview = await world.carol.press("Preview", await world.carol.type("game rollback"))

    assert "Alice" not in preview.text
    assert "Others may lose some too" in preview.text


async def test_a_form_still_holds_its_text_after_a_rollback(world):
    await desk.founded(world)
    await battles.accepted(world)
    await world.alice.fill("Give the fleet", **battles.BRITISH)
    await world.bob.type("roll", dice="d6")
    await desk.roll_back(world.carol)

    assert "20S 7H 4f" in str((await world.alice.click("Change")).modal)


async def at_the_drowning(world):
    await campaign.form(world.alice, "30S")
    await campaign.form(world.bob, "8S")
    corps = {"name": "I", "infantry": "4", "cavalry": "2"}
    await world.bob.fill("Load a corps", await campaign.fleet(world.bob), **corps)
    world.load_dice(4, 2, 3, 1, 1, 2, 1)
    await campaign.offer_battle(world.alice)
    await world.bob.press("Accept")
    await battles.chits_picked(world, "Line of Battle", "Evade")
    assert "ChooseDrowned" in type(world.game().prompts()[0][1].question).__name__


async def at_the_real_dice_for_an_admiral(world):
    for player, admiral in ((world.alice, "Nelson"), (world.bob, "Villeneuve")):
        await campaign.form(player, "8S")
        await campaign.place(player, admiral)
    await world.carol.type("game dice", physical=True)
    await battle_at_cadiz(world)
    while "Chits and forces" not in world.said:
        player = next(each for each in (world.alice, world.bob) if owes(world, each))
        prompt = await player.press("Open", await player.type("todo"))
        await player.fill("Type the dice", prompt, faces="6")


@pytest.mark.parametrize("stop", ["call off", "concede", "end"])
@pytest.mark.parametrize("fight", [at_the_drowning, at_the_real_dice_for_an_admiral])
@pytest.mark.slow
async def test_a_reported_battle_is_booked_however_it_is_stopped(world, fight, stop):
    await campaign.started(world)
    await fight(world)
    assert world.game().running
    if stop == "call off":
        await world.carol.press("Call off")
    elif stop == "concede":
        await world.bob.press("Concede", await world.bob.type("game concede"))
    else:
        await desk.end(world)

    assert not world.game().running
    assert "its result has been reported, so it stands" in world.said
    assert navy(world, "france").fleet(1).ships.total < 8


async def test_a_starting_navies_sheet_changes_only_the_nations_that_it_changes(world):
    await campaign.started(world)
    books = await campaign.navy(world.carol, nation="france")
    await world.carol.fill("Correct ships", books, ships="3S", why="ours")
    sheet = world.download(await world.carol.type("naval sheet", which="navies")).decode()
    changed = re.sub(r"(?m)^spain,\d+", "spain,1", sheet).encode()
    preview = await world.carol.type("naval sheet", which="navies", file=("n.csv", changed))
    await world.carol.press("Use this sheet", preview)

    assert navy(world, "france").reserve == Ships(3)
    assert astuple(navy(world, "spain").reserve)[0] == 1


async def test_correcting_an_admirals_promotions_changes_nothing_else(world):
    await campaign.started(world)
    await campaign.form(world.alice, "20S")
    await campaign.place(world.alice, "Nelson")
    correct = partial(world.carol.fill, "Correct an admiral")
    await correct(await campaign.navy(world.carol), name="Nelson", promotions="1")

    assert navy(world, "britain").fleet(1).admiral == "Nelson"
    before, now = world.alice.dms[-1].text.splitlines()[1:3]
    assert (before[-1], now[-1], before[7:-1]) == ("0", "1", now[4:-1])

    await correct(await campaign.navy(world.carol), name="Nelson", away="3")
    await correct(await campaign.navy(world.carol), name="Nelson", promotions="0")
    assert "Nelson comes in April 1805" in (await campaign.navy(world.alice)).text


@pytest.mark.parametrize(("ships", "cause"), [("?", "?"), ("0", "corps")])
async def test_correcting_ships_drops_neither_them_nor_a_corps_by_a_slip(world, ships, cause):
    await campaign.started(world)
    await campaign.form(world.alice, "5S 1t")
    await world.alice.fill(
        "Load a corps", await campaign.fleet(world.alice), name="I", infantry="2"
    )
    before = world.stored()
    reply = await world.carol.fill(
        "Correct ships", await campaign.navy(world.carol), berth="1", ships=ships, why="x"
    )

    assert reply.text.startswith("⚠️")
    assert cause in reply.text
    assert world.stored() == before


async def test_all_without_one_leaves_an_arms_marker_and_replaces_its_own(world):
    await orders.at_turn_one(world, units=5)
    panel = await orders.typed(world.alice, "guns fire")
    panel = await world.alice.press("Rest", await world.alice.press("Move", panel))

    assert "**Fire** (1)" in panel.text
    assert "**Rest** (4)" in panel.text


async def test_delaying_an_aide_leaves_him_to_be_captured(world):
    await orders.at_turn_one(world, units=5)
    drafted = await orders.drafted(world.alice, "U0", "Hold")
    await world.alice.fill("Send an aide", drafted, paces="900")
    page = await world.carol.press("Capture him", await orders.first_aide(world))

    assert "To be captured" in (await world.carol.press("A turn later", page)).text


async def test_a_new_pace_keeps_what_happens_at_the_deadline(world):
    await desk.founded(world)
    await world.carol.type("game pace", amount=2, at_deadline="default")
    await world.carol.type("game pace", amount=3)

    assert "allows 3 days. Then I take the question's default" in world.last_post


@pytest.mark.parametrize("retired_first", [True, False])
@pytest.mark.slow
async def test_work_that_an_export_lacks_is_told_to_its_owner_once(world, retired_first):
    await orders.at_turn_one(world, units=5)
    await orders.typed(world.alice, "guns fire")
    exported = await world.carol.type("game export", full=True)
    await orders.typed(world.alice, "U0 charge")
    if retired_first:
        await world.carol.press("Retire it here", exported)
    await world.carol.type("game import", file=("game.json", world.download(exported)))

    [told] = [dm.text for dm in world.alice.dms if "The game has moved" in dm.text]
    assert "Charge (1)" in told
    assert "Fire" not in told
    assert not any("The game has moved" in dm.text for dm in world.bob.dms)
