"""A game on the board: Alice is the south and Bob the north."""

from rules.ccn.board.cards import Card, Pack, without
from rules.dice.source import Stream

SKIRMISH = """
title: Skirmish
banners: 2
first: south

[south]
name: Britain
cards: 4
British line: F4 H4
British light cavalry: G3
British foot artillery: E3
British leader: G1

[north]
name: France
cards: 4
French line: F6 G5
French light cavalry: H8
"""
SOUTH_HAND = ("attack_centre", "scout_left", "probe_right", "forward")
NORTH_HAND = ("probe_centre", "probe_left", "cavalry_charge", "bombard")
INFANTRY, CAVALRY, ARTILLERY, FLAG, SABRE = 1, 3, 4, 5, 6


async def begun(world, south=SOUTH_HAND, north=NORTH_HAND, scenario=SKIRMISH):
    deck = Pack().deck
    for card in map(Card, (*south, *north)):
        world.load_dice(deck.index(card) + 1, stream=Stream.HIDDEN)
        deck = without(deck, card)
    world.load_dice(*[1] * 9, stream=Stream.HIDDEN)  # Later draws are the same whatever the hands.
    await dealt(world, scenario)


async def dealt(world, scenario=SKIRMISH):
    await world.alice.press(
        "Begin",
        await world.alice.type(
            "board start", opponent=world.bob, file=("s.txt", scenario.encode())
        ),
    )
    await world.bob.press("Accept")


async def turn(player):
    return await player.type("board turn")


async def end_turn(player, panel):
    """Even with something left to do."""
    reply = await player.press("End the turn", panel)
    return await player.press("End the turn", reply) if "End the turn?" in reply.text else reply


async def typed(player, line):
    return await player.fill("Type a line", await turn(player), line=line)
