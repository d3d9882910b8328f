"""Typed targets and losses, the army's own columns, and the death of a general."""

from dataclasses import replace

import pytest

from bot.features.orders.panels.typed_words import (
    LINKS,
    LOSS_WORDS,
    arm_words,
    marker_words,
    news_words,
)
from rules.orders.commands import GiveCommand
from rules.orders.model.dispatch import Carriage, Stage
from rules.orders.model.orders import Task
from rules.orders.model.post import Doing
from rules.orders.model.roster import Arm, Member
from rules.orders.muster import muster
from rules.orders.record.casualties import RecordDeath, RecordLosses
from rules.orders.record.columns import morale_of, strength_of
from rules.orders.record.typed_news import Losses, NewsReader
from rules.orders.succession import Fate
from rules.orders.turn import PhaseWait
from rules.orders.typed_markers import MarkerReader
from rules.orders.umpiring import Turnout
from rules.refusals import Illegal, Malformed
from rules.table import UMPIRES
from rules.view import Context, Viewer
from tests.rules.orders.field import ANN, ARMY, BOB, FRENCH, Field, first_turn, roster

ROSTER = roster(ARMY + "    Hussars 2: light_cavalry\n")
SHARED = {"Army": ANN, "Lapisse": BOB}


def markers_in(line):
    reader = MarkerReader(ROSTER, ROSTER.units(), marker_words(), arm_words(), LINKS)
    return "; ".join(
        "|".join(
            filter(
                None, (ROSTER[who.units[0]].name, it.marker, it.intent.formation, it.intent.words)
            )
        )
        for who, it in reader.read(line)
    )


def news_in(line, army=ROSTER):
    reader = NewsReader(army, news_words(), arm_words(), LOSS_WORDS)
    return [(army[(who.bodies or who.units)[0]].name, news) for who, news in reader.read(line)]


def umpire(field, command):
    applied = command.apply(
        field.battle, Viewer(frozenset({UMPIRES})), Context(sides={FRENCH: "F"})
    )
    field.battle = applied.state
    return [(event.fate, party) for event, party in applied.told]


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("Lefranc form square; 1/44 fire at the guns", "1/44|form|square; 1/44|fire|at the guns"),
        (
            "Lefranc forme le carré ; 1/44 tir sur l’église",
            "1/44|form|square; 1/44|fire|sur l’église",
        ),
        ("1/44 EN CARRE", "1/44|form|square"),
        ("form column 1/44", "1/44|form|column"),
        ("guns unlimber", "Foot Battery|form|deployed"),
        ("1/44 form line facing left", "1/44|form|line|facing left"),
        ("1/44 avance jusqu'au pont", "1/44|move|jusqu'au pont"),
        ("Hussars charge 1/57", "Hussars|charge|1/57"),
        ("Hussars charge guns", "Hussars|charge|guns"),
        ("1/44 fire at the cavalry charge", "1/44|fire|at the cavalry charge"),
        ("1/44 fall back behind 2/44", "1/44|fall_back|behind 2/44"),
        ("1/44 move to the mill, by the lane", "1/44|move|to the mill, by the lane"),
        ("1/44 move to the mill, 2/44 fire", "1/44|move|to the mill; 2/44|fire"),
        ("1/44 move to the mill 2/44 fire", "1/44|move|to the mill; 2/44|fire"),
        ("1/44 move north and guns fire", "1/44|move|north; Foot Battery|fire"),
        ("1/44 move guns fire", "1/44|move; Foot Battery|fire"),
        ("move 1/44 to the mill, 2/44 fire", "1/44|move|to the mill; 2/44|fire"),
    ],
)
def test_a_marker_takes_the_words_up_to_the_next_entry(line, read):
    assert markers_in(line) == read


@pytest.mark.parametrize(
    "line",
    [
        "1/44 form sqare",
        "1/44 fire at the guns, husards charge",
        "1/44 fire husards charge",
        "1/44 fire, 2/44 mvoe",
        "move 1/44 to the mill, 2/44 to the wood",
        "1/44 move to " + "far " * 30,
    ],
)
def test_a_slip_is_not_swallowed_as_a_target(line):
    with pytest.raises(Malformed):
        markers_in(line)


@pytest.mark.parametrize(
    "typed", ["-2", ": −2", "- 2", "–2 figs", "loses 2", "perd 2 figurines", "2 pertes", "-2."]
)
def test_ways_of_typing_casualties(typed):
    assert news_in(f"1/44 {typed}") == [("1/44", Losses(2))]


def test_a_loss_is_not_read_as_the_end_of_a_name():
    assert news_in("Hussars -2; Hussars 2 -1") == [("Hussars", Losses(2)), ("Hussars 2", Losses(1))]


def test_one_unit_can_take_several_pieces_of_news():
    assert news_in("1/44 -2 en désordre, 2/44 +1; Lapisse tué") == [
        ("1/44", Losses(2)),
        ("1/44", Turnout.DISORDERED),
        ("2/44", Losses(-1)),
        ("Brigade Lapisse", Fate.KILLED),
    ]


@pytest.mark.parametrize("line", ["1/44 2", "1/44 -2.5", "1/44 -1,200", "1/44 -99999", "-2"])
def test_a_doubtful_number_is_never_recorded(line):
    with pytest.raises(Malformed):
        news_in(line)


def test_a_general_is_known_without_his_rank():
    army, division, *rest = ROSTER.members
    named = (army, replace(division, commander="Maj.-Gen. Hoghton"), *rest)
    assert news_in("Hoghton killed", replace(ROSTER, members=named)) == [
        ("1st Division", Fate.KILLED)
    ]


@pytest.mark.parametrize(
    ("extra", "strength", "morale"),
    [
        ({"Strength": "24 figs", "Morale": "B"}, 24, "B"),
        ({"Effectif (hommes)": "1\u202f200", "Qualité": "Élite"}, 1200, "Élite"),
        ({"Men": "1,200", "No. of figures": "24.0", "Morale grade": "5"}, 24, "5"),
        ({"Nb de figurines": "18", "Valeur morale": "7", "Classe": "C"}, 18, "7"),
        ({"Figs": "-", "Guns": "6", "Troop quality": "Elite"}, 6, "Elite"),
        ({"Strength": "#DIV/0!"}, None, None),
        ({"STR": "4x6", "Base morale": "8"}, None, "8"),
        ({"Figure maker": "AB 18", "Base size": "40", "Morale notes": "shaky"}, None, None),
    ],
)
def test_strength_and_morale_come_from_the_armys_own_columns(extra, strength, morale):
    member = Member("1/44", 0, arm=Arm.INFANTRY, extra=extra)
    cell, grade = strength_of(member), morale_of(member)
    assert (cell and cell.number, grade and grade.text) == (strength, morale)


async def test_losses_are_kept_by_turn_and_a_correction_takes_back_the_latest():
    field = await first_turn()
    unit = (field["1/44"],)
    for turn, count in ((1, 3), (2, 2), (3, -3)):
        await (await field.until(turn)).reveal()
        umpire(field, RecordLosses(FRENCH, unit, count))
    assert field.post("1/44").losses == {1: 2}
    with pytest.raises(Illegal, match="MORE_THAN_LOST"):
        umpire(field, RecordLosses(FRENCH, unit, -3))


async def test_a_dead_generals_command_passes_up_with_its_markers_and_can_be_given_back():
    field = await first_turn(commands=SHARED)
    field.mark("1/16L rest")
    before, general = field.battle, field["Lapisse"]
    assert umpire(field, RecordDeath(FRENCH, general)) == [(Fate.KILLED, BOB), (Fate.KILLED, ANN)]
    assert umpire(field, RecordDeath(FRENCH, general)) == []
    assert (field.army.holder(field["1/16L"]), field.marker("1/16L")) == (ANN, Doing.REST)
    assert umpire(field, RecordDeath(FRENCH, general, False)) == [
        (Fate.ALIVE, ANN),
        (Fate.ALIVE, BOB),
    ]
    assert field.battle == before


@pytest.mark.parametrize(
    "commands", [SHARED, {"Lapisse": BOB}, {"1st Division": ANN, "Durosnel": BOB}]
)
async def test_no_death_or_succession_changes_who_is_waited_for_or_leaves_a_unit_unplayed(commands):
    field = await first_turn(commands=commands, blind=True)
    wait = PhaseWait.on(field.battle)
    generals = [field[name] for name in ("Lapisse", "Durosnel", "1st Division", "Army")]
    deaths = [RecordDeath(FRENCH, general) for general in generals]
    for command in (*deaths, *(GiveCommand(FRENCH, general, BOB) for general in generals)):
        umpire(field, command)
        assert PhaseWait.on(field.battle) == wait
        assert set(map(field.army.holder, field.army.units())) <= set(wait.asked)


def test_an_exception_is_not_taken_for_a_target():
    assert markers_in("Lefranc fire at the mill except 1/44") == "2/44|fire|at the mill"
    assert markers_in("1/44 fire at all but the guns") == "1/44|fire|at all but the guns"
    assert news_in("infantry -2 tired sauf Lapisse") == [
        ("1/44", Losses(2)),
        ("1/44", Turnout.TIRED),
    ]


async def test_a_player_with_no_command_takes_one_over_unseen_in_a_blind_game():
    field = Field(commands={"Army": BOB}, blind=True)
    field.next = replace(field.next, seats={FRENCH: (ANN, BOB)})
    await field.until(1)
    wait, general = PhaseWait.on(field.battle), field["Lapisse"]
    umpire(field, RecordDeath(FRENCH, general))
    umpire(field, GiveCommand(FRENCH, general, ANN))
    assert field.army.holder(field["1/16L"]) == ANN
    assert PhaseWait.on(field.battle) == wait


async def test_a_dead_generals_rating_goes_with_him():
    field = await first_turn(commands=SHARED)
    general = field["Lapisse"]
    umpire(field, RecordDeath(FRENCH, field["1st Division"]))
    umpire(field, RecordDeath(FRENCH, general))
    assert field.army.rating(general) == 4
    umpire(field, GiveCommand(FRENCH, general, BOB))
    field.keep(muster(field.army, roster(ARMY)).army)
    assert field.army.rating(general) == 3
    field.keep(muster(field.army, roster(ARMY.replace("brigade 1", "brigade 2"))).army)
    assert field.army.rating(general) == 2


@pytest.mark.parametrize(("dies_in", "stage"), [(2, Stage.RIDING), (3, Stage.WITH_GENERAL)])
async def test_a_dispatch_riding_to_a_dead_general_or_waiting_with_him_goes_on(dies_in, stage):
    field = await first_turn(commands=SHARED)
    key = field.order("1/16L", Task.ATTACK, by=ANN)
    await field.until(dies_in)
    assert field.dispatch(key).stage is stage
    umpire(field, RecordDeath(FRENCH, field["Lapisse"]))
    assert (await field.until(dies_in + 2)).task("1/16L") is Task.ATTACK


async def test_a_spoken_order_lapses_when_its_speaker_dies():
    field = await first_turn(commands=SHARED)
    field.order("1/16L", Task.ATTACK, by=BOB, via=Carriage.VOICE)
    assert (await field.until(2)).task("1/16L") is Task.ATTACK
    umpire(field, RecordDeath(FRENCH, field["Lapisse"]))
    assert (await field.until(3)).task("1/16L") is Task.HOLD
