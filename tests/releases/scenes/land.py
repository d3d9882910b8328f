"""Scenes of land battles."""

from tests.harness import desk, land, month


async def sealed_orders(stage):
    """In a series, one battle has been fought. In the next, Alice's chit and orders are in."""
    alice, bob = stage.alice, stage.bob
    await desk.founded(stage, "land", "France, Austria")
    await land.mustered(stage, open_forces=True)
    await land.chits_picked(stage, "Probe", "Withdraw")
    await land.mustered(stage, terrain="forest")
    orders = {"flank": "12I 4C", "guard": "3-2", "reinforcements": "9I, strategy 2"}
    await alice.fill("Chit with orders", alice.dms[-1], chit="outflank", **orders)

    stage.to_finish("**France** picked **Outflank**", "flank force 12 infantry, 4 cavalry")
    stage.keep_button(bob, bob.dms[-1], "Defend", "Recorded: **Defend**")


async def a_campaigns_land_turn(stage):
    """France has the first land turn, and may give battle from its post."""
    bob = stage.bob
    await month.running(stage)
    while "Give battle" not in stage.posts[-1].buttons:
        await month.skip(stage.carol)
    await stage.alice.type("roll", dice="d6")  # So that there is a dice record to verify.

    turn = stage.newest(bob, "Give battle")
    stage.keep_button(bob, turn, "Give battle", "New battle", "clear ground")
    form = await bob.click("Give battle", turn)
    stage.keep_form(bob, form, {"terrain": "forest"}, "to accept or decline", "(forest)")


SCENES = (sealed_orders, a_campaigns_land_turn)
