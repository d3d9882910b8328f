import pytest

from bot.cli.restore import back_up, move, restore
from bot.errors import CannotStart
from bot.settings import Settings
from tests.harness import databases, desk
from tests.harness.world import new_world


@databases.postgres_only
async def test_a_sqlite_installation_moves_to_postgresql_and_plays_on(tmp_path, url):
    file = tmp_path / "old.db"
    async with new_world(tmp_path, url=f"sqlite:///{file}") as world:
        await desk.founded(world)
        await desk.at_the_chits(world)
        await world.alice.press("Melee")
        before = world.stored()
        with pytest.raises(CannotStart, match="Another Umpire"):
            await move(Settings(database_url=url), file)
        await world.env.bot.stop_work()
        await move(Settings(database_url=url), file)
        world.url = url
        assert world.stored() == before
        assert not file.exists()
        await world.restart()
        await world.bob.press("Melee")
        assert "Chits and forces" in world.said


@databases.postgres_only
async def test_a_backup_of_postgresql_is_restored_only_to_an_empty_database(tmp_path, url):
    async with new_world(tmp_path, url=url) as world:
        await desk.founded(world)
        await back_up(Settings(database_url=url), tmp_path / "backup.db")
        await world.env.bot.stop_work()
        with pytest.raises(CannotStart, match="has games already"):
            await restore(Settings(database_url=url), tmp_path / "backup.db")
        world.sql("DELETE FROM games")
        await restore(Settings(database_url=url), tmp_path / "backup.db")
        await world.restart()
        assert "restored from a backup" in world.said
