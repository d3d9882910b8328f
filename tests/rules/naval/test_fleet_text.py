import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.naval import Ships, muster
from rules.naval.fleet_text import read_fleet
from rules.refusals import Illegal, Malformed, Refusal


@pytest.mark.parametrize(
    "typed",
    [
        "20S 7H 4f",
        "4F 20s 7h",
        "20s7h4f",
        "20 SoL, 7 heavy ships and 4 fregates",
        "20 ships of the line; 7 heavies; 4 frigates; 0 transports",
        "20 vaisseaux, 7 lourds et 4 frégates",
        "S20 H7 f4",
        "S: 20, H: 7, f: 4",
        "20xS + 7 x H + 4×f",
        "Sx20 Hx7 fx4",
        "10S 7H 10S 4f.",
        "\u00a020S\n7H\t\uff14f ",
    ],
)
def test_a_fleet_is_read_however_it_is_spelt(typed):
    assert read_fleet(typed) == Ships(20, 7, 4)


@pytest.mark.parametrize(
    "typed",
    ["20", "S", "20S 7", "20 7H", "-3S", "20S -3H", "2.5S", "1,000S", "2½S", "3 canoes", "S" * 201],
)
def test_what_is_unclear_is_refused(typed):
    with pytest.raises(Malformed):
        read_fleet(typed)


def test_a_side_has_at_most_a_thousand_ships():
    assert muster("spain", "1000S").ships.total == 1000
    with pytest.raises(Illegal):
        muster("spain", "1000S 1t")


@given(st.builds(Ships, *[st.integers(0, 250)] * 4))
def test_a_fleet_reads_back_as_it_is_printed(ships):
    assert read_fleet(str(ships)) == ships


@given(st.text("0123456789SHftx ,.-é\u0663"), st.text())
def test_any_text_gives_a_force_or_a_refusal(ships, admiral):
    try:
        force = muster("britain", ships, admiral)
    except Refusal:
        return
    assert force.ships.total > 0


@pytest.mark.parametrize(
    ("nation", "typed", "rank"),
    [
        ("britain", "", "22D"),
        ("denmark", "", "21D"),
        ("Great Britain", "NELSON", "34D"),
        ("britain", "Nelson 45b", "45B"),
        ("spain", "gravina", "22A"),
        ("spain", "Don Carlos Gravina", "22A"),
    ],
)
def test_an_admiral_is_named_in_full_or_by_surname(nation, typed, rank):
    assert muster(nation, "1S", typed).admiral.rank == rank


def test_an_admiral_cannot_claim_a_rank_he_never_holds():
    with pytest.raises(Illegal):
        muster("britain", "1S", "Smith 55A")
