"""Scenes of land battles."""

from tests.harness import desk, land


async def sealed_orders(stage):
    """In a series, one battle has been fought. In the next, Alice's chit and orders are in."""
    alice, bob = stage.alice, stage.bob
    await desk.founded(stage, "land", "France, Austria")
    await land.mustered(stage, open_forces=True)
    await land.chits_picked(stage, "Probe", "Withdraw")
    await land.mustered(stage, terrain="forest")
    orders = {"flank": "12I 4C", "guard": "3-2", "reinforcements": "9I, strategy 2"}
    await alice.fill("Chit with orders", alice.dms[-1], chit="outflank", **orders)

    stage.to_finish("**France** picked **Outflank**", "flank force 12I 4C")
    stage.keep_button(bob, bob.dms[-1], "Defend", "Recorded: **Defend**")


SCENES = (sealed_orders,)
