"""The round of a battle: opening orders, then markers, the reveal and the end of each turn."""

from collections.abc import Sequence
from dataclasses import field, replace

from rules.orders.battle import Battle, TurnNumber
from rules.orders.dispatches.arrivals import Arrivals
from rules.orders.faults import OrdersFault
from rules.orders.house import HouseRules
from rules.orders.letters.rides import ending_now, news_of
from rules.orders.markers import contradicted_tasks, doing, intent_of
from rules.orders.model.army import Army
from rules.orders.model.post import Doing, MoraleTest
from rules.orders.reveal import Line, in_order_of_play, in_public, lines_of
from rules.orders.succession import asking_all
from rules.orders.view import Phase
from rules.questions import Ready
from rules.refusals import Illegal
from rules.table import UMPIRES, Event, Interval, Party, Procedure, Sequel, Table


class _Lock(Ready):
    """Asks a party to say that he has finished. His work is already saved, by commands."""

    turn: int

    secret = locks_work = True


class WriteOrders(_Lock, stored_as="orders.WriteOrders"):
    pass


class PlaceMarkers(_Lock, stored_as="orders.PlaceMarkers"):
    pass


class EndTurn(_Lock, stored_as="orders.EndTurn"):
    def defaults(self) -> Sequence[bool]:
        """There is no default, since only the umpire knows when play on the table is over."""
        return ()


class BattleBegun(Event, stored_as="orders.BattleBegun"):
    house: HouseRules


class Revealed(Event, stored_as="orders.Revealed"):
    turn: int
    lines: tuple[Line, ...]
    blind: bool = False
    private: bool = False
    tests_due: bool = False
    """Whether some unit in sight must test its morale. The public reveal does not say which."""


class PhaseWait(Procedure, stored_as="orders.Waiting"):
    phase: Phase
    turn: int
    asked: tuple[Party, ...]

    may_be_called_off = False

    @classmethod
    def on(cls, battle: Battle) -> "PhaseWait":
        players = [party for army in battle.armies.values() for party in army.commanders()]
        asked = [UMPIRES] if battle.phase is Phase.PLAY else players
        return cls(battle.phase, battle.turn, tuple(asked))

    def parties(self) -> Sequence[Party]:
        return self.asked

    def whole(self) -> TurnNumber:
        return TurnNumber(self.turn)

    async def play(self, table: Table) -> Sequel:
        kind = {Phase.OPENING: WriteOrders, Phase.MARKERS: PlaceMarkers, Phase.PLAY: EndTurn}
        await table.ask_sealed(self.phase, {p: kind[self.phase](p, self.turn) for p in self.asked})
        return NextPhase()


class Begin(Procedure, stored_as="orders.Begin"):
    sides: tuple[Party, ...]
    house: HouseRules
    seats: dict[Party, tuple[Party, ...]] = field(default_factory=dict)
    """Each side's players."""

    def parties(self) -> Sequence[Party]:
        return self.sides

    async def play(self, table: Table) -> Sequel:
        return Opened(self.sides, self.house, self.seats)


class Opened(Sequel):
    sides: tuple[Party, ...]
    house: HouseRules
    seats: dict[Party, tuple[Party, ...]]

    async def follow(self, table: Interval, state: Battle) -> tuple[Battle, Procedure]:
        if state.phase is not Phase.MUSTER:
            raise Illegal(OrdersFault.OVERTAKEN)
        if not all(state.army(side).units() for side in self.sides):
            raise Illegal(OrdersFault.NO_ARMY)
        table.tell(BattleBegun(self.house))
        battle = replace(state, phase=Phase.OPENING, house=self.house)
        for side, seats in self.seats.items() if self.house.blind else ():
            battle = battle.with_army(asking_all(battle.army(side), seats))
        return battle, PhaseWait.on(battle)


class NextPhase(Sequel):
    async def follow(self, table: Interval, state: Battle) -> tuple[Battle, Procedure]:
        battle = (
            reveal(table, state) if state.phase is Phase.MARKERS else await end_turn(table, state)
        )
        return battle, PhaseWait.on(battle)


def reveal(table: Interval, battle: Battle) -> Battle:
    turn, house = battle.turn, battle.house
    lines = in_order_of_play(
        line for army in battle.armies.values() for line in lines_of(army, turn)
    )
    shown = () if house.blind else in_public(lines, with_morale=house.open_morale)
    tests_due = not house.blind and any(line.contradiction and not line.hidden for line in lines)
    table.tell(Revealed(turn, shown, house.blind, tests_due=tests_due))
    table.tell(Revealed(turn, lines, private=True), UMPIRES)
    for holder in dict.fromkeys(line.holder for line in lines):
        assert holder
        own = tuple(line for line in lines if line.holder == holder)
        table.tell(Revealed(turn, own, private=True), holder)
    for army in battle.armies.values():
        battle = battle.with_army(_marched(army, turn))
    return replace(battle, phase=Phase.PLAY, revealed=lines)


def _marched(army: Army, turn: int) -> Army:
    """Take up the revealed markers, and apply their effects. The umpire records the rest."""
    # A destroyed unit that is restored later must not bring an old marker back with it.
    marked = [unit for unit, post in army.posts.items() if post.mark or post.last_mark]
    posts = {unit: replace(army.post(unit), mark=None, last_mark=None) for unit in marked}
    testing = contradicted_tasks(army, army.units(), turn)
    for unit in army.units():
        post, does = army.post(unit), doing(army, unit, turn)
        posts[unit] = replace(
            post,
            mark=None,
            last_mark=post.mark if post.mark and post.mark.marker is does else None,
            moved_in=turn if does.moves else post.moved_in,
            fatigue=max(post.fatigue - (does is Doing.REST), 0),
            formation=intent_of(army, unit, turn).formation
            if does is Doing.FORM
            else post.formation,
            morale_test=MoraleTest(turn) if unit in testing else post.morale_test,
        )
    return army.with_posts(posts)


async def end_turn(table: Interval, battle: Battle) -> Battle:
    for army in battle.armies.values():
        settled = await Arrivals(table, army, battle.house, battle.turn).settle()
        battle = battle.with_army(settled)
    letters = ending_now(battle.correspondence, battle.armies, battle.turn)
    for event, reader in news_of(letters):
        table.tell(event, reader)
    battle = replace(battle, correspondence=battle.correspondence.amending(*letters))
    house = table.house or battle.house
    return replace(battle, house=house, phase=Phase.MARKERS, turn=battle.turn + 1, revealed=())
