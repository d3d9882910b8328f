"""One side's papers, in the hands of someone who may open them."""

from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property

from bot.engine.model.game import Game, Status
from bot.engine.model.people import side_party
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.gateway.call import Call
from bot.i18n import _
from bot.message import plain, within
from bot.screens.scene import Scene
from rules.orders.army import Army
from rules.orders.battle import Battle
from rules.orders.dispatch import Dispatch, Mention
from rules.orders.faults import OrdersFault
from rules.orders.knowledge import known_history
from rules.orders.names import labels
from rules.orders.roster import ARMY
from rules.refusals import Illegal
from rules.table import UMPIRES, Party

KIND = "orders"
SIDES = (1, 2)


@dataclass
class Papers:
    game: Game
    number: int
    """Of the side."""
    parties: Collection[Party]
    """Whom the reader stands for."""

    @classmethod
    def of(cls, game: Game, user_id: int, number: int | str | None = None) -> "Papers":
        """With no side named, the reader's own. Once the game is over, anyone may read all."""
        parties = game.parties_of(user_id)
        own = [each for each in SIDES if side_party(each) in parties]
        if game.status not in Status.unfinished():
            parties.add(UMPIRES)
        if number is None and not own and UMPIRES in parties:
            raise Refused(_("Say whose army, with the `side` option."))
        side = int(number or next(iter(own), 0))
        if side not in own and UMPIRES not in parties:
            raise Refused(_("Only that side's players and a neutral umpire can see its papers."))
        return cls(game, side, parties)

    @classmethod
    def asked(cls, game: Game, party: Party) -> "Papers":
        """As a seat or a side sees them."""
        seated = (seat.side for seat in game.seats if seat.party == party)
        number = next(seated, None) or next(n for n in SIDES if side_party(n) == party)
        return cls(game, number, {party, side_party(number)})

    @property
    def battle(self) -> Battle:
        return battle_of(self.game)

    @property
    def army(self) -> Army:
        return self.battle.army(side_party(self.number))

    @property
    def enemy(self) -> "Papers":
        return Papers(self.game, sum(SIDES) - self.number, self.parties)

    @property
    def address(self) -> tuple[int, int]:
        return self.game.id, self.number

    @property
    def title(self) -> str:
        return Scene(self.game).side(side_party(self.number))

    @property
    def sees_all(self) -> bool:
        return UMPIRES in self.parties

    @cached_property
    def labels(self) -> dict[int, str]:
        """Not escaped."""
        army_name = self.army.roster[ARMY].name or self.game.sides[self.number - 1]
        return labels(self.army.roster) | {ARMY: army_name}

    def save(self, army: Army) -> None:
        """No step of play: a step is public, and would show that something had been written."""
        self.game.state = self.battle.with_army(army)

    def holds(self, place: int) -> bool:
        return self.sees_all or self.army.holder(place) in self.parties

    def place(self, place: int | str) -> int:
        """From a button, which a rollback or a new import may have left behind."""
        members = self.army.roster.members
        if int(place) >= len(members) or members[int(place)].gone:
            raise Illegal(OrdersFault.OVERTAKEN)
        return int(place)

    def history(self, dispatch: Dispatch) -> list[Mention]:
        return known_history(self.army, dispatch, self.parties, blind=self.battle.house.blind)

    def dispatch(self, key: str) -> Dispatch:
        dispatch = self.army.dispatches.get(key)
        if dispatch is None or not self.history(dispatch):
            raise Illegal(OrdersFault.OVERTAKEN)
        return dispatch

    def name(self, place: int) -> str:
        return plain(self.labels[place])

    def names(self, places: Iterable[int], room: int = 300) -> str:
        return within(list(map(self.name, places)), room, ", ")


def battle_of(game: Game) -> Battle:
    assert isinstance(game.state, Battle)
    return game.state


def require_umpire(game: Game, user_id: int) -> None:
    if UMPIRES not in game.parties_of(user_id):
        raise Refused(_("That is for this game's umpire, who must never have had a seat in it."))


async def reading(call: Call, game_id: int | str, side: int | str) -> Papers:
    return Papers.of(await call.engine.read(int(game_id), call.caller), call.caller.user_id, side)


@asynccontextmanager
async def editing(
    call: Call, game_id: int | str, side: int | str
) -> AsyncIterator[tuple[Action, Papers]]:
    async with call.engine.act(int(game_id), call.caller) as action:
        papers = Papers.of(action.game, call.caller.user_id, side)
        procedures.require_open(action.game)
        action.actor.accepted = True
        yield action, papers
