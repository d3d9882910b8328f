"""Presets on the prompts, and what a player who reads only his DMs is told."""

import pytest

from tests.harness.board import (
    CAVALRY,
    FLAG,
    INFANTRY,
    NORTH_HAND,
    SABRE,
    SKIRMISH,
    begun,
    end_turn,
    typed,
)
from tests.harness.world import new_world

HOLD = "Hold: square, always play First Strike"
CAREFUL = "Careful: square or retire, First Strike in danger"
WATCHFUL = "Watchful: ask only to square or retire"
WITH_FIRST_STRIKE = ("first_strike", "rally", "elan", "leadership")
MISS = [CAVALRY] * 4


@pytest.mark.slow
async def test_a_preset_answers_its_prompt_and_later_ones_and_the_defender_is_told(world):
    alice, bob = world.alice, world.bob
    await begun(world, north=WITH_FIRST_STRIKE, scenario=SKIRMISH.replace("F4 H4", "F4 G4"))
    await alice.press("Attack, centre")
    await typed(alice, "G4 F4xG5")
    world.load_dice(*MISS, CAVALRY, *MISS)
    reply = await bob.choose(bob.dms[-1], HOLD)
    assert all(each in reply.text for each in ("### Turn 1", "**First Strike**", "saved"))
    dms = len(bob.dms)
    world.load_dice(INFANTRY, FLAG, CAVALRY, CAVALRY)
    panel = await typed(alice, "G4xG5")
    assert len(bob.dms) == dms
    assert "### Turn 1" in (await alice.press("Stay", panel)).text
    [told] = bob.dms[dms:]
    recap, prompt = told.text.split("### Turn 2")
    assert all(each in recap for each in ("Turn 1", "**First Strike**", "**1 hit**", "G5 ↩️"))
    assert "Play a card" in prompt
    assert [told.text.count(each) for each in ("Game 1", "1 block lost")] == [1, 1]
    assert "1 block lost" in (await bob.type("board turn")).text
    assert "**Turn 1: Britain**" in (await bob.type("game log")).text


@pytest.mark.slow
async def test_the_attacker_is_told_when_the_defenders_answer_ends_the_turn(world):
    alice, bob = world.alice, world.bob
    await begun(world)
    kept = await alice.choose(alice.dms[-1], CAREFUL)
    assert f"Your instructions · {CAREFUL}" in kept.text
    await alice.press("Attack, centre", kept)
    await typed(alice, "F4xG5")
    world.load_dice(*MISS)
    asked = await bob.press("Stand", bob.dms[-1])
    await world.restart()
    world.load_dice(INFANTRY, *MISS)
    reply = await bob.press("Battle back", asked)
    for text in (alice.dms[-1].text, reply.text):
        assert all(each in text for each in ("Turn 1", "**Battle back**", "1 block lost, 3 left"))
        assert [text.count(each) for each in ("Game 1", "1 block lost")] == [1, 1]
    assert "Play a card" in reply.text


@pytest.mark.parametrize("instructed", [True, False])
async def test_both_players_are_told_of_the_combat_that_wins(world, instructed):
    alice, bob = world.alice, world.bob
    await begun(world, scenario=SKIRMISH.replace("banners: 2", "banners: 1"))
    if instructed:
        await bob.choose(await bob.type("ccn standing"), CAREFUL)
    await alice.press("Attack, centre")
    world.load_dice(*[INFANTRY] * 4)
    reply = await typed(alice, "F4xG5")
    if not instructed:
        reply = await bob.press("Stand", bob.dms[-1])
    for text in (reply.text, (bob if instructed else alice).dms[-1].text):
        assert all(each in text for each in ("Turn 1", "**4 hits**", "destroyed", "Britain wins"))


@pytest.mark.slow
async def test_a_recap_that_closed_dms_refuse_is_no_failure(world):
    await begun(world, scenario=SKIRMISH.replace("banners: 2", "banners: 1"))
    await world.alice.press("Attack, centre")
    await typed(world.alice, "F4xG5")
    world.close_dms(world.alice)
    world.load_dice(*[INFANTRY] * 4)
    await world.bob.press("Stand", world.bob.dms[-1])
    assert "Britain wins" not in world.alice.dms[-1].text
    assert not world.sql("SELECT cause FROM outbox")


async def test_a_turn_with_no_combat_sends_no_recap(world):
    await begun(world)
    await end_turn(world.alice, await world.alice.press("Attack, centre"))
    assert "Turn 1" not in world.bob.dms[-1].text


async def test_a_rule_for_first_strike_takes_effect_with_no_other_instruction(world):
    await begun(world, north=WITH_FIRST_STRIKE)
    await world.bob.choose(await world.bob.type("ccn standing"), "First Strike: always")
    await world.alice.press("Attack, centre")
    world.load_dice(*MISS * 3)
    assert "**First Strike**" in (await typed(world.alice, "F4xG5")).text


@pytest.mark.slow
async def test_a_preset_spends_guerrillas_on_strong_cards_only_and_says_so(world):
    alice, bob = world.alice, world.bob
    south = ("attack_centre", "assault_centre", "forward", "scout_left")
    await begun(world, south, scenario=f"{SKIRMISH}guerrillas: 3")
    assert "Guerrillas" not in (await alice.choose(await alice.type("ccn standing"), HOLD)).text
    await alice.press("Attack, centre")
    world.load_dice(FLAG)
    reply = await bob.choose(bob.dms[-1], HOLD)
    assert "The card is cancelled" in reply.text
    assert f"Your instructions · {HOLD}" in reply.text
    await end_turn(bob, await bob.press("Probe, centre", reply))

    world.load_dice(SABRE)
    panel = await alice.press("Assault, centre", alice.dms[-1])
    assert "The card stands" in panel.text
    await end_turn(alice, panel)
    assert "The card stands" in bob.dms[-1].text
    await end_turn(bob, await bob.press("Bombard", bob.dms[-1]))
    panel = await alice.press("Forward", alice.dms[-1])  # Six orders, but he can use only two.
    assert all(each in panel.text for each in ("Ordered: 0 of 2", "Guerrilla counters: 1"))


async def test_guerrillas_can_be_saved_with_no_wait(world):
    await begun(world, scenario=f"{SKIRMISH}guerrillas: 3")
    await world.bob.choose(await world.bob.type("ccn standing"), "Guerrillas: save the counters")
    panel = await world.alice.press("Attack, centre")
    assert "Guerrilla counters: 3" in panel.text
    assert "End the turn" in panel.buttons


async def seen_by_alice(folder, north):
    """Under one preset, a melee that it answers and a charge that it leaves to Bob."""
    async with new_world(folder) as world:
        alice, bob = world.alice, world.bob
        scenario = SKIRMISH.replace("G3", "G4").replace("F4 H4", "F4(2) H4")
        await begun(world, north=north, scenario=scenario)
        await bob.choose(await bob.type("ccn standing"), WATCHFUL)
        await alice.press("Attack, centre")
        world.load_dice(*MISS * 5)
        assert "**Battle back**" in (await typed(alice, "G4 F4xG5")).text
        await typed(alice, "G4xG5")
        assert ("First Strike" in bob.dms[-1].buttons) == ("first_strike" in north)
        await bob.press("Stand", bob.dms[-1])
        for command in ("board hand", "board turn", "game status", "game log", "dice history"):
            await alice.type(command)
        exported = world.download(await alice.type("game export"))
        return sorted(world.traffic(apart_from=[bob]).items()), exported


@pytest.mark.slow
async def test_neither_waiting_nor_not_waiting_shows_who_holds_first_strike(tmp_path):
    hands = (NORTH_HAND, WITH_FIRST_STRIKE)
    one, other = [await seen_by_alice(tmp_path / hand[0], hand) for hand in hands]
    assert one == other
