"""Taking in an order of battle, and giving out its commands."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace

from rules.names import fold
from rules.orders import succession
from rules.orders.battle import Battle
from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.model.post import Post
from rules.orders.model.roster import ARMY, Member, Roster
from rules.orders.view import Phase
from rules.refusals import Illegal
from rules.table import Party

MAX_DROPPED = 20_000


@dataclass(frozen=True)
class Mustered:
    """An army after an import, with the places that the import affected."""

    army: Army
    added: list[int]
    removed: list[int]
    changed: list[int]
    orders_dropped: list[int]
    """The units that lost their orders, because they are now of another arm."""


def muster(army: Army, new: Roster) -> Mustered:
    """Give an army a new roster. Members in both keep their places, orders and states.

    One that is dropped leaves its name and rank in its place, since the log, dispatches and old
    buttons name members by place.
    """
    old, places = army.roster, _same_members(army.roster, new)
    members = [replace(member, gone=True, extra={}) for member in old.members]
    for index in new.under():
        member = new[index]
        member = replace(member, parent=None if member.parent is None else places[member.parent])
        if index in places:
            members[places[index]] = member
        else:
            places[index] = len(members)
            members.append(member)
    if sum(member.gone for member in members) > MAX_DROPPED:
        raise Illegal(OrdersFault.TOO_MANY_DROPPED, limit=MAX_DROPPED)
    roster, before = Roster(tuple(members), new.columns), list(old.under())
    added = list(range(len(old.members), len(members)))
    changed = [p for p in before if p != ARMY and not roster[p].gone and roster[p] != old[p]]
    reformed = added + [p for p in changed if roster[p].formation != old[p].formation]
    commands = {p: seat for p, seat in army.commands.items() if _is_serving_general(roster[p])}
    posts = {p: post for p, post in army.posts.items() if not roster[p].gone or _has_orders(post)}
    army = replace(army, roster=roster, commands=commands, posts=posts)
    army = army.with_posts(
        {p: replace(army.post(p), formation=roster[p].formation) for p in reformed if roster[p].arm}
    )
    dropped = [place for place in changed if not _can_keep_orders(army, place)]
    army = army.posting(dropped, order=None, fallback=None, pending=None)
    return Mustered(army, added, [p for p in before if roster[p].gone], changed, dropped)


def _has_orders(post: Post) -> bool:
    return bool(post.order or post.fallback or post.pending)


def _is_serving_general(member: Member) -> bool:
    return member.is_general and not member.gone


def _can_keep_orders(army: Army, place: int) -> bool:
    post, arm = army.post(place), army.roster[place].arm
    keys = [each.dispatch for each in (post.order, post.fallback) if each]
    orders = [army.dispatches[key].order for key in filter(None, [*keys, post.pending])]
    return all(order.suits(arm) for order in orders)


def _same_members(old: Roster, new: Roster) -> dict[int, int]:
    """Match new places to old, by the whole chain of names or else by a name that is unique."""
    old_paths = {path: place for place, path in _paths(old).items()}
    same = {place: old_paths[path] for place, path in _paths(new).items() if path in old_paths}

    def unique(roster: Roster, taken: Iterable[int]) -> dict[Hashable, int]:
        left = set(roster.under()).difference(taken)
        return _alone(left, lambda place: (fold(roster[place].name), roster[place].arm is None))

    olds, news = unique(old, same.values()), unique(new, same)
    return same | {place: olds[name] for name, place in news.items() if name in olds}


def _paths(roster: Roster) -> dict[int, Hashable]:
    paths: dict[int, Hashable] = {ARMY: ()}
    seen: Counter[Hashable] = Counter()
    for place in list(roster.under())[1:]:
        member = roster[place]
        path = paths[member.parent or ARMY], fold(member.name), member.arm is None
        seen[path] += 1
        paths[place] = path, seen[path]
    return paths


def _alone(places: Iterable[int], key: Callable[[int], Hashable]) -> dict[Hashable, int]:
    groups = defaultdict(list)
    for place in places:
        groups[key(place)].append(place)
    return {name: group[0] for name, group in groups.items() if len(group) == 1}


def enlist(army: Army, member: Member) -> Army:
    roster = replace(army.roster, members=(*army.roster.members, member))
    return replace(army, roster=roster).posting(
        [len(army.roster.members)], formation=member.formation
    )


def give_command(battle: Battle, army: Army, general: int, seat: Party) -> Army:
    if not _is_serving_general(army.roster[general]):
        raise Illegal(OrdersFault.NOT_A_GENERAL, typed=army.roster[general].name)
    succeeds = general in army.vacant
    if battle.phase is Phase.MARKERS and not (succeeds and seat in army.commanders()):
        raise Illegal(OrdersFault.ASKED_ALREADY)
    if succeeds:
        army = succession.succeed(army, general, blind=battle.house.blind)
    return replace(army, commands=army.commands | {general: seat})
