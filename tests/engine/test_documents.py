import json

import pytest

from bot.engine import Entry
from bot.engine.formats.upgrades import FORMAT


def entry(event=None, **changes):
    fields = {"party": "side:1"} | (event or {})
    events = [{"type": "games.DefaultTaken", "value": fields}]
    stored = {"format": 1, "number": 1, "at": "2030-01-01T00:00:00Z", "audience": ["everyone"]}
    return json.dumps(stored | {"events": events} | changes)


def test_a_document_of_the_first_format_comes_out_in_todays():
    loaded = Entry.load(entry())

    assert (loaded.format, loaded.events[0].party) == (FORMAT, "side:1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (entry(holder=[1]), "holder"),
        (entry(event={"reason": "late"}), "reason"),
        (entry(events=[{"type": "games.Unheard", "value": {}}]), "unknown kind of Event"),
        (entry(format=FORMAT + 1), "newer release"),
        (entry(format="one"), "no such format"),
    ],
)
def test_what_cannot_be_read_whole_is_an_error(text, cause):
    with pytest.raises(ValueError, match=cause):
        Entry.load(text)
