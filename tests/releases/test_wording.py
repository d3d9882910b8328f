"""The comparison with a release's text allows additions, and notices a loss or a swap."""

import pytest

from tests.releases import wording

OLD = "**Britain** lost 3 ships, and **France** 12: −1 💂\n[Back]"


@pytest.mark.parametrize(
    ("new", "holds"),
    [
        ("In all, Britain lost 3 fine ships, and France 12: −1 💂 [Close]", True),
        ("", False),
        ("**France** lost 3 ships, and **Britain** 12: −1 💂", False),
        ("**Britain** lost 31 ships, and **France** 12: −1 💂", False),
        ("**Britain** lost 3 ships, and **France** 12: +1 💂", False),
        ("**Britain** lost 3 ships, and **France** 12: −1 🚩", False),
    ],
)
def test_only_additions_are_allowed(new, holds):
    assert wording.holds(new, OLD) == holds


def test_each_old_text_needs_a_new_one_of_its_own():
    assert wording.lost(["a 1", "a 1", "b 2"], ["new", "a 1", "b 2"]) == ["a 1"]


def test_texts_may_change_places_only_where_that_is_allowed():
    assert wording.lost(["a", "b"], ["b", "a"]) == ["b"]
    assert wording.lost(["a", "b"], ["b", "a"], in_order=False) == []


def test_a_listed_change_of_wording_is_allowed(monkeypatch):
    monkeypatch.setitem(wording.REWORDED, "lost", "gave up")
    assert wording.holds(OLD.replace("lost", "gave up"), OLD)
