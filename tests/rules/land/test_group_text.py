import pytest

from rules.land import Terrain, reinforcement
from rules.land.countries import Country
from rules.land.group_text import read_groups
from rules.refusals import Refusal

FROM_THE_HILLS = reinforcement("austria", "9I 1C", 2, corps=3, terrain=Terrain.MOUNTAIN)


@pytest.mark.parametrize(
    ("typed", "groups"),
    [
        (" ", ()),
        ("9I 1C, strategy 2, 3 corps, mountain", (FROM_THE_HILLS,)),
        ("3 corps, 9 infanterie, 1 cavalerie, montagne, Stratégie : 2", (FROM_THE_HILLS,)),
        ("2 corps francs, strat 1", (reinforcement("austria", "2K", 1),)),
        ("9I 1C strategy 2 3 corps from mountains |" * 2, (FROM_THE_HILLS,) * 2),
    ],
)
def test_groups_are_read_in_either_language(typed, groups):
    assert read_groups(typed, Country.AUSTRIA) == groups


@pytest.mark.parametrize(
    "typed", ["9I", "strategy 2", "9I, strategy 6", "9I, strategy 2, forest, marsh"]
)
def test_a_group_that_is_not_clear_is_refused(typed):
    with pytest.raises(Refusal):
        read_groups(typed, Country.AUSTRIA)
