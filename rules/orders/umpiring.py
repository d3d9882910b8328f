"""What the umpire records: news of units, and the fate of aides and alternatives."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from rules.orders.battle import Battle
from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.model.dispatch import Dispatch, Happening, Mention, Stage
from rules.orders.model.post import Doing, MoraleTest, Post
from rules.orders.model.roster import Formation
from rules.orders.view import Phase
from rules.refusals import Illegal


class Turnout(StrEnum):
    """What can befall a unit, besides a new formation."""

    RETREAT = auto()
    ROUT = auto()
    FLIGHT = auto()
    STEADY = auto()
    STILL_FORMING = auto()
    CHARGING_ON = auto()
    MOVED = auto()
    TIRED = auto()
    RESTED = auto()
    HIDDEN = auto()
    SEEN = auto()
    DESTROYED = auto()
    RESTORED = auto()
    FAILS_TEST = auto()
    PASSES_TEST = auto()
    DISORDERED = auto()
    REFORMED = auto()
    TESTS_MORALE = auto()
    SPARED_TEST = auto()


_NOT_A_STATE = {
    Turnout.FAILS_TEST,
    Turnout.PASSES_TEST,
    Turnout.MOVED,
    Turnout.TESTS_MORALE,
    Turnout.SPARED_TEST,
}


def turn_played(battle: Battle) -> int:
    """The turn that the umpire's news is about. Before the reveal, that is the last one."""
    return battle.turn if battle.phase is Phase.PLAY else max(battle.turn - 1, 0)


def record(battle: Battle, army: Army, units: Iterable[int], news: Formation | Turnout) -> Army:
    played = turn_played(battle)
    posts = {}
    for unit in units:
        post = army.post(unit)
        posts[unit] = replace(post, **_changes(post, news, played, battle.turn))
        if news not in _NOT_A_STATE:
            posts[unit] = replace(posts[unit], changed_in=played)
    return army.with_posts(posts)


def _changes(post: Post, news: Formation | Turnout, played: int, turn: int) -> dict[str, Any]:
    match news:
        case Formation():
            changed = post.formation not in (None, news)
            return {"formation": news, "moved_in": played if changed else post.moved_in}
        case Turnout.RETREAT | Turnout.ROUT | Turnout.FLIGHT:
            return {"compelled": Doing[news.name], "moved_in": played}
        case Turnout.STILL_FORMING | Turnout.CHARGING_ON:
            return {"busy": Doing[news.name], "busy_in": played + 1}
        case Turnout.STEADY:
            return {"compelled": None, "busy": None, "disordered": False}
        case Turnout.DISORDERED | Turnout.REFORMED:
            return {"disordered": news is Turnout.DISORDERED}
        case Turnout.TESTS_MORALE | Turnout.SPARED_TEST:
            return {"morale_test": MoraleTest(turn) if news is Turnout.TESTS_MORALE else None}
        case Turnout.MOVED:
            return {"moved_in": played}
        case Turnout.TIRED | Turnout.RESTED:
            return {"fatigue": max(post.fatigue + (1 if news is Turnout.TIRED else -1), 0)}
        case Turnout.HIDDEN | Turnout.SEEN:
            return {"hidden": news is Turnout.HIDDEN}
        case Turnout.DESTROYED | Turnout.RESTORED:
            return {"destroyed": news is Turnout.DESTROYED}
        case Turnout.FAILS_TEST | Turnout.PASSES_TEST:
            return {"fails_in": turn if news is Turnout.FAILS_TEST else 0}


def retime(army: Army, dispatch: Dispatch, turn: int, due: int) -> Army:
    _require_riding(dispatch)
    for each in army.carried_with(dispatch):
        moved = replace(each, due=max(due, turn))
        if moved.due != each.due:
            retimed = Mention(Happening.RETIMED, turn, earliest=moved.earliest)
            army = army.filing(moved.noting(retimed))
    return army


def doom(army: Army, dispatch: Dispatch, fate: Stage | None) -> Army:
    """Mark an aide to be lost or captured when the turn ends. Until then, None undoes it."""
    _require_riding(dispatch)
    for each in army.carried_with(dispatch):
        army = army.filing(replace(each, doom=fate))
    return army


def grant(army: Army, among: Collection[str], granted: Collection[str]) -> Army:
    """Record, for each dispatch `among` these, whether its alternative's event has happened."""
    for key in among:
        army = army.filing(replace(army.dispatches[key], granted=key in granted))
    return army


def _require_riding(dispatch: Dispatch) -> None:
    if dispatch.stage is not Stage.RIDING:
        raise Illegal(OrdersFault.OVERTAKEN)
