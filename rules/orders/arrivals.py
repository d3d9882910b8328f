"""The end of a turn for one army's orders: aides arrive, units test, alternatives fire."""

from dataclasses import replace

from rules.dice.pool import Pool
from rules.orders.army import Army
from rules.orders.dispatch import Dispatch, Happening, Mention, Stage
from rules.orders.house import HouseRules, OrderTest
from rules.orders.orders import Task
from rules.orders.post import InForce
from rules.orders.sending import pass_on, targets_of
from rules.table import Table


def is_due(dispatch: Dispatch, turn: int) -> bool:
    return dispatch.stage is Stage.RIDING and dispatch.due <= turn and not dispatch.doom


def waiting_on_test(army: Army, dispatch: Dispatch) -> list[int]:
    return [t for t in dispatch.targets if army.post(t).pending == dispatch.key and army.has(t)]


def is_tested(house: HouseRules, *, by_general: bool) -> bool:
    return house.test is OrderTest.EVERY_RELAY if by_general else house.test is not OrderTest.NONE


class Arrivals:
    def __init__(self, table: Table, army: Army, house: HouseRules, turn: int) -> None:
        self.table, self.army, self.house, self.turn = table, army, house, turn
        self._written = {key: index for index, key in enumerate(army.dispatches)}

    async def settle(self) -> Army:
        for dispatch in self._dispatches():
            await self._ride(dispatch)
        for dispatch in self._dispatches():
            self._lapse(dispatch)
        for dispatch in self._dispatches():
            await self._obey(dispatch)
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

    async def _ride(self, dispatch: Dispatch) -> None:
        if dispatch.doom:
            ended = Mention(Happening[dispatch.doom.name], self.turn)
            self.army = self.army.filing(dispatch.noting(ended, stage=dispatch.doom, doom=None))
        elif is_due(dispatch, self.turn) and dispatch.via:
            await self._reach_general(dispatch)
        elif is_due(dispatch, self.turn):
            self._deliver(dispatch)
        dispatch = self.army.dispatches[dispatch.key]
        if dispatch.stage is Stage.WITH_GENERAL and not self._waits_for_player(dispatch):
            self.army = pass_on(self.army, self.house, dispatch, self.turn + 1, ())

    def _waits_for_player(self, dispatch: Dispatch) -> bool:
        return dispatch.via[0] in self.army.players

    async def _reach_general(self, dispatch: Dispatch) -> None:
        general = [dispatch.via[0]]
        if not any(
            m.what is Happening.ARRIVED and [*m.places] == general for m in dispatch.history
        ):
            self._note(dispatch.key, Happening.ARRIVED, general)
        if await self._test(dispatch, general, by_general=True):
            noted = self.army.dispatches[dispatch.key]
            self.army = self.army.filing(replace(noted, stage=Stage.WITH_GENERAL))

    def _deliver(self, dispatch: Dispatch) -> None:
        self.army = army = self.army.filing(replace(dispatch, stage=Stage.DELIVERED))
        task, key = dispatch.order.instruction.task, dispatch.key
        present = [t for t in dispatch.targets if army.has(t) and targets_of(army, t, task)]
        self._note(key, Happening.ARRIVED, present)
        for target in present:
            post = self.army.post(target)
            rivals = filter(None, (post.pending, post.order.dispatch if post.order else None))
            if any(self._precedence(rival) > self._precedence(key) for rival in rivals):
                self._note(key, Happening.OVERTAKEN, [target])
                continue
            if post.pending:
                self._note(post.pending, Happening.OVERTAKEN, [target])
            self.army = self.army.posting([target], pending=key)

    def _precedence(self, key: str) -> tuple[int, int, int]:
        """The later written, then the senior sender."""
        dispatch = self.army.dispatches[key]
        juniority = len(self.army.roster.generals_above(dispatch.sender))
        return dispatch.written, -juniority, self._written[key]

    def _lapse(self, dispatch: Dispatch) -> None:
        """A spoken order goes with its speaker."""
        if dispatch.on_paper or not dispatch.speaker_left:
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

    async def _obey(self, dispatch: Dispatch) -> None:
        waiting = waiting_on_test(self.army, dispatch)
        if not waiting:
            return
        by_general = dispatch.order.instruction.task is Task.STRATEGY
        passed = await self._test(dispatch, waiting, by_general=by_general)
        army, posts = self.army, {}
        for target in passed:
            post, new = army.post(target), InForce(dispatch.key, since=self.turn + 1)
            was_spoken = post.order and not army.dispatches[post.order.dispatch].on_paper
            fallback = post.fallback if was_spoken else post.order
            posts[target] = replace(post, order=new, fallback=fallback, pending=None)
        self.army = army.with_posts(posts)
        self._note(dispatch.key, Happening.ACTIVE, passed)

    async def _test(self, dispatch: Dispatch, places: list[int], *, by_general: bool) -> list[int]:
        """Returns those who pass."""
        army, dice = self.army, {}
        if not is_tested(self.house, by_general=by_general):
            return places
        if self.house.test is OrderTest.UMPIRE:
            passed = [place for place in places if army.post(place).fails_in != self.turn]
        else:
            key = f"turn{self.turn}/{army.side}/test/{dispatch.key}"
            roll = await self.table.roll(key, Pool(len(places)), army.side, hidden=True)
            dice = dict(zip(places, roll.faces, strict=True))
            rating = army.rating(dispatch.sender)
            passed = [place for place, die in dice.items() if self.house.passes(die, rating)]
        failed = [place for place in places if place not in passed]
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
