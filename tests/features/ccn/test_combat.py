"""Two players, Alice with the French."""

import pytest

from rules.dice.source import Stream
from tests.harness import desk
from tests.harness.ccn import sides
from tests.harness.cli import verify
from tests.harness.world import new_world


async def panel(world, attacker="French cuirassiers", defender="British line", **options):
    return await world.alice.type(
        "ccn melee", attacker=attacker, defender=defender, opponent=world.bob, **options
    )


async def attack(world, faces, *units):
    world.load_dice(*sides(faces))
    return await world.alice.press("Attack", await panel(world, *units))


async def test_fire_takes_one_command_and_one_tap(world):
    shown = await world.alice.type("ccn fire", attacker="british LINE", defender="french line")
    assert "**5 dice**\n-# 4 for blocks, +1 troop type" in shown.text
    assert not world.posts
    world.load_dice(*sides("IISFA"))
    await world.alice.press("Attack", shown)
    assert "💂 💂 ⚔️ 🚩 💣\n**2 hits** (2 × infantry), **1 flag**" in world.last_post
    assert "Sabres do not hit in fire." in world.last_post
    assert "**French line**: remove 2 blocks (2 left) and retreat 1 hex." in world.last_post


async def test_the_panel_recounts_after_each_change_and_outlives_a_restart(world):
    alice = world.alice
    shown = await alice.choose(await alice.press("Change", await panel(world)), "3 blocks")
    assert "**4 dice**" in shown.text
    await world.restart()
    shown = await alice.choose(shown, "Cavalry Charge")
    shown = await alice.press("Change", await alice.press("Back", shown), nth=1)
    shown = await alice.choose(shown, "forest")
    assert "3 for blocks, +1 troop type, +1 card, −2 into the forest" in shown.text
    shown = await alice.choose(await alice.press("Back", shown), "French foot artillery")
    assert "**5 dice**" in shown.text
    assert "**3 dice**" in (await alice.press("Remove", shown)).text


async def test_an_illegal_attack_says_why_and_has_no_button(world):
    before = world.stored()
    shown = await world.alice.type(
        "ccn fire", attacker="French line", defender="British line", range=3
    )
    assert "Out of range" in shown.text
    assert "Attack" not in shown.buttons
    assert "Did you mean French cuirassiers?" in (await panel(world, "French curassiers")).text
    assert world.stored() == before


async def test_units_are_suggested_from_any_words(world):
    found = await world.alice.member.autocomplete(
        world.channel, "ccn melee", "attacker", "guard old"
    )
    assert [choice["name"] for choice in found] == ["French Old Guard"]


async def test_a_double_tap_attacks_once(world):
    shown = await panel(world)
    button = shown.button_id("Attack", 0)
    await world.alice.press("Attack", shown)
    assert "has been used" in (await world.press_by_id(world.alice, button)).text
    assert len(world.game().running) == 1


async def test_a_panel_is_its_owners_alone_and_expires(world):
    button = (await panel(world)).button_id("Attack", 0)
    assert "has been used" in (await world.press_by_id(world.bob, button)).text
    await world.wait(hours=25)
    assert "has expired" in (await world.press_by_id(world.alice, button)).text


async def test_the_defender_makes_each_of_his_choices_below_the_latest_report(world):
    await attack(world, "IFAAA CAAA", "French cuirassiers", "British grenadiers")
    assert world.pinged(world.posts[-1]) == {world.bob.id}
    assert "for someone else" in (await world.alice.press("Stand")).text
    await world.bob.press("Stand")
    assert "**Ignore 1**: stay\n**Ignore none**: retreat 1 hex" in world.last_post
    await world.restart()
    await world.bob.press("Ignore 1")
    await world.bob.press("Battle back")
    assert "**French cuirassiers**: remove 1 block (3 left)." in world.last_post
    assert world.buttons == ["What is this?"]


async def test_one_attack_is_finished_before_the_next(world):
    await attack(world, "")
    assert "still in play" in (await attack(world, "")).text


async def test_a_square_ties_up_a_card_until_it_leaves(world):
    world.load_dice(4, stream=Stream.HIDDEN)
    await attack(world, "A A")
    await world.bob.press("Form square")
    assert "set aside card 4 from the left" in world.last_post
    assert "[4 cards in hand ▾]" in (await world.alice.press("Change", await panel(world), 1)).text
    assert "Leave square" not in (await world.alice.type("ccn score")).buttons
    await world.bob.press("Leave square", await world.bob.type("ccn score"))
    assert "[5 cards in hand ▾]" in (await world.alice.press("Change", await panel(world), 1)).text


async def test_a_defender_with_two_cards_is_told_why_he_has_no_square(world):
    shown = await world.alice.press("Change", await panel(world), nth=1)
    await world.alice.press("Attack", await world.alice.choose(shown, "2 cards in hand"))
    assert "needs more than two cards" in world.last_post
    assert "Form square" not in world.posts[-1].buttons


async def test_the_cavalry_charge_die_carries_into_one_bonus_melee(world):
    alice = world.alice
    shown = await alice.choose(await alice.press("Change", await panel(world)), "Cavalry Charge")
    world.load_dice(*sides("FAAAAA FAAAAA"))
    await alice.press("Attack", shown)
    await world.bob.press("Stand")
    assert "`/ccn bonus`" in world.last_post
    assert "other side" in (await world.bob.type("ccn bonus", defender="French line")).text
    shown = await alice.type("ccn bonus", defender="British line")
    assert "**6 dice**" in shown.text
    await alice.press("Attack", shown)
    await world.bob.press("Stand")
    assert world.post_with("On the table").text.count("It may take the empty hex.") == 1
    assert "first melee" in (await alice.type("ccn bonus", defender="British line")).text


async def test_an_escape_roll_takes_no_terrain_or_card_and_a_square_rolls_one(world):
    await desk.founded(world, "ccn", "France, Britain")
    world.load_dice(*sides("IFCA S"))
    await world.bob.type("ccn escape", through="French line")
    assert "4 dice" in world.last_post
    assert "rides on" in world.last_post
    await world.bob.type("ccn escape", through="French Old Guard", square=True)
    assert "1 die" in world.last_post
    assert "France **1** · Britain **0**" in world.last_post


async def test_objectives_count_and_a_victory_can_be_taken_back(world):
    await desk.founded(world, "ccn", "France, Britain")
    await world.carol.type("game rules", setting="Banners to win", value="2")
    await world.alice.choose(await world.alice.type("ccn score"), "1 objective banner")
    await attack(world, "IIIIA")
    await world.bob.press("Stand")
    assert "## France wins" in world.last_post
    assert "The game is won" in (await panel(world)).text
    await world.alice.choose(await world.alice.type("ccn score"), "0 objective banners")
    assert "Attack" in (await panel(world)).buttons


async def test_a_rollback_takes_a_banner_back_and_the_dice_stand(world):
    await desk.founded(world, "ccn", "France, Britain")
    await attack(world, "IIIIA")
    await world.bob.press("Stand")
    await desk.roll_back(world.carol)
    assert "France **0**" in (await world.alice.type("ccn score")).text
    await world.bob.press("Stand")
    assert "France **1**" in world.last_post


async def test_standing_instructions_answer_and_can_be_changed(world):
    await desk.founded(world, "ccn", "France, Britain")
    shown = await world.bob.type("ccn standing")
    for line in ("In melee: always stand", "Flags: ignore all I can", "Battle back: always"):
        shown = await world.bob.choose(shown, line)
    await attack(world, "FAAAA AAAAA", "French cuirassiers", "British grenadiers")
    assert "**Battle back**" in world.last_post
    await world.bob.choose(shown, "Battle back: ask me")
    await attack(world, "AAAAA")
    assert "Battle back" in world.posts[-1].buttons
    assert "always stand" in (await world.carol.type("game look")).text


@pytest.mark.slow
async def test_standing_instructions_are_secret(tmp_path):
    async def seen(name, order):
        async with new_world(tmp_path / name) as world:
            await desk.founded(world, "ccn", "France, Britain")
            await world.bob.choose(await world.bob.type("ccn standing"), order)
            await attack(world, "IIIIA")
            await world.bob.press("Stand")
            for command in ("ccn score", "ccn standing", "game status", "game log"):
                await world.alice.type(command)
            return world.traffic(apart_from=[world.bob])

    assert await seen("a", "Battle back: always") == await seen("b", "Battle back: never")


async def test_one_person_runs_both_sides(world):
    alice = world.alice
    shown = await alice.type("ccn melee", attacker="British line", defender="French line")
    assert "Allies attacks" in shown.text
    world.load_dice(*sides("AAAA IIIIA"))
    await alice.press("Attack", shown)
    assert "France **1** · Allies **0**" in world.last_post
    shown = await alice.type("ccn melee", attacker="French line", defender="British line")
    shown = await alice.choose(await alice.press("Change", shown, nth=1), "Form square")
    assert "only against a cavalry melee" in shown.text
    await alice.press("Attack", await alice.choose(shown, "First Strike"))
    assert "discard First Strike" in world.last_post


async def test_a_spectator_cannot_touch_the_game(world):
    await desk.founded(world, "ccn", "France, Britain")
    await attack(world, "A A")
    await world.bob.press("Form square")
    button = (await world.bob.type("ccn score")).button_id("Leave square", 0)
    before = world.stored()
    assert "other side" in (await world.press_by_id(world.dave, button)).text
    assert "not your game" in (await world.dave.type("ccn score", game=1)).text
    assert world.stored() == before


async def test_the_dice_of_a_combat_verify(world):
    await attack(world, "")
    await world.bob.press("Form square")
    code, printed = verify(world.download(await world.alice.type("dice verify")))
    assert code == 0
    assert "rolls recomputed: 0" not in printed.partition("Hidden")[0]


async def test_the_defender_sees_and_sets_his_own_hand_and_iron_will(world):
    await desk.founded(world, "ccn", "France, Prussia")
    shown = await world.bob.choose(await world.bob.type("ccn score"), "a full hand of 4 cards")
    await world.bob.choose(shown, "2 Iron Will counters")
    await attack(world, "FAAAA", "French cuirassiers", "Prussian line")
    assert "Prussia: 4 cards in hand; Prussia: 2 Iron Will counters" in world.said
    await world.bob.press("Stand")
    assert "**Ignore 1**: stay, spend 1 Iron Will" in world.last_post


async def test_the_panel_asks_whether_the_target_is_the_square_that_stands(world):
    await attack(world, "A A")
    await world.bob.press("Form square")
    assert "**1 die**" in (await world.alice.press("Yes", await panel(world))).text


async def test_a_friend_who_joins_a_solo_game_makes_his_own_choices(world):
    alice, units = world.alice, {"attacker": "French line", "defender": "British line"}
    await alice.press("Attack", await alice.type("ccn fire", **units))
    await alice.type("game seat", player=world.bob, side="Allies")
    await world.bob.press("Accept")
    await alice.choose(await alice.type("ccn standing"), "In melee: always stand")
    await alice.press("Attack", await alice.type("ccn melee", **units))
    assert "First Strike" in world.posts[-1].buttons


async def test_two_players_who_open_panels_at_once_share_one_game(world):
    units = {"attacker": "British line", "defender": "French line"}
    his = await world.bob.type("ccn fire", opponent=world.alice, **units)
    await attack(world, "A A")
    await world.bob.press("Form square")
    await world.bob.press("Attack", his)
    assert "Fire at range 2, by Bob" in world.last_post
    assert len(world.sql("SELECT id FROM games")) == 1


async def test_a_double_tap_removes_one_battery(world):
    shown = await panel(world)
    for guns in ("French foot artillery", "French horse artillery"):
        shown = await world.alice.press("Back", await world.alice.choose(shown, guns))
    button = (await world.alice.press("Change", shown, nth=2)).button_id("Remove", 0)
    await world.press_by_id(world.alice, button)
    assert "with **French horse" in (await world.press_by_id(world.alice, button)).text


async def test_a_units_other_names_are_understood_and_suggested(world):
    shown = await panel(world, "French hussars", "ligne anglaise")
    assert "French light cavalry" in shown.text
    assert "British line" in shown.text
    assert "The French army has: line" in (await panel(world, "French dragoons")).text
    found = await world.alice.member.autocomplete(
        world.channel, "ccn melee", "attacker", "Prussian Landwehr"
    )
    assert [choice["name"] for choice in found] == ["Prussian militia"]


async def test_a_new_combat_gives_prussian_line_no_extra_die_on_first_strike(world):
    await attack(world, "AAAA AAAAA", "French line", "Prussian line")
    await world.bob.press("First Strike")
    assert "4 for blocks, +1 against infantry" in world.said
    assert "troop type" not in world.said
