"""The end of a turn for one army's orders: aides arrive, units test, alternatives fire."""

from collections import defaultdict
from dataclasses import replace

from rules.dice.notation import MAX_DICE
from rules.dice.pool import Pool
from rules.orders.dispatches.sending import pass_on
from rules.orders.house import HouseRules, OrderTest
from rules.orders.model.army import Army
from rules.orders.model.dispatch import Dispatch, Happening, Mention, Stage
from rules.orders.model.orders import Task
from rules.orders.model.post import InForce
from rules.table import Interval


def is_due(dispatch: Dispatch, turn: int) -> bool:
    return dispatch.stage is Stage.RIDING and dispatch.due <= turn and not dispatch.doom


def waiting_on_test(army: Army, dispatch: Dispatch) -> list[int]:
    return [t for t in dispatch.targets if army.post(t).pending == dispatch.key and army.has(t)]


def units_to_test(army: Army, turn: int) -> list[int]:
    """The units that an order reaches this turn, or that have yet to pass an earlier test."""
    due = (each for each in army.dispatches.values() if is_due(each, turn) and not each.via)
    reached = {target for each in due for target in each.targets}
    return [unit for unit in army.units() if unit in reached or army.post(unit).pending]


def is_tested(house: HouseRules, *, by_general: bool) -> bool:
    return house.test is OrderTest.EVERY_RELAY if by_general else house.test is not OrderTest.NONE


def _is_for_general(dispatch: Dispatch) -> bool:
    return dispatch.order.instruction.task is Task.STRATEGY


_Test = tuple[tuple[int, int], int]
"""A packet, and who tests for it. A general rolls once for all that one aide brings."""


class Arrivals:
    def __init__(self, table: Interval, army: Army, house: HouseRules, turn: int) -> None:
        self.table, self.army, self.house, self.turn = table, army, house, turn
        self._written = {key: index for index, key in enumerate(army.dispatches)}
        self._dice: dict[_Test, int] = {}

    async def settle(self) -> Army:
        for dispatch in self._dispatches():
            self._ride(dispatch)
        for dispatch in self._dispatches():
            self._lapse(dispatch)
        await self._roll()
        for dispatch in self._dispatches():
            self._relay(dispatch)
            self._obey(dispatch)
        for dispatch in self._dispatches():
            self._switch(dispatch)
        return self.army

    def _dispatches(self) -> list[Dispatch]:
        return list(self.army.dispatches.values())

    def _note(
        self, key: str, what: Happening, places: list[int], dice: tuple[int, ...] = ()
    ) -> None:
        if places:
            mention = Mention(what, self.turn, tuple(places), dice)
            self.army = self.army.filing(self.army.dispatches[key].noting(mention))

    def _ride(self, dispatch: Dispatch) -> None:
        if dispatch.doom:
            ended = Mention(Happening[dispatch.doom.name], self.turn)
            self.army = self.army.filing(dispatch.noting(ended, stage=dispatch.doom, doom=None))
        elif is_due(dispatch, self.turn) and not dispatch.via:
            self._deliver(dispatch)

    async def _roll(self) -> None:
        """Roll the dice for all of this turn's order tests at once.

        It rolls even with nobody to test, since a player can count the hidden rolls by making one.
        """
        if self.turn == 0 or self.house.test in (OrderTest.NONE, OrderTest.UMPIRE):
            return
        tests = dict.fromkeys(
            (each.packet, place) for each in self._dispatches() for place in self._testers(each)
        )
        needed, side = max(len(tests), 1), self.army.side
        faces: list[int] = []
        for first in range(0, needed, MAX_DICE):
            key, pool = f"turn{self.turn}/{side}/tests/{first}", Pool(min(needed - first, MAX_DICE))
            faces += (await self.table.roll_hidden(key, pool, side)).faces
        self._dice = dict(zip(tests, faces, strict=False))

    def _testers(self, dispatch: Dispatch) -> list[int]:
        if is_due(dispatch, self.turn):
            return [dispatch.via[0]] if is_tested(self.house, by_general=True) else []
        tested = is_tested(self.house, by_general=_is_for_general(dispatch))
        return waiting_on_test(self.army, dispatch) if tested else []

    def _relay(self, dispatch: Dispatch) -> None:
        if is_due(dispatch, self.turn):
            self._reach_general(dispatch)
        dispatch = self.army.dispatches[dispatch.key]
        if dispatch.stage is Stage.WITH_GENERAL and not self._waits_for_player(dispatch):
            self.army = pass_on(self.army, self.house, dispatch, self.turn + 1, ())

    def _waits_for_player(self, dispatch: Dispatch) -> bool:
        return dispatch.via[0] in self.army.players

    def _reach_general(self, dispatch: Dispatch) -> None:
        general = [dispatch.via[0]]
        if not any(
            m.what is Happening.ARRIVED and [*m.places] == general for m in dispatch.history
        ):
            self._note(dispatch.key, Happening.ARRIVED, general)
        if self._test(dispatch, general, by_general=True):
            noted = self.army.dispatches[dispatch.key]
            self.army = self.army.filing(replace(noted, stage=Stage.WITH_GENERAL))

    def _deliver(self, dispatch: Dispatch) -> None:
        self.army = army = self.army.filing(replace(dispatch, stage=Stage.DELIVERED))
        order, key = dispatch.order, dispatch.key
        present = [t for t in dispatch.targets if army.has(t) and order.suits(army.roster[t].arm)]
        self._note(key, Happening.ARRIVED, present)
        overtaken: dict[str, list[int]] = defaultdict(list)
        takers = []
        for target in present:
            post = army.post(target)
            rivals = filter(None, (post.pending, post.order.dispatch if post.order else None))
            if any(self._precedence(rival) > self._precedence(key) for rival in rivals):
                overtaken[key].append(target)
                continue
            if post.pending:
                overtaken[post.pending].append(target)
            takers.append(target)
        self.army = self.army.posting(takers, pending=key)
        for loser, targets in overtaken.items():
            self._note(loser, Happening.OVERTAKEN, targets)

    def _precedence(self, key: str) -> tuple[int, int, int]:
        """Rank rival orders: the one written in a later turn wins, then the senior sender's."""
        dispatch = self.army.dispatches[key]
        juniority = len(self.army.roster.generals_above(dispatch.sender))
        return dispatch.written, -juniority, self._written[key]

    def _lapse(self, dispatch: Dispatch) -> None:
        """End a spoken order whose speaker has left or died. Its units resume their written one."""
        gone = dispatch.speaker_left or self.army.has_died_since(dispatch.sender, dispatch.written)
        if dispatch.on_paper or not gone:
            return
        untested = waiting_on_test(self.army, dispatch)
        posts = {target: self.army.post(target) for target in dispatch.targets}
        reverted = {
            target: replace(post, order=post.fallback, fallback=None)
            for target, post in posts.items()
            if post.order and post.order.dispatch == dispatch.key
        }
        self.army = self.army.with_posts(reverted).posting(untested, pending=None)
        self._note(dispatch.key, Happening.LAPSED, [*untested, *reverted])

    def _obey(self, dispatch: Dispatch) -> None:
        waiting = waiting_on_test(self.army, dispatch)
        if not waiting:
            return
        passed = self._test(dispatch, waiting, by_general=_is_for_general(dispatch))
        army, posts = self.army, {}
        for target in passed:
            post, new = army.post(target), InForce(dispatch.key, since=self.turn + 1)
            was_spoken = post.order and not army.dispatches[post.order.dispatch].on_paper
            last_written = post.fallback if was_spoken else post.order
            fallback = None if dispatch.on_paper else last_written
            posts[target] = replace(post, order=new, fallback=fallback, pending=None)
        self.army = army.with_posts(posts)
        self._note(dispatch.key, Happening.ACTIVE, passed)

    def _test(self, dispatch: Dispatch, places: list[int], *, by_general: bool) -> list[int]:
        """Take the order test for these members, note the results, and return those who pass."""
        army, dice = self.army, {}
        if not is_tested(self.house, by_general=by_general):
            return places
        if self.house.test is OrderTest.UMPIRE:
            passed = [place for place in places if army.post(place).fails_in != self.turn]
        else:
            dice = {place: self._dice[dispatch.packet, place] for place in places}
            rating = army.rating(dispatch.last_sender)
            passed = [place for place, die in dice.items() if self.house.passes(die, rating)]
        succeeded = set(passed)
        failed = [place for place in places if place not in succeeded]
        for what, group in ((Happening.PASSED, passed), (Happening.FAILED, failed)):
            self._note(dispatch.key, what, group, tuple(dice[p] for p in group if dice))
        return passed

    def _switch(self, dispatch: Dispatch) -> None:
        alternative = dispatch.order.alternative
        if alternative is None:
            return
        army, obeying, posts = self.army, self.army.obeying(dispatch), {}
        for place in obeying:
            post = army.post(place)
            assert post.order
            turns_run = self.turn - post.order.since + 1
            if turns_run > 0 and (dispatch.granted or 0 < alternative.turns <= turns_run):
                posts[place] = replace(post, order=replace(post.order, switched=True))
        self.army = army.with_posts(posts).filing(replace(dispatch, claimed=False, granted=False))
        self._note(dispatch.key, Happening.SWITCHED, list(posts))
        if dispatch.claimed and not dispatch.granted:
            self._note(dispatch.key, Happening.CLAIM_REFUSED, obeying)
