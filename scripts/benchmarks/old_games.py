"""Games of a given age, made by the bot's own rules and storage, with no Discord."""

import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from bot.catalogue import install
from bot.chance import Chance
from bot.clock import Clock
from bot.engine import Caller, Games, NewGame, NewSide, side_party
from bot.engine.engine import Engine
from bot.engine.play.action import row_of
from bot.features.campaign.rulings import AdvanceMonth
from bot.features.orders.armies.oob import example, read_oob
from bot.store import games, servers
from bot.store.database import Database
from rules.campaign import calendar
from rules.campaign.books.ledger import Stock
from rules.campaign.books.state import MAJORS, month_of
from rules.campaign.commands import EnterStocks
from rules.campaign.house import CampaignRules
from rules.orders.battle import Battle
from rules.orders.commands import AdoptArmy, SendOrder
from rules.orders.dispatches.sending import targets_of
from rules.orders.house import HouseRules
from rules.orders.model.dispatch import Carriage
from rules.orders.model.orders import Instruction, Order, Task
from rules.orders.model.roster import ARMY
from rules.orders.turn import Begin
from tests.standin import Player, StandIn


class Club(NamedTuple):
    """An umpire and two players, in a channel of their own."""

    uma: Player
    alice: Player
    bob: Player

    @classmethod
    def on(cls, discord: StandIn) -> "Club":
        channel = discord.add_channel(discord.add_server())
        return cls(*(Player(discord, channel, name) for name in ("Uma", "Alice", "Bob")))


@asynccontextmanager
async def seeding(folder: Path) -> AsyncIterator[Engine]:
    """The messages that it causes are dropped, as if sent long ago."""
    install()
    database = Database(f"sqlite:///{folder}/umpire.db")
    await database.open()
    try:
        async with database.write() as tx:
            await tx.exec_driver_sql("PRAGMA synchronous = OFF")  # For this connection alone.
        yield Engine(database, Clock(), Chance())
        async with database.write() as tx:
            await tx.exec_driver_sql("DELETE FROM outbox")
    finally:
        await database.close()


def _caller(player: Player) -> Caller:
    return Caller(player.id, player.name, player.channel.server_id, player.channel.id)


async def _founded(engine: Engine, club: Club, new: NewGame) -> tuple[Games, int]:
    """Return the umpire's way in, and the game's id."""
    umpire = Games(engine, _caller(club.uma))
    async with umpire.founding(new) as edit:
        game_id = edit.view.id
    for player in (club.alice, club.bob):
        async with Games(engine, _caller(player)).editing(game_id) as edit:
            edit.join_in()
    return umpire, game_id


async def campaign(engine: Engine, club: Club, *, months: int, lines: int) -> None:
    """Alice is Britain and Bob France. The ledger lines fall at random among the major powers."""
    players = dict(zip(MAJORS, map(_caller, (club.alice, club.bob)), strict=False))
    sides = [NewSide(major.title(), players.get(major)) for major in MAJORS]
    parties = {major: side_party(number) for number, major in enumerate(MAJORS, 1)}
    first, house, chance = month_of(1805, 1), CampaignRules(), random.Random(1805)
    new = NewGame("campaign", sides, calendar.start(first, parties, house), house, umpired=True)
    umpire, game_id = await _founded(engine, club, new)
    for month in range(months):
        async with umpire.editing(game_id) as edit:
            for _line in range(month, lines, months):
                income = {Stock.MONEY: chance.randint(1, 50)}
                await edit.run(EnterStocks(chance.choice(MAJORS), income, "Taxes and trade"))
            await edit.decide(AdvanceMonth(first + month + 1))


async def battle(engine: Engine, club: Club, *, turns: int, dispatches: int) -> None:
    """The example armies, whose units are sent orders in turn. It then waits for markers."""
    sides = [NewSide("France", _caller(club.alice)), NewSide("Britain", _caller(club.bob))]
    new = NewGame("orders", sides, Battle(), HouseRules(), umpired=True)
    umpire, game_id = await _founded(engine, club, new)
    rosters = {side_party(number + 1): read_oob(example(number)).roster for number in range(2)}

    async def go_on() -> None:
        async with umpire.editing(game_id) as edit:
            prompt = edit.view.waits[0].prompts[0]
            await (edit.answer(prompt.token, True) if prompt.is_mine else edit.go_on(prompt.token))

    async with umpire.editing(game_id) as edit:
        for side, roster in rosters.items():
            await edit.run(AdoptArmy(side, roster))
        await edit.begin(Begin(tuple(rosters), HouseRules()))
    await go_on()
    state = (await engine.read(game_id)).state
    assert isinstance(state, Battle)
    attack = Order(Instruction(Task.ATTACK, ("east", "the old mill")))
    orders = cycle(
        SendOrder(army.side, unit, attack, Carriage.AIDE)
        for army in state.armies.values()
        for unit in targets_of(army, ARMY, Task.ATTACK)
    )
    for _turn in range(turns):
        async with umpire.editing(game_id) as edit:
            for order in islice(orders, dispatches // turns):
                await edit.run(order)
        await go_on()  # The reveal.
        await go_on()  # The end of the turn.


async def others(engine: Engine, count: int) -> None:
    """Other people's games, ten to a server. They are copies of one, to save time."""
    async with engine.found(Caller(1, "Other", 1, 1), "naval") as action:
        for channel_id in range(2, count + 1):
            game = action.game.model_copy()
            game.id, game.channel_id, game.server_id = channel_id, channel_id, channel_id // 10 + 1
            game.number = await servers.next_game_number(action.tx, game.server_id, is_dm=False)
            await games.add(action.tx, game.id, row_of(game))
