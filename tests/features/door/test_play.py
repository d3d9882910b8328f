"""Beginning every game from `/play`, and going on with it by buttons alone."""

from datetime import timedelta

import pytest

from bot.sandbox.simulator import reply_to
from tests.harness import campaign, desk
from tests.harness.door import pick_member, status, umpired, ways


@pytest.mark.parametrize(
    "taps",
    [("Play", "Naval battle", "Fight now", "Melee"), ("Play", "Land battle", "Fight now", "Probe")],
)
async def test_a_first_battle_takes_four_taps_from_the_greeting_to_its_report(world, taps):
    await world.gateway_event("guild_join", world.env.bot.get_guild(world.guild.id))
    [seen] = world.posts
    for label in taps:
        seen = await world.alice.press(label, seen)
    assert f"picked **{taps[-1]}**" in seen.text
    assert f"picked **{taps[-1]}**" in world.said
    assert "(picture:" in seen.text
    assert not any(taps[-1] in dm.buttons for dm in world.alice.dms)


async def test_a_ready_battle_is_begun_once_and_is_taken_up_from_a_dm(world):
    alice = world.alice
    page = await ways(alice, "Naval battle")
    for _tap in range(2):
        await alice.press("Fight now", page)
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    await world.restart()

    home = reply_to(await alice.user.slash("play"))
    assert home.buttons == ["Open", "Show"]
    assert "in a server's channel" in home.text
    report = await alice.press("Evade", await alice.press("Open", home))
    assert "picked **Evade**" in report.text
    assert "You are in no game" in (await alice.press("Play", report)).text


async def test_a_paused_or_unreadable_battle_does_not_stop_the_next(world):
    alice = world.alice
    page = await ways(alice, "Naval battle")
    await alice.press("Fight now", page)
    await alice.type("game pause")
    assert "Game 2" in (await alice.press("Fight now", page)).text
    world.sql("UPDATE games SET document = '{}' WHERE number = 2")
    assert "Game 3" in (await alice.press("Fight now", page)).text
    world.expect_errors()


async def test_choosing_the_forces_twice_begins_one_battle(world):
    alice = world.alice
    page = await ways(alice, "Naval battle")
    await world.at_once(*(alice.click("Choose the forces", page) for _tap in range(2)))
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    assert not alice.dms
    rules = await alice.press("House rules", await alice.press("More…", await status(alice)))
    assert not rules.options


async def test_many_games_are_shown_a_page_at_a_time(world):
    for _game in range(7):
        await world.alice.type("naval battle", opponent=world.bob)
    first = await world.bob.type("play")
    assert "**Accept or decline**" in first.text
    second = await world.bob.press("Next", first)
    assert second.buttons[:9] == ["Open", *["Show"] * 5, "Next", "Previous", "Naval battle"]
    assert "Naval battle · Alice against Bob" in second.text


async def test_a_member_is_challenged_from_a_menu(world):
    alice, bob = world.alice, world.bob
    page = await ways(alice, "Land battle")
    assert "two different" in (await pick_member(alice, page, "Choose whom", alice)).text
    assert "Challenge sent" in (await pick_member(alice, page, "Choose whom", bob)).text
    shown = await status(bob)
    assert "Accept" not in shown.buttons  # It is at his prompt, and only there.
    await bob.press("Accept", await bob.press("Open my prompt", shown))
    assert "to give an army" in world.said

    own = await alice.press("Choose the forces", await ways(alice, "Naval battle"))
    assert "the computer admiral" in own.text
    board = await ways(alice, "C&C, played here")
    assert "[Against the computer, easy ▾]" in board.text
    assert "[Both sides myself ▾]" in (await alice.type("board start")).text
    await alice.press("Begin", board)
    assert world.game(3).kind == "board"
    hand = await alice.press("My hand", await alice.type("game status", game=3))
    assert "The hand of" in hand.text


async def test_an_umpire_sets_seats_and_pace_in_one_panel_and_runs_a_series(world):
    alice, bob, carol = world.alice, world.bob, world.carol
    refused = await carol.fill(
        "Umpire it", await ways(carol, "Naval battle"), name="1805", sides="A"
    )
    panel = await carol.fill("Correct it", refused, sides="Britain, *France*")
    assert world.game().name == "1805"
    warned = await pick_member(carol, panel, "Britain", carol)
    assert "Take the seat" in warned.buttons
    panel = await carol.press("Back", warned)
    panel = await pick_member(carol, panel, "Britain", world.dave)
    panel = await carol.choose(panel, "Dave")
    panel = await pick_member(carol, panel, "Britain: pick", alice)
    panel = await pick_member(carol, panel, "*France*: pick", bob)
    await alice.press("Accept", await status(alice))
    await bob.press("Accept", world.posts[-1])
    assert "Bob joins" in world.last_post
    assert not world.posts[-1].buttons
    assert "accepted since" in (await carol.choose(panel, "Bob")).text
    panel = await carol.choose(panel, "2 days for each question")
    panel = await carol.choose(panel, panel.options[-1])
    assert (world.game().pace, world.game().at_deadline) == (timedelta(days=2), "default")
    assert (await status(alice)).buttons == ["New battle", "Log", "More…", "My games"]
    assert (await world.dave.type("game status")).buttons == ["Log", "My games"]

    shown = await carol.press("Done", panel)
    same = await carol.fill("New battle", shown, attacker="side:1", defender="side:1")
    assert "two different" in same.text
    await carol.fill("New battle", shown)
    assert "Bob) to accept or decline" in (await status(carol)).text

    await carol.press("Pause", await carol.press("More…", await status(carol)))
    await carol.press("Resume", await carol.type("play"))
    assert world.game().status == "open"
    asked = {}
    for substitute in (world.dave, world.uma):
        more = await carol.press("More…", await status(carol))
        asked[substitute.name] = await carol.choose(more, "*France*: Bob")
    await pick_member(carol, asked["Dave"], "Choose the substitute", world.dave)
    assert "Dave replaces Bob" in world.said
    stale = await pick_member(carol, asked["Uma"], "Choose the substitute", world.uma)
    assert "changed hands" in stale.text
    rules = await carol.press("House rules", await carol.press("More…", await status(carol)))
    values, before = await carol.choose(rules, rules.options[0]), world.game().house
    await carol.choose(values, values.options[-1])
    assert world.game().house != before

    more = await alice.press("More…", await status(alice))
    assert (more.buttons, more.options) == (["House rules", "Concede", "Back"], [])
    assert not (await alice.press("House rules", more)).options
    more = await alice.press("More…", await status(alice))
    await alice.press("Concede", await alice.press("Concede", more))
    assert world.game().is_over


async def test_a_player_begins_the_next_battle_of_a_series_from_anywhere(world):
    alice = world.alice
    await desk.founded(world, "land", "Britain, France, Spain")
    other = await world.other_server()
    abroad, umpire_abroad = other.join(alice), other.join(world.carol)
    assert "Seats and pace" not in (await status(umpire_abroad)).buttons
    await abroad.fill("New battle", await status(abroad), terrain="mountain")
    assert "Britain (Alice) against France (Bob) (mountain" in world.last_post
    assert not other.posts

    shown = await status(alice)
    await world.carol.type("game replace", player="Alice", substitute=world.dave)
    assert "Show" not in (await alice.type("play")).buttons
    await world.carol.type("game pause")
    assert "is paused" in (await alice.press("New battle", shown)).text


async def test_a_battle_of_orders_by_buttons(world):
    alice, carol = world.alice, world.carol
    panel = await umpired(carol, "Orders and markers", {"France": alice, "Allies": world.bob})
    assert "Army" in (await status(alice)).buttons
    page = await carol.press("Desk", await carol.press("Done", panel))
    await carol.press("Begin the battle", await carol.press("Use the example armies", page))
    for label in ("Army", "Orders", "Letters"):
        assert "⚠️" not in (await alice.press(label, await status(alice))).text
    assert (await world.dave.type("game status")).buttons == ["Log", "My games"]
    warning = await carol.press("End it", await carol.press("More…", await status(carol)))
    await carol.press("End the game", warning)
    assert "### Debrief" in (await alice.press("Debrief", await alice.type("game status"))).text


async def test_a_campaign_by_buttons(world):
    alice, bob, carol = world.alice, world.bob, world.carol
    assert (
        "1700 to 1900"
        in (await carol.fill("Umpire it", await ways(carol, "Campaign"), year="5")).text
    )
    await umpired(carol, "Campaign", {"Britain": alice, "France": bob}, month="8")
    assert "August 1805" in (await alice.press("Map", await status(alice))).text
    assert "Form a fleet" in (await alice.press("Fleets and books", await status(alice))).buttons
    assert "End the month" not in (await status(alice)).buttons
    asked = await carol.press("End the month", await status(carol))
    assert "Go on to September 1805" in asked.buttons
    for player in (alice, bob):
        await campaign.form(player, "5S")
    await alice.press("Give battle", await alice.choose(await status(alice), "Cadiz"))
    assert world.game().running
    assert "End the month" not in (await status(carol)).buttons


async def test_a_game_on_ones_own_board_by_buttons(world):
    alice, bob = world.alice, world.bob
    assert (await alice.type("ccn score")).buttons == ["Play"]
    page = await pick_member(alice, await ways(alice, "C&C, your own board"), "Choose", bob)
    units = {"attacker": "French line", "defender": "British lien", "range": "2"}
    refused = await alice.fill("Declare a combat", page, **units)
    await alice.press("Attack", await alice.fill("Correct it", refused, defender="British line"))
    assert world.game().takes_part(bob.id)
    shown = await status(alice)
    assert "full hand" in shown.text
    assert "Iron Will" not in shown.text
    assert "Banners" in (await alice.press("Score", await status(alice))).text
    standing = await alice.press("Standing instructions", await status(alice))
    assert "### Standing instructions" in standing.text

    units["defender"] = "British line"
    for _combat in range(2):  # Both go into one new game, and neither into Bob's.
        page = await ways(alice, "C&C, your own board")
        await alice.press("Attack", await alice.fill("Declare a combat", page, **units))
        assert "Game 2 ·" in world.last_post
    assert (await status(bob)).buttons == ["Accept", "Decline", "Log", "My games"]


async def test_the_largest_game_has_its_seats_and_pace_in_one_message(world):
    carol, sides = world.carol, ", ".join(f"{n:*>40}" for n in range(12))
    panel = await umpired(carol, "Any game", {}, sides=sides)
    panel = await pick_member(carol, panel, "*", world.alice)
    panel = await carol.choose(panel, "1 day for each question")
    assert len(panel.menus) == 12 + 3


async def test_help_is_one_screen_and_its_topics_name_every_command(world):
    alice = world.alice
    first = await alice.type("help")
    assert len(first.text) < 500
    text, page = "", first
    for topic in first.buttons[1:]:
        shown = await alice.press(topic, page)
        text += shown.text
        page = await alice.press("Back", shown)
    for command in world.env.bot.tree.walk_commands():
        assert command.name == "help" or f"/{command.qualified_name}" in text
