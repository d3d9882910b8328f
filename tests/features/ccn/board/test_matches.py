"""Rematches, the table of results and the after-action report."""

import re

import pytest

from tests.harness import desk
from tests.harness.board import (
    INFANTRY,
    SKIRMISH,
    begun,
    dealt,
    end_turn,
    turn,
    typed,
)

FIRST_BLOOD = SKIRMISH.replace("banners: 2", "banners: 1")


async def concede(player):
    return await player.press("Concede", await player.type("game concede"))


async def erase(player):
    asked = await player.press("Erase my data", await player.type("privacy"))
    await player.press("Erase for good", asked)


async def destroy_a_unit(world):
    """Alice's first attack, which takes the four blocks in G5."""
    await world.alice.press("Attack, centre")
    world.load_dice(*[INFANTRY] * 4)
    await typed(world.alice, "F4 H4-H5xG5")
    await world.bob.press("Stand", world.bob.dms[-1])


async def begun_against(world, opponent):
    panel = await world.alice.type("board start", file=("s.txt", SKIRMISH.encode()))
    await world.alice.press("Begin", await world.alice.choose(panel, opponent))


async def players(player):
    return (await player.type("board results")).text


async def scenarios(player):
    page = await player.type("board results")
    return (await player.press("Scenarios", page) if "Scenarios" in page.buttons else page).text


def seated(world, number):
    game = world.game(number)
    return [game.person(seat.holder).name if seat.holder else None for seat in game.seats]


async def report(world, player, on=None):
    """The file's text, without its pictures' bytes."""
    html = world.download(await player.press("After-action report", on)).decode()
    return re.sub('base64,[^"]+', "", html)


def turns_of(html):
    """Each turn's card, by its number."""
    cards = re.findall(r"<summary>Turn (\d+):(.*?)</details>", html, re.DOTALL)
    return {int(number): card for number, card in cards}


@pytest.mark.slow
async def test_a_win_is_rated_and_its_rematch_swaps_sides_and_decides_the_match(world):
    alice, bob = world.alice, world.bob
    assert "won here yet" in await players(alice)
    await begun(world, scenario=FIRST_BLOOD)
    await destroy_a_unit(world)
    won = world.post_with("Britain wins")
    assert "Alice is now rated **1516** (+16)\nBob is now rated **1484** (−16)" in won.text
    assert "Blocks lost: Britain **0** · France **4**" in won.text
    assert "one of its players" in (await world.dave.press("Rematch", won)).text
    in_dm = bob.dms[-1]
    assert "Ask for the rematch in" in (await bob.press("Rematch", in_dm)).text

    await world.restart()
    await bob.press("Rematch", won)
    offer = await alice.press("Rematch", won)
    assert "Its rematch is game 2" in offer.text
    assert "The second game of a match" in world.last_post
    await alice.press("Accept", offer)
    assert seated(world, 2) == ["Bob", "Alice"]
    assert len(world.game(2).state.field.blocks) == 8

    await concede(alice)
    ended = world.post_with("🏆").text
    assert "Alice wins the match, with fewer blocks lost" in ended
    assert "Banners: Bob **1** · Alice **1**\nBlocks lost: Bob **4** · Alice **0**" in ended
    assert "League points: Bob **1½** · Alice **1½**" in ended
    assert "Its rematch is game 2" in (await alice.press("Rematch", won)).text
    table = await players(world.dave)
    assert "`1` **Bob** · **1501**\n-# Won 1, lost 1\n`2` **Alice** · **1499**" in table
    assert "**Skirmish**\nBritain **2** · France **0**" in await scenarios(world.dave)
    assert (await bob.press("Results", in_dm)).text == table


@pytest.mark.slow
async def test_a_level_match_has_a_play_off_and_then_a_new_match_begins(world):
    alice, bob = world.alice, world.bob
    await dealt(world)
    await concede(bob)
    await alice.press("Rematch")
    await bob.press("Decline")
    await alice.press("Rematch", world.post_with("**1484**"))
    await bob.press("Accept")
    await concede(alice)
    await bob.press("Play-off", world.post_with("The match is level"))
    assert "The play-off of a level match" in world.last_post
    await alice.press("Accept")
    await concede(alice)
    await bob.press("Rematch", world.post_with("Bob wins the match in the play-off"))
    await alice.press("Accept")
    assert (seated(world, 5), world.game(5).state.earlier) == (["Bob", "Alice"], ())


async def test_two_players_who_ask_at_once_get_one_rematch(world):
    await dealt(world)
    await concede(world.bob)
    post = world.post_with("now rated")
    await world.at_once(world.alice.click("Rematch", post), world.bob.click("Rematch", post))
    assert len(world.sql("SELECT id FROM games")) == 2


@pytest.mark.slow
async def test_conceding_within_a_turn_takes_back_none_of_it(world):
    await begun(world)
    await destroy_a_unit(world)
    page = await concede(world.alice)
    assert "Banners: Britain **1** · France **2**" in page.text
    assert "Blocks lost: Britain **0** · France **4**" in page.text
    assert "Far side: F6, H8." in turns_of(await report(world, world.alice, page))[1]


@pytest.mark.parametrize("opponent", ["Against the computer, easy", "Both sides myself"])
async def test_a_game_with_no_second_person_has_a_rematch_and_no_rating(world, opponent):
    await begun_against(world, opponent)
    await world.alice.press("Rematch", await concede(world.alice))
    is_solo = "myself" in opponent
    assert seated(world, 2) == ["Alice" if is_solo else None, "Alice"]
    assert world.game(2).house == world.game(1).house
    assert world.game(2).state.earlier
    table = await players(world.bob)
    assert ("**Alice**\n-# Unrated: won 0, lost 1" in table) != is_solo
    assert "now rated" not in world.said
    assert "Britain **0** · France **1**\n-# In rated games: 0 to 0" in await scenarios(world.bob)


@pytest.mark.parametrize("of_the_computer", [False, True])
async def test_a_substitute_has_the_result_unrated_and_the_rematch(world, of_the_computer):
    if of_the_computer:
        await begun_against(world, "Against the computer, easy")
        await world.alice.type("game seat", player=world.dave, side="France")
    else:
        await dealt(world)
        await world.uma.type("game replace", player="Bob", substitute=world.dave)
    await world.dave.press("Accept")
    await concede(world.alice)
    table = await players(world.bob)
    assert "**Dave**\n-# Unrated: won 1, lost 0" in table
    assert "Bob" not in table
    await world.alice.press("Rematch")
    assert seated(world, 2) == ["Dave", "Alice"]


async def test_an_open_challenge_is_rated(world):
    await begun_against(world, "Open challenge to anyone")
    await world.dave.press(world.posts[-1].buttons[0], world.posts[-1])
    await concede(world.alice)
    assert "**Dave** · **1516**" in await players(world.bob)


async def test_a_game_that_is_ended_with_no_winner_has_only_its_report(world):
    await dealt(world)
    page = await world.uma.press("End the game", await world.uma.type("game end"))
    assert page.buttons == ["After-action report", "Results"]
    assert " wins" not in await report(world, world.uma, page)
    assert not world.sql("SELECT * FROM results")


@pytest.mark.slow
async def test_a_result_is_final_and_no_import_adds_one(world):
    uma = world.uma
    await dealt(world)
    hand = await turn(world.alice)
    await world.alice.press(hand.buttons[0], hand)
    await uma.type("game umpire", person=uma)
    unfinished = world.download(await uma.type("game export", full=True))
    await concede(world.bob)
    rows = world.sql("SELECT * FROM results")
    assert len(rows) == 2
    assert "is over" in (await uma.type("game resume")).text
    assert not (await uma.type("game rollback")).buttons
    await uma.type("game archive")

    for data in (world.download(await uma.type("game export", game=1)), unfinished):
        assert "Imported as" in (await uma.type("game import", file=("g.json", data))).text
    await world.alice.press("Accept")
    await world.bob.press("Accept")
    page = await concede(world.alice)
    assert world.sql("SELECT * FROM results") == rows
    assert "<img" in turns_of(await report(world, world.alice, page))[1]
    await world.alice.press("Rematch", page)
    assert seated(world, 4) == ["Bob", "Alice"]


async def test_results_outlive_their_people_and_their_games_but_not_their_server(world):
    other = await world.other_server()
    await dealt(other)
    await concede(other.bob)
    assert "won here yet" in await players(world.alice)
    await erase(other.bob)
    table = await players(other.dave)
    assert "**Alice** · **1516**" in table
    assert not {"Bob", other.bob.id} & {x for r in world.sql("SELECT * FROM results") for x in r}
    refused = await other.alice.press("Rematch")
    assert "opponent has left" in refused.text
    assert refused.buttons == ["Play"]

    await erase(other.alice)
    assert not world.sql("SELECT id FROM games")
    assert "Britain **1** · France **0**" in (await other.dave.press("Results")).text
    await world.remove_bot_from(other)
    await world.wait(days=30, hours=1)
    assert not world.sql("SELECT * FROM results")


async def test_a_long_table_has_pages_and_equals_share_a_place(world):
    await dealt(world)
    await concede(world.bob)
    for number in range(2, 14):
        world.sql(
            "INSERT INTO results VALUES (?, ?, 1, 'board', 'T', 'S', TRUE, 16, ?, ?)",
            *(world.guild.id, number, number, f"*P{number}*"),
        )
    page = await world.dave.press("Next", await world.dave.type("board results"))
    assert "`1` **\\*P9\\*** · **1516**" in page.text
    assert "`14` **Bob** · **1484**" in page.text
    assert page.buttons == ["Previous", "Scenarios"]


@pytest.mark.slow
async def test_the_report_has_each_turn_and_its_board_but_nothing_rolled_back_or_held(world):
    alice, bob, uma = world.alice, world.bob, world.uma
    await begun(world, scenario=SKIRMISH.replace("Skirmish", "<script>x"))
    await uma.type("game umpire", person=uma)
    await alice.press("Attack, centre")
    await end_turn(alice, await typed(alice, "G1-G2"))
    await desk.roll_back(uma)
    await alice.press("Take back", await turn(alice))
    await end_turn(alice, await typed(alice, "G1-F1"))
    await bob.press("Probe, centre")
    await end_turn(bob, await typed(bob, "F6-F7"))
    await alice.press("Forward")
    await typed(alice, "H4-H3")

    html = await report(world, alice, await alice.type("game export"))
    assert html == await report(world, world.dave, await world.dave.type("game export"))
    turns = turns_of(html)
    assert list(turns) == [1, 2, 3]
    assert "G1 → F1" in turns[1]
    assert "G2" not in html
    assert "Near side: F1, E3, G3, F4, H4. Far side: G5, F6, H8." in turns[1]
    assert "Near side: F1, E3, G3, F4, H4. Far side: G5, F7, H8." in turns[2]
    assert "<img" not in turns[3]
    assert not re.search("<script|Drawn|Scout, left|Probe, right|Bombard|Cavalry Charge", html)
