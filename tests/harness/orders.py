"""A battle of orders: Carol umpires, Alice is France and Bob is Britain."""

from tests.harness import desk


def army_of(units, prefix="U"):
    """Brigades of four battalions and a battery."""
    rows = (
        f"{prefix}{n // 5} Brigade,{prefix}{n},{'artillery' if n % 5 == 4 else 'infantry'}"
        for n in range(units)
    )
    return "army.csv", "\n".join(["Brigade,Name,Arm", *rows]).encode()


async def mustered(world, units=None, **rules):
    await desk.founded(world, "orders", "France, Britain")
    for setting, value in ({"Order test": "no test"} | rules).items():
        await world.carol.type("game rules", setting=setting, value=value)
    if units is None:
        await world.carol.press("Use the example armies", await world.carol.type("orders desk"))
        return
    for player, prefix in ((world.alice, "U"), (world.bob, "V")):
        await player.press(
            "Use this army", await player.type("orders army", file=army_of(units, prefix))
        )


async def begin(world):
    await world.carol.press("Begin the battle", await world.carol.type("orders desk"))


async def go_on(world):
    """To the next wait, whichever this is."""
    page = await world.carol.type("orders desk")
    [label] = {"Go on to turn 1", "Reveal now", "End the turn"} & set(page.buttons)
    return await world.carol.press(label, page)


async def at_turn_one(world, units=None, **rules):
    await mustered(world, units, **rules)
    await begin(world)
    await go_on(world)


async def next_turn(world):
    await go_on(world)
    await go_on(world)


async def drafted(player, unit, verb, **details):
    page = await player.type("orders give", unit=unit)
    return await (player.fill(verb, page, **details) if details else player.press(verb, page))


async def panel(player):
    return await player.type("orders markers")


async def typed(player, line):
    return await player.fill("Type a line", await panel(player), line=line)


async def record(world, side, line):
    page = await world.carol.press(f"Record: {side}", await world.carol.type("orders desk"))
    return await world.carol.fill("Type a line", page, line=line)


async def first_aide(world):
    page = await world.carol.type("orders desk")
    return await world.carol.choose(page, page.options[0])


async def shared_out(world):
    """Alice keeps the French army, and Dave has its first brigade."""
    await desk.seated(world, world.dave, "France")
    await world.alice.type("orders command", player=world.dave, general="Brigade Morel")
    await world.alice.type("orders command", player=world.alice, general="France")
