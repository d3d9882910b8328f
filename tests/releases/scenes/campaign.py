"""Scenes of a naval campaign."""

from tests.harness import campaign, month
from tests.harness.campaign import fleet, form, navy, place


async def campaign_books(stage):
    """A new month, with every kind of entry made and every kind of form open."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await campaign.started(stage, month=12, year=1808)
    await carol.type("game rules", setting="Manoeuvre", value="opposed")
    await carol.type("campaign control", nation="holland", by="france")
    await carol.type("campaign government", bonapartist=False)
    await campaign.funded(stage, "britain", money="90", manpower="9", hulks="2")
    await carol.fill("Correct an admiral", await navy(carol), name="Smith", away="3")
    await alice.fill("Build", await navy(alice), ships="1H", hulks="yes")
    await form(alice, "5S 1t", "Channel")
    await place(alice, "Nelson")
    await form(alice, "9S 1t", "Portsmouth")
    await alice.fill("Load a corps", await fleet(alice, 2), name="I Corps", infantry="4")
    await form(bob, "12S 2f", "Brest")
    await form(bob, "3S", "Brest")
    await form(stage.dave, "6S", "Brest")
    await campaign.advance(carol)

    stage.keep_button(alice, stage.newest(alice, "Take off Nelson"), "Take off Nelson", "Britain 1")
    page = await navy(alice)
    stage.keep_pick(alice, page, "Britain 2 · Portsmouth", "**9S 1t**", "I Corps")
    stage.keep_button(alice, page, "Ledger", "The ledger of Britain", "Laid down 1H")
    second = await fleet(alice, 2)
    stage.keep_button(alice, second, "Back", "### Britain · January 1809")
    stage.keep_pick(alice, second, "Collingwood 44B", "97$ · Collingwood 44B")
    stage.keep_button(alice, second, "Land the corps", "0 used")
    refused = await form(stage.dave, "31S", "Ferrol")
    stage.keep_button(stage.dave, refused, "Correct it", "31S", "Ferrol")
    await _keep_the_meeting(stage)
    stage.afresh()
    await _keep_forms(stage)
    stage.afresh()
    opened = await stage.dave.click("Correct it", refused)
    stage.keep_form(stage.dave, opened, {"ships": "7S"}, "**Spain 2** · Ferrol\n**7S**")
    stage.to_finish()
    asked = await carol.type("campaign advance")
    stage.keep_button(carol, asked, "Go on to February 1809", "It is now **February 1809**")


async def _keep_the_meeting(stage):
    bob = stage.bob
    panel = await bob.type("campaign battle")
    stage.keep_pick(bob, panel, "France 2", "**Attackers**\n[France 2 ▾]", "[Spain 1 ▾]")
    stage.keep_button(bob, panel, "Give battle", "Battle is offered", "Brest")


async def _keep_forms(stage):
    """Sending a form outdates the others of its nation, so the rest are only opened."""
    alice, bob, carol, dave = stage.alice, stage.bob, stage.carol, stage.dave
    page, first = await navy(carol, nation="britain"), await fleet(alice)
    for label in (
        "Build",
        "Income or spending",
        "Give to a nation",
        "Correct the treasury",
        "Correct ships",
    ):
        stage.keep_button(carol, page, label, label)
    for label in ("Correct the dockyard", "Correct an admiral"):
        stage.keep_button(carol, page, label, label)
    for label in ("Move", "Transfer ships", "Load a corps", "Give supply"):
        stage.keep_button(alice, first, label, label)
    opened = await alice.click("Build", await navy(alice))
    stage.keep_form(alice, opened, {"ships": "2f"}, "2f · ")
    opened = await bob.click("Move", await fleet(bob, 2))
    stage.keep_form(bob, opened, {"place": "Biscay"}, "**France 2** · Biscay")
    opened = await dave.click("Transfer ships", await fleet(dave))
    stage.keep_form(dave, opened, {"ships": "2S"}, "**8S**")
    opened = await carol.click("Correct the treasury", await navy(carol, nation="russia"))
    stage.keep_form(carol, opened, {"money": "41", "why": "subsidy"}, "Money **41**", "Russia")


async def _fight(stage):
    await campaign.offer_battle(stage.alice)
    await stage.bob.press("Accept")
    for player in (stage.alice, stage.bob):
        await player.press("Line of Battle")


async def _laden_fleets_meet(stage):
    """The French are full of troops, so some drown if any ship is lost."""
    await campaign.started(stage)
    await form(stage.alice, "23S 7H")
    await place(stage.alice, "Nelson")
    await form(stage.bob, "24S 2f")
    await place(stage.bob, "Villeneuve")
    corps = {"name": "I Corps", "infantry": "14", "cavalry": "6"}
    await stage.bob.fill("Load a corps", await fleet(stage.bob), **corps)
    await _fight(stage)


async def troops_drowning(stage):
    await _laden_fleets_meet(stage)
    stage.to_finish("France loses", "cavalry of I Corps")
    asked = stage.bob.dms[-1]
    cavalry = next(label for label in asked.buttons if "cavalry" in label)
    stage.keep_button(stage.bob, asked, cavalry, "Recorded", "cavalry")


async def supply_and_a_choice_of_commander(stage):
    """After a battle in which troops drowned and an invasion supplied, two questions wait."""
    alice, bob, carol = stage.alice, stage.bob, stage.carol
    await _laden_fleets_meet(stage)
    while "Choose which troops are lost" in (asked := bob.dms[-1]).text:
        await bob.press(asked.buttons[0], asked)
    await form(alice, "5S 1t", "Channel")
    await form(alice, "5S 1t", "Portsmouth")
    await alice.fill("Give supply", await fleet(alice, 2), port="britain/3", place="Picardy")
    await carol.press("Yes")
    await alice.fill("Give supply", await fleet(alice, 2), port="britain/3", place="Flanders")
    supply = stage.newest(carol, "Yes")
    await form(stage.dave, "6S", "Toulon")
    turkey = await navy(carol, nation="turkey")
    await carol.fill("Correct ships", turkey, ships="9S", why="as it stood")
    for nation, admiral in (("russia", "Chicagov 22A"), ("turkey", "Kaputan Pasha 22A")):
        await form(carol, "3S", "Toulon", nation=nation)
        await carol.choose(await fleet(carol, nation=nation), admiral)
    panel = await stage.dave.type("campaign battle", place="Toulon")
    await stage.dave.press("Give battle", panel)
    await carol.press("Accept")
    assert "command" in stage.posts[-1].text

    stage.to_finish("Invasion supply for Flanders", "For the books")
    stage.keep_button(carol, supply, "Yes", "Recorded: **Yes**")


async def sealed_declarations(stage):
    """The sequence is on. Britain's declaration is sealed, and Spain has standing answers."""
    alice, bob, carol, dave = stage.alice, stage.bob, stage.carol, stage.dave
    await month.running(stage)
    await alice.type("roll", dice="d6")  # So that there is a dice record to verify.
    panel = await month.stand(dave, "Declare no war")
    await alice.fill("Declare war", targets="france")
    stage.keep_button(dave, await navy(dave), "Standing answers", "Declare no war")
    stage.keep_pick(dave, panel, "Pass on land", "Pass on land")
    page = await carol.type("campaign advance")
    stage.keep_button(carol, page, "Skip this wait", "**Britain** declares war on **France**")
    stage.keep_button(carol, page, "Turn the sequence off", "The sequence is off")
    stage.to_finish("**Britain** declares war on **France**")
    stage.keep_button(bob, bob.dms[-1], "No declaration", "Recorded")


SCENES = (sealed_declarations, campaign_books, troops_drowning, supply_and_a_choice_of_commander)
