"""Scenes of land battles."""

from tests.harness import desk, land, month
from tests.releases.scenes.chosen_dice import LOW, next_rolls_among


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


async def round_by_round(stage):
    """Under the club's own morale sheet, the chits are shown and Alice is to order round 1."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await desk.founded(stage, "land", "France, Austria")
    shipped = stage.download(await carol.type("land sheet", which="land-morale"))

    async def preview(morale):
        file = ("morale.csv", shipped.replace(b"france,4.0", b"france," + morale))
        return await carol.type("land sheet", which="land-morale", file=file)

    await carol.press("Use this sheet", await preview(b"3.5"))
    await land.mustered(stage)
    await alice.fill("Chit with orders", alice.dms[-1], chit="probe", guard="rounds")
    await bob.press("Defend", bob.dms[-1])
    await alice.type("roll", dice="d6")  # So that there is a dice record to verify.

    own = await carol.type("land sheet", which="land-morale")
    stage.keep_button(carol, own, "Go back to the shipped sheet", "france")
    stage.keep_button(carol, await preview(b"2.5"), "Use this sheet", "own sheet")
    stage.to_finish("commits the guard, shift 2")
    stage.keep_button(alice, alice.dms[-1], "Guard, shift 2", "Recorded")


async def a_second_day_ashore(stage):
    """One undecided battle ended in a retreat. After another, Alice has chosen to fight on."""
    await desk.founded(stage, "land", "France, Austria")

    async def undecided():
        await land.mustered(stage)
        await next_rolls_among(stage, [LOW] * 6)
        await land.chits_picked(stage, "Probe", "Defend")
        await stage.alice.press("Fight on", stage.alice.dms[-1])

    await undecided()
    await stage.bob.press("Retire", stage.bob.dms[-1])
    await undecided()

    stage.to_finish("Day 2")
    stage.keep_button(stage.bob, stage.bob.dms[-1], "Fight on", "Recorded")


SCENES = (sealed_orders, a_campaigns_land_turn, round_by_round, a_second_day_ashore)
