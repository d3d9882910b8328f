"""Scenarios with special rules, played through the bot."""

from rules.ccn.board.hexes import BY_LABEL, HEXES, label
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
    panel = await bob.press("↖ ↗", sides)
    await bob.press("Place the rest for me", panel)
    field = world.game().state.field
    assert [field.blocks[BY_LABEL[each]].unit.blocks for each in ("G5", "F6", "H7")] == [4, 4, 2]
    assert field.country.works == {BY_LABEL["F6"]: ("se", "sw")}
    assert "H7 · Cossacks" in world.post_with("The Mother Russia roll").text
    assert "Play a card" in world.alice.dms[-1].text


async def test_guerrillas_an_impetuous_charge_and_an_exit(world):
    alice, bob = world.alice, world.bob
    await begun(world, scenario=RAID)
    await alice.press("Forward")
    world.load_dice(FLAG)
    await bob.press("Spend a counter", bob.dms[-1])
    assert "The card is cancelled" in world.post_with("### Turn 1:").text
    await bob.press("Bombard", await turn(bob))
    await bob.press("End the turn", await bob.press("End the turn", await turn(bob)))

    await alice.press("Attack, centre", alice.dms[-1])
    world.load_dice(SABRE)
    await bob.press("Spend a counter", bob.dms[-1])
    assert "The card stands" in alice.dms[-1].text
    assert "F4 cannot leave the board" in (await typed(alice, "F4-off")).text
    await typed(alice, "G9-off G4xG5")
    world.load_dice(INFANTRY, INFANTRY, INFANTRY, CAVALRY)
    await bob.press("Stand", bob.dms[-1])
    assert alice.dms[-1].text.endswith("[G6] [F6]")
    assert "**F6** may make a bonus melee" in (await alice.press("F6", alice.dms[-1])).text
    post = world.post_with("### Turn 3:").text
    assert all(each in post for each in ("G9 → off the board", "impetuous", "Britain **3**"))


async def test_a_scenario_with_more_terms_than_a_message_holds_can_be_played(world):
    groups = "\n".join(f"objective: {label(place)}, permanent, at once" for place in HEXES[:26])
    await dealt(world, f"{SKIRMISH}notes: {'*' * 800}\n{groups}\nsouth\n{groups}")
    assert "Play a card" in world.alice.dms[-1].text
