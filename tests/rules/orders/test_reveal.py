import pytest

from rules.orders.model.army import Army
from rules.orders.model.orders import Task
from rules.orders.model.post import MARKERS, Doing
from rules.orders.model.roster import Formation
from rules.orders.muster import give_command
from rules.orders.turn import EndTurn, PlaceMarkers
from rules.orders.umpiring import Turnout
from rules.orders.view import Phase
from rules.refusals import Illegal
from rules.table import EVERYONE, UMPIRES
from tests.rules.orders.field import ANN, BRITISH, FRENCH, Field, first_turn, opening


async def ordered(unit, task, **settings):
    field = await opening(**settings)
    field.order(unit, task)
    return await field.until(1)


def last_told(field, party):
    return {line.unit: line for line in field.table.told[party][-1].lines}


async def test_a_turn_asks_every_commander_and_then_the_umpire():
    field = await opening(commands={"Lapisse": ANN})
    rounds = []
    for _ in range(4):
        rounds.append((field.turn, field.battle.phase, set(field.next.parties())))
        await field.step()
    players = {ANN, FRENCH, BRITISH}
    assert rounds == [
        (0, Phase.OPENING, players),
        (1, Phase.MARKERS, players),
        (1, Phase.PLAY, {UMPIRES}),
        (2, Phase.MARKERS, players),
    ]


def test_a_deadline_may_lock_markers_but_not_end_a_turn():
    assert PlaceMarkers(ANN, 1).defaults()
    assert not EndTurn(UMPIRES, 1).defaults()


async def test_a_battle_needs_two_armies():
    field = Field()
    field.keep(Army(BRITISH))
    with pytest.raises(Illegal, match="NO_ARMY"):
        await field.step()


async def test_commands_do_not_change_hands_while_markers_are_being_placed():
    field = await first_turn()
    with pytest.raises(Illegal, match="ASKED_ALREADY"):
        give_command(field.battle, field.army, field["Lapisse"], ANN)


async def test_both_sides_are_revealed_at_once_in_the_order_of_play():
    field = await first_turn()
    field.mark("1/16L rest; 2/16L evade; 1/44 move; guns fire; Hussars charge")
    field.record("2/44", Turnout.RETREAT)
    field.record("Sappers", Turnout.ROUT)
    field.record("Cuirassiers", Turnout.FLIGHT)
    await field.reveal()
    assert [(unit, line.doing) for unit, line in last_told(field, EVERYONE).items()] == [
        ("Cuirassiers", Doing.FLIGHT),
        ("Sappers", Doing.ROUT),
        ("2/44", Doing.RETREAT),
        ("Hussars", Doing.CHARGE),
        ("2/16L", Doing.EVADE),
        ("1/44", Doing.MOVE),
        ("Foot Battery", Doing.FIRE),
        ("Horse Battery", Doing.FIRE),
        ("1/16L", Doing.REST),
        ("Buffs", Doing.NOTHING),
        ("Rifles", Doing.NOTHING),
    ]


@pytest.mark.parametrize(
    ("unit", "task", "flagged"),
    [
        ("1/16L", Task.ATTACK, {Doing.FALL_BACK, Doing.EVADE, Doing.REST}),
        ("1/16L", Task.SUPPORT, {Doing.CHARGE}),
        ("1/16L", Task.HOLD, {Doing.CHARGE, Doing.MOVE, Doing.FALL_BACK}),
        ("1/16L", Task.SKIRMISH, {Doing.CHARGE}),
        ("1/16L", Task.COVER, set()),
        ("1/16L", Task.DEFEND, set()),
        ("Hussars", Task.RAID, set()),
        ("Hussars", Task.EXPLOIT, set()),
        ("Foot Battery", Task.FIRE_SUPPORT, set()),
    ],
)
async def test_a_marker_against_the_order_stands_and_is_flagged(unit, task, flagged):
    for marker in MARKERS:
        field = await ordered(unit, task)
        if not field.mark(f"{unit} {marker.replace('_', ' ')}"):
            line = (await field.reveal())[unit]
            assert (line.doing, line.task, line.contradiction) == (marker, task, marker in flagged)


@pytest.mark.parametrize(
    ("task", "marker", "bonus"),
    [(Task.ATTACK, "charge", True), (Task.ATTACK, "move", False), (Task.DEFEND, "charge", False)],
)
async def test_a_charge_under_attack_has_a_morale_bonus(task, marker, bonus):
    field = await ordered("1/44", task)
    field.mark(f"1/44 {marker}")
    assert (await field.reveal())["1/44"].bonus == bonus


async def test_the_bonus_lasts_into_the_second_turn_of_a_charge():
    field = await ordered("Hussars", Task.ATTACK)
    field.record("Hussars", Turnout.CHARGING_ON)
    assert (await field.reveal())["Hussars"].bonus


@pytest.mark.parametrize(
    ("markers", "bonuses"),
    [
        (["fire", "rest", "fire"], [False, True, True]),
        (["move", "fire", "fire"], [False, False, True]),
        (["fire", "form", "fire", "fire"], [False, False, False, True]),
    ],
)
async def test_hold_has_a_bonus_after_a_turn_of_standing_still(markers, bonuses):
    field = await ordered("1/44", Task.HOLD)
    for turn, (marker, bonus) in enumerate(zip(markers, bonuses, strict=True), 1):
        (await field.until(turn)).mark(f"1/44 {marker}")
        assert (await field.reveal())["1/44"].bonus == bonus


@pytest.mark.parametrize(
    ("news", "bonus"), [(Turnout.MOVED, False), (Formation.SQUARE, False), (Formation.LINE, True)]
)
async def test_what_the_umpire_saw_in_the_second_half_counts_too(news, bonus):
    field = await ordered("1/44", Task.HOLD)
    await field.reveal()
    field.record("1/44", news)
    assert (await (await field.until(2)).reveal())["1/44"].bonus == bonus


@pytest.mark.parametrize("open_morale", [False, True])
async def test_the_channel_sees_no_order_and_morale_only_by_a_setting(open_morale):
    field = await ordered("Lefranc", Task.ATTACK, open_morale=open_morale)
    field.mark("1/44 charge; 2/44 rest")
    await field.reveal()
    public = last_told(field, EVERYONE)
    assert public["1/44"].bonus == public["2/44"].contradiction == open_morale
    assert {line.task for line in public.values()} == {None}


async def test_a_hidden_unit_is_listed_only_for_its_player_and_the_umpire():
    field = await first_turn(commands={"Durosnel": ANN})
    field.record("Hussars", Turnout.HIDDEN)
    field.record("Sappers", Turnout.DESTROYED)
    assert "Sappers" not in await field.reveal()
    assert {p for p in field.table.told if "Hussars" in last_told(field, p)} == {ANN, UMPIRES}


async def test_in_a_blind_game_only_the_umpire_gets_the_whole_list():
    field = await first_turn(blind=True)
    await field.reveal()
    sizes = {party: len(last_told(field, party)) for party in field.table.told}
    assert sizes == {EVERYONE: 0, FRENCH: 9, BRITISH: 2, UMPIRES: 11}
