"""The stand-in carries a whole game, over several shards."""

import pytest

from tests.standin import BotProcess, Player, StandIn, until


@pytest.mark.slow
async def test_a_battle_is_fought_on_each_shard(tmp_path):
    async with StandIn(shards=2) as discord:
        channels = [discord.add_channel(discord.add_server()) for _shard in range(2)]
        async with BotProcess(discord, tmp_path) as bot:
            for channel in channels:
                await fight(discord, channel)
            assert await bot.stop() == 0
    assert "Traceback" not in bot.log


async def fight(discord, channel):
    alice, bob = (Player(discord, channel, name) for name in ("Alice", "Bob"))
    await alice.type("naval battle", opponent=bob)
    await bob.press("Accept")
    await alice.fill("Give the fleet", nation="britain", admiral="Nelson", ships="20S")
    await bob.fill("Give the fleet", nation="france", admiral="Villeneuve", ships="20S")
    for player in (alice, bob):
        assert "Recorded: **Melee**" in (await player.press("Melee")).text
    [report] = await until(lambda: [each for each in channel.messages.values() if each.files])
    assert "Round 1" in report.text
    assert [data[1:4] for data in report.files.values()] == [b"PNG"]
