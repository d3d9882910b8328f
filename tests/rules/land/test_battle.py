from dataclasses import replace

import pytest

from rules.land import Chit, Guard, HouseRules, Orders, Result, fight, muster, reinforcement
from rules.land.aftermath import hazard, offers_another_day, retirement
from rules.land.charts import casualties
from rules.land.combat.questions import RoundOrders
from rules.land.troops import Arm
from rules.refusals import Illegal
from rules.scripted import ScriptedTable, at_once, listed_dice
from rules.sides import BySide, Side
from rules.table import EVERYONE

FRENCH = muster("france", "30I 10C 6A 4G", "Napoléon 556A", corps=3, cavalry_leader=True)
SPANISH = muster("spain", "20I 40M", corps=3)
FORCES = BySide(FRENCH, SPANISH)
ASSAULT = BySide(Orders(Chit.ASSAULT), Orders(Chit.COUNTERATTACK))
USUAL = HouseRules()


def fought(forces=FORCES, orders=ASSAULT, house=USUAL, die=4, day=1, **table):
    return at_once(
        fight(ScriptedTable(lambda _sides: die, **table), forces, orders, house=house, day=day)
    )


@pytest.mark.parametrize(
    ("factors", "percent", "lost"),
    [(6, 5, 0), (7, 5, 1), (10, 5, 1), (29, 5, 2), (21, 45, 10), (5, 10, 1), (4, 10, 0)],
)
def test_percentages_round_as_the_printed_table_does(factors, percent, lost):
    assert casualties(factors, percent) == lost


def last_fire(outcome):
    return outcome.rounds[-1].parts.attacker.fire


def first_round(outcome):
    return outcome.rounds[0].parts.attacker


@pytest.mark.parametrize(
    ("setting", "seen", "usual", "changed"),
    [
        ("bombardment", lambda o: first_round(o).bombardment is not None, True, False),
        ("cavalry_bonuses", lambda o: len(first_round(o).fire.volley.modifiers), 3, 1),
        ("days_tire", lambda o: o.fates.defender.morale, 19, 24),
        ("cavalry_leaders", lambda o: o.pursuit.bonus, 1, 0),
        ("napoleon_points", lambda o: o.fates.attacker.political_points, 3, 2),
        ("shaken_militia_last", lambda o: last_fire(o).inflicted.militia > 0, False, True),
    ],
)
def test_each_setting_changes_its_rule(setting, seen, usual, changed):
    assert seen(fought(day=2)) == usual
    assert seen(fought(day=2, house=HouseRules(**{setting: False}))) == changed


def test_militia_pay_half_in_a_pursuit_unless_the_house_says_not():
    usual, dear = (fought(house=HouseRules(militia_pay_half=h)).pursuit for h in (True, False))
    assert usual.inflicted.militia == 6 * usual.factors == 2 * dear.inflicted.militia > 0


def test_reinforcements_change_morale_unless_the_house_says_not():
    guards = Orders(Chit.COUNTERATTACK, reinforcements=(reinforcement("spain", "60G", 5),))
    orders = replace(ASSAULT, defender=guards)
    for changes, morale in ((True, 37), (False, 24)):
        house = HouseRules(reinforcements_change_morale=changes)
        assert fought(orders=orders, house=house).fates.defender.morale == morale


def test_the_guard_cannot_be_ordered_where_the_option_is_off():
    orders = replace(ASSAULT, attacker=Orders(Chit.ASSAULT, guard=Guard(1, 1)))
    with pytest.raises(Illegal, match="GUARD_NOT_IN_PLAY"):
        fought(orders=orders, house=HouseRules(guard=False))


def test_a_player_who_decides_round_by_round_is_asked_and_obeyed():
    asked = []
    answers = [RoundOrders(), RoundOrders(2, reinforce=False, lose=(Arm.REGULAR_CAVALRY,))]

    def answer(question):
        asked.append(question)
        return answers[question.number - 1]

    group = reinforcement("france", "5I", 5)
    deciding = Orders(Chit.ASSAULT, reinforcements=(group,), round_by_round=True)
    outcome = fought(orders=replace(ASSAULT, attacker=deciding), answer=answer)
    assert [(q.side, len(q.earlier), len(q.choices())) for q in asked] == [
        (Side.ATTACKER, 0, 3),
        (Side.ATTACKER, 1, 6),
    ]
    own, enemy = outcome.rounds[1].parts.attacker, outcome.rounds[1].parts.defender
    assert (own.arrivals, own.guard.shift, own.fire.volley.table) == ((), 2, "4-4")
    assert enemy.fire.inflicted.is_all_cavalry
    with pytest.raises(Illegal):
        asked[0].check(RoundOrders(shift=3))


def test_orders_that_never_take_effect_show_in_no_question_or_report():
    def seen(troops, guard_round):
        absent = (reinforcement("france", troops, 0),)
        secret = Orders(Chit.ASSAULT, guard=Guard(guard_round, 1), reinforcements=absent)
        orders, asked = BySide(secret, Orders(Chit.COUNTERATTACK, round_by_round=True)), []
        return fought(orders=orders, answer=lambda q: asked.append(q) or RoundOrders()), asked

    assert seen("5I", 3) == seen("9C 2G", 3)
    assert seen("5I", 3)[1] == seen("5I", 2)[1]


@pytest.mark.parametrize(
    ("fights_on", "house", "retires", "points"),
    [
        (BySide(False, False), USUAL, Side.ATTACKER, (0, 0)),
        (BySide(True, False), USUAL, Side.DEFENDER, (0, 0)),
        (None, HouseRules(attacker_retires=False), Side.DEFENDER, (0, 0)),
        (None, HouseRules(retiring_costs_points=True), Side.ATTACKER, (-4, 2)),
    ],
)
def test_whoever_declines_another_day_retires(fights_on, house, retires, points):
    outcome = fought(die=1)
    assert outcome.result is Result.UNDECIDED
    assert offers_another_day(outcome, house)
    assert not offers_another_day(outcome, HouseRules(further_days=False))
    assert retirement(outcome, house, BySide(True, True)) is None
    retired = retirement(outcome, house, fights_on)
    assert (retired.side, retired.political_points) == (retires, BySide(*points))


def test_a_leader_is_hit_on_twelve_and_then_killed_on_six():
    def rolled(force, dice, house=USUAL):
        return at_once(hazard(ScriptedTable(listed_dice(dice)), force, house, EVERYONE, "leader"))

    assert [rolled(FRENCH, dice).wound for dice in ([6, 5], [6, 6, 2])] == [0, 2]
    assert rolled(FRENCH, [6, 6, 6]).killed
    assert rolled(SPANISH, []) is None
    assert rolled(FRENCH, [], HouseRules(leader_casualties=False)) is None


def test_a_clubs_own_sheet_is_used_until_the_shipped_one_is_adopted_again():
    shipped = USUAL.rows("land-morale")
    house = USUAL.adopting("land-morale", tuple(row | {"M": "3.0"} for row in shipped))
    assert fought(house=house).fates.defender.morale == 30
    assert house.adopting("land-morale", shipped) == USUAL
