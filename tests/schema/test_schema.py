"""What is stored may be added to, and is otherwise changed only by an upgrade."""

from collections import Counter

import pytest

from bot.engine import stored_kinds
from rules.value import Value
from tests.schema import listing
from tests.schema.listing import Field


@pytest.mark.parametrize("file", listing.lists(), ids=lambda file: file.name)
def test_the_checked_in_list_has_only_been_added_to(file):
    today = listing.lists()[file]

    assert list(listing.breaks(listing.read(file), today)) == []
    assert file.read_text("utf-8") == listing.written(today), "run scripts/schema"


def test_no_two_classes_share_a_stored_name():
    """Some fields hold any `Value` at all, so a clash anywhere could load as the wrong class."""
    names = Counter(kind.stored_as for kind in stored_kinds(Value))

    assert names["naval.ChooseChit"] == 1
    assert [name for name, count in names.items() if count > 1] == []


CHIT = Field("enum", ("melee", "evade"), optional=True)


@pytest.mark.parametrize(
    ("changed", "found"),
    [
        ({"Renamed": {"chit": CHIT}}, ["Fought is gone"]),
        ({"Fought": {"tactic": CHIT}}, ["Fought: chit is gone"]),
        ({"Fought": {"chit": CHIT._replace(type="int")}}, ["Fought: chit was enum, and is int"]),
        ({"Fought": {"chit": CHIT._replace(values=("melee",))}}, ["Fought: chit has lost evade"]),
        (
            {"Fought": {"chit": CHIT._replace(optional=False)}},
            ["Fought: chit has lost its default"],
        ),
        ({"Fought": {"chit": CHIT, "n": Field("int")}}, ["Fought: n is new, and needs a default"]),
        ({"Fought": {"chit": CHIT, "n": Field("int", optional=True)}, "Won": {}}, []),
        ({"Fought": {"chit": CHIT._replace(values=("melee", "evade", "ram"))}}, []),
    ],
)
def test_only_an_addition_is_no_break(changed, found):
    assert list(listing.breaks({"Fought": {"chit": CHIT}}, changed)) == found


def test_the_upgrade_to_format_2_has_only_these_to_mend():
    """Each is handled in migrations/format_2.py, and met by the games in tests/releases."""
    old, new = (listing.read(listing.HERE / f"format-{number}.txt") for number in (1, 2))
    changed = {found.split()[0].rstrip(":") for found in listing.breaks(old, new)}

    assert changed == {
        *("games.Game", "games.Prompt", "games.ClosedCard"),
        *("ccn.Turn", "ccn.Showing", "ccn.Command"),
        *("orders.Army", "orders.Offered", "orders.TypedLine", "naval.KeptForm"),
    }
