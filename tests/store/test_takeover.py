from tests.harness import databases
from tests.standin import BotProcess, Player, StandIn, until


@databases.postgres_only
async def test_a_standby_takes_over_a_battle_when_the_owner_is_killed(tmp_path, url):
    async with StandIn() as discord, BotProcess(discord, tmp_path, DATABASE_URL=url) as owner:
        channel = discord.add_channel(discord.add_server())
        alice, bob = (Player(discord, channel, name) for name in ("Alice", "Bob"))
        await alice.type("naval battle", opponent=bob)
        standby = BotProcess(discord, tmp_path, DATABASE_URL=url)
        await standby.spawn()
        try:
            await until(lambda: "Waiting to take over" in standby.log)
            assert discord.gateway.identified == 1
            await owner.kill()
            await until(discord.gateway.ready.is_set)
            assert "Recorded" in (await bob.press("Accept")).text
            databases.sql(
                url,
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = "
                "current_database() AND pid <> pg_backend_pid()",
            )
            await until(lambda: "and with it the lock" in standby.log)
        finally:
            await standby.kill()
