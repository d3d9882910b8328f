"""Scenes of the /game commands, which every kind of game shares."""

from tests.harness import desk


async def every_ruling(stage):
    """Game 1 is archived with a whole log. Game 2 was imported from it in mid-battle."""
    alice, bob, carol, dave = stage.alice, stage.bob, stage.carol, stage.dave
    await desk.founded(stage)
    await carol.type("game rules", setting="Manoeuvre", value="opposed")
    for language in ("fr", "en"):
        await carol.type("game language", language=language)
    await carol.type("game pause")
    await carol.type("game resume")
    await carol.type("game correct", figure="Britain: wins", value=3, reason="fought last year")
    await carol.type("game correct", figure="France: hulks", value=2, reason="prizes")
    await carol.type("game umpire", person=dave)
    await dave.press("Decline")
    await desk.seated(stage, dave, "France")
    await dave.type("roll", dice="d6", reason="to be erased")
    await dave.press(
        "Erase for good", await dave.press("Erase my data", await dave.type("privacy"))
    )
    annex = stage.guild.create_text_channel("annex")
    await stage.env.settle()
    await stage.world.moved(carol, annex).type("game move", game=1)
    await carol.type("game move", game=1)
    await alice.type("naval battle", opponent=bob)
    await bob.press("Decline")
    await alice.type("naval battle", opponent=bob)
    await alice.press("Withdraw")
    await desk.at_the_chits(stage)
    await carol.type("game look")
    export = stage.download(await carol.type("game export", full=True))
    whom = await carol.press("Answer for them", await carol.type("game answer"))
    await carol.press("Melee", await carol.press("Britain (Alice)", whom))
    await carol.press("Take the default", await carol.type("game answer"))
    await desk.end(stage)
    await carol.type("game archive")
    await carol.type("game import", file=("game.json", export))
    for player in (alice, bob):
        await player.press("Accept")

    stage.keep_button(alice, await alice.type("game list"), "Archived", "**1** · 1805")
    log = await alice.type("game log", game=1)
    stage.keep_button(alice, log, "Older", "[Newer]", "declines the battle")
    stage.keep_button(alice, log, "Show", "The game is archived")
    stage.keep_button(bob, await bob.type("todo"), "Open", "Pick your chit", "29S 4H 5f 2t")
    stage.keep_button(carol, await carol.type("game end"), "End the game", "The game ends")
    stage.afresh()
    stage.keep_button(bob, await bob.type("game concede"), "Concede", "France (Bob) concedes")
    privacy = await bob.type("privacy")
    stage.keep_button(bob, privacy, "Erase my data", "You will leave every game")
    warning = await bob.press("Erase my data", privacy)
    stage.keep_button(bob, warning, "Erase for good", "erased from 2 games")
    stage.to_finish("**Britain** picked")


async def a_motion_pending(stage):
    alice, bob = stage.alice, stage.bob
    stage.in_charge = "Uma"
    await desk.unumpired(stage)
    await alice.type("game pause")
    await bob.press("Refuse")
    await alice.type("game pace", amount=3)
    await bob.press("Agree")
    await alice.type("game rules", setting="Manoeuvre", value="opposed")

    motion = stage.newest(bob, "Agree")
    stage.keep_button(bob, motion, "Agree", "Manoeuvre: **opposed**", "Agreed by the players")
    stage.afresh()
    stage.keep_button(bob, motion, "Refuse", "**Bob** refuses", "Manoeuvre: **opposed**")


async def an_import_gathering(stage):
    """Game 1 was conceded. Game 2, imported from it, waits for Bob."""
    bob = stage.bob
    await desk.founded(stage)
    await desk.at_the_chits(stage)
    export = stage.download(await stage.carol.type("game export", full=True))
    await bob.press("Concede", await bob.type("game concede"))
    await stage.carol.type("game import", file=("game.json", export))
    await stage.alice.press("Accept")

    invitation = stage.newest(bob, "Accept")
    stage.keep_button(bob, invitation, "Decline", "**Bob** declines a place")
    stage.to_finish("**France** picked")
    stage.keep_button(bob, invitation, "Accept", "Everyone has accepted", "Pick your chit")


async def paused_after_many_steps(stage):
    carol = stage.carol
    await desk.founded(stage)
    for wins in range(1, 8):
        await carol.type("game correct", figure="France: wins", value=wins, reason="recounted")
    await carol.type("game pause")

    steps = await carol.type("game rollback")
    stage.keep_button(carol, steps, "Older", "from 0 to 1", "Page 2 of 2")
    stage.keep_button(carol, steps, "Preview", "undone\n- Corrected: France: wins, from 6 to 7")
    preview = await carol.press("Preview", steps, nth=2)
    stage.keep_button(carol, preview, "Roll back, dice stand", "back 3 steps", "then stand")
    stage.afresh()
    stage.keep_button(carol, preview, "Roll back, void the dice", "back 3 steps", "are voided")


SCENES = (every_ruling, a_motion_pending, an_import_gathering, paused_after_many_steps)
