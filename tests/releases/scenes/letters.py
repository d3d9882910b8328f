"""A scene of letters, reports and questions in a battle of orders."""

from tests.harness import letters, orders


async def letters_on_the_road(stage):
    """In turn 4 of a blind game, with papers that are archived, delivered, riding and waiting."""
    alice, carol, dave = stage.alice, stage.carol, stage.dave
    await letters.shared_at_turn_one(stage, **{"Blind game": "on"})
    await letters.write(dave, "Send guns", pictures=letters.photo())
    await carol.fill("Set the distance", await letters.on_the_desk(stage, "Send guns"), paces="100")
    await letters.write(alice, "Surrender", to="Flag of truce")
    await carol.press("Turn it back", await letters.on_the_desk(stage, "Surrender"))
    await letters.ask(dave, "Is it raining?")
    await carol.fill("Answer him", await letters.on_the_desk(stage, "raining"), text="Hard")
    await letters.report(stage, "Dave", "Dust", pictures=letters.photo())
    for _turn in range(3):
        await orders.next_turn(stage)
    await letters.write(alice, "Hold on")
    riding = await carol.press("It arrives this turn", await letters.on_the_desk(stage, "Hold on"))
    await letters.ask(dave, "Can guns cross?")

    papers = await letters.papers(dave)
    stage.keep_button(dave, await orders.panel(dave), "Letters", "Letters and reports")
    stage.keep_button(dave, papers, "Open", "Can guns cross?")
    stage.keep_button(dave, papers, "Write a letter", "A letter from Brigade Morel")
    recipients = await letters.recipients(dave)
    stage.keep_pick(dave, recipients, "▸ Brigade Tessier", "**Brigade Tessier**")
    desk = await carol.type("orders desk")
    stage.keep_pick(carol, desk, desk.options[0], "Can guns cross?")
    stage.keep_button(carol, desk, "Write a report", "To whom will you report?")
    readers = await carol.press("Write a report", desk)
    for player, page, label, title in (
        (dave, recipients, "Write", "Brigade Morel to France"),
        (dave, await letters.papers(dave), "Ask the umpire", "Your question"),
        (alice, letters.received(alice, "Send guns")[0], "Reply", "Reply to Brigade Morel"),
        (carol, await letters.on_the_desk(stage, "cross"), "Answer him", "Your answer"),
        (carol, readers, "Dave", "A report to Dave"),
    ):
        stage.keep_button(player, page, label, title)
        stage.keep_form(player, await player.click(label, page), {"text": "Yes"}, "Sent", "> Yes")
    stage.keep_button(carol, riding, "Set the distance", "Paces to ride")
    measuring = await carol.click("Set the distance", riding)
    stage.keep_form(carol, measuring, {"paces": "700"}, "end of turn 6")
    stage.keep_button(carol, riding, "A turn later", "end of turn 5")
    stage.keep_button(carol, riding, "Capture him", "**To be captured**")
    stage.to_finish("Turn 4: the markers")
    stage.keep_button(carol, await carol.type("orders desk"), "Reveal now", "Turn 4: on the table")


SCENES = (letters_on_the_road,)
