import pytest

from rules.campaign.amounts import read_number
from rules.empires.nations import Nation
from rules.names import NameFault, recognise
from rules.naval.admirals import read_admiral
from rules.naval.faults import NavalFault
from rules.refusals import Refusal


def refusal(read, *args):
    with pytest.raises(Refusal) as refused:
        read(*args)
    return refused.value


@pytest.mark.parametrize(
    ("typed", "name", "fault"),
    [
        ("Ligth Brigade", "Light Brigade", NameFault.MISSPELT),
        ("LightBrigade", "Light Brigade", NameFault.MISSPELT),
        ("Left Brigade", "Light Brigade", NameFault.UNKNOWN),
        ("12th Line", "13th Line", NameFault.UNKNOWN),
    ],
)
def test_only_a_slip_gets_a_suggestion(typed, name, fault):
    assert refusal(recognise, typed, {name: name}).reason is fault


@pytest.mark.parametrize(
    ("typed", "rank"), [("Horatio Nelson", "34D"), ("Vice-Admiral Lord Nelson 45B", "45B")]
)
def test_an_admirals_first_name_and_titles(typed, rank):
    found = read_admiral(typed, Nation.BRITAIN)
    assert (found.name, found.rank) == ("Nelson", rank)


@pytest.mark.parametrize("typed", ["Jervis", "Vileneuve", "Pellew and Nelson"])
def test_only_the_nations_own_admirals_are_offered(typed):
    known = refusal(read_admiral, typed, Nation.BRITAIN).facts["known"]
    assert known == ("Nelson", "Collingwood", "Pellew", "Smith", "Cochrane")


def test_admirals_who_are_refused():
    assert refusal(read_admiral, "Nelson 45", Nation.BRITAIN).reason is NameFault.MISSPELT
    assert (
        refusal(read_admiral, "Horatio Nelson", Nation.SPAIN).reason is NavalFault.FOREIGN_ADMIRAL
    )
    assert refusal(read_admiral, "Fischer", Nation.DENMARK).reason is NavalFault.NO_ADMIRALS


@pytest.mark.parametrize(
    ("typed", "number"), [("", 0), ("$ 20", 20), ("20 $", 20), ("− 5", -5), ("1\u202f200", 1200)]
)
def test_amounts(typed, number):
    assert read_number(typed, negative=True) == number


@pytest.mark.parametrize("typed", ["20 5", "20$5", "1 20", "1 2000", "100 000", "-5"])
def test_two_numbers_are_not_run_together(typed):
    assert refusal(read_number, typed).facts == {"typed": typed}
