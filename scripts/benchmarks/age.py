"""Whether a game grows dearer with age, or with the size of its database."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from bot.chance import Chance
from bot.clock import Clock
from bot.engine import Caller, side_party
from bot.engine.engine import Engine
from bot.engine.play import answers, procedures
from bot.store.database import Database
from rules.naval import Chit, HouseRules, muster
from rules.naval.engagement import Engagement
from rules.naval.standings import Standings
from rules.sides import BySide, Side
from scripts.benchmarks.battles import delivered, new_pair, to_the_chits
from tests.standin import BotProcess, Player, StandIn

ACTIONS = GAMES = 10_000
BATTLES_TIMED = 40
_FLEET = muster("france", "20S 4H")
_ANSWERS = (True, _FLEET, _FLEET, Chit.MELEE, Chit.MELEE)


async def seed(folder: Path, pair: tuple[Player, Player], *, actions: int, games: int) -> None:
    """Through the bot's own rules and storage, with no Discord."""
    database = Database(f"sqlite:///{folder}/umpire.db")
    await database.open()
    engine, channel = Engine(database, Clock(), Chance()), pair[0].channel
    alice, bob = (Caller(each.id, each.name, channel.server_id, channel.id) for each in pair)
    async with engine.found(alice, "naval") as action:
        game = action.game
        game.state, game.house = Standings(), HouseRules()
        for person in map(game.enrol, (alice, bob)):
            game.add_seat(game.add_side(person.name), person)
            person.accepted = True
    battle = Engagement(BySide(side_party(1), side_party(2)), (Side.DEFENDER,), HouseRules())
    for _ in range(0, actions, 1 + len(_ANSWERS)):
        async with engine.act(game.id, alice) as action:
            running = await procedures.begin(action, battle)
            for answer in _ANSWERS:
                await answers.give(action, running, running.wait.owed[0], answer)
    for number in range(1, games):
        async with engine.found(Caller(number, "Other", number // 100 + 1, number), "naval"):
            pass
    async with database.write() as tx:
        await tx.exec_driver_sql("DELETE FROM outbox")
    await database.close()


async def one_battle(folder: Path, pair: tuple[Player, Player]) -> float:
    for player in pair:
        player.dm.messages.clear()
        player.channel.messages.clear()
    picks = await to_the_chits(*pair)
    await delivered(folder)
    waits = []
    for player, prompt in picks:
        start = time.perf_counter()
        await player.press("Melee", prompt)
        waits.append(time.perf_counter() - start)
        await delivered(folder)
    return sum(waits)


async def run(old: Path, new: Path) -> dict[str, float]:
    async with StandIn() as one, StandIn() as other:
        pairs = {old: new_pair(one, one.add_server()), new: new_pair(other, other.add_server())}
        await seed(old, pairs[old], actions=ACTIONS, games=GAMES)
        await seed(new, pairs[new], actions=0, games=1)
        async with BotProcess(one, old, RATE_LIMIT="0"), BotProcess(other, new, RATE_LIMIT="0"):
            turns = [
                [await one_battle(*each) for each in pairs.items()] for _ in range(BATTLES_TIMED)
            ]
    aged, fresh = map(statistics.median, zip(*turns, strict=True))
    return {"old_game_vs_new": aged / fresh}


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as new:
        return asyncio.run(run(Path(old), Path(new)))
