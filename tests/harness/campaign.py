"""A campaign from January 1805: Carol umpires, Alice is Britain, Bob France and Dave Spain."""

from tests.harness import desk


async def started(world, **options):
    await world.carol.type("campaign start", **{"month": 1, "year": 1805} | options)
    for player, side in ((world.alice, "Britain"), (world.bob, "France"), (world.dave, "Spain")):
        await desk.seated(world, player, side)


async def navy(player, **options):
    return await player.type("campaign navy", **options)


async def form(player, ships, place="Cadiz", **options):
    return await player.fill(
        "Form a fleet", await navy(player, **options), ships=ships, place=place
    )


async def fleet(player, number=1, **options):
    page = await navy(player, **options)
    return await player.choose(page, page.options[number - 1])


async def place(player, admiral, number=1):
    page = await fleet(player, number)
    return await player.choose(page, next(each for each in page.options if admiral in each))


async def funded(world, nation, **stocks):
    return await world.carol.fill(
        "Correct the treasury", await navy(world.carol, nation=nation), why="taxes", **stocks
    )


async def ledger(player, **options):
    return (await player.press("Ledger", await navy(player, **options))).text


async def offer_battle(player):
    return await player.press("Give battle", await player.type("campaign battle"))


async def advance(umpire):
    asked = await umpire.type("campaign advance")
    return await umpire.press(asked.buttons[0], asked)
