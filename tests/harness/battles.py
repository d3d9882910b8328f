"""A naval battle between Alice and Bob, a stage at a time."""

BRITISH = {"nation": "britain", "admiral": "Nelson", "ships": "20S 7H 4f"}
FRENCH = {"nation": "france", "ships": "29S 4H 5f 2t", "troops": "yes"}


async def accepted(server, **options):
    await server.alice.type("naval battle", opponent=server.bob, **options)
    await server.bob.press("Accept")


async def mustered(server, british=BRITISH, **options):
    await accepted(server, **options)
    await server.alice.fill("Give the fleet", server.alice.dms[-1], **british)
    await server.bob.fill("Give the fleet", server.bob.dms[-1], **FRENCH)


async def chits_picked(server, alice="Melee", bob="Line of Battle"):
    await server.alice.press(alice)
    await server.bob.press(bob)


async def fought(server):
    await mustered(server)
    await chits_picked(server)
