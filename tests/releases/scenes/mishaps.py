"""Scenes in which something has gone wrong: a lost database, a late player, a lost message."""

from tests.harness import desk
from tests.harness.cli import as_process


async def restored_from_a_backup(stage):
    await desk.founded(stage)
    await desk.at_the_chits(stage)
    world = stage.world
    await stage.env.bot.stop_work()
    for command in ("backup", "restore"):
        done = as_process(command, "copy.db", cwd=world.path.parent, DATABASE_URL=world.url)
        assert done.returncode == 0, done.stderr
    await world.restart()
    stage.to_finish("**Britain** picked", "Nelson")


async def past_a_deadline(stage):
    alice, carol = stage.alice, stage.carol
    await desk.founded(stage)
    await alice.type("naval battle", opponent=stage.bob)
    await stage.world.wait(days=4)
    await carol.type("game pace", amount=1, at_deadline="default")
    await desk.at_the_chits(stage)
    await stage.world.wait(days=1)
    await carol.type("game pace", amount=1, at_deadline="wait")
    await desk.at_the_chits(stage)
    await alice.press("Melee")
    await carol.type("game extend", amount=2, unit="hours")
    await stage.world.wait(days=2)

    stage.keep_button(carol, carol.dms[-1], "Deal with it", "France (Bob) to pick a chit")
    ways = await carol.type("game answer")
    stage.keep_button(carol, ways, "Answer for them", "For **France", "29S 4H 5f 2t")
    stage.keep_button(carol, ways, "Take the default", "did not answer", "picked **Melee**")
    stage.to_finish("answers for", "**France** picked **Lozenge**")
    stage.keep_button(carol, await carol.press("Answer for them", ways), "Lozenge", "Recorded")


async def stopped_by_a_bad_replay(stage):
    """The stored game is spoilt for one answer and then mended, as if by a faulty release."""
    await desk.founded(stage)
    await desk.at_the_chits(stage)
    await stage.alice.press("Melee")
    swap = "UPDATE games SET document = replace(document, ?, ?) WHERE server_id = ?"
    stage.world.sql(swap, '"key":"chits"', '"key":"spoilt"', stage.guild.id)
    await stage.bob.press("Evade")
    stage.world.expect_error()
    stage.world.sql(swap, '"spoilt"', '"chits"', stage.guild.id)
    assert "Stopped" in stage.said


async def letters_given_up(stage):
    await desk.founded(stage, "other")
    stage.world.break_sends(stage.channel, status=403, code=50013)
    await stage.alice.type("roll", dice="3d6", reason="a lost volley")
    stage.world.mend()
    check = await stage.carol.type("game check")
    stage.keep_button(stage.carol, check, "Try again", "Trying again", "a lost volley")


async def letters_owed(stage):
    """Discord fails from here on, so the outbox is left with a letter of every kind."""
    alice, bob, world = stage.alice, stage.bob, stage.world
    await desk.founded(stage)
    await alice.type("naval battle", opponent=bob)
    world.close_dms(bob)
    for place in (stage.channel, alice.user.dm_channel, stage.carol.user.dm_channel):
        world.break_sends(place, status=503)
    await bob.press("Accept")
    await bob.type("roll", dice="2d6", reason="a squall", hidden=True)
    await stage.carol.type("dice request", dice="d6", reason="the wind", player=alice)
    await alice.press("Roll", await alice.press("Open", await alice.type("todo"), nth=-1))
    await stage.carol.type("campaign start", month=1, year=1805)
    await stage.carol.type("game seat", player=bob, side="France", game=2)
    await bob.press("Accept", await bob.type("todo"))
    treasury = await stage.carol.type("campaign navy", nation="france")
    await stage.carol.fill("Correct the treasury", treasury, money="7", why="taxes")


SCENES = (
    restored_from_a_backup,
    past_a_deadline,
    stopped_by_a_bad_replay,
    letters_given_up,
    letters_owed,
)
