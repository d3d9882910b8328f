import asyncio

from bot.chance import Chance
from bot.clock import Clock
from bot.engine import Caller
from bot.engine.dice import rolling
from bot.engine.engine import Engine
from rules.dice.audit import audit
from rules.dice.pool import D6
from rules.dice.source import Stream
from rules.table import EVERYONE
from tests.harness.dice_record import record_of


async def test_rolls_made_at_once_form_one_unbroken_chain(database):
    engine = Engine(database, Clock(), Chance())

    async def roll(user):
        async with engine.channel_dice(Caller(user, "Horatio", 1, 1)) as action:
            rolled = await rolling.roll(
                action, Stream.OPEN, D6, rolling.label_for(action, EVERYONE, "")
            )
        return action.game.id, rolled.number

    games, numbers = zip(*await asyncio.gather(*map(roll, range(1, 61))), strict=True)
    assert len(set(games)) == 1
    assert sorted(numbers) == list(range(1, 61))
    game = await engine.read(games[0])
    async with database.read() as db:
        kept = (await record_of(db, game)).dice[Stream.OPEN]
    assert audit(Stream.OPEN, kept).chain == game.chains[Stream.OPEN]


async def test_games_founded_at_once_take_different_numbers(database):
    engine = Engine(database, Clock(), Chance())

    async def found(user):
        async with engine.found(Caller(user, "Horatio", 1, user), "naval") as action:
            return action.game.number

    assert sorted(await asyncio.gather(*map(found, range(1, 31)))) == list(range(1, 31))
