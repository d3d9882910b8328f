import asyncio
import zlib

import discord
import pytest

from bot.store.schema import metadata
from rules.dice.source import Stream
from tests.harness import battles, databases, desk
from tests.harness.cli import as_process, verify
from tests.harness.world import new_world


async def erase(player):
    warning = await player.press("Erase my data", await player.type("privacy"))
    return await player.press("Erase for good", warning)


def everything_stored(world):
    rows = [world.sql(f"SELECT * FROM {table}") for table in metadata.tables]
    return repr(
        [rows, [zlib.decompress(row) for (row,) in world.sql("SELECT document FROM snapshots")]]
    )


async def test_an_erased_person_leaves_no_id_or_name_and_the_game_goes_on(world):
    alice = world.alice
    await desk.founded(world)
    await alice.type("roll", dice="2d6")
    await alice.user.slash("roll", dice="d6")
    await desk.at_the_chits(world)
    await alice.press("Melee")
    assert "erased from 2 games" in (await erase(alice)).text
    stored = everything_stored(world)
    assert not any(
        trace in stored for trace in ("Alice", str(alice.id), str(alice.user.dm_channel.id))
    )
    assert "a former player" in (await world.bob.type("game log")).text
    assert "Erases the name of the roller of 1" in (await world.bob.type("dice history")).text
    await desk.seated(world, world.dave, "Britain")
    await world.bob.press("Evade")
    assert "**Britain** picked **Melee**" in world.last_post
    assert verify(world.download(await world.bob.type("dice verify")))[0] == 0


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(world):
    other = await world.other_server()
    await desk.founded(world)
    await battles.fought(other)
    await world.alice.user.slash("roll", dice="d6")
    await world.remove_bot_from(other)
    await world.wait(days=29, hours=23)
    assert len(world.sql("SELECT * FROM games")) == 3
    await world.wait(hours=1)
    assert world.sql("SELECT kind FROM games ORDER BY kind") == [("dice",), ("naval",)]
    assert len(world.sql("SELECT DISTINCT game_id FROM secrets")) == 2


async def test_a_server_that_takes_the_bot_back_in_time_keeps_its_games(world):
    await desk.founded(world)
    await world.remove_bot_from(world)
    await world.restart(days=40)
    assert world.game().name == "1805"


async def test_the_check_names_what_is_lacking(world):
    barred = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = world.guild.create_text_channel("no-files", overwrites=barred)
    assert "Attach Files" in (await world.moved(world.dave, channel).type("game check")).text
    assert "I have the permissions" in (await world.dave.type("game check")).text


async def test_undelivered_messages_are_listed_without_their_text_and_retried(world):
    await desk.founded(world)
    world.close_dms(world.alice)
    await world.alice.type("roll", dice="d6", hidden=True, reason="ambush")
    assert "A message to Alice was not delivered" in "".join(dm.text for dm in world.carol.dms)
    assert not (await world.bob.type("game check")).buttons
    check = await world.carol.type("game check")
    assert "A message to Alice was not delivered: No (50007)" in check.text
    assert "ambush" not in check.text
    world.mend()
    await world.carol.press("Try again", check)
    assert "ambush" in world.alice.dms[-1].text
    assert "No message is undelivered" in (await world.carol.type("game check")).text


@databases.sqlite_only
async def test_daily_backups_rotate(tmp_path):
    async with new_world(tmp_path, backups_kept=2) as world:
        for _ in range(3):
            await world.wait(days=1)
    assert sorted(path.name for path in (tmp_path / "backups").iterdir()) == [
        "umpire-2030-01-03.db",
        "umpire-2030-01-04.db",
    ]


@databases.sqlite_only
@pytest.mark.slow
async def test_a_backup_of_the_running_bot_restores_a_game_that_can_be_finished(world):
    def umpire(*arguments):
        return asyncio.to_thread(as_process, *arguments, cwd=world.path.parent)

    await desk.founded(world)
    await desk.at_the_chits(world)
    await world.alice.press("Melee")
    prompt, sealed = world.bob.dms[-1].button_id("Doubling", 0), world.game().seal(Stream.OPEN)
    assert (await umpire("backup", "copy.db")).returncode == 0
    await world.bob.press("Evade")
    await world.env.bot.stop_work()
    assert (await umpire("restore", "copy.db")).returncode == 0
    await world.restart()
    assert "restored from a backup" in world.said
    assert world.game().seal(Stream.OPEN) != sealed
    await world.press_by_id(world.bob, prompt)
    # Bob saw Alice's Melee in the battle that the backup has forgotten.
    assert "I ask again: Britain (Alice)" in world.said
    await world.alice.press("Lozenge")
    assert "**Britain** picked **Lozenge**" in world.last_post
    assert "**France** picked **Doubling**" in world.last_post
    assert (world.path.parent / "umpire.db.replaced-1").exists()


@pytest.mark.slow
def test_a_bad_backup_replaces_nothing_and_a_missing_database_is_named(tmp_path):
    (tmp_path / "copy.db").write_text("not a database")
    for command, cause in (("restore", "not a sound backup"), ("backup", "cannot be copied")):
        result = as_process(command, "copy.db", cwd=tmp_path)
        assert (result.returncode, cause in result.stderr) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["copy.db"]


async def test_erasure_does_not_make_a_player_neutral(world):
    await desk.founded(world)
    await desk.seated(world, world.uma, "France")
    await erase(world.uma)
    await world.uma.type("game umpire", person=world.uma)
    assert "never had a seat" in (await world.uma.type("game look")).text
    await world.uma.press("End the game", await world.uma.type("game end"))
    assert not any(person.trace for person in world.game().people)


async def test_an_import_goes_on_when_the_player_it_waited_for_is_erased(world):
    await desk.founded(world)
    data = world.download(await world.carol.type("game export", full=True))
    await world.carol.type("game import", file=("game.json", data))
    await world.alice.press("Accept")
    await erase(world.bob)
    await world.carol.type("game resume", game=2)
    assert world.game(2).status == "open"


async def test_a_game_is_deleted_with_its_last_player_and_posts_nothing_more(world):
    await world.alice.type("naval solo")
    await world.alice.type("game pace", amount=1)
    before = world.said
    await erase(world.alice)

    assert world.sql("SELECT * FROM games") == []
    assert world.said == before
