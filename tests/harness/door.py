"""Going in by `/play`."""

from bot.sandbox.simulator import reply_to


async def ways(player, game):
    return await player.press(game, await player.type("play"))


def member_menu(on, hint):
    """The id of the menu of members whose placeholder begins with `hint`."""
    return next(each.custom_id for each in on.menus if each.placeholder.startswith(hint))


async def pick_member(player, on, hint, member):
    menu = member_menu(on, hint)
    return reply_to(await player.member.select(on.message, [member.member], custom_id=menu))


async def umpired(umpire, game, seats, **form):
    """Begin a game by buttons, and have its players accept. Returns the panel of seats."""
    panel = await umpire.fill("Umpire it", await ways(umpire, game), **form)
    for side, player in seats.items():
        panel = await pick_member(umpire, panel, side, player)
        await player.press("Accept")
    return panel


async def status(player):
    """The status of the first game that `/play` lists."""
    return await player.press("Show", await player.type("play"))
