import random
import re

import pytest

from bot.engine.play.viewing import view_of
from bot.sandbox.board_demo import Opponents
from bot.screens import absentees
from tests.harness import desk
from tests.harness.board import (
    CAVALRY,
    FLAG,
    INFANTRY,
    NORTH_HAND,
    SABRE,
    SKIRMISH,
    SOUTH_HAND,
    begun,
    end_turn,
    turn,
    typed,
)
from tests.harness.cli import verify
from tests.harness.world import new_world


def card_of_turn(world, number=1):
    return world.post_with(f"### Turn {number}:").text


@pytest.mark.slow
async def test_a_turn_by_menus_is_one_message_and_the_next_player_is_notified(world):
    await begun(world)
    alice, posts, dms = world.alice, len(world.posts), len(world.alice.dms)
    panel = await alice.press("Attack, centre", alice.dms[-1])
    panel = await alice.choose(panel, "F4 line (4)", "H4 line (4)", "E3 foot artillery (3)")
    panel = await alice.press("H5 🎯", await alice.choose(panel, "H4 line (4)", nth=1))
    assert "H4 → H5" in card_of_turn(world)
    preview = await alice.choose(panel, "H5 line (4) × G5 line (4)")
    assert "**4 dice**" in preview.text
    assert "Defender: blocks lost" in preview.text
    world.load_dice(INFANTRY, SABRE, INFANTRY, SABRE)
    assert "who has yet to answer" in (await alice.press("Attack", preview)).text
    assert (len(world.posts), len(alice.dms)) == (posts, dms)
    await world.bob.press("Stand", world.bob.dms[-1])
    await end_turn(alice, await alice.press("G5", alice.dms[-1]))
    assert all(
        each in card_of_turn(world) for each in ("**destroyed**", "H5 → G5", "Britain **1**")
    )
    assert len(world.posts) == posts + 1
    assert "Play a card" in world.bob.dms[-1].text
    assert "Last turn: **Attack, centre**\n-# H4 → H5 · H5 × G5 · H5 → G5" in world.bob.dms[-1].text
    assert world.bob.dms[-1].text.count("French line: **destroyed**") == 1
    assert "key to the picture" in world.bob.dms[-1].text, "it is his first turn"


@pytest.mark.parametrize(
    ("line", "forgone"),
    [
        (None, "You have ordered nobody."),
        ("G1", "You have moved nobody."),
        ("F4 H4-H5", "You can still attack from F4 and H5."),
    ],
)
@pytest.mark.slow
async def test_a_turn_with_something_left_to_do_ends_only_when_confirmed(world, line, forgone):
    await begun(world)
    alice = world.alice
    panel = await alice.press("Attack, centre")
    asked = await alice.press("End the turn", await typed(alice, line) if line else panel)
    assert forgone in asked.text
    asked = await alice.press("End the turn", await alice.press("Back", asked))
    assert "Turn 2" not in world.said
    await alice.press("End the turn", asked)
    assert "Turn 2" in world.said


@pytest.mark.slow
async def test_a_turn_with_no_attack_left_ends_in_one_tap(world):
    await begun(world)
    await world.alice.press("Attack, centre")
    await world.alice.press("End the turn", await typed(world.alice, "G1-G2"))
    assert "Turn 2" in world.said


@pytest.mark.slow
async def test_every_attack_is_offered_however_many_there_are(world):
    def row(number):
        return " ".join(f"{column}{number}" for column in "ABCDEFGHIJKL")

    scenario = SKIRMISH.partition("British line")[0].replace("cards: 4", "cards: 8") + (
        f"British foot artillery: {row(3)} M3\nleader: {row(3)} M3\n"
        f"[north]\nname: France\ncards: 4\nFrench line: {row(7)} M7"
    )
    await begun(world, south=("leadership", *SOUTH_HAND, *NORTH_HAND[:3]), scenario=scenario)
    await world.alice.press("Leadership")
    legal = view_of(world.game()).own.progress.strikes()
    offered = [label for label in (await turn(world.alice)).options if "×" in label]
    assert len(offered) == len(legal) > 75


@pytest.mark.slow
async def test_orders_left_over_are_given_after_a_move_by_line_or_menu(world):
    await begun(world)
    alice = world.alice
    await alice.press("Attack, centre")
    await typed(alice, "H4-H5")
    panel = await typed(alice, "G3-G4")
    assert panel.menus[0].max_values == 1
    panel = await alice.choose(panel, "F4 line (4)")
    assert "Ordered: 3 of 3" in panel.text
    assert "can order only 3 of" in (await typed(alice, "E3-E4")).text
    await typed(alice, "F4-F5xG5")
    assert "🃏 **Attack, centre**" in world.bob.dms[-1].text
    assert "**F5** British line against **G5** French line" in world.bob.dms[-1].text


async def test_a_challenge_shows_the_board_and_its_refusal_reaches_the_challenger(world):
    alice = world.alice
    assert "`/board start`" in (await alice.type("board turn")).text
    await alice.press("Begin", await alice.type("board start", opponent=world.bob))
    assert "Near side: C7" in world.last_post
    await world.bob.press("Decline")
    assert world.pinged(world.post_with("declines")) == {alice.id}


async def test_an_accepted_challenge_gives_way_to_the_first_turn(world):
    await begun(world)
    assert "Turn 1" in world.said
    assert "Over" not in world.said


async def test_whoever_waits_sees_the_position_and_the_ccn_commands_find_the_game(world):
    await begun(world)
    for command in ("board turn", "ccn score"):
        page = await world.bob.type(command)
        assert "Near side: G5" in page.text
        assert "Waiting for Britain" in page.text
    assert not (await world.carol.type("board turn")).buttons
    page = await world.bob.choose(await world.bob.type("ccn standing"), "Battle back: always")
    assert "Bombard" in (await world.bob.press("Back", page)).text


@pytest.mark.slow
async def test_an_umpire_plays_an_absentees_turn_through_and_is_announced_once(world):
    await begun(world)
    uma = world.uma
    await uma.type("game umpire", person=uma)
    page = await uma.press("Answer for them", await uma.type("game answer"))
    assert "Near side: G1" in page.text
    panel = await uma.choose(await uma.press("Attack, centre", page), "H4 line (4)")
    panel = await uma.press("H5 🎯", await uma.choose(panel, "H4 line (4)", nth=1))
    assert "Bombard" not in (await end_turn(uma, panel)).text
    assert "H4 → H5" in card_of_turn(world)
    assert world.said.count("answers for") == 1


@pytest.mark.slow
async def test_moves_are_typed_and_taken_back_until_a_die_is_rolled(world):
    await begun(world)
    await world.alice.press("Attack, centre")
    panel = await typed(world.alice, "h4–h5, G3-G4")
    panel = await world.alice.press("Take back", panel)
    assert "H4 → H5" in panel.text
    assert "G3 → G4" not in panel.text
    back = panel.button_id("Take back", 0)
    await typed(world.alice, "H5xG5")
    assert "closed" in (await world.press_by_id(world.alice, back)).text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("F4-F9", "F4 cannot reach F9"),
        ("F6-F5", "You have nothing in F6"),
        ("F4 F5", "You have nothing in F5"),
        ("Z4-F5", "no hex Z4"),
        ("F4 to F5", "cannot read"),
        ("F4 H4 G3 E3", "can order only 3 of these: F4, H4, G3, E3"),
        ("F4xG5 H4xG5", "one attack at a time"),
        ("F4xF6", "beside an enemy"),
    ],
)
@pytest.mark.slow
async def test_an_illegal_line_names_its_cause_and_moves_nothing(world, line, cause):
    await begun(world)
    await world.alice.press("Attack, centre")
    before = world.game().running[0].published
    assert cause in (await typed(world.alice, line)).text
    assert world.game().running[0].published == before


async def test_too_many_orders_in_one_section_are_named_without_the_rest(world):
    await begun(world, scenario=SKIRMISH.replace("E3", "A3"))
    await world.alice.press("Forward")
    assert "only 2 of these: F4, H4, G3." in (await typed(world.alice, "A3 F4 H4 G3")).text


@pytest.mark.slow
async def test_guns_join_a_melee_from_the_attack_page(world):
    await begun(world, scenario=SKIRMISH.replace("E3", "E5"))
    await world.alice.press("Attack, centre")
    panel = await typed(world.alice, "F4 E5")
    preview = await world.alice.choose(
        await world.alice.choose(panel, "F4 line (4) × G5 line (4)"), "E5 foot artillery (3)"
    )
    assert "**7 dice**" in preview.text


@pytest.mark.slow
async def test_standing_instructions_deadlines_substitutes_and_rollback(world):
    await begun(world)
    page = await world.bob.press("Standing instructions", await world.bob.type("board hand"))
    for instruction in (
        "In melee: always stand",
        "Retreats: take the safest hex",
        "Flags: retreat if I can",
    ):
        page = await world.bob.choose(page, instruction)
    await world.alice.press("Attack, centre")
    world.load_dice(FLAG, CAVALRY, CAVALRY, CAVALRY)
    assert "advance to where?" in (await typed(world.alice, "F4xG5")).text
    await desk.roll_back(world.uma)
    assert "↩️" not in card_of_turn(world)
    await world.uma.type("game replace", player="Alice", substitute=world.dave)
    await world.dave.press("Accept")
    assert "Forward" in (await world.dave.type("board hand")).text
    assert "Only a player" in (await world.alice.type("board hand")).text
    await world.uma.type("game pace", amount=1, at_deadline="default")
    await world.wait(days=1)
    assert "Play a card" in world.bob.dms[-1].text


async def test_a_faulty_scenario_gets_each_error_with_its_line(world):
    broken = SKIRMISH.replace("F4 H4", "F4 Z9").replace("French line", "French zeppelins")
    reply = await world.alice.type("board start", file=("s.txt", broken.encode()))
    assert re.findall(r"Line (\d+)", reply.text) == ["9", "17"]


async def test_the_preview_names_an_encoding_that_is_not_unicode(world):
    text = re.sub(r"title:.*", "title: 1ÈRE DIVISION", SKIRMISH)
    note = "read as Windows-1252. If accents look wrong, save it as UTF-8."
    for encoding in ("utf-8", "cp1252"):
        preview = await world.alice.type("board start", file=("s.txt", text.encode(encoding)))
        assert "1ÈRE DIVISION" in preview.text
        assert (note in preview.text) == (encoding == "cp1252")
        assert "Begin" in preview.buttons
    broken = text.replace("F4 H4", "F4 Z9").encode("cp1252")
    assert note in (await world.alice.type("board start", file=("s.txt", broken))).text


async def seen_by_alice(folder, north, charge):
    async with new_world(folder) as world:
        await begun(world, north=north, scenario=SKIRMISH.replace("G3", "H5").replace("H8", "A9"))
        await world.alice.press("Attack, centre")
        await typed(world.alice, "H5xG5")
        world.load_dice(CAVALRY, CAVALRY, CAVALRY, CAVALRY)
        await world.bob.press(charge, world.bob.dms[-1])
        for command in ("board hand", "board turn", "game status", "game log", "dice history"):
            await world.alice.type(command)
        exported = world.download(await world.alice.type("game export"))
        pictures = [world.download(post) for post in world.posts if post.message.attachments]
        return sorted(world.traffic(apart_from=[world.bob]).items()), exported, pictures


@pytest.mark.parametrize("reaction", ["Stand", "Form square"])
@pytest.mark.slow
async def test_a_hand_first_strike_and_a_squares_card_show_in_nothing(tmp_path, reaction):
    hands = (NORTH_HAND, ("first_strike", "rally", "elan", "leadership"))
    one, other = [await seen_by_alice(tmp_path / hand[0], hand, reaction) for hand in hands]
    assert one == other


@pytest.mark.slow
async def test_an_overdue_turn_puts_no_card_in_a_players_export(world):
    await begun(world)
    await world.uma.type("game pace", amount=1)
    await world.wait(days=1)
    exported = world.download(await world.alice.type("game export")).decode()
    assert "Overdue" in exported
    assert not [card for card in NORTH_HAND if card in exported]


async def shown_for_absentees(world, player):
    game = world.game()
    return (await world.press_by_id(player, absentees.id(game.id, game.running[0].id))).text


@pytest.mark.slow
async def test_an_umpire_who_plays_sees_neither_the_enemys_cards_nor_his_reactions(world):
    await begun(world)
    for player in (world.alice, world.bob):
        await world.uma.type("game umpire", person=player)
    assert "nobody here" in await shown_for_absentees(world, world.bob)
    await world.alice.press("Attack, centre")
    await typed(world.alice, "F4xG5")
    assert "Stand" in world.bob.dms[-1].buttons
    assert "nobody here" in await shown_for_absentees(world, world.alice)


async def test_with_no_umpire_not_even_a_manager_makes_a_players_moves(world):
    await begun(world)
    await world.alice.press("Attack, centre")
    assert "nobody here" in await shown_for_absentees(world, world.uma)


async def after_a_scout(folder, kept):
    async with new_world(folder) as world:
        await begun(world)
        await world.alice.press("Scout, left")
        keep = await turn(world.alice)
        await world.alice.press(keep.buttons[kept], keep)
        for command in ("board hand", "board turn", "game status", "game log", "dice history"):
            await world.bob.type(command)
        exported = world.download(await world.bob.type("game export"))
        return sorted(world.traffic(apart_from=[world.alice]).items()), exported


@pytest.mark.slow
async def test_a_scouts_discard_shows_in_nothing(tmp_path):
    assert await after_a_scout(tmp_path / "a", 0) == await after_a_scout(tmp_path / "b", 1)


@pytest.mark.slow
async def test_a_square_is_left_from_the_move_page_and_its_card_returns(world):
    await begun(world, north=("probe_centre",) * 4, scenario=SKIRMISH.replace("G3", "G4"))
    bob = world.bob
    await world.alice.press("Attack, centre")
    await typed(world.alice, "G4xG5")
    world.load_dice(FLAG)
    await bob.press("Form square")
    await world.alice.press((await turn(world.alice)).buttons[0])
    assert "Tied up by the square in G5" in (await bob.type("board hand")).text
    await bob.press("Probe, centre ×3")
    page = await bob.choose(await typed(bob, "G5"), "G5 line (4)", nth=1)
    await bob.press("Leave square", page)
    assert "Tied up" not in (await bob.type("board hand")).text


EVERY_QUESTION = """
title: Everything
banners: 9
first: south

[south]
name: Britain
cards: 4
British light cavalry: G4
British line: C4
British leader: C4

[north]
name: France
cards: 4
French line: G5 C5
French grenadiers: H6
French leader: G5
"""


@pytest.mark.slow
async def test_a_game_survives_a_restart_at_every_kind_of_question(world):
    alice, bob, kinds = world.alice, world.bob, set()

    async def after_a_restart(player, label=None, line=None):
        panel = await turn(player)
        kinds.add(type(world.game().running[0].wait.prompts[0].question).__name__)
        await world.restart()
        if line:
            await player.fill("Type a line", panel, line=line)
        elif label == "End the turn":
            await end_turn(player, panel)
        else:
            await player.press(label or panel.buttons[0], panel)

    await begun(
        world,
        ("forward", "scout_right", "short_supply", "elan"),
        ("rally", "probe_left", "bombard", "probe_right"),
        EVERY_QUESTION,
    )
    await after_a_restart(alice, "Forward")
    await after_a_restart(alice, line="C4xC5")
    world.load_dice(INFANTRY, CAVALRY, CAVALRY, CAVALRY)
    await after_a_restart(bob, "Stand")
    world.load_dice(FLAG, CAVALRY, CAVALRY, CAVALRY)
    await after_a_restart(bob, "Battle back")
    await after_a_restart(alice, "Ignore none")
    await after_a_restart(alice)
    await after_a_restart(alice, line="G4xG5")
    world.load_dice(INFANTRY, INFANTRY, FLAG, CAVALRY, CAVALRY)
    await after_a_restart(bob, "Stand")
    await after_a_restart(bob, "Ignore none")
    await after_a_restart(bob)
    await after_a_restart(alice, "Stay")
    world.load_dice(INFANTRY, CAVALRY, CAVALRY, CAVALRY)
    await after_a_restart(bob, "Rally")
    await after_a_restart(bob)
    await after_a_restart(bob, "End the turn")
    await after_a_restart(alice, "Short Supply")
    await after_a_restart(alice, "H6 French grenadiers (4)")
    await after_a_restart(bob)
    await after_a_restart(bob, "Bombard")
    await after_a_restart(bob, "End the turn")
    await after_a_restart(alice, "Scout, right")
    await after_a_restart(alice)
    assert kinds == {
        "PlayCard",
        "CommandUnits",
        "ReactInSecret",
        "BattleBack",
        "IgnoreFlags",
        "Retreat",
        "TakeGround",
        "RallyUnit",
        "CutSupply",
        "KeepCard",
    }


@pytest.mark.slow
async def test_a_leaders_flight_survives_a_restart(world):
    await begun(world, scenario=SKIRMISH + "French leader: H5\n")
    await world.alice.press("Attack, centre")
    world.load_dice(*[CAVALRY] * 4)
    await typed(world.alice, "F4 H4xH5")
    await world.restart()
    await world.bob.press("H8", world.bob.dms[-1])
    assert "H5 ↩️ H8" in card_of_turn(world)


@pytest.mark.long
async def test_the_short_scenario_is_played_to_victory_and_its_dice_check(world):
    opponents = Opponents(world, random.Random(1))
    await opponents.begin()
    await opponents.play_out()
    assert " wins" in world.said
    assert verify(world.download(await world.dave.type("game export", game=1)))[0] == 0


@pytest.mark.parametrize("line", ["G3-G4xG5", "G1-G2"])
async def test_a_typed_line_never_drops_the_ticked_orders(world, line):
    await begun(world)
    panel = await world.alice.press("Attack, centre")
    await world.alice.choose(panel, "F4 line (4)", "H4 line (4)", "E3 foot artillery (3)")
    before = world.game()
    assert "can order only 3 of" in (await typed(world.alice, line)).text
    assert world.game() == before


async def test_a_card_that_can_order_nobody_is_marked(world):
    await begun(world, south=("rally", *SOUTH_HAND[:-1]))
    for text in (world.alice.dms[-1].text, (await world.alice.type("board hand")).text):
        marked = [line for line in text.splitlines() if "order nobody" in line]
        assert any("Rally" in line for line in marked)
        assert not any("Attack, centre" in line for line in marked)
