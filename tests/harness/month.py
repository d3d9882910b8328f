"""The campaign of `campaign.started`, with a fleet in port for each player and the sequence on."""

from tests.harness import campaign


def players(world):
    return world.alice, world.bob, world.dave


async def running(world, **options):
    await campaign.started(world, **options)
    for player, port in zip(players(world), ("Portsmouth", "Brest", "Cadiz"), strict=True):
        await campaign.form(player, "10S", port)
    await world.carol.press("Run the sequence")


async def all_press(world, label):
    for player in players(world):
        await player.press(label, player.dms[-1])


async def stand(player, *habits):
    panel = await player.press("Standing answers", await campaign.navy(player))
    return await player.choose(panel, *(habits or panel.options))


async def skip(umpire):
    return await umpire.press("Skip this wait", await umpire.type("campaign advance"))


async def skip_to(world, phase):
    for _wait in range(20):
        if world.game().state.position.phase == phase:
            return
        await skip(world.carol)
    raise AssertionError(f"the {phase} phase never came")
