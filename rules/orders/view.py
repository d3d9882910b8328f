"""What each viewer may know of a battle."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from enum import StrEnum, auto

from rules.orders.dispatches.knowledge import known_history
from rules.orders.dispatches.sending import may_pass_on
from rules.orders.house import HouseRules
from rules.orders.model.army import Army
from rules.orders.model.correspondence import Correspondence, UmpireReport
from rules.orders.model.dispatch import Dispatch, Happening, Mention, Stage
from rules.orders.model.post import Post
from rules.orders.model.roster import ARMY
from rules.orders.reveal import Line
from rules.table import Party
from rules.value import Value
from rules.view import View, Viewer


class Phase(StrEnum):
    MUSTER = auto()
    OPENING = auto()
    MARKERS = auto()
    PLAY = auto()
    """From the reveal to the end of the turn."""


def last_revealed(turn: int, phase: Phase) -> int:
    """The latest turn whose markers have been revealed, or 0."""
    return turn if phase is Phase.PLAY else max(turn - 1, 0)


class Captured(Value):
    """An enemy's dispatch, as its captor reads it."""

    dispatch: Dispatch
    labels: dict[int, str]
    """The bare names of its sender and its targets, by place. An army's may be empty."""
    turn: int


class ArmyView(View):
    """One side's army as one viewer may know it, and the dispatches that it has captured."""

    army: Army
    """The army, with only the units' states and the dispatches that the viewer may know of."""
    viewer: Viewer
    captured: tuple[Captured, ...]

    def holds(self, place: int) -> bool:
        return self.viewer.sees_all or self.army.holder(place) in self.viewer.parties

    def within_reach(self) -> list[int]:
        """The members whom the viewer may order or ask about: all under a general of his."""
        viewer, roster = self.viewer, self.army.roster
        tops = (
            g
            for g, party in self.army.players.items()
            if viewer.sees_all or party in viewer.parties
        )
        reached = {place for top in tops for place in roster.under(top)}
        return [place for place in roster.under() if place in reached]

    def may_change(self, phase: Phase) -> bool:
        """Whether the viewer may change the roster and give out commands.

        The commander-in-chief may only until the battle begins, or he could raise troops or read a
        comrade's orders.
        """
        return self.viewer.sees_all or (phase is Phase.MUSTER and self.holds(ARMY))

    def narrowed(self, parties: frozenset[Party], *, blind: bool) -> "ArmyView":
        """The view of these parties alone. It is also how an umpire sees an absentee's panel."""
        viewer, players = Viewer(parties), set(self.army.players.values())
        if not self.viewer.sees_all and players & self.viewer.parties == players & parties:
            return replace(self, viewer=viewer)  # It holds only what they know already.
        captured = tuple(map(_as_read_by_captor, self.captured))
        return ArmyView(_known(self.army, viewer, blind), viewer, captured)


class BattleView(View):
    house: HouseRules
    phase: Phase
    turn: int
    armies: dict[Party, ArmyView]
    """Only the sides that the viewer may look into."""
    revealed: tuple[Line, ...]
    """This turn's markers of the units that he holds, once they have been revealed."""
    correspondence: Correspondence
    """The letters, reports and enquiries that he knows of."""

    @property
    def last_revealed(self) -> int:
        return last_revealed(self.turn, self.phase)

    def latest_reports(self) -> list[UmpireReport]:
        """Those that he knows of from the last reveal on, oldest first."""
        reports = self.correspondence.reports.values()
        return [each for each in reports if each.about == self.last_revealed]

    def house_in_force(self) -> HouseRules | None:
        return None if self.phase is Phase.MUSTER else self.house


def army_view(
    armies: Mapping[Party, Army], side: Party, viewer: Viewer, *, blind: bool
) -> ArmyView:
    captured = [each for enemy in armies.values() if enemy.side != side for each in _lost_by(enemy)]
    captured.sort(key=lambda each: each.turn)  # A button holds a place in this list.
    if viewer.sees_all:
        return ArmyView(armies[side], viewer, tuple(captured))
    known = _known(armies[side], viewer, blind)
    return ArmyView(known, viewer, tuple(map(_as_read_by_captor, captured)))


def _lost_by(army: Army) -> list[Captured]:
    """Its captured dispatches, with bare names: `1/44 (Morel)` would betray a second 1/44."""
    taken = [each for each in army.dispatches.values() if each.stage is Stage.CAPTURED]
    return [
        Captured(
            each,
            {place: army.roster[place].name for place in (each.sender, *each.targets)},
            next(m.turn for m in each.history if m.what is Happening.CAPTURED),
        )
        for each in taken
    ]


def _as_read_by_captor(captured: Captured) -> Captured:
    """Keep only what is written on a dispatch. Its number and places would tell the army's size."""
    old = captured.dispatch
    places = (old.sender, *old.targets)
    paper = Dispatch(0, 0, old.order, tuple(range(1, len(places))), 0, old.carriage)
    return Captured(paper, dict(enumerate(map(captured.labels.__getitem__, places))), captured.turn)


def _known(army: Army, viewer: Viewer, blind: bool) -> Army:
    parties = viewer.parties
    posts = {
        place: replace(post, pending=None, fails_in=0) if post.pending or post.fails_in else post
        for place, post in army.posts.items()
        if army.holder(place) in parties
    }
    dispatches = {
        key: _without_secrets(army, dispatch, history, parties, blind)
        for key, dispatch in army.dispatches.items()
        if (history := known_history(army, dispatch, parties, blind=blind))
    }
    blank = Post()
    posts = {place: post for place, post in posts.items() if post != blank}
    return replace(army, posts=posts, dispatches=dispatches)


def _without_secrets(
    army: Army, dispatch: Dispatch, history: list[Mention], parties: Collection[Party], blind: bool
) -> Dispatch:
    """Hide the umpire's pending rulings on a dispatch and, in a blind game, where its aide is."""
    known = dispatch
    if known.doom or known.granted or known.history != tuple(history):  # Most hide nothing.
        known = replace(dispatch, history=tuple(history), doom=None, granted=False)
    if not blind or may_pass_on(army, parties, dispatch):
        return known
    claimed = dispatch.claimed and any(m.what is Happening.CLAIMED for m in history)
    return replace(known, stage=Stage.RIDING, due=0, via=(), legs=(), claimed=claimed)
