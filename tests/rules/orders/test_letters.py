"""Whatever others write, a viewer's papers stay equal: their order, numbers and pictures too."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from rules.orders import letter_commands as commands
from rules.orders.letters.rides import generals_of
from rules.orders.model.correspondence import Enquiry, Letter, UmpireReport, Writing
from rules.orders.model.dispatch import Stage
from rules.orders.model.roster import ARMY, Level, Member
from rules.orders.muster import enlist, give_command
from rules.refusals import Illegal
from rules.table import EVERYONE, UMPIRES, Party
from rules.view import Context, Viewer
from tests.rules.orders.field import ANN, BOB, BRITISH, FRENCH, first_turn, opening

CONTEXT = Context(sides={FRENCH: "France", BRITISH: "Britain"})
CHIEF, DUKE = Party("seat2"), Party("seat3")
SIDES = {CHIEF: FRENCH, ANN: FRENCH, BOB: FRENCH, DUKE: BRITISH}
VIEWERS = {seat: Viewer(frozenset({seat, side, EVERYONE})) for seat, side in SIDES.items()}
UMPIRE = Viewer(frozenset({UMPIRES}))
COMMANDS = {"Army": CHIEF, "1st Division": ANN, "Lapisse": BOB}


def run(field, command, by):
    applied = command.apply(field.battle, by, CONTEXT)
    field.battle = applied.state
    for event, party in applied.told:
        field.table.tell(event, party)


def general_of(field, seat):
    return generals_of(field.battle.army(SIDES[seat]), VIEWERS[seat].parties)[0]


def write_any(rng, field, seats):
    """One of these seats writes or is written to. Nobody else learns of it, short of a capture."""
    key, (writer, reader) = f"{rng.getrandbits(64):x}", rng.sample(seats, 2)
    writing = Writing(f"{rng.random()}", (f"{key}/picture",) * rng.randint(0, 2))
    is_enemy = SIDES[writer] != SIDES[reader]
    fates = [None, Stage.LOST, *[Stage.CAPTURED] * (DUKE in seats)]
    if rng.random() < 0.2:
        run(field, commands.SendReport(key, reader, writing), UMPIRE)
    elif rng.random() < 0.2:
        run(field, commands.Enquire(key, writer, writing), VIEWERS[writer])
        run(field, commands.AnswerEnquiry(key, writing), UMPIRE)
    elif not is_enemy or CHIEF in seats:
        to = None if is_enemy else general_of(field, reader)
        letter = commands.SendLetter(key, SIDES[writer], general_of(field, writer), to, writing)
        run(field, letter, VIEWERS[writer])
        with suppress(Illegal):
            run(field, commands.MeasureRide(key, rng.randint(0, 600)), UMPIRE)
            run(field, commands.DoomLetter(key, rng.choice(fates)), UMPIRE)


async def known_to(me, seed, secret, blind):
    """My view and my messages at each step, while the others also write among themselves."""
    field = await opening(commands=COMMANDS, blind=blind)
    field.keep(give_command(field.battle, field.battle.army(BRITISH), ARMY, DUKE))
    others = [seat for seat in SIDES if seat != me and (SIDES[seat] == FRENCH)]
    shared, hidden, seen = random.Random(seed), random.Random(secret), []
    for _step in range(9):
        for _paper in range(4):
            for _secret in range(hidden.randint(0, 2)):
                write_any(hidden, field, others)
            write_any(shared, field, list(SIDES))
        await field.step()
        told = [field.table.told[party][:] for party in sorted(VIEWERS[me].parties)]
        seen.append((field.battle.view(VIEWERS[me], CONTEXT), told))
    return seen, field


@pytest.mark.parametrize("blind", [False, True], ids=["open", "blind"])
@pytest.mark.parametrize("me", list(SIDES))
async def test_what_others_write_leaves_my_view_and_my_messages_equal(me, blind):
    stages, kinds = Counter(), set()
    for seed in range(3):
        one, field = await known_to(me, seed, "one", blind)
        other, other_field = await known_to(me, seed, "another", blind)
        assert one == other
        assert field.battle != other_field.battle
        kinds |= set(map(type, one[-1][0].correspondence.papers()))
        stages.update(each.stage for each in field.battle.correspondence.letters.values())

        smaller, parts = field.battle.put_away()
        assert parts
        assert smaller.with_archive(parts) == field.battle
    assert kinds == {Letter, UmpireReport, Enquiry}
    assert stages.keys() >= {Stage.DELIVERED, Stage.LOST, Stage.CAPTURED}


async def after_a_letter(*, blind, fate=None, paces=0, truce=False, more_generals=0):
    field = await first_turn(commands=COMMANDS, blind=blind)
    for n in range(more_generals + 1):
        name = "Picard" if n == more_generals else f"General {n}"
        field.keep(enlist(field.army, Member(name, ARMY, Level.BRIGADE)))
    field.keep(replace(field.army, commands={ARMY: CHIEF, field["Picard"]: ANN}))
    letter = commands.SendLetter(
        "k", FRENCH, field["Picard"], None if truce else ARMY, Writing("?")
    )
    run(field, letter, VIEWERS[ANN])
    run(field, commands.MeasureRide("k", paces), UMPIRE)
    run(field, commands.DoomLetter("k", fate), UMPIRE)
    return field


async def test_a_blind_writer_learns_nothing_of_his_aide_and_nobody_sees_a_doom_coming():
    fates = [{}, {"paces": 900}, {"fate": Stage.LOST}, {"fate": Stage.CAPTURED}]
    fields = [await (await after_a_letter(blind=True, **each)).until(2) for each in fates]
    first, *others = [each.battle.view(VIEWERS[ANN], CONTEXT) for each in fields]
    assert others == [first] * 3

    spared, doomed = [await after_a_letter(blind=False, fate=each) for each in (None, Stage.LOST)]
    for viewer in VIEWERS.values():
        assert spared.battle.view(viewer, CONTEXT) == doomed.battle.view(viewer, CONTEXT)


@pytest.mark.parametrize("how", [{"truce": True}, {"fate": Stage.CAPTURED}])
async def test_a_letter_does_not_tell_the_enemy_the_size_of_its_army(how):
    fields = [await after_a_letter(blind=False, more_generals=n, **how) for n in (0, 5)]
    small, large = [(await each.until(2)).battle.view(VIEWERS[DUKE], CONTEXT) for each in fields]
    assert small.correspondence.letters
    assert small == large


async def test_a_letter_goes_to_whoever_holds_its_general_when_it_arrives():
    field = await after_a_letter(blind=False)
    field.keep(replace(field.army, commands=field.army.commands | {ARMY: BOB}))
    await field.until(2)
    assert field.battle.correspondence.letters["k"].reader == BOB
