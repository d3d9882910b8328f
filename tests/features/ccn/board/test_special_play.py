"""Scenarios with special rules, played through the bot."""

import pytest

from rules.ccn.board.hexes import BY_LABEL, HEXES, NORTH, label
from tests.harness import desk
from tests.harness.board import (
    CAVALRY,
    FLAG,
    INFANTRY,
    SABRE,
    SKIRMISH,
    begun,
    dealt,
    turn,
    typed,
)

RUSSIANS = SKIRMISH.replace("French", "Russian").replace("France", "Russia") + "Mother Russia: yes"
RAID = SKIRMISH.replace("cavalry: G3", "cavalry: G4").replace("leader: G1", "leader: G4 (Picton)")
RAID = (
    RAID.replace("banners: 2", "banners: 4").replace("F6 G5", "E6 G5(1)")
    + """
French line: A9
guerrillas: 2
south
British rifles: G9
exit: G9, worth 2
impetuous cavalry: British
place: Mill_*Farm* G5
"""
)


@pytest.mark.slow
async def test_the_mother_russia_roll_is_spent_by_menus_across_a_restart(world):
    bob = world.bob
    world.load_dice(INFANTRY, CAVALRY, SABRE, FLAG)
    await dealt(world, RUSSIANS)
    assert "to place the reinforcements" in (await turn(world.alice)).text
    panel = await bob.choose(await turn(bob), "G5 line (3)")
    panel = await bob.choose(panel, "H7 open ground")
    await world.restart()
    sides = await bob.choose(panel, "F6 line (3)", nth=1)
    sides = await bob.choose(await bob.press("Back", sides), "F6 line (3)", nth=1)
    panel = await bob.press("↖️ ↗️", sides)
    await bob.press("Place the rest for me", panel)
    field = world.game().state.field
    assert [field.blocks[BY_LABEL[each]].unit.blocks for each in ("G5", "F6", "H7")] == [4, 4, 2]
    assert field.country.works == {BY_LABEL["F6"]: ("se", "sw")}
    assert "H7 · Cossacks" in world.post_with("The Mother Russia roll").text
    assert "Play a card" in world.alice.dms[-1].text


@pytest.mark.slow
async def test_guerrillas_an_impetuous_charge_and_an_exit(world):
    alice, bob = world.alice, world.bob
    await begun(world, scenario=RAID)
    await alice.press("Forward")
    world.load_dice(FLAG)
    await bob.press("Spend a counter", bob.dms[-1])
    assert "The card is cancelled" in world.post_with("### Turn 1:").text
    assert "The card is cancelled" in alice.dms[-1].text
    panel = await turn(bob)
    assert "cancelled by guerrillas" in panel.text
    assert "Guerrilla counters: 1" in panel.text
    await bob.press("Bombard", panel)
    await bob.press("End the turn", await bob.press("End the turn", await turn(bob)))

    await alice.press("Attack, centre", alice.dms[-1])
    world.load_dice(SABRE)
    await bob.press("Spend a counter", bob.dms[-1])
    assert "The card stands" in alice.dms[-1].text
    assert "F4 cannot leave the board" in (await typed(alice, "F4-off")).text
    page = await alice.choose(await typed(alice, "G9 G4"), "G9 rifles (3)", nth=1)
    assert "G9 → off the board" in (await alice.press("Leave the field", page)).text
    await typed(alice, "G4xG5")
    world.load_dice(INFANTRY, INFANTRY, INFANTRY, CAVALRY)
    await bob.press("Stand", bob.dms[-1])
    assert alice.dms[-1].text.endswith("[G6] [F6] [Whole board]")
    assert "**F6** may make a bonus melee" in (await alice.press("F6", alice.dms[-1])).text
    post = world.post_with("### Turn 3:").text
    said = ("G9 → off the board", r"G5 Mill\_\*Farm\*", "impetuous", "(Picton)", "Britain **3**")
    assert [each for each in said if each not in post] == []
    await alice.press("No bonus melee", await turn(alice))
    assert "G5 → F6 · G9 → off the board" in bob.dms[-1].text
    terms = await bob.press("The scenario", await bob.type("board hand"))
    assert "off the board from G9: 2 banners each" in terms.text


async def test_a_scenario_with_more_terms_than_a_message_holds_can_be_played(world):
    groups = "\n".join(f"objective: {label(place)}, permanent, at once" for place in HEXES[:26])
    await dealt(world, f"{SKIRMISH}notes: {'*' * 800}\n{groups}\nsouth\n{groups}")
    assert "Play a card" in world.alice.dms[-1].text
    await world.bob.press("The scenario", await world.bob.type("board hand"))


@pytest.mark.slow
async def test_the_roll_is_kept_by_a_rollback_and_placed_at_a_deadline(world):
    world.load_dice(INFANTRY, INFANTRY, CAVALRY, CAVALRY)
    await dealt(world, RUSSIANS)
    await world.bob.choose(await turn(world.bob), "G5 line (3)")
    await desk.roll_back(world.uma)
    assert "G5 line (3)" in (await turn(world.bob)).options
    await world.uma.type("game pace", amount=1, at_deadline="default")
    await world.wait(days=1)
    russians = world.game().state.field.of(NORTH).values()
    assert sorted(block.unit.blocks for block in russians) == [2, 2, 4, 4, 4]


async def test_the_computer_spends_its_roll(world):
    world.load_dice(INFANTRY, SABRE, SABRE, SABRE)
    panel = await world.alice.type("board start", file=("s.txt", RUSSIANS.encode()))
    panel = await world.alice.choose(panel, "Against the computer, easy")
    await world.alice.press("Begin", panel)
    assert "Play a card" in (await turn(world.alice)).text
    assert len(world.game().state.field.country.works) == 2


@pytest.mark.slow
async def test_a_move_that_would_lose_is_queried(world):
    await begun(world, scenario=f"{SKIRMISH}objective: F4, cleared, at once, sudden death")
    alice = world.alice
    await alice.press("Attack, centre")
    panel = await alice.press("Take back", await typed(alice, "F4-F3"))
    assert "Ordered: 0 of 3" in panel.text
    await alice.press("Move, and lose", await typed(alice, "F4-E4"))
    assert "France wins" in world.said


async def test_a_game_can_be_conceded_before_the_roll_is_spent(world):
    world.load_dice(*[INFANTRY] * 4)
    await dealt(world, RUSSIANS)
    await world.bob.press("Concede", await world.bob.type("game concede"))
    assert "is over" in (await turn(world.alice)).text
