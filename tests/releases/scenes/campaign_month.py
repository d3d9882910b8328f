"""Scenes of a campaign's month, stopped at each of its waits ashore."""

from tests.harness import campaign, desk, month
from tests.harness.campaign import fleet, navy


async def _running(stage, **options):
    await month.running(stage, **options)
    await stage.alice.type("roll", dice="d6")  # So that there is a dice record to verify.


async def skip_to(stage, words):
    """Skip waits until the channel's newest post has these words."""
    for _wait in range(20):
        if words in stage.posts[-1].text:
            return
        await month.skip(stage.carol)
    raise AssertionError(f"no wait says {words}:\n{stage.said}")


async def _relations(stage, **typed):
    await stage.carol.fill("Wars and alliances", await stage.carol.type("campaign map"), **typed)


async def navies_from_a_list(stage):
    """The umpire and a player have each entered a list, and the umpire's second is previewed."""
    alice, bob, carol, dave = stage.alice, stage.bob, stage.carol, stage.dave
    button = "Enter navies from a list"

    async def preview(player, text):
        return await player.fill(button, await player.type("campaign map"), list=text)

    await campaign.started(stage)
    await alice.type("roll", dice="d6")
    british = "Britain, Cape Trafalgar, 20S 1t, Nelson\nBritain, Cape Trafalgar, 5S\n"
    await carol.press("Enter them", await preview(carol, f"{british}Britain, money 50"))
    await bob.press("Enter them", await preview(bob, "France, Brest, 12S"))
    await alice.fill("Transfer ships", await fleet(alice), ships="2S")
    await alice.fill("Load a corps", await fleet(alice), name="I Corps", infantry="4")
    await alice.press("Land the corps", await fleet(alice))
    await alice.fill("Move", await fleet(alice, 2), place="Gibraltar")
    await alice.fill("Income or spending", await navy(alice), money="5", why="trade")
    await alice.fill("Give to a nation", await navy(alice), to="spain", money="10")
    yard = await navy(carol, nation="france")
    await carol.fill("Correct the dockyard", yard, ships="2S", months="3", why="as it stood")

    page = await carol.type("campaign map")
    stage.keep_button(alice, await alice.type("game status"), "Map", "Cape Trafalgar")
    stage.keep_button(carol, page, button, "list")
    russian = "Russia, Kronstadt, 20S 4f"
    stage.keep_form(carol, await carol.click(button, page), {"list": russian}, "Enter them")
    stage.keep_button(carol, await preview(carol, russian), "Enter them", "Done", "Kronstadt")
    doubt = await campaign.form(dave, "5S", "Trafalgar")
    stage.keep_button(dave, doubt, "Cape Trafalgar", "**Spain 1** · Cape Trafalgar")


async def an_ally_is_called(stage):
    """Britain has declared war on France, and Spain has yet to answer France's call."""
    alice, bob, carol, dave = stage.alice, stage.bob, stage.carol, stage.dave
    await _running(stage)
    await _relations(stage, alliances="France-Spain")
    page = await carol.type("campaign map")
    await carol.fill("Points and goals", page, victory="France 31", why="moving in")
    await bob.fill("Change PP: France", await bob.type("campaign map"), change="2", why="Ulm")
    await alice.fill("Declare war", targets="france")
    for player in (bob, dave):
        await player.press("No declaration", player.dms[-1])
    await bob.press("Call Spain against Britain")

    own, umpires = await bob.type("campaign map"), await carol.type("campaign map")
    stage.keep_button(bob, own, "Change PP: France", "Political points")
    opened = await bob.click("Change PP: France", own)
    stage.keep_form(bob, opened, {"change": "-1", "why": "a riot"}, "books **−1** PP", "a riot")
    stage.afresh()
    stage.keep_button(carol, umpires, "Points and goals", "France 31")
    opened = await carol.click("Points and goals", umpires)
    stage.keep_form(carol, opened, {"goals": "France 400", "why": "a bid"}, "goal 400")
    stage.to_finish("**Spain** declares war on **Britain**")
    stage.keep_button(dave, stage.newest(dave, "War on Britain"), "War on Britain", "Recorded")


async def a_suit_for_peace(stage):
    """France has sued for peace, and has yet to accept or refuse Britain's terms."""
    alice, bob = stage.alice, stage.bob
    await _running(stage)
    await _relations(stage, wars="Britain-France")
    await month.skip(stage.carol)
    await bob.fill("Give orders", bob.dms[-1], sue="britain", remark="Enough")
    for player in (alice, stage.dave):
        await player.press("No orders", player.dms[-1])
    await alice.press("Unconditional")

    stage.to_finish("**France** surrenders to **Britain** unconditionally")
    stage.keep_button(
        bob, stage.newest(bob, "Surrender to Britain"), "Surrender to Britain", "Recorded"
    )


async def reinforcement_in_a_new_quarter(stage):
    """March has been scored. In April, Britain has finished reinforcing and France has not."""
    alice, bob = stage.alice, stage.bob
    await _running(stage, month=3)
    await skip_to(stage, "Economic")
    await alice.fill("Economic form", money="40", manpower="2", ships="2S", victory="7")
    await skip_to(stage, "Reinforcement")
    await alice.press("Done: Britain")

    stage.to_finish("April 1805 · Land phase")
    stage.keep_button(bob, stage.newest(bob, "Done: France"), "Done: France", "Recorded")


async def sealed_budgets(stage):
    """The quarter ends. Britain's economic form is sealed, and France's is being typed."""
    alice, bob = stage.alice, stage.bob
    await _running(stage, month=3)
    await skip_to(stage, "Economic")
    await alice.fill("Economic form", money="40", manpower="2", ships="2S", victory="7")

    stage.to_finish("Britain **7** (+7)", "France **9** (+9)", "## April 1805")
    opened = await bob.click("Economic form", bob.dms[-1])
    stage.keep_form(bob, opened, {"money": "30", "victory": "9"}, "Recorded")


async def a_sequence_taken_up(stage):
    """The month stopped when its only player left, and waits for the one who has now joined."""
    alice, carol = stage.alice, stage.carol
    await carol.type("campaign start", month=1, year=1805)
    await desk.seated(stage, alice, "Britain")
    await campaign.form(alice, "10S", "Portsmouth")
    await carol.press("Run the sequence")
    await alice.type("roll", dice="d6")
    await carol.type("game replace", player="Alice")
    await month.skip(carol)
    await desk.seated(stage, stage.bob, "Britain")


SCENES = (
    navies_from_a_list,
    an_ally_is_called,
    a_suit_for_peace,
    reinforcement_in_a_new_quarter,
    sealed_budgets,
    a_sequence_taken_up,
)
