"""Scenes of dice and sealed choices, in a channel and in a game."""

from tests.harness import desk


async def channel_dice(stage):
    alice, bob = stage.alice, stage.bob
    for number in range(1, 10):
        await bob.type("roll", dice=f"{number}d6", reason=f"volley {number}")
    await alice.type("roll", dice="d20", reason="an ambush", hidden=True)
    hidden = stage.newest(alice, "Reveal")
    both = {"player": alice, "player2": bob}
    await stage.carol.type("dice request", dice="2d6", reason="morale", sealed=True, **both)
    await alice.press("Roll")

    stage.keep_button(bob, await bob.type("dice history"), "Older", "volley 1", "Page 2 of 2")
    stage.keep_button(bob, stage.newest(bob, "What is this?"), "What is this?", "SHA-256")
    stage.keep_button(alice, hidden, "Reveal", "**Alice** reveals", "an ambush")
    stage.to_finish("**Alice** rolls 2d6 (roll 10)", "**Bob** rolls 2d6 (roll 11)")
    stage.keep_button(bob, stage.newest(bob, "Roll"), "Roll", "morale")


async def sealed_choices(stage):
    """A pick and a text each wait for Bob, after one of each that has been revealed."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    both = {"player": alice, "player2": bob}
    await desk.founded(stage, "other")
    await alice.type("roll", dice="4d6kh3+1", reason="scouts", hidden=True)
    await alice.press("Reveal")
    await carol.type("dice choice", question="Which flank?", options="Left, Right", **both)
    await alice.press("Left")
    await bob.press("Right")
    roads = ", ".join(f"Road {number}" for number in range(1, 18))
    await carol.type("dice choice", question="Which road?", options=roads, **both)
    await alice.choose(alice.dms[-1], "Road 3")
    menu = bob.dms[-1]
    await carol.type("dice choice", question="Your plan?", **both)
    [write] = bob.dms[-1].buttons
    await alice.fill(write, alice.dms[-1], text="Hold the ridge")

    stage.to_finish("Road 3", "Hold the ridge")
    stage.keep_pick(bob, menu, "Road 16", "Recorded: **Road 16**")
    opened = await bob.click(write, bob.dms[-1])
    stage.keep_form(bob, opened, {"text": "Turn the left"}, "Turn the left")


async def real_dice(stage):
    alice, bob = stage.alice, stage.bob
    await desk.founded(stage, "other")
    await stage.carol.type("game dice", physical=True)
    both = {"player": alice, "player2": bob}
    await stage.carol.type("dice request", dice="2d6", reason="morale", **both)
    await alice.press("Roll")
    await alice.fill("Type the dice", faces="6 1")
    await bob.press("Roll")

    stage.to_finish("**Bob** rolls 2d6")
    stage.keep_form(bob, await bob.click("Type the dice"), {"faces": "3 5"}, "**8**")


SCENES = (channel_dice, sealed_choices, real_dice)
