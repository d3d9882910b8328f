"""A general's death, its correction, and the giving of his command to a successor."""

from dataclasses import replace
from enum import StrEnum, auto

from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army, Death
from rules.refusals import Illegal
from rules.table import Event, Party


class Fate(StrEnum):
    KILLED = auto()
    ALIVE = auto()
    """His death was recorded in error."""
    SUCCEEDED = auto()


class GeneralsFate(Event, stored_as="orders.GeneralsFate"):
    fate: Fate
    body: str
    commander: str
    holder: Party
    """Who now has the command."""
    changed_hands: bool


def kill(army: Army, general: int, turn: int) -> Army:
    member = army.roster[general]
    if not member.is_general:
        raise Illegal(OrdersFault.NOT_A_GENERAL, typed=member.name)
    if general in army.vacant:
        return army
    return replace(
        army, deaths=(*army.deaths, Death(general, turn, member.commander, member.rating))
    )


def revive(army: Army, general: int) -> Army:
    """Strike out the latest death at the head of a body. A command given since stays given."""
    mistaken = army.death_of(general)
    return replace(army, deaths=tuple(each for each in army.deaths if each is not mistaken))


def succeed(army: Army, general: int, *, blind: bool) -> Army:
    """Note that a vacant command is being given.

    In a blind game those who were waited for still are, or the enemy would see a name go.
    """
    deaths = (replace(d, succeeded=True) if d.general == general else d for d in army.deaths)
    asked = tuple(army.commanders()) if blind else ()
    return replace(army, deaths=tuple(deaths), still_asked=asked)


def asking_all(army: Army, seats: tuple[Party, ...]) -> Army:
    """Wait for these players even while they have no command.

    The enemy then sees no name appear when one takes over from a dead general. A side that shares
    its army is asked as a whole, which names them all already.
    """
    return army if army.side in army.commanders() else replace(army, still_asked=seats)


def news(before: Army, after: Army, general: int) -> tuple[tuple[Event, Party], ...]:
    """What to tell the players who held and now hold a command, if its general's fate changed."""
    if before.deaths == after.deaths:
        return ()
    more = len(after.deaths) - len(before.deaths)
    fate = Fate.KILLED if more > 0 else Fate.ALIVE if more < 0 else Fate.SUCCEEDED
    member, old, new = after.roster[general], before.holder(general), after.holder(general)
    event = GeneralsFate(fate, member.name, member.commander, new, old != new)
    told = [after.side] if after.side in (old, new) else dict.fromkeys((old, new))
    return tuple((event, party) for party in told)
