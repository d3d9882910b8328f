"""What a screen says of a game is true of it."""

import re

import pytest

from tests.harness import battles, board, campaign, desk, orders


async def test_a_rule_set_in_mid_battle_applies_from_the_next_turn_and_says_so(world):
    await orders.at_turn_one(world, units=5)
    await world.carol.type("game rules", setting="Blind game", value="on")
    assert "Blind game: **on**, from the next turn" in world.last_post
    assert "**off** in this turn, and on from the next" in (await world.bob.type("game rules")).text

    await orders.next_turn(world)
    assert "Blind game: **on**" in (await world.bob.type("game rules")).text
    await orders.go_on(world)
    assert "The umpire has the list" not in world.post_with("Turn 1: the markers").text
    assert "The umpire has the list" in world.post_with("Turn 2: the markers").text


async def test_a_battle_beside_a_campaign_uses_the_clubs_chart_as_the_odds_do(world):
    await campaign.started(world)
    sheet = world.download(await world.carol.type("naval sheet", which="combat-chart")).decode()
    heading, *rows = sheet.splitlines()
    harmless = "\n".join([heading, *(row.rsplit(",", 2)[0] + ",0,0.1" for row in rows)])
    file = "chart.csv", harmless.encode()
    await world.carol.press(
        "Use this sheet", await world.carol.type("naval sheet", which="combat-chart", file=file)
    )
    odds = await world.alice.type(
        "naval odds", nation="britain", ships="3S", enemy_nation="france", enemy_ships="3S"
    )
    await battles.fought(world)

    report = world.post_with("Chits and forces").text
    assert all("The club's own sheets" in text for text in (odds.text, report))
    assert not re.search(r"sinks \*\*\d", report)


@pytest.mark.slow
async def test_the_dice_commands_find_a_board_game_and_one_that_has_just_ended(world):
    await world.alice.type("roll", dice="d6")
    await world.wait(minutes=1)
    await board.begun(world)
    await world.alice.press("Attack, centre")
    await board.typed(world.alice, "H4-H5 H5xG5")
    await world.bob.press("Stand")
    for command in ("dice history", "dice stats", "dice verify"):
        assert "Skirmish" in (await world.alice.type(command)).text

    await world.bob.press("Concede", await world.bob.type("game concede"))
    assert "Skirmish" in (await world.alice.type("dice verify")).text
    assert "Channel dice" in (await world.dave.type("dice history")).text
    await world.wait(minutes=1)
    await world.alice.type("roll", dice="d6")
    assert "Channel dice" in (await world.alice.type("dice history")).text


@pytest.mark.slow
async def test_a_defender_corrects_his_hand_before_he_answers_a_charge(world):
    await desk.founded(world, "ccn", "France, Britain")
    panel = await world.alice.type(
        "ccn melee", attacker="French cuirassiers", defender="British line"
    )
    await world.alice.press("Attack", panel)
    assert "Form square" in world.posts[-1].buttons
    old_button = world.posts[-1].button_id("Correct my hand", 0)
    assert (await world.press_by_id(world.alice, old_button)).text.startswith("⚠️")

    sizes = await world.bob.press("Correct my hand")
    prompt = await world.bob.choose(sizes, sizes.options[2])
    assert "Form square" not in prompt.buttons
    assert sizes.options[2] in world.post_with("Melee, by").text
    await world.bob.press("Stand", prompt)
    assert world.sql("SELECT * FROM links")
