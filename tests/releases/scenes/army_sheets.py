"""A scene of an army's sheet that the bot cannot read without asking."""

from tests.harness import desk

ROWS = "Truppe;Gattung\nAubry;Stab\n1/8;Jäger zu Fuß\nWagons;Tross\nUlanen;Reiter"
NAMES, ARMS = "Truppe: Aubry, 1/8, Wagons", "Gattung: Stab, Jäger zu Fuß, Tross"


async def columns_and_arms_in_doubt(stage):
    """Alice has yet to say which column holds the names, and Bob what his one unit is."""
    alice, bob = stage.alice, stage.bob
    await desk.founded(stage, "orders", "France, Britain")
    page = await alice.type("orders army", file=("a.csv", ROWS.encode()))
    page = await alice.choose(page, NAMES)
    stage.keep_pick(alice, page, ARMS, "What is “Stab”?", nth=1)

    asked = await bob.type("orders army", file=("b.csv", b"Name,Arm\n1st,Carabiniers"))
    answered = await bob.choose(asked, "infantry")
    stage.keep_button(bob, answered, "Forget my answers", "What is “Carabiniers”?")
    again = await bob.press("Forget my answers", answered)
    stage.keep_pick(bob, again, "cavalry", "1 cavalry", "Use this army")


SCENES = (columns_and_arms_in_doubt,)
