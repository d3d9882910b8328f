import os

from tests.harness import databases
from tests.harness.world import new_world


@databases.sqlite_only
async def test_the_copy_from_before_an_upgrade_lasts_a_week_even_with_backups_off(tmp_path):
    (tmp_path / "backups").mkdir()
    expiring = ["umpire.db.before-upgrade", "backups/umpire-2029-12-31.db.partial"]
    copies = [tmp_path / name for name in (*expiring, "umpire.db.replaced-1")]
    async with new_world(tmp_path, backups_kept=0) as world:
        made = world.env.bot.engine.clock.now().timestamp()
        for copy in copies:
            copy.touch()
            os.utime(copy, (made, made))
        await world.wait(days=6)
        assert [copy.exists() for copy in copies] == [True, True, True]
        await world.wait(days=2)
        assert [copy.exists() for copy in copies] == [False, False, True]
