import pytest

from bot.features.orders.panels.typed_words import arm_words
from rules.orders.model.orders import Order, Task
from rules.orders.opening_list.command import GiveOpeningOrders, ListedOrder
from rules.orders.opening_list.doubts import Answer, Topic
from rules.orders.opening_list.reading import read_list
from rules.refusals import Illegal
from rules.view import Viewer
from tests.rules.orders.field import ANN, FRENCH, Field, said

ATTACK = "1/44: attack north / the road"
BOTH = "1/44 2/44"


def read(text, *answers, field=None, by=FRENCH):
    """Each order in a few words, and each doubt by its kind."""
    field, found = field or Field(), []

    def told(each):
        words = " / ".join(filter(None, (*each.words, each.where, each.remark)))
        return f"{each.task} {words}".strip()

    for reading in read_list(text, answers, field.army, {by}, arm_words()):
        if reading.doubt:
            found.append(type(reading.doubt).__name__)
        for each in reading.orders:
            second = each.order.alternative
            then = (
                f" > {second.event or second.turns} > {told(second.instruction)}" if second else ""
            )
            names = " ".join(field.names(each.targets))
            found.append(f"{names}: {told(each.order.instruction)}{then}")
    return found


@pytest.mark.parametrize(
    "text",
    [
        "1/44 attack north as far as the road",
        "• 1/44: Attack north, as far as the road.",
        "12. 1/44 – attack north – the road",
        "- **1/44** - ATTACK north to the road",
        "3) the 1/44th Foot will attack “north” up to “the road”",
        "Unit\tOrder\tDirection\tLimit\r\n1/44\tAttack\tnorth\tthe road\t\t\r\n\t\t\r\n",
        "Brigade Lefranc\t1/44\tattack\tnorth\tthe road",
        "| Unit | Order | Direction | Limit |\n|--|--|--|--|\n| 1/44 | attack | north | the road |",
        '"1/44","attack","north","the road"',
        "1/44;attack;north;the road",
        "1/44,attack,north,the road",
        "\ufeffOrdres initiaux\n\n1/44\u00a0: attaquer north jusqu’à the road",
        "Albuera, 16 May\nLefranc:\n  1/44 attack direction: north, limit: the road",
        "1/44:\nattack north as far as the road",
    ],
)
def test_an_order_reads_the_same_however_it_is_written(text):
    assert read(text) == [ATTACK]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1/44, 2/44 hold", [f"{BOTH}: hold"]),
        ("Lefranc except 2/44 hold", ["1/44: hold"]),
        ("Lefranc: hold the ridge, except 2/44", ["1/44: hold the ridge"]),
        ("tous sauf 1st Division et les canons : tenir", ["Hussars Cuirassiers: hold"]),
        ("cavalry but the Hussars exploit", ["Cuirassiers: exploit"]),
        ("1/44 hold the ridge but not the mill", ["1/44: hold the ridge but not the mill"]),
        ("cavalry except Husars exploit", ["WhichName"]),
        ("1/44 2/44 hold the ridge", [f"{BOTH}: hold the ridge"]),
        ("1/44 et 2/44 : tenir", [f"{BOTH}: hold"]),
        ("1/44 hold; Hussars exploit", ["1/44: hold", "Hussars: exploit"]),
        ("1/44 defend the mill, 2/44 hold", ["1/44: defend the mill", "2/44: hold"]),
        ("1/44 defend the mill. 2/44 hold.", ["1/44: defend the mill", "2/44: hold"]),
        ("Hussars exploit, and 1/44 and 2/44 hold", ["Hussars: exploit", f"{BOTH}: hold"]),
        ("1/44 tenir et 2/44 tenir le pont", ["1/44: hold", "2/44: hold le pont"]),
        ("guns support Lefranc", ["Foot Battery Horse Battery: fire_support Brigade Lefranc"]),
        ("Durosnel's guns: fire on the Buffs", ["Horse Battery: neutralise the Buffs"]),
        ("Hussars harass east, between the woods", ["Hussars: raid east / between the woods"]),
        ("16e: harceler", ["1/16L 2/16L: skirmish"]),
        ("Sappers support Foot Battery", ["Sappers: serve_guns Foot Battery"]),
        ("1/44 cover 2/44, and keep close", ["1/44: cover 2/44 / and keep close"]),
        ("1/44 defend the mill\nLefranc hold", ["1/44: defend the mill", "2/44: hold"]),
        ("1/44 hold\n1/44 defend the mill", ["1/44: defend the mill"]),
        ("Lefranc: support 1/44", ["2/44: support 1/44"]),
    ],
)
def test_names_may_be_loose_and_the_closest_line_wins(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "trigger"),
    [
        ("1/44 hold; if they cross, defend the ford", "they cross"),
        ("1/44 hold\n  - once they cross then defend the ford", "they cross"),
        ("1/44 hold, then defend the ford when they cross", "they cross"),
        ("1/44 hold until they cross, then defend the ford", "they cross"),
        ("1/44 hold, then defend the ford when 2/44 and Hussars hold", "2/44 and Hussars hold"),
        ("1/44 hold (if they cross: defend the ford)", "they cross"),
        ("1/44 : tenir, puis défendre the ford dès qu’ils passent", "ils passent"),
        ("1/44 hold for two turns then defend the ford", 2),
        ("1/44 tenir ; après 3 tours, défendre the ford", 3),
    ],
)
def test_alternatives(text, trigger):
    assert read(text) == [f"1/44: hold > {trigger} > defend the ford"]


PLAN = "Win the ridge by noon.\nLefranc is the reserve; spare him.\nIf they run, attack."


@pytest.mark.parametrize("form", ["1st Division: {}", "1st Div plan:\n{}", '1st Division\t"{}"'])
def test_a_plan_keeps_its_lines_and_ends_at_the_next_order(form):
    assert read(form.format(PLAN) + "\n1/44 hold\nHusars: exploit") == [
        f"1st Division: strategy {PLAN}",
        "1/44: hold",
        "WhichName",
    ]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("3/44 hold", "WhichName"),
        ("44th hold", "WhichName"),
        ("1/44, Husars: hold", "WhichName"),
        ("1/44 support Lefrank", "WhichName"),
        ("1/44 do not attack north, the road", "WhichVerb"),
        ("Lefranc: atack north, the road", "WhichVerb"),
        ("Foot Battery hold", "WhichVerb"),
        ("Army: hold the ridge", "WhichVerb"),
        ("1/44", "WhichVerb"),
        ("1/44 attack the mill", "WhichDetails"),
        ("1/44 hold, then defend the ford", "WhichTrigger"),
        ("1/44, Foot Battery: hold", "Unsound"),
        ("1/44 cover 1/44", "Unsound"),
        ("1/44 defend " + "x" * 151, "Unsound"),
    ],
)
def test_what_is_unclear_is_asked_and_never_guessed(text, doubt):
    assert read(text) == [doubt]


def test_answers_settle_a_line_and_keep_its_words():
    line = "3/44 atack north"
    answers = [
        Answer(line, Topic.NAME, "3/44", ("1/44",)),
        Answer(line, Topic.VERB, "first", ("attack",)),
    ]
    [reading] = read_list(line, answers, Field().army, {FRENCH}, {})
    assert reading.doubt.so_far.words == ("north", "")
    assert read(line, *answers, Answer(line, Topic.DETAILS, "first", ("north", "the road"))) == [
        ATTACK
    ]


def test_a_junior_orders_only_his_own_and_one_bad_order_refuses_them_all():
    field = Field(commands={"Brigade Lefranc": ANN})
    assert read("all hold\nHussars exploit", field=field, by=ANN) == [f"{BOTH}: hold", "Unsound"]
    orders = (ListedOrder((field["1/44"], field["Hussars"]), Order(said(Task.HOLD))),)
    with pytest.raises(Illegal, match="NOT_YOUR_COMMAND"):
        GiveOpeningOrders(FRENCH, orders).change(field.battle, field.army, Viewer(frozenset({ANN})))
