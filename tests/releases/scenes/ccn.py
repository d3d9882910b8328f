"""Scenes of Commands & Colors combats, fought on the players' own board."""

from tests.harness import desk
from tests.releases.scenes.chosen_dice import next_rolls


async def _panel(stage, attacker="French cuirassiers", defender="British line"):
    return await stage.alice.type("ccn melee", attacker=attacker, defender=defender)


async def _attack(stage, faces, *units):
    await next_rolls(stage, faces)
    await stage.alice.press("Attack", await _panel(stage, *units))


async def combats_and_the_score(stage):
    """Between combats, with a square standing, standing instructions left and a panel open."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await desk.founded(stage, "ccn", "France, Britain")
    await carol.type("game rules", setting="Banners to win", value="6")
    await _attack(stage, "A A")
    await bob.press("Form square")
    await bob.press("Leave square", await bob.type("ccn score"))
    await _attack(stage, "IFAAA", "French cuirassiers", "British grenadiers")
    await bob.press("Stand")
    await bob.press("Ignore 1")
    await bob.press(stage.posts[-1].buttons[1])
    await next_rolls(stage, "IFCA")
    await bob.type("ccn escape", through="French line")
    await alice.choose(await alice.type("ccn score"), "1 objective banner")
    figure = "Britain: banners for units and leaders"
    await carol.type("game correct", figure=figure, value=2, reason="miscounted")
    await _attack(stage, "A A")
    await bob.press("Form square")
    standing = await bob.choose(await bob.type("ccn standing"), "In melee: always stand")

    stage.keep_pick(bob, standing, "Battle back: always", "always stand ▾", "back: always ▾")
    panel = await alice.choose(await _panel(stage, "French line"), "French foot artillery")
    stage.keep_button(alice, panel, "Back", "### Melee", "with **French foot artillery")
    stage.keep_button(alice, panel, "Remove", "### Melee", "**5 dice**")
    panel = await alice.press("Back", panel)
    stage.keep_pick(alice, panel, "French horse artillery", "with **French horse artillery")
    stage.keep_button(alice, panel, "Yes", "in square")
    attacker = await alice.press("Change", panel)
    stage.keep_pick(alice, attacker, "3 blocks", "**French line", "[3 blocks ▾]")
    score = await bob.type("ccn score")
    stage.keep_button(bob, score, "Leave square", "**British line**: leaves square")
    stage.keep_pick(bob, score, "2 objective banners", "France **1** · Britain **4**")
    stage.to_finish("French foot artillery", "British line")
    stage.keep_button(alice, panel, "Attack", "The attack is made")


async def both_sides_run_by_one(stage):
    """A game with no umpire and no opponent, and the panel of its next combat."""
    alice = stage.alice
    stage.in_charge = "Uma"
    fire = await alice.type("ccn fire", attacker="British line", defender="French line")
    await alice.press("Attack", fire)
    stage.keep_button(alice, await _panel(stage), "Other side attacks", "Allies attacks")


async def cavalry_broken_through(stage):
    """A charge with guns in support was called off. The next earned a bonus melee."""
    await desk.founded(stage, "ccn", "France, Britain")
    supported = await stage.alice.choose(await _panel(stage), "French horse artillery")
    await stage.alice.press("Attack", supported)
    await stage.carol.press("Call off")
    await _attack(stage, "FAAAA")
    await stage.bob.press("Stand")
    bonus = await stage.alice.type("ccn bonus", defender="British light")
    stage.to_finish("French cuirassiers", "British light")
    stage.keep_button(stage.alice, bonus, "Attack", "The attack is made")


async def rolls_kept_by_a_rollback(stage):
    """Bob is asked again, and the roll that destroyed his unit stands. An earlier one lapsed."""
    bob = stage.bob
    await desk.founded(stage, "ccn", "France, Britain")
    await _attack(stage, "IIIIA")
    await bob.press("Stand")
    await desk.roll_back(stage.carol)
    await next_rolls(stage, "A A")
    await bob.press("Form square")
    await _attack(stage, "IISSA", "French cuirassiers", "British grenadiers")
    await bob.press("Stand")
    await desk.roll_back(stage.carol)

    stage.to_finish("France **1** · Britain **0**")
    stage.keep_button(bob, stage.newest(bob, "Stand"), "Stand", "💂 💂 ⚔️ ⚔️ 💣")


async def in_mid_combat(stage):
    await desk.founded(stage, "ccn", "France, Britain")
    await _attack(stage, "IFAAA", "French cuirassiers", "British grenadiers")
    await stage.bob.press("Stand")
    stage.to_finish("**British grenadiers**: remove 1 block")
    stage.keep_button(stage.bob, stage.posts[-1], "Ignore 1", "Battle back")


async def a_hand_to_correct(stage):
    """Bob is charged, and may say how many cards he holds before he answers."""
    bob = stage.bob
    await desk.founded(stage, "ccn", "France, Britain")
    await _attack(stage, "A A")
    sizes = await bob.press("Correct my hand")

    stage.keep_button(bob, stage.posts[-1], "Correct my hand", "How many cards do you hold?")
    stage.keep_pick(bob, sizes, sizes.options[2], sizes.options[2])


SCENES = (
    combats_and_the_score,
    both_sides_run_by_one,
    cavalry_broken_through,
    rolls_kept_by_a_rollback,
    in_mid_combat,
    a_hand_to_correct,
)
