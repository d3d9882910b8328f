"""One side's army, as it is open on someone's screen."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from bot.engine import GameView, side_party
from bot.errors import Refused
from bot.gateway import Call
from bot.i18n import _
from bot.message import plain, within
from bot.screens import Scene
from rules.command import Command
from rules.orders.faults import OrdersFault
from rules.orders.model.roster import ARMY
from rules.orders.names import labels
from rules.orders.view import ArmyView, BattleView, Captured
from rules.refusals import Illegal
from rules.table import UMPIRES, Party

KIND = "orders"
SIDES = (1, 2)

K = TypeVar("K")


class Labels:
    """Names the members of an army in a message."""

    def __init__(self, by_place: Mapping[int, str]) -> None:
        self.labels = by_place
        """Each member's label by place, not escaped."""

    def name(self, place: int) -> str:
        return plain(self.labels[place])

    def names(self, places: Iterable[int], room: int = 300) -> str:
        return within(list(map(self.name, places)), room, ", ")

    def alike(
        self, places: Iterable[int], key: Callable[[int], K], room: int = 300
    ) -> list[tuple[K, str]]:
        """Group members by a key, and return each key with the names of those who share it."""
        groups: dict[K, list[int]] = {}
        for place in places:
            groups.setdefault(key(place), []).append(place)
        return [(shared, self.names(group, room)) for shared, group in groups.items()]


class OpenArmy(Labels):
    """A side's `ArmyView`, with its game and its names. Screens call it `side`."""

    def __init__(self, game: GameView, number: int, view: ArmyView) -> None:
        self.game, self.number, self.view = game, number, view
        self.battle, self.army = battle_of(game), view.army
        self.party, self.address = side_party(number), (game.id, number)
        self.parties, self.sees_all = view.army.played_by(view.viewer), view.viewer.sees_all
        self.holds = view.holds
        self.title = Scene(game).side(self.party)
        name = self.army.roster[ARMY].name or game.sides[number - 1]
        super().__init__(labels(self.army.roster) | {ARMY: name})

    @classmethod
    def of(cls, game: GameView, number: int | None = None) -> "OpenArmy":
        """Open the side of this number, or else the viewer's own. Refuses one he may not see."""
        armies, own = battle_of(game).armies, [n for n in SIDES if side_party(n) in game.parties]
        if number is None and not own and armies:
            raise Refused(_("Say whose army: give the command again, with its `side` option."))
        number = number or next(iter(own), 0)
        if side_party(number) not in armies:
            raise Illegal(OrdersFault.NOT_YOUR_SIDE)
        return cls(game, number, armies[side_party(number)])

    @classmethod
    def asked(cls, game: GameView, party: Party) -> "OpenArmy":
        """Open an army as the party asked a question sees it, even if an umpire is looking."""
        seated = (seat.side for seat in game.seats if seat.party == party)
        number = next(seated, None) or next(n for n in SIDES if side_party(n) == party)
        battle, parties = battle_of(game), frozenset({party, side_party(number)})
        view = battle.armies[side_party(number)]
        return cls(game, number, view.narrowed(parties, blind=battle.house.blind))

    def enemy_labels(self, captured: Captured) -> Labels:
        enemy = self.game.sides[sum(SIDES) - self.number - 1]
        return Labels({place: label or enemy for place, label in captured.labels.items()})


def battle_of(game: GameView) -> BattleView:
    assert isinstance(game.own, BattleView)
    return game.own


def both_sides(game: GameView) -> list[OpenArmy]:
    """Open both armies. Only an umpire may, or anyone once the game is over."""
    return [OpenArmy.of(game, number) for number in SIDES]


def require_umpire(game: GameView) -> None:
    if UMPIRES not in game.parties:
        raise Illegal(OrdersFault.NOT_UMPIRE)


async def army_of(call: Call, game_id: int, number: int) -> OpenArmy:
    return OpenArmy.of(await call.games.view(game_id), number)


async def army_with_past(call: Call, game_id: int, number: int) -> OpenArmy:
    """With the dispatches that are spent, too."""
    return OpenArmy.of(await call.games.whole_view(game_id), number)


async def run_command(
    call: Call, game_id: int, number: int, command: Callable[[Party], Command]
) -> OpenArmy:
    """Run a command on a side's army, and return the army as it then is."""
    async with call.games.editing(game_id) as edit:
        await edit.run(command(side_party(number)))
    return OpenArmy.of(edit.view, number)
