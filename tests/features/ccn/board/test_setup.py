"""Choosing an opponent on the start panel."""

import pytest

from bot.features.ccn.board.setup.links import START
from bot.sandbox.simulator import reply_to
from rules.ccn.board.computer.level import BoardSettings, Level
from tests.harness.board import SKIRMISH

ANYONE, TAKE = "Open challenge to anyone", "Take the challenge"
CLOSED = "has been taken, or is no longer open"


def holders(game):
    return [seat.holder and game.person(seat.holder).name for seat in game.seats]


async def pick_member(player, panel, member):
    asked = await player.choose(panel, "Against a member…")
    menu = asked.menus[0].custom_id
    return reply_to(await player.member.select(asked.message, [member], custom_id=menu))


async def challenged(world):
    """Alice is the south, and moves first."""
    panel = await world.alice.type("board start", file=("s.txt", SKIRMISH.encode()))
    await world.alice.press("Begin", await world.alice.choose(panel, ANYONE))
    return world.posts[-1]


async def test_a_member_is_picked_from_a_menu_and_outlasts_a_change_of_scenario(world):
    alice = world.alice
    panel = await world.press_by_id(alice, START.id())
    robot = world.guild.add_member(world.env.create_user("Robot", bot=True))
    assert "A bot cannot play" in (await pick_member(alice, panel, robot)).text
    panel = await pick_member(alice, await alice.press("Back"), alice.member)
    assert "You play both sides" in panel.text
    nicknamed = world.guild.add_member(world.env.create_user("Michel"), nick="*Ney*")
    panel = await pick_member(alice, panel, nicknamed)
    panel = await alice.choose(panel, "The Crossings of the Arvela")
    assert "against \\*Ney\\*." in panel.text
    assert "(\\*Ney\\*) to accept" in (await alice.press("Begin", panel)).text


@pytest.mark.parametrize(("level", "side"), [(Level.EASY, 0), (Level.HARD, 1)])
async def test_the_computer_takes_either_side_with_no_invitation(world, level, side):
    alice = world.alice
    panel = await alice.type("board start", opponent=world.bob, file=("s.txt", SKIRMISH.encode()))
    panel = await alice.choose(panel, f"Against the computer, {level}")
    if side:
        panel = await alice.press("Take the other side", panel)
    await alice.press("Begin", panel)
    game = world.game()
    assert (game.house, game.standing) == (BoardSettings(level), {})
    assert [seat.computer for seat in game.seats] == [side == 1, side == 0]
    assert [person.name for person in game.people] == ["Alice"]
    assert "Turn 1" in world.said


async def test_of_two_who_take_an_open_challenge_at_once_one_plays(world):
    post = await challenged(world)
    assert "an open challenge from Britain (Alice)" in post.text
    assert "owe nothing" in (await world.alice.type("todo")).text
    before = world.stored()
    assert "your own challenge" in (await world.alice.press(TAKE, post)).text
    assert "⚠️" in (await world.bob.press("Withdraw", post)).text
    stranger = (await world.other_server()).dave
    assert "no such game" in (await world.press_by_id(stranger, post.button_id(TAKE, 0))).text
    assert world.stored() == before
    await world.restart()
    takers = [world.bob, world.carol]
    replies = await world.at_once(*(each.click(TAKE, post) for each in takers))
    [winner] = [each for each, got in zip(takers, replies, strict=True) if CLOSED not in got.text]
    game = world.game()
    assert holders(game) == [person.name for person in game.people] == ["Alice", winner.name]
    assert world.pinged(world.post_with(f"taken by France ({winner.name})")) == {world.alice.id}
    assert "Play a card" in world.alice.dms[-1].text
    assert not any(TAKE in each.buttons for each in world.posts)
    assert "The hand of France" in (await winner.type("board hand")).text
    again = await world.press_by_id(winner, post.button_id(TAKE, 0))
    assert "Waiting for Britain (Alice)" in again.text


@pytest.mark.parametrize("how", ["withdrawn", "expired", "erased"])
async def test_a_challenge_that_is_over_cannot_be_taken(world, how):
    post = await challenged(world)
    if how == "withdrawn":
        await world.alice.press("Withdraw", post)
    elif how == "expired":
        await world.wait(days=3)
    else:
        await world.alice.press("Erase my data", await world.alice.type("privacy"))
        await world.alice.press("Erase for good")
    assert not world.sql("SELECT id FROM games WHERE status = 'open'")
    before = world.stored()
    assert "⚠️" in (await world.press_by_id(world.bob, post.button_id(TAKE, 0))).text
    assert world.stored() == before


async def test_only_an_open_challenge_may_wait_for_an_empty_seat_unremarked(world):
    alice, uma = world.alice, world.uma
    await alice.press("Begin", await alice.type("board start", opponent=world.bob))
    await uma.type("game umpire", person=uma)
    await uma.type("game replace", player="Bob")
    assert "With no player" in (await uma.type("todo")).text


async def test_a_paused_challenge_seats_nobody_and_a_rollback_keeps_the_taker(world):
    post = await challenged(world)
    assert "Nudge" not in (await world.alice.type("game status")).buttons
    await world.alice.type("game pause")
    assert "paused" in (await world.bob.press(TAKE)).text
    assert holders(world.game()) == ["Alice"]
    await world.alice.type("game resume")
    await world.bob.press(TAKE)
    preview = await world.uma.press("Preview", await world.uma.type("game rollback"))
    await world.uma.press(preview.buttons[0], preview)
    assert CLOSED in (await world.press_by_id(world.carol, post.button_id(TAKE, 0))).text
    await world.bob.press(TAKE)
    assert holders(world.game()) == ["Alice", "Bob"]
    assert "Play a card" in world.alice.dms[-1].text


async def test_a_scenarios_notes_are_quoted_to_both_players(world):
    text = f"notes: Hold **the ridge**.\nnotes: @everyone to arms!{SKIRMISH}"
    quoted = "> Hold \\*\\*the ridge\\*\\*.\n> @\u200beveryone to arms!"
    for opponent in ("Against Bob", ANYONE):
        file = ("s.txt", text.encode())
        panel = await world.alice.type("board start", opponent=world.bob, file=file)
        assert quoted in panel.text
        await world.alice.press("Begin", await world.alice.choose(panel, opponent))
        assert quoted in world.last_post
