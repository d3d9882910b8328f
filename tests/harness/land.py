"""A land battle between Alice and Bob, a stage at a time."""

FRENCH = {"nation": "France", "troops": "30I 6C 4G", "corps": "3", "leader": "Napoleon 556A"}
AUSTRIAN = {"nation": "Austria", "troops": "28I 5C 6M", "corps": "3"}


async def accepted(server, **options):
    await server.alice.type("land battle", opponent=server.bob, **options)
    await server.bob.press("Accept")


async def mustered(server, french=FRENCH, **options):
    await accepted(server, **options)
    await server.alice.fill("Give the army", server.alice.dms[-1], **french)
    await server.bob.fill("Give the army", server.bob.dms[-1], **AUSTRIAN)


async def chits_picked(server, alice="Assault", bob="Counterattack"):
    await server.alice.press(alice, server.alice.dms[-1])
    await server.bob.press(bob, server.bob.dms[-1])
