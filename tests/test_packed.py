import gzip
import json

import pytest

from bot.json_text import read_json
from bot.message import attachment
from bot.packed import PackedList, json_pieces

ITEMS = [{"n": n, "é": [1.5, 2**70, None, "a\n😀"], "b": {}} for n in range(450)]


@pytest.mark.parametrize("options", [{"sort_keys": True}, {"ensure_ascii": False}])
def test_pieces_are_the_text_of_the_whole_so_old_checksums_hold(options):
    whole = {"z": {"log": ITEMS, "empty": []}, "a": {}}
    packed = {"z": {"log": PackedList(ITEMS), "empty": PackedList()}, "a": {}}
    assert "".join(json_pieces(packed, **options)) == json.dumps(whole, **options)


def test_a_tail_keeps_the_last_items_that_fit():
    size = sum(len(json.dumps(item)) for item in ITEMS[-250:])
    assert list(PackedList(ITEMS).tail(size + 1)) == ITEMS[-250:]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_large_file_is_zipped_and_read_back(encoding):
    log = [*ITEMS, *[{"text": "a" * 2**20}] * 10]
    file = attachment("g.json", json_pieces({"format": "umpire", "log": PackedList(log)}))
    assert file.name == "g.json.gz"
    assert list(read_json(gzip.decompress(file.data).decode().encode(encoding))["log"]) == log
