"""Seeds a database with very large games, through the bot's own rules and storage.

async with seeding(folder) as engine:
    game_id = await battle(engine, umpire, (alice, bob), units=2000, turns=25)
"""

import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.chance import Chance
from bot.clock import Clock
from bot.engine import Caller, NewGame, NewSide, side_party
from bot.engine.engine import Engine
from bot.engine.play import answers, commands, procedures
from bot.store.database import Database
from rules.dice.requests import FreeRoll, NamedRoll
from rules.orders.battle import Battle
from rules.orders.commands import AdoptArmy, StampMarkers
from rules.orders.house import HouseRules
from rules.orders.model.post import Doing
from rules.orders.model.roster import ARMY, Arm, Level, Member, Roster
from rules.orders.turn import Begin
from rules.orders.typed_line import Selection

_SIDES = (side_party(1), side_party(2))
_MARKERS = (Doing.MOVE, Doing.FIRE, Doing.REST, Doing.CHARGE)
_UNITS_IN_BRIGADE, _ROLLS_AT_ONCE = 10, 200


@asynccontextmanager
async def seeding(folder: Path) -> AsyncIterator[Engine]:
    """An engine on the folder's database. The messages that it writes are never sent."""
    database = Database(f"sqlite:///{folder}/umpire.db")
    await database.open()
    try:
        yield Engine(database, Clock(), Chance())
        async with database.write() as tx:
            await tx.exec_driver_sql("DELETE FROM outbox")
    finally:
        await database.close()


async def battle(
    engine: Engine, umpire: Caller, players: tuple[Caller, Caller], *, units: int, turns: int
) -> int:
    """An orders battle of `units` a side, each marked in each of `turns` turns. Returns its id."""
    sides = [NewSide(player.name, player) for player in players]
    async with engine.found(umpire, "orders") as action:
        game = NewGame("orders", sides, Battle(), HouseRules(), umpired=True).set_up(
            action.game, umpire
        )
        for person in game.people:
            game.accept(person)
    roster, chance = _roster(units), random.Random(0)
    async with engine.act(game.id, umpire) as action:
        for side in _SIDES:
            await commands.run(action, AdoptArmy(side, roster))
        await procedures.begin(action, Begin(_SIDES, HouseRules()))
    for turn in range(turns + 1):
        async with engine.act(game.id, umpire) as action:
            if turn:
                for side in _SIDES:
                    await commands.run(action, StampMarkers(side, side, _markers(roster, chance)))
            for _phase in range(2 if turn else 1):  # Turn 0 has only the opening orders.
                [running] = action.game.running
                for prompt in running.wait.owed:
                    await answers.give(action, running, prompt, True)
    return game.id


def _roster(units: int) -> Roster:
    members, brigade = [Member("", None, Level.ARMY)], ARMY
    for number in range(units):
        if number % _UNITS_IN_BRIGADE == 0:
            brigade = len(members)
            members.append(
                Member(f"Brigade {number // _UNITS_IN_BRIGADE + 1}", ARMY, Level.BRIGADE)
            )
        members.append(Member(f"Battalion {number + 1}", brigade, arm=Arm.INFANTRY))
    return Roster(tuple(members))


def _markers(roster: Roster, chance: random.Random) -> tuple[tuple[Selection, Doing], ...]:
    """A marker at random for each unit, so that the log packs no better than a real one."""
    drawn = {unit: chance.choice(_MARKERS) for unit in roster.units()}
    return tuple(
        (Selection([unit for unit in drawn if drawn[unit] is marker]), marker)
        for marker in _MARKERS
    )


async def rolls(engine: Engine, roller: Caller, count: int = 10_000) -> int:
    """That many rolls by one person, with the dice of his channel. Returns their game's id."""
    named = NamedRoll.read("2d6", "morale")
    for done in range(0, count, _ROLLS_AT_ONCE):
        async with engine.channel_dice(roller) as action:
            party = answers.join_in(action).party
            for _ in range(min(_ROLLS_AT_ONCE, count - done)):
                await procedures.begin(action, FreeRoll(party, named))
                action.end_message()
                action.envelopes.clear()
    return action.game.id
