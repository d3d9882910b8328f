"""Games that last: Carol umpires, Alice and Bob play, Dave watches and Uma manages the server."""

from tests.harness.battles import BRITISH, FRENCH


async def founded(server, kind="naval", sides="Britain, France"):
    await server.carol.type("game create", kind=kind, name="1805", sides=sides)
    for player, side in zip((server.alice, server.bob), sides.split(", "), strict=False):
        await seated(server, player, side)


async def seated(server, player, side):
    await seated_by(server.carol, player, side)


async def unumpired(server):
    await server.alice.type(
        "game create", kind="naval", name="1805", sides="Britain, France", umpire=False
    )
    await server.alice.type("game seat", player=server.bob, side="France")
    await server.bob.press("Accept")


async def at_the_chits(server):
    await server.alice.type("naval battle", opponent=server.bob)
    await server.bob.press("Accept")
    await server.alice.fill("Give the fleet", **BRITISH)
    await server.bob.fill("Give the fleet", **FRENCH)


async def roll_back(umpire, steps=1, dice="dice stand"):
    preview = await umpire.press("Preview", await umpire.type("game rollback"), nth=steps - 1)
    return await umpire.press(f"Roll back, {dice}", preview)


async def end(server):
    await server.carol.press("End the game", await server.carol.type("game end"))


async def umpire_seated(server, side):
    asked = await server.carol.type("game seat", player=server.carol, side=side)
    return await server.carol.press("Take the seat", asked)


async def second_umpire(server):
    await server.carol.type("game umpire", person=server.uma)
    await server.uma.press("Accept")


async def seated_by(someone_in_charge, player, side):
    await someone_in_charge.type("game seat", player=player, side=side)
    await player.press("Accept")
