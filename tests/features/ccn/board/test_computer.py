"""The computer as an opponent and as an absentee's stand-in, through the bot."""

import random

import pytest

from bot.sandbox.board_demo import Opponents
from tests.harness import desk
from tests.harness.board import SKIRMISH, begun, end_turn, turn

SHORT = SKIRMISH.replace("banners: 2", "banners: 1")
THIS_TURN, FROM_NOW_ON = "Computer: this turn", "Computer: from now on"


async def against_it(world, level="hard", *, second=False):
    alice = world.alice
    panel = await alice.type("board start", file=("s.txt", SHORT.encode()))
    panel = await alice.choose(panel, f"Against the computer, {level}")
    if second:
        panel = await alice.press("Take the other side", panel)
    return await alice.press("Begin", panel)


@pytest.mark.slow
async def test_a_game_is_played_to_its_end_in_one_panel_with_no_prompt_by_dm(world):
    panel, player = await against_it(world, second=True), Opponents(world, random.Random(1))
    assert "### Turn 1: Britain" in panel.text

    while "is over" not in panel.text:
        panel = await player.step(world.alice, panel)

    assert world.game().state.field.victor is not None
    assert [dm.text for dm in world.alice.dms if dm.buttons] == []


@pytest.mark.slow
async def test_it_takes_its_turn_again_after_a_rollback_and_a_restart(world):
    await against_it(world, "easy", second=True)
    await desk.roll_back(world.alice)
    assert world.game().owed_by_computer()

    await world.restart()
    await world.wait()

    assert not world.game().owed_by_computer()
    assert "🃏" in (await turn(world.alice)).text


@pytest.mark.slow
async def test_it_plays_one_turn_for_an_absentee_who_keeps_his_seat(world):
    await begun(world)
    instructions = await world.bob.press(
        "Standing instructions", await world.bob.type("board hand")
    )
    await world.bob.choose(instructions, "Hold: square, always play First Strike")
    asked, ways_on = len(world.alice.dms), await world.uma.type("game answer", game=1)
    button = ways_on.button_id(THIS_TURN, 0)

    await world.uma.press(THIS_TURN, ways_on)
    await world.wait()

    assert "The computer plays for Britain (Alice) until this turn ends." in world.said
    assert world.game().state.turn == 2
    assert not any(dm.buttons for dm in world.alice.dms[asked:])
    assert "already over" in (await world.press_by_id(world.uma, button)).text
    assert "The hand of Britain" in (await world.alice.type("board hand")).text


async def test_it_takes_a_side_over_until_the_seat_is_given_back(world):
    await begun(world)
    assert "⚠️" in (await world.dave.type("game answer", game=1)).text

    asked = await world.uma.press(FROM_NOW_ON, await world.uma.type("game answer", game=1))
    await world.uma.press("Hand it over", asked)
    await world.wait()

    assert "The computer takes over Britain." in world.said
    assert "### Turn 1: Britain\n🃏" in world.said
    assert "Only a player has a hand" in (await world.alice.type("board hand", game=1)).text
    await world.uma.type("game seat", game=1, player=world.alice, side="Britain")
    await world.alice.press("Accept")
    assert "The hand of Britain" in (await world.alice.type("board hand")).text


async def test_it_is_not_handed_both_sides(world):
    uma = world.uma
    await begun(world)
    britain = await uma.press(FROM_NOW_ON, await uma.type("game answer", game=1))
    await end_turn(world.alice, await world.alice.press("Attack, centre"))
    france = await uma.press(FROM_NOW_ON, await uma.type("game answer", game=1))
    await uma.press("Hand it over", france)
    await world.wait()

    assert "against itself" in (await uma.press("Hand it over", britain)).text
    offered = (await uma.type("game answer", game=1)).buttons
    assert (THIS_TURN in offered, FROM_NOW_ON in offered) == (True, False)


async def test_a_game_with_no_computer_player_offers_none(world):
    await desk.at_the_chits(world)

    assert THIS_TURN not in (await world.uma.type("game answer", game=1)).buttons
