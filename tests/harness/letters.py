"""Letters, reports and questions in a battle of orders."""

import io

from PIL import Image

from tests.harness import orders


def photo(colour="green"):
    file = io.BytesIO()
    Image.new("RGB", (40, 20), colour).save(file, "PNG")
    return f"{colour}.png", file.getvalue()


async def shared_at_turn_one(world, **rules):
    """Alice has the French army, Dave its Brigade Morel, and Bob all of Britain."""
    await orders.mustered(world, **rules)
    await orders.shared_out(world)
    await orders.begin(world)
    await orders.go_on(world)


async def papers(player):
    return await player.type("orders letters")


async def recipients(player):
    return await player.press("Write a letter", await papers(player))


async def write(player, text, to="Write", **fields):
    """To the first comrade who is offered, unless `to` is another button."""
    return await player.fill(to, await recipients(player), text=text, **fields)


async def ask(player, text, **fields):
    return await player.fill("Ask the umpire", await papers(player), text=text, **fields)


async def report(world, to, text, **fields):
    readers = await world.carol.press("Write a report", await world.carol.type("orders desk"))
    return await world.carol.fill(to, readers, text=text, **fields)


async def on_the_desk(world, words):
    """The umpire's page of the letter or question that has these words."""
    page = await world.carol.type("orders desk")
    return await world.carol.choose(page, next(each for each in page.options if words in each))


def received(player, words):
    return [each for each in player.dms if f"> {words}" in each.text and "Lock" not in each.buttons]
