"""A whole game of each kind. Each ends by checking that its players' answers were the ones used."""

CHITS = ("Melee", "Line of Battle", "Lozenge", "Doubling")


async def muster(table):
    alice, bob = table.alice, table.bob
    with alice.unless_shown("Naval battle"):
        await alice.type("naval battle", opponent=bob)
    await bob.press("Accept")
    await alice.fill("Give the fleet", nation="britain", admiral="Nelson", ships="20S 7H 4f")
    await bob.fill("Give the fleet", nation="france", admiral="Villeneuve", ships="29S 4H 5f")


async def naval(table, chance):
    await muster(table)
    await _pick_chits(table, chance)
    assert "20S 7H 4f" in table.said
    assert "29S 4H 5f" in table.said


async def _pick_chits(table, chance):
    """Alice changes her mind: were that lost, the battle would still be fought."""
    first, second, french = chance.sample(CHITS, 3)
    await table.alice.press(first)
    await table.alice.press(second)
    await table.bob.press(french)
    await table.hears("Chits and forces")
    await table.quiet()
    said = table.said.replace("*", "")
    assert f"Britain picked {second}" in said
    assert f"France picked {french}" in said


async def land(table, chance):
    """Alice's guard goes in round 1, so the battle ends there whatever the dice."""
    alice, bob = table.alice, table.bob
    with alice.unless_shown("Land battle"):
        await alice.type("land battle", opponent=bob)
    await bob.press("Accept")
    await alice.fill("Give the army", nation="France", troops="30I 6C 4G", leader="Ney 241")
    await bob.fill("Give the army", nation="Austria", troops="28I 5C")
    austrian = chance.choice(("Cordon", "Defend"))
    await alice.press("Probe")
    await alice.fill("Chit with orders", chit="echelon", guard="1-2")
    await bob.press(austrian)
    await table.hears("Chits and forces")
    await table.quiet()
    said = table.said.replace("*", "")
    assert "France picked Echelon" in said
    assert "France commits the guard, shift 2" in said
    assert f"Austria picked {austrian}" in said


async def dice(table, chance):
    uma, alice, bob = table.uma, table.alice, table.bob
    both = {"player": alice, "player2": bob}
    with alice.unless_shown("a volley"):
        await alice.type("roll", dice="6d6 5+ # a volley")
    for reason, sealed in (("morale", False), ("initiative", True)):
        with uma.unless_shown(reason):
            await uma.type("dice request", dice="2d6", reason=reason, sealed=sealed, **both)
        await alice.press("Roll", await alice.sees("Roll", reason))
        await bob.press("Roll", await bob.sees("Roll", reason), nth=-1)
        await table.quiet()
    with uma.unless_shown("Which flank?"):
        await uma.type("dice choice", question="Which flank?", options="Left, Right", **both)
    flank = chance.choice(("Left", "Right"))
    for player in (alice, bob):
        await player.press(flank)
    await uma.type("dice verify")  # Publishes the secret, as the end of a game does.
    await table.quiet()
    assert table.said.count(flank) == 2
    assert len(table.rows("links", "number")) == 5


async def ccn(table, _chance):
    alice, bob = table.alice, table.bob
    units = {"attacker": "French cuirassiers", "defender": "British line"}
    await alice.press("Attack", await alice.type("ccn melee", opponent=bob, **units))
    await bob.press("Form square")
    await table.quiet()
    while "⏳" in (card := table.posts[-1]).text:  # The dice decide what else is asked.
        await (alice if "⏳ **Alice" in card.text else bob).press(card.buttons[0], card)
        await table.quiet()
    await bob.press("Concede", await bob.type("game concede"))
    assert table.said.count("The square rolls first") == 1


async def board(table, _chance):
    alice, bob = table.alice, table.bob
    await alice.press("Begin", await alice.type("board start", opponent=bob))
    await bob.press("Accept")
    for number, player in enumerate((alice, bob), 2):
        while "Waiting for" not in (panel := await player.type("board turn")).text:
            done = "End the turn" in panel.buttons
            card = next(
                (each for each in panel.buttons if each != "Short Supply"), panel.buttons[0]
            )
            reply = await player.press("End the turn" if done else card, panel)
            if "End the turn?" in reply.text:
                await player.press("End the turn", reply)
        await table.hears(f"Turn {number}:")
    await bob.press("Concede", await bob.type("game concede"))
    await table.quiet()
    assert [table.said.count(f"### Turn {number}:") for number in (1, 2)] == [1, 1]


async def orders(table, _chance):
    uma, alice, bob = table.uma, table.alice, table.bob
    with uma.unless_shown("The ridge"):
        await uma.type("game create", kind="orders", name="The ridge", sides="France, Britain")
    await _seat(table)
    await uma.press("Use the example armies", await uma.type("orders desk"))
    await uma.press("Begin the battle", await uma.type("orders desk"))
    page = await alice.type("orders give", unit="14e Dragons")
    page = await alice.fill("Attack", page, direction="east", limit="the old mill")
    await alice.press("Give the order", page)
    for player in (alice, bob):
        await player.press("I am ready")
    for turn, marker in ((1, "fire"), (2, "rest")):
        for player in (alice, bob):
            panel = await player.type("orders markers")
            await player.press(
                "Lock", await player.fill("Type a line", panel, line=f"guns {marker}")
            )
        await table.hears(f"Turn {turn}: the markers")
        await uma.press("End the turn", await uma.type("orders desk"))
    await table.quiet()
    assert table.said.count("Hale’s Battery") == 2
    assert table.said.count("3/8 à pied") == 2
    assert "the old mill" in (await alice.type("orders why", unit="14e Dragons")).text
    await _end(table)


async def campaign(table, chance):
    uma, alice, bob = table.uma, table.alice, table.bob
    with uma.unless_shown("The campaign begins"):
        await uma.type("campaign start", month=9, year=1805, name="The Third Coalition")
    await _seat(table, sides=("Britain", "France"))
    for player, nation in ((alice, "Britain"), (bob, "France")):
        navy = await player.type("campaign navy")
        with player.unless_shown(f"{nation} 1"):
            await player.fill("Form a fleet", navy, ships="14S 4H 3f", place="Cape Trafalgar")
    asked = await uma.type("campaign advance")
    with uma.unless_shown("It is now **October 1805"):
        await uma.press("Go on to October 1805", asked)
    await alice.press("Give battle", await alice.type("campaign battle"))
    await bob.press("Accept", await bob.sees("Accept", "Cape Trafalgar"))
    await _pick_chits(table, chance)
    ledger = await alice.press("Ledger", await alice.type("campaign navy"))
    assert ledger.text.count("Battle: Cape Trafalgar") == 1
    assert "November" not in table.said
    await _end(table)


async def sequence(table, chance):
    """A political phase. Alice changes her mind: were that lost, there would be no war."""
    uma, alice, bob = table.uma, table.alice, table.bob
    with uma.unless_shown("The campaign begins"):
        await uma.type("campaign start", month=3, year=1805)
    await _seat(table, sides=("Britain", "France"))
    navy = await alice.type("campaign navy")
    with alice.unless_shown("Britain 1"):
        await alice.fill("Form a fleet", navy, ships="14S", place="Portsmouth")
    asked = await uma.type("campaign advance")
    with uma.unless_shown("sequence from now on"):
        await uma.press("Run the sequence", asked)
    passed = await alice.press("No declaration")
    await alice.fill("Declare war", passed, targets="france")
    await bob.press("No declaration")
    for player in (alice, bob):
        await player.press("No orders")
    await table.hears("Reinforcement phase")
    ledger = await alice.press("Ledger", await alice.type("campaign navy"))
    assert ledger.text.count("Political points −3") == 1
    await _end(table)


async def _seat(table, sides=("France", "Britain")):
    for player, side in zip((table.alice, table.bob), sides, strict=True):
        with table.uma.unless_shown(f"<@{player.id}>"):
            await table.uma.type("game seat", player=player, side=side)
        await player.press("Accept", await player.sees("Accept", f"<@{player.id}>"))


async def _end(table):
    await table.uma.press("End the game", await table.uma.type("game end"))


SCRIPTS = (naval, land, dice, ccn, board, orders, campaign, sequence)
