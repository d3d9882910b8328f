"""The commands of a battle of orders. Every marker, order and ruling is checked here first."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from rules.command import Applied, Command
from rules.names import fold
from rules.orders import markers, muster, succession, umpiring
from rules.orders.battle import Battle
from rules.orders.dispatches import sending
from rules.orders.dispatches.opening import opening_news
from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.model.dispatch import Carriage, Dispatch, Stage
from rules.orders.model.orders import Order
from rules.orders.model.post import Doing, Intent
from rules.orders.model.roster import ARMY, Formation, Level, Member, Roster
from rules.orders.turn import PlaceMarkers
from rules.orders.typed_line import Selection
from rules.orders.view import ArmyView
from rules.refusals import Illegal
from rules.table import Event, Party
from rules.view import Context, Viewer

MAX_MEMBERS = 10_000


class ArmyCommand(Command):
    """A change to one side's army, by one of its players or by a neutral umpire."""

    side: Party

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        if not (by.sees_all or self.side in by.parties):
            raise Illegal(OrdersFault.NOT_YOUR_SIDE)
        before = state.army(self.side)
        army, receipt = self.change(state, before, by)
        new_members = range(len(before.roster.members), len(army.roster.members))
        made = [*list(army.dispatches)[len(before.dispatches) :], *map(str, new_members[-1:])]
        players = self.players_served(before, army) if by.sees_all else []
        return Applied(
            state.with_army(army),
            told=self.told(before, army),
            on_behalf_of=tuple(dict.fromkeys(players)),
            made=" ".join(made),
            receipt=receipt,
        )

    def scope(self) -> str:
        return self.side

    def period(self, state: Battle) -> str:
        return str(state.turn)

    def told(self, before: Army, after: Army) -> tuple[tuple[Event, Party], ...]:
        """What it tells, and to whom."""
        return ()

    def players_served(self, before: Army, after: Army) -> list[Party]:
        """The players whose own work this is, for when an umpire does it."""
        return []

    @abstractmethod
    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, object]:
        """Return the army as it then is, and the receipt."""


class StaffWork(ArmyCommand):
    """A change to who is in the army or commands it. `ArmyView.may_change` says who may."""

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        if not ArmyView(state.army(self.side), by, ()).may_change(state.phase):
            raise Illegal(OrdersFault.NOT_STAFF)
        applied = super().apply(state, by, context)
        assert isinstance(applied.state, Battle)
        named = _named(applied.state.army(self.side), context.sides[self.side])
        return replace(applied, state=applied.state.with_army(named))


def _named(army: Army, name: str) -> Army:
    """Give an army its side's name, if it has none of its own."""
    top, *rest = army.roster.members
    members = (replace(top, name=top.name or name), *rest)
    return replace(army, roster=replace(army.roster, members=members))


class AdoptArmy(StaffWork, stored_as="orders.AdoptArmy"):
    roster: Roster

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        return muster.muster(army, self.roster).army, None


class Enlist(StaffWork, stored_as="orders.Enlist"):
    member: Member

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        member, levels = self.member, list(Level)
        above = army.roster[member.parent or ARMY].level
        if not fold(member.name):
            raise Illegal(OrdersFault.NAMELESS)
        if member.level and above and levels.index(member.level) <= levels.index(above):
            raise Illegal(OrdersFault.WRONG_LEVEL)
        if len(army.roster.members) > MAX_MEMBERS:
            raise Illegal(OrdersFault.TOO_LARGE, limit=MAX_MEMBERS)
        return muster.enlist(army, member), None


class GiveCommand(StaffWork, stored_as="orders.GiveCommand"):
    general: int
    seat: Party

    def told(self, before: Army, after: Army) -> tuple[tuple[Event, Party], ...]:
        return succession.news(before, after, self.general)

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        return muster.give_command(battle, army, self.general, self.seat), None


class SendsDispatches(ArmyCommand):
    """A command whose receipt is the new dispatches that it has sent."""

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        applied = super().apply(state, by, context)
        return replace(applied, told=tuple(opening_news(state.army(self.side), applied.receipt)))

    def players_served(self, before: Army, after: Army) -> list[Party]:
        new = list(after.dispatches.values())[len(before.dispatches) :]
        return [after.holder(dispatch.sender) for dispatch in new]


class SendOrder(SendsDispatches, stored_as="orders.SendOrder"):
    """Write an order and send it. Its receipt is the dispatches as they set out."""

    place: int
    order: Order
    carriage: Carriage
    paces: tuple[int, ...] = ()

    def written(self, army: Army, by: Viewer, turn: int) -> list[Dispatch]:
        """The dispatches that it would make. A preview calls this with the army of a view."""
        if (self.carriage is Carriage.OPENING) != (turn == 0):
            raise Illegal(OrdersFault.OVERTAKEN)
        place = army.present(self.place)
        return sending.write(army, army.played_by(by), place, self.order, turn, self.carriage)

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, list[Dispatch]]:
        written = self.written(army, by, battle.turn)
        army = sending.send(army, battle.house, written, self.paces)
        return army, [army.dispatches[each.key] for each in written]


class DispatchAct(StrEnum):
    PASS_ON = "pass"
    WRITE_DOWN = "write"
    LEAVE = "leave"
    CLAIM = "claim"


class ActOnDispatch(ArmyCommand, stored_as="orders.ActOnDispatch"):
    key: str
    act: DispatchAct
    paces: tuple[int, ...] = ()

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        dispatch, turn = army.dispatch(self.key), battle.turn
        match self.act:
            case DispatchAct.PASS_ON if sending.may_pass_on(army, army.played_by(by), dispatch):
                return sending.pass_on(army, battle.house, dispatch, turn, self.paces), None
            case DispatchAct.WRITE_DOWN if sending.is_speaking(army, army.played_by(by), dispatch):
                return sending.write_down(army, dispatch, turn), None
            case DispatchAct.LEAVE if sending.is_speaking(army, army.played_by(by), dispatch):
                return sending.leave(army, dispatch), None
            case DispatchAct.CLAIM if sending.may_claim(army, army.played_by(by), dispatch):
                return sending.claim(army, dispatch, turn), None
        raise Illegal(OrdersFault.OVERTAKEN)

    def players_served(self, before: Army, after: Army) -> list[Party]:
        dispatch = before.dispatch(self.key)
        if self.act is DispatchAct.CLAIM:
            return list(map(before.holder, before.obeying(dispatch)))
        passes = self.act is DispatchAct.PASS_ON
        return [before.holder(dispatch.via[0] if passes else dispatch.sender)]


class MarkerCommand(ArmyCommand):
    """A change to one party's markers. Its receipt says why any unit refused its marker.

    The engine runs it only while that party's `PlaceMarkers` is open and not locked. Units that he
    does not hold are ignored, and `markers.bar_to` judges each of the others.
    """

    party: Party
    """The party whose units are marked."""

    prepares = PlaceMarkers
    when_locked = OrdersFault.LOCKED

    def owner(self) -> Party:
        return self.party

    def _own(self, army: Army, units: Iterable[int]) -> list[int]:
        held = set(army.units(held_by=[self.party]))
        return [unit for unit in units if unit in held]


class StampMarkers(MarkerCommand, stored_as="orders.StampMarkers"):
    entries: tuple[tuple[Selection, Doing], ...]
    intents: tuple[Intent, ...] = ()
    """One for each entry, or none at all."""

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, markers.Refusals]:
        entries = [
            (
                replace(
                    each, named=self._own(army, each.named), grouped=self._own(army, each.grouped)
                ),
                marker,
            )
            for each, marker in self.entries
        ]
        return markers.stamp(army, battle.turn, entries, self.intents)


class AimMarkers(MarkerCommand, stored_as="orders.AimMarkers"):
    """Give markers that are already placed a target or destination."""

    units: tuple[int, ...]
    words: str

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, markers.Refusals]:
        return markers.aim(army, self._own(army, self.units), markers.tidied(self.words)), {}


class RepeatMarkers(MarkerCommand, stored_as="orders.RepeatMarkers"):
    units: tuple[int, ...]

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, markers.Refusals]:
        return markers.repeat(army, battle.turn, self._own(army, self.units))


class ClearMarkers(MarkerCommand, stored_as="orders.ClearMarkers"):
    units: tuple[int, ...]

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, markers.Refusals]:
        return army.posting(self._own(army, self.units), mark=None), {}


class Umpiring(ArmyCommand):
    """A command that only a neutral umpire may give."""

    when_stale = OrdersFault.OVERTAKEN

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        if not by.sees_all:
            raise Illegal(OrdersFault.NOT_UMPIRE)
        return super().apply(state, by, context)

    def edition(self, state: Battle) -> str:
        return str(state.turn)


class Recording(Umpiring):
    """News from the table."""

    def period(self, state: Battle) -> str:
        """Before the reveal, the same news would go on the last turn's record."""
        return f"{state.turn} {state.phase}"


class RecordNews(Recording, stored_as="orders.RecordNews"):
    entries: tuple[tuple[Selection, Formation | umpiring.Turnout], ...]

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        if not any(selection.units for selection, _news in self.entries):
            raise Illegal(OrdersFault.NONE_PICKED)
        for selection, news in self.entries:
            army = umpiring.record(battle, army, map(army.present, selection.units), news)
        return army, None


class RetimeAide(Umpiring, stored_as="orders.RetimeAide"):
    key: str
    due: int

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        return umpiring.retime(army, army.dispatch(self.key), battle.turn, self.due), None


class DoomAide(Umpiring, stored_as="orders.DoomAide"):
    key: str
    fate: Stage | None

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        return umpiring.doom(army, army.dispatch(self.key), self.fate), None


class JudgeEvents(Umpiring, stored_as="orders.JudgeEvents"):
    happened: dict[str, bool]
    """By dispatch, whether the event that sets off its alternative has come about."""

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        among = [army.dispatch(key).key for key in self.happened]
        return umpiring.grant(army, among, [key for key in among if self.happened[key]]), None
