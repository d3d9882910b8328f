"""Scenes of naval battles outside a campaign."""

from tests.harness import battles, desk
from tests.releases.scenes.chosen_dice import LOW, next_rolls_among


async def a_challenge(stage):
    """A single battle that has been fought, and a second that waits to be accepted."""
    alice, bob = stage.alice, stage.bob
    stage.in_charge = "Uma"
    await battles.mustered(stage, open_forces=True)
    await battles.chits_picked(stage)
    await alice.type("naval battle", opponent=bob)

    card = stage.newest(bob, "Accept")
    stage.keep_button(alice, card, "Withdraw", "Called off: Naval battle")
    stage.afresh()
    stage.keep_button(bob, card, "Accept", "Give your nation, admiral and ships")
    stage.to_finish("declines")
    stage.keep_button(bob, card, "Decline", "Recorded: **Decline**")


async def a_fleet_refused(stage):
    """Alice's fleet is in. Bob's was refused, and what he typed is kept."""
    bob = stage.bob
    await desk.founded(stage)
    await battles.accepted(stage)
    await stage.alice.fill("Give the fleet", **battles.BRITISH)
    refused = await bob.fill("Give the fleet", nation="spain", ships="12 galleons")

    stage.keep_button(bob, refused, "Correct it", "12 galleons", "Spain")
    stage.to_finish("picked", "Nelson")
    opened = await bob.click("Correct it", refused)
    stage.keep_form(bob, opened, {"ships": "12S 3f", "troops": "yes"}, "Spain", "12S 3f")


async def club_sheets(stage):
    """A battle under the club's own admirals, with a second change of sheet previewed."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await desk.founded(stage)
    shipped = stage.download(await carol.type("naval sheet", which="admirals"))

    async def preview(name):
        file = ("admirals.csv", shipped.replace(b"Pellew", name))
        return await carol.type("naval sheet", which="admirals", file=file)

    await carol.press("Use this sheet", await preview(b"Hornblower"))
    await battles.mustered(stage, battles.BRITISH | {"admiral": "Hornblower"})
    await alice.press("Melee")

    own = await carol.type("naval sheet", which="admirals")
    stage.keep_button(carol, own, "Go back to the shipped sheet", "Hornblower", "Pellew")
    stage.keep_button(carol, await preview(b"Aubrey"), "Use this sheet", "own sheet", "Aubrey")
    stage.to_finish("**Britain** picked **Melee**", "**France** picked **Doubling**", "Hornblower")
    stage.keep_button(bob, bob.dms[-1], "Doubling", "Recorded: **Doubling**")


async def against_the_computer(stage):
    """The computer picked for Alice in one battle, and has made its own pick in the next."""
    alice, carol = stage.alice, stage.carol
    await carol.type("game create", kind="naval", name="Solo", sides="Britain, France")
    await desk.seated(stage, alice, "Britain")
    await carol.type("naval computer", side="France")

    async def at_the_chits():
        await alice.type("naval solo")
        await alice.fill("Give the fleet", nation="britain", ships="4S")
        await carol.fill("Give the fleet", nation="france", ships="5S")
        await stage.world.wait()  # For the computer to think.

    await at_the_chits()
    await carol.type("naval pick", absentee="Britain (Alice)")
    await stage.world.wait()
    await at_the_chits()

    stage.to_finish("**Britain** picked **Lozenge**")
    stage.keep_button(alice, stage.newest(alice, "Lozenge"), "Lozenge", "**France** picked")


async def a_second_day_at_sea(stage):
    """The fleets parted after one undecided battle. After another, Alice would fight on."""
    alice, bob = stage.alice, stage.bob
    await desk.founded(stage)
    await stage.carol.type("game rules", setting="A further day when undecided", value="on")

    async def undecided():
        await battles.accepted(stage)
        for player in (alice, bob):
            await player.fill("Give the fleet", player.dms[-1], nation="france", ships="20S")
        await next_rolls_among(stage, [LOW] * 8)
        for player in (alice, bob):
            await player.press("Line of Battle", player.dms[-1])
        await alice.press("Fight on", alice.dms[-1])

    await undecided()
    await bob.press("Retire", bob.dms[-1])
    await undecided()

    stage.to_finish("**Day 2**")
    stage.keep_button(bob, bob.dms[-1], "Fight on", "Recorded")


SCENES = (a_challenge, a_fleet_refused, club_sheets, against_the_computer, a_second_day_at_sea)
