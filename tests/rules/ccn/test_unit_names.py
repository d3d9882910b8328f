import pytest

from rules.ccn.troops import ALL_TROOPS, Army, Kind, Troops
from rules.ccn.unit_names import UnitFault, read_unit_name
from rules.names import NameFault
from rules.refusals import Refusal


def refusal(typed):
    with pytest.raises(Refusal) as refused:
        read_unit_name(typed)
    return refused.value


@pytest.mark.parametrize(
    ("typed", "army", "kind"),
    [
        ("French hussars", "french", "light_cavalry"),
        ("Prussian Landwehr", "prussian", "militia"),
        ("Prussian Landwehr lancers", "prussian", "militia_lancer"),
        ("ligne anglaise", "british", "line"),
        ("infanterie de ligne française", "french", "line"),
        ("infanterie française de ligne", "french", "line"),
        ("British rifle light infantry", "british", "rifles"),
        ("British Guard grenadier infantry", "british", "guard_grenadier"),
        ("French Old Guard infantry", "french", "old_guard"),
        ("French Young Guard infantry", "french", "young_guard"),
        ("French cuirassier heavy cavalry", "french", "cuirassier"),
    ],
)
def test_what_people_call_units(typed, army, kind):
    assert read_unit_name(typed) == Troops(Army(army), Kind(kind))


def test_the_names_in_the_charts():
    for troops in ALL_TROOPS:
        assert read_unit_name(f"{troops.army} {troops.kind}") == troops


def test_a_dropped_letter_never_suggests_other_troops():
    for troops in ALL_TROOPS:
        typed = f"{troops.army} {troops.kind}"
        for place in range(1, len(typed)):  # Without its first letter, Prussian is Russian.
            try:
                found = read_unit_name(typed[:place] + typed[place + 1 :])
            except Refusal as refused:
                found = refused.facts.get("suggestion", troops)
            assert found == troops


@pytest.mark.parametrize(
    "typed", ["British guards", "British Old Guard", "Britsh Old Guard", "British dragoons"]
)
def test_an_armys_units_are_listed_when_nothing_fits(typed):
    assert refusal(typed).facts["known"] == tuple(
        each.kind for each in ALL_TROOPS if each.army is Army.BRITISH
    )


@pytest.mark.parametrize("typed", ["line", "Bavarian line", "leader", "", "x " * 3000], ids=len)
def test_the_armies_are_listed_when_none_is_named(typed):
    assert refusal(typed).reason is UnitFault.UNKNOWN_ARMY


def test_a_slip_is_not_guessed():
    assert refusal("Prusian lancers").reason is NameFault.MISSPELT
