import copy
import gzip
import json
import re

import pytest

from rules.dice.source import Stream
from tests.harness import battles
from tests.harness.cli import as_process, verify


@pytest.fixture
async def record(world):
    await world.alice.type("roll", dice="2d6 # morale")
    await world.bob.type("dice verify")
    await world.bob.type("roll", dice="3d6!; 2cc # é")
    await world.alice.type("roll", dice="d1000")
    return json.loads(world.download(await world.bob.type("dice verify")))


async def test_verify_publishes_and_replaces_the_open_secret(world, record):
    *published, live = record["dice"]["open"]["seals"]
    assert [seal["first_roll"] for seal in (*published, live)] == [1, 2, 4]
    assert all(seal["secret"] for seal in published)
    assert live["secret"] is None
    assert live["commitment"][:32] in world.last_post.replace(" ", "")
    code, printed = verify(record)
    assert code == 0
    assert "rolls recomputed: 3" in printed
    assert f"check code at roll 3: {world.post_with('check code').text.split('`')[-2]}" in printed
    posted = re.findall(r"[Dd]ice sealed: (.*)", world.said)
    assert re.findall(r"  seal (.*)", printed) == [*posted, posted[0]]  # The hidden dice's is last.


async def test_no_live_secret_leaves_the_database(world, record):
    live = {world.game().seal(stream).commitment for stream in Stream}
    for commitment, secret in world.sql("SELECT commitment, secret FROM secrets"):
        assert (secret.hex() in json.dumps(record) + world.said) == (commitment not in live)


async def test_verifying_twice_posts_nothing_more(world, record):
    posts = len(world.posts)
    await world.carol.type("dice verify")
    assert len(world.posts) == posts


def tamperings(link):
    yield from (link | {"label": link["label"] | {key: "x"}} for key in link["label"])
    yield from (
        {key: value for key, value in link.items() if key != gone} for gone in ("label", "faces")
    )
    yield link | {"label": None}
    yield link | {"label": None, "erases": [link["number"]]}
    yield link | {"faces": [*link["faces"], 1]}
    yield link | {"faces": [link["faces"][0] + 1, *link["faces"][1:]]}
    yield link | {"sides": [0] * len(link["sides"])}
    yield link | {"dice": "1d6"}
    yield link | {"physical": True}
    yield link | {"voids": [1]}
    yield link | {"commitment": "0" * 64}


async def test_changing_or_removing_any_roll_is_caught(record):
    links = record["dice"]["open"]["links"]
    for index, link in enumerate(links):
        for replacement in [[], *([changed] for changed in tamperings(link))]:
            forged = copy.deepcopy(record)
            forged["dice"]["open"]["links"][index : index + 1] = replacement
            assert verify(forged)[0] == 1, replacement


async def test_a_wrong_secret_is_caught_and_a_withheld_one_is_pointed_out(record):
    seal = record["dice"]["open"]["seals"][0]
    seal["secret"] = "00" * 32
    assert verify(record)[0] == 1
    seal["secret"] = None
    assert "NOT CHECKED, their secret being unpublished: 1" in verify(record)[1]


async def test_a_zipped_record_verifies_and_a_broken_one_names_the_cause(record):
    data = json.dumps(record).encode()
    assert verify(gzip.compress(data)) == verify(record)
    for broken, cause in [
        (data[:-20], "damaged"),
        (b"[]", "not one that Umpire wrote"),
        (record | {"version": 2}, "newer release"),
        (gzip.compress(b" " * 51 * 2**20), "holds more than an export"),
    ]:
        code, printed = verify(broken)
        assert (code, cause in printed) == (1, True)


async def test_a_channels_hidden_secret_is_published_once_it_hides_nothing(world):
    async def hidden_links():
        record = json.loads(world.download(await world.bob.type("dice verify")))
        assert verify(record)[0] == 0
        return len(record["dice"]["hidden"]["links"])

    await world.alice.type("roll", dice="d6", hidden=True)
    assert await hidden_links() == 0
    await world.alice.press("Reveal")
    assert await hidden_links() == 1
    await world.alice.type("roll", dice="d6", hidden=True)
    assert await hidden_links() == 1


async def test_a_finished_battle_verifies(world):
    await battles.fought(world)
    code, printed = verify(world.download(await world.carol.type("dice verify", game=1)))
    assert code == 0
    assert "still secret" not in printed
    assert world.last_post.split("`")[-2] in printed


@pytest.mark.slow
def test_the_demo_writes_a_record_that_verifies(tmp_path):
    assert as_process("demo", "dice", "--export", "dice.json", cwd=tmp_path).returncode == 0
    code, printed = verify((tmp_path / "dice.json").read_bytes())
    assert code == 0
    assert "NOT CHECKED" not in printed
