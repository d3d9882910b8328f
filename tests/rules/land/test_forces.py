import pytest

from rules.empires.nations import Nation
from rules.land import Chit, Guard, HouseRules, Orders, muster, read_loss_order, read_troops
from rules.land.contingents import after_losses, spelt
from rules.land.countries import Country
from rules.land.faults import LandFault
from rules.land.leaders import Leader, read_leader
from rules.land.orders import default_flank, legal_chits, reinforcement
from rules.names import NameFault
from rules.refusals import Refusal
from rules.sides import Side


def fault_of(act, *arguments, **options):
    with pytest.raises(Refusal) as refusal:
        act(*arguments, **options)
    return refusal.value.reason


@pytest.mark.parametrize(
    "typed",
    [
        "18I 4C 2M 3G; bavaria 6I",
        "3g,2m,4c,10i,8i;BAVARIA6i;",
        "18 infantry, 4 cavalry, 2 militia and 3 guards; Bavaria: 6 infantry",
        "18 d'infanterie, 4 cavaliers, 2 milices et 3 gardes ; Bavière : 6 infanterie",
        "France: infantry 18, cav 4, militia 2, guard 3; bavaria infantry 6",
    ],
)
def test_troops_are_read_in_letters_or_in_words(typed):
    assert muster("france", typed).typed_troops == "2M 18I 4C 3G; bavaria 6I"


def test_types_that_share_a_word_or_a_letter_are_told_apart():
    typed = "1 guérillas 2 infanterie féodale 3 corps francs 4 feudal cavalry 5 canons 6G"
    assert str(read_troops(typed)) == "1GU 2FI 3K 4FC 5A 6G"
    assert read_loss_order("feudal infantry, infanterie féodale puis I, gu") == ("FI", "I", "GU")


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("", LandFault.NO_TROOPS),
        ("0I", LandFault.NO_TROOPS),
        ("5A", LandFault.ONLY_ARTILLERY),
        ("1001I", LandFault.TOO_MANY_FACTORS),
        ("1I " * 200, LandFault.TROOPS_TOO_LONG),
        ("18", LandFault.TROOPS_UNREADABLE),
        ("1.5I", LandFault.TROOPS_UNREADABLE),
        ("9I; bavaria -2I", LandFault.TROOPS_UNREADABLE),
        ("9I; bavaria", LandFault.TROOPS_UNREADABLE),
        ("9I; 6I", LandFault.ALLY_UNNAMED),
        ("9I; militia 6", LandFault.ALLY_UNNAMED),
        ("9I; bavria 6I", NameFault.MISSPELT),
        ("9I; narnia 6I", NameFault.UNKNOWN),
        ("9 infantery", NameFault.MISSPELT),
    ],
)
def test_troops_are_refused_with_the_reason(typed, fault):
    assert fault_of(muster, "france", typed) is fault


@pytest.mark.parametrize(
    ("typed", "leader"),
    [
        ("Napoleon 556A", Leader(5, 5, 6, "Napoleon", "A")),
        ("521", Leader(5, 2, 1)),
        (" Prince  Eugène (3.3.3 b)", Leader(3, 3, 3, "Prince Eugène", "B")),
        ("", None),
    ],
)
def test_a_leader_is_read(typed, leader):
    assert read_leader(typed) == leader


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("Napoleon", LandFault.LEADER_UNREADABLE),
        ("5566", LandFault.LEADER_UNREADABLE),
        ("5 5 6 6", LandFault.LEADER_UNREADABLE),
        ("556E", LandFault.LEADER_UNREADABLE),
        ("656", LandFault.RATING_OUT_OF_RANGE),
        ("550", LandFault.NO_CORPS_LIMIT),
        ("x" * 41 + " 556", LandFault.LEADER_NAME_TOO_LONG),
    ],
)
def test_a_leader_is_refused_with_the_reason(typed, fault):
    assert fault_of(read_leader, typed) is fault


AUSTRIANS = muster("austria", "9I 2K 3G 2A", "334", corps=2)


def outflank(flank):
    return Orders(Chit.OUTFLANK, read_troops(flank))


@pytest.mark.parametrize(
    ("force", "orders", "fault"),
    [
        (AUSTRIANS, Orders(Chit.CORDON), LandFault.NOT_AN_ATTACKERS_CHIT),
        (muster("spain", "9I", corps=2), outflank("1I"), LandFault.OUTFLANK_NEEDS_LEADER),
        (muster("spain", "9I", "334"), outflank("1I"), LandFault.OUTFLANK_NEEDS_CORPS),
        (AUSTRIANS, outflank(""), LandFault.FLANK_EMPTY),
        (AUSTRIANS, outflank("10I 2K"), LandFault.FLANK_NOT_IN_FORCE),
        (AUSTRIANS, outflank("2K 1A"), LandFault.FLANK_TOO_SLOW),
        (AUSTRIANS, outflank("4I 1K"), LandFault.FLANK_LEAVES_COSSACKS),
        (AUSTRIANS, outflank("9I 2K 3G"), LandFault.FLANK_LEAVES_NOBODY),
        (AUSTRIANS, Orders(Chit.PROBE, read_troops("2K")), LandFault.FLANK_WITHOUT_OUTFLANK),
        (AUSTRIANS, Orders(Chit.PROBE, guard=Guard(1, 2)), LandFault.GUARD_SHIFT_OUT_OF_RANGE),
        (AUSTRIANS, Orders(Chit.PROBE, guard=Guard(4, 1)), LandFault.NO_SUCH_ROUND),
        (
            muster("spain", "9G"),
            Orders(Chit.PROBE, guard=Guard(1, 1)),
            LandFault.GUARD_CANNOT_BE_COMMITTED,
        ),
        (
            AUSTRIANS,
            Orders(Chit.PROBE, reinforcements=(reinforcement("austria", "1A", 1),) * 7),
            LandFault.TOO_MANY_GROUPS,
        ),
        (
            AUSTRIANS,
            Orders(Chit.PROBE, reinforcements=(reinforcement("austria", "999I", 1),)),
            LandFault.TOO_MANY_FACTORS,
        ),
    ],
)
def test_illegal_orders_are_refused_with_their_rule(force, orders, fault):
    assert fault_of(orders.check, Side.ATTACKER, force, HouseRules()) is fault


def test_outflank_is_offered_only_with_a_legal_default_flank():
    assert str(default_flank(read_troops("9I 3K 4GU 2A 1G"))) == "4I 3K"
    assert Chit.OUTFLANK in legal_chits(Side.DEFENDER, AUSTRIANS)
    assert Chit.OUTFLANK not in legal_chits(Side.DEFENDER, muster("russia", "4K", "334", corps=2))


def test_allies_share_the_losses_of_each_type():
    force = muster("france", "12I 4C; bavaria 6I 1M")
    left = after_losses(force.contingents, read_troops("6I 1M 1C"))
    assert spelt(left, force.nation) == "8I 3C; bavaria 4I"


def test_every_country_has_its_morale_and_every_navy_a_country():
    assert [row["nation"] for row in HouseRules().rows("land-morale")] == list(Country)
    assert set(Nation) <= set(Country)
