"""A battle's view stays equal when a secret that its viewer may not know changes."""

import random
from collections import Counter
from contextlib import suppress
from copy import copy
from dataclasses import replace

import pytest

from rules.orders import umpiring
from rules.orders.commands import (
    AimMarkers,
    ClearMarkers,
    DoomAide,
    JudgeEvents,
    RecordNews,
    StampMarkers,
)
from rules.orders.model.dispatch import Carriage, Stage
from rules.orders.model.orders import Task
from rules.orders.model.post import MARKERS, Doing
from rules.orders.model.roster import ARMY, Arm, Formation, Member
from rules.orders.muster import enlist
from rules.orders.record.casualties import RecordLosses
from rules.orders.typed_line import Selection
from rules.refusals import Illegal, Malformed
from rules.table import EVERYONE, UMPIRES
from rules.view import Context, Viewer
from tests.rules.orders.field import ANN, BOB, BRITISH, FRENCH, first_turn
from tests.rules.orders.random_play import (
    aim_any,
    any_battle,
    import_any,
    kill_any,
    mark_any,
    meddle,
    record_any,
    write_any,
)

CONTEXT = Context(sides={FRENCH: "France", BRITISH: "Britain"})
UMPIRE, BRITON = Viewer(frozenset({UMPIRES})), Viewer(frozenset({BRITISH}))
# Every French player answers for the side too, and so shares what no general of Ann or Bob holds.
FRENCHMEN = {party: Viewer(frozenset({party, FRENCH})) for party in (FRENCH, ANN, BOB)}

blind_or_not = pytest.mark.parametrize("blind", [False, True], ids=["open", "blind"])


def view(field, viewer):
    return field.battle.view(viewer, CONTEXT)


async def positions(blind):
    """Yield a generator and each position of some random battles, with markers placed."""
    for seed in range(6):
        rng = random.Random(seed)
        plays = (rng, [write_any, meddle]), (rng, [mark_any, record_any, import_any])
        async for field in any_battle(seed, blind, *plays):
            for action in (write_any, mark_any, mark_any):
                field = after(field, action, rng)
            yield rng, field


def after(field, change, rng):
    """A copy of the battle, with a change made to it unless the rules refuse."""
    changed = copy(field)
    with suppress(Illegal, Malformed):
        change(rng, changed)
    return changed


def commanded(field, command, by):
    changed = copy(field)
    changed.battle = command.apply(field.battle, by, CONTEXT).state
    return changed


def riding(field):
    return [key for key, each in field.army.dispatches.items() if each.stage is Stage.RIDING]


def enlist_namesake(rng, field):
    name = field.army.roster[rng.choice(list(field.army.roster.under()))].name
    field.keep(enlist(field.army, Member(name, ARMY, arm=Arm.INFANTRY)))


def forget_all_but_the_captured(rng, field):
    army = field.army
    taken = {key: each for key, each in army.dispatches.items() if each.stage is Stage.CAPTURED}
    field.keep(replace(army, commands={}, posts={}, dispatches=taken))


@blind_or_not
@pytest.mark.slow
async def test_the_enemys_secrets_leave_my_view_equal(blind):
    changes = (
        *(write_any, meddle, mark_any, record_any, import_any),
        *(aim_any, kill_any, enlist_namesake, forget_all_but_the_captured),
    )
    made, captures = Counter(), 0
    async for rng, field in positions(blind):
        mine = view(field, BRITON)
        assert list(mine.armies) == [BRITISH]
        captures += len(mine.armies[BRITISH].captured)
        for change in changes:
            changed = after(field, change, rng)
            assert view(changed, BRITON) == mine, change.__name__
            made[change] += changed.battle != field.battle
    assert captures
    assert all(made[change] for change in changes)


@blind_or_not
@pytest.mark.slow
async def test_a_team_mates_markers_and_unit_states_leave_my_view_equal(blind):
    made = Counter()
    async for rng, field in positions(blind):
        for me, mate in ((ANN, BOB), (BOB, ANN), (FRENCH, rng.choice([ANN, BOB]))):
            army, mine = field.army, view(field, FRENCHMEN[me])
            his = [unit for unit in army.roster.units() if army.holder(unit) == mate]
            if not his:  # An import has taken his general away.
                continue
            picked, news = Selection([rng.choice(his)]), rng.choice([*umpiring.Turnout, *Formation])
            for command, by in (
                (StampMarkers(FRENCH, mate, ((picked, rng.choice(MARKERS)),)), FRENCHMEN[mate]),
                (AimMarkers(FRENCH, mate, tuple(his), "the mill"), FRENCHMEN[mate]),
                (RecordLosses(FRENCH, tuple(his), 2), UMPIRE),
                (ClearMarkers(FRENCH, mate, tuple(his)), FRENCHMEN[mate]),
                (RecordNews(FRENCH, ((picked, news),)), UMPIRE),
            ):
                changed = commanded(field, command, by)
                assert view(changed, FRENCHMEN[me]) == mine, command
                made[type(command)] += changed.battle != field.battle
    assert all(
        made[kind] for kind in (StampMarkers, AimMarkers, ClearMarkers, RecordNews, RecordLosses)
    )


@blind_or_not
@pytest.mark.slow
async def test_nobody_sees_an_aide_doomed_or_an_event_granted_before_the_turn_ends(blind):
    made = Counter()
    async for rng, field in positions(blind):
        viewers = [*FRENCHMEN.values(), BRITON]
        before = [view(field, viewer) for viewer in viewers]
        rulings = [JudgeEvents(FRENCH, {key: rng.random() < 0.5 for key in field.army.dispatches})]
        rulings += (
            DoomAide(FRENCH, key, rng.choice([Stage.LOST, Stage.CAPTURED]))
            for key in riding(field)[-2:]
        )
        for ruling in rulings:
            changed = commanded(field, ruling, UMPIRE)
            assert [view(changed, viewer) for viewer in viewers] == before, ruling
            made[type(ruling)] += view(changed, UMPIRE) != view(field, UMPIRE)
    assert all(made[kind] for kind in (DoomAide, JudgeEvents))


@blind_or_not
@pytest.mark.slow
async def test_the_channels_view_holds_no_army(blind):
    async for _rng, field in positions(blind):
        for parties in ((), (EVERYONE,)):
            public = view(field, Viewer(frozenset(parties)))
            assert (public.armies, public.revealed) == ({}, ())


@blind_or_not
@pytest.mark.slow
async def test_my_own_marker_does_change_my_view(blind):
    stamped = 0
    async for _rng, field in positions(blind):
        for me, viewer in FRENCHMEN.items():
            army = field.army
            free = [u for u in army.units(held_by=[me]) if not army.post(u).exemption(field.turn)]
            rest, fire = (
                commanded(field, StampMarkers(FRENCH, me, ((Selection(free[:1]), marker),)), viewer)
                for marker in (Doing.REST, Doing.FIRE)
            )
            assert (view(rest, viewer) != view(fire, viewer)) == bool(free)
            stamped += bool(free)
    assert stamped


async def test_a_captured_dispatch_does_not_tell_that_its_unit_has_a_namesake():
    field = await first_turn()
    field.keep(enlist(field.army, Member("1/44", ARMY, arm=Arm.INFANTRY)))
    key = field.order("1/44 (Brigade Lefranc)", Task.ATTACK, via=Carriage.AIDE)
    field.do(umpiring.doom, key, Stage.CAPTURED)
    [captured] = view(await field.until(2), BRITON).armies[BRITISH].captured
    assert list(captured.labels.values()) == ["Army", "1/44"]
