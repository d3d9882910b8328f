"""One side's army: who is in it, who commands whom, and every order."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Any

from rules.orders.faults import OrdersFault
from rules.orders.house import USUAL_RATING
from rules.orders.model.dispatch import Dispatch, Stage
from rules.orders.model.orders import Instruction, Task
from rules.orders.model.post import Post
from rules.orders.model.roster import ARMY, GUNS, Roster
from rules.refusals import Illegal
from rules.table import Party
from rules.value import Value
from rules.view import Viewer

_BLANK = Post()


class Death(Value, stored_as="orders.Death"):
    general: int
    turn: int
    commander: str
    rating: int | None
    """His name and rating in the roster. A later import that changes either names his successor."""
    succeeded: bool = False
    """Whether the umpire has given his command since."""


class Army(Value, stored_as="orders.Army"):
    side: Party
    roster: Roster = Roster()
    commands: dict[int, Party] = field(default_factory=dict)
    """The generals that have been given to a seat."""
    posts: dict[int, Post] = field(default_factory=dict)
    """The state of each member, by place. Read it with `post`, as a blank one may be missing."""
    dispatches: dict[str, Dispatch] = field(default_factory=dict)
    """By key, in the order written. Spent ones leave for the game's archive."""
    deaths: tuple[Death, ...] = ()
    """The generals killed, in the order recorded. The whole side knows of them."""
    still_asked: tuple[Party, ...] = ()
    """Who is waited for in a blind game, whether or not he has a command."""

    def post(self, place: int) -> Post:
        return self.posts.get(place, _BLANK)

    def present(self, place: int) -> int:
        """Return a place from a button, unless a rollback or a new import has removed it."""
        if not 0 <= place < len(self.roster.members) or self.roster[place].gone:
            raise Illegal(OrdersFault.OVERTAKEN)
        return place

    def dispatch(self, key: str) -> Dispatch:
        if key not in self.dispatches:
            raise Illegal(OrdersFault.OVERTAKEN)
        return self.dispatches[key]

    def with_posts(self, posts: Mapping[int, Post]) -> "Army":
        return replace(self, posts={**self.posts, **posts}) if posts else self

    def posting(self, places: Iterable[int], **changes: Any) -> "Army":
        """The army with the same changes made to the state of each of these members."""
        return self.with_posts({place: replace(self.post(place), **changes) for place in places})

    def filing(self, dispatch: Dispatch) -> "Army":
        """The army with this dispatch added, or in place of its earlier version."""
        return replace(self, dispatches=self.dispatches | {dispatch.key: dispatch})

    def carried_with(self, dispatch: Dispatch) -> list[Dispatch]:
        """This dispatch and the others that share its aide."""
        return [each for each in self.dispatches.values() if each.aide == dispatch.aide]

    def spent_dispatches(self, turn: int) -> list[Dispatch]:
        """Those that nobody follows or carries, and of which last turn brought no news.

        Each general's latest is left, since his next takes its number from it.
        """
        latest = {each.sender: each.key for each in self.dispatches.values()}
        over = [
            each
            for each in self.dispatches.values()
            if each.stage not in (Stage.RIDING, Stage.WITH_GENERAL)
            and each.history[-1].turn < turn - 1
            and latest[each.sender] != each.key
        ]
        posts = self.posts.values() if over else ()
        followed = {each.dispatch for p in posts for each in (p.order, p.fallback) if each}
        needed = followed | {post.pending for post in posts}
        return [each for each in over if each.key not in needed]

    @cached_property
    def players(self) -> dict[int, Party]:
        """Who plays each general. The whole side shares the top one until he is given to a seat.

        A dead general has no player, so that his command passes up, unless nobody is above him.
        """
        passed_up = set(filter(self._has_superior, self.vacant))
        return {
            general: party for general, party in self._given.items() if general not in passed_up
        }

    @cached_property
    def _given(self) -> dict[int, Party]:
        return {ARMY: self.side} | self.commands

    def _has_superior(self, general: int) -> bool:
        """Whether a general above him is played by someone who is asked for markers."""
        asked = self.commanders()
        return any(self._given.get(each) in asked for each in self.roster.above(general))

    @cached_property
    def vacant(self) -> list[int]:
        """The dead generals whose commands the umpire has yet to give."""
        dead = (death.general for death in self.deaths if not death.succeeded)
        return [each for each in dead if self.has(each) and self.roster[each].is_general]

    def death_of(self, general: int) -> Death | None:
        """The latest at the head of this body."""
        return next((each for each in reversed(self.deaths) if each.general == general), None)

    def has_died_since(self, general: int, turn: int) -> bool:
        death = self.death_of(general)
        return death is not None and death.turn >= turn

    def played_by(self, viewer: Viewer) -> frozenset[Party]:
        """The parties as whom someone may write. A neutral umpire may as any, for an absentee."""
        return frozenset(self.players.values()) if viewer.sees_all else viewer.parties

    def holder(self, place: int) -> Party:
        """Who commands a member: the player of the nearest general at or above it."""
        return self._nearest(self.players, place)

    def _nearest(self, players: Mapping[int, Party], place: int) -> Party:
        chain = (place, *self.roster.above(place))
        return next(players[each] for each in chain if each in players)

    def units(self, place: int = ARMY, held_by: Collection[Party] | None = None) -> list[int]:
        """The units at or under a place that are not destroyed, and are held by these parties."""
        return [
            unit
            for unit in self.roster.units(place)
            if not self.post(unit).destroyed and (held_by is None or self.holder(unit) in held_by)
        ]

    def commanders(self) -> list[Party]:
        """The parties with a command. No loss or death changes the list, as all can see it."""
        holders = (self._nearest(self._given, unit) for unit in self.roster.units())
        return list(dict.fromkeys([*self.still_asked, *holders, *self.commands.values()]))

    def rating(self, general: int) -> int:
        """A general's rating. A vacant command has the one above it, and a successor the usual."""
        member, death = self.roster[general], self.death_of(general)
        if general in self.vacant:
            above = self.roster.generals_above(general)
            return self.rating(above[0]) if above else USUAL_RATING
        outlived = death and (death.commander, death.rating) == (member.commander, member.rating)
        return USUAL_RATING if outlived or member.rating is None else member.rating

    def instruction(self, place: int) -> Instruction | None:
        """What it is to do now. With no order a unit holds, and a battery supports its parent."""
        member, in_force = self.roster[place], self.post(place).order
        if in_force:
            order = self.dispatches[in_force.dispatch].order
            second = order.alternative if in_force.switched else None
            return (second or order).instruction
        if member.arm in GUNS and member.parent is not None:
            return Instruction(Task.FIRE_SUPPORT, (self.roster[member.parent].name,))
        return Instruction(Task.HOLD) if member.arm else None

    def obeying(self, dispatch: Dispatch) -> list[int]:
        """The targets that now follow a dispatch, and have not gone over to its alternative."""
        orders = {place: self.post(place).order for place in dispatch.targets}
        return [
            place
            for place, order in orders.items()
            if order and order.dispatch == dispatch.key and not order.switched and self.has(place)
        ]

    def has(self, place: int) -> bool:
        """Whether a member is still in the army, and not destroyed."""
        return not (self.roster[place].gone or self.post(place).destroyed)
