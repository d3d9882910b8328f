import io
import random
import re
from html import unescape

import pytest
from PIL import Image

from bot.message import Gallery, Note, plain
from bot.message.web import Card, Section, WebPage, web_file
from tests.harness import desk, letters, orders
from tests.harness.orders import drafted

HOSTILE = "</p><script>alert(1)</script> **b** [x](http://e.org) &lt; <t:1:f>"


async def a_blind_battle(world, picture):
    """An order relayed, another captured, a letter, a report, a question and a death."""
    alice, carol, dave = world.alice, world.carol, world.dave
    await orders.mustered(world, **{"Blind game": "on"})
    await orders.shared_out(world)
    await orders.begin(world)
    listed = "France: Win the ford.\nThen rest.\nMorel: attack north as far as the mill"
    await alice.press("Give these orders", await alice.fill("Write them as a list", orders=listed))
    await orders.go_on(world)
    await alice.fill("Send an aide", await drafted(alice, "1/27", "Defend", position="the mill"))
    await carol.press("Capture him", await orders.first_aide(world))
    await letters.write(dave, HOSTILE)
    await carol.press("Capture him", await letters.on_the_desk(world, "script"))
    await orders.typed(dave, "1/27 fire at the guns")
    await orders.go_on(world)
    await letters.report(world, "Dave", "Dust on the road", pictures=picture)
    await letters.ask(world.bob, "Is the ford deep?")
    await orders.go_on(world)
    await alice.fill("Send an aide", await drafted(alice, "Brigade Morel", "Hold"))
    for _general in ("1re Division", "Brigade Morel"):
        await orders.next_turn(world)
    await orders.go_on(world)
    await orders.record(world, "France", "1/27 -2; 2/45 square; Morel killed")


def noise(seed, side=400):
    file = io.BytesIO()
    Image.frombytes("L", (side, side), random.Random(seed).randbytes(side**2)).save(file, "PNG")
    return file.getvalue()


async def debriefed(world):
    """The file, and the text of each of its sections by title."""
    await desk.end(world)
    html = world.download(await world.bob.type("orders debrief")).decode()
    sections = (re.sub(r"<[^>]+>", "", each) for each in html.split("<h2>")[1:])
    return html, dict(unescape(each).split("↑") for each in sections)


@pytest.mark.slow
async def test_it_tells_each_turn_with_who_knew_what_and_keeps_text_as_text(world):
    await a_blind_battle(world, letters.photo())
    html, told = await debriefed(world)

    assert list(told) == ["Before the battle", *(f"Turn {n}" for n in range(1, 5)), "At the end"]
    assert "Win the ford.Then rest.Known to Alice." in told["Before the battle"]
    assert "as far as the millKnown to Alice and Dave." in told["Before the battle"]
    for words in (
        "Fire → the guns: 1/27",
        "its aide is capturedKnown to Britain (Bob).",
        f"{HOSTILE}Written by Dave.",
        "Read by Britain (Bob).Its writer was not told",
        "Dust on the roadKnown to Dave.",
        "Is the ford deep?It was never answered.Known to Bob.",
    ):
        assert words in told["Turn 1"].replace("at the guns", "the guns")
    # His general's later death does not make it Alice who received it.
    assert "arrived at Brigade MorelKnown to Dave." in told["Turn 3"]
    assert all(w in told["Turn 4"] for w in ("1/27: 2 casualties", "2/45: in square", "killed"))
    assert html.count('src="data:image/webp') == 1
    assert "default-src 'none'" in html
    assert not re.search(r'<script|href="[^#]', html)
    assert "Letters: 1 · lost or captured: 1" in (await world.bob.type("orders debrief")).text


@pytest.mark.slow
async def test_it_leaves_out_what_was_rolled_back_and_speaks_the_games_language(world):
    await orders.at_turn_one(world)
    await orders.typed(world.alice, "1/27 fire")
    await orders.go_on(world)
    await orders.record(world, "France", "1/27 -2; 2/45 square")
    await letters.report(world, "Alice", "A false dawn")
    await desk.roll_back(world.carol)
    await world.carol.type("game language", language="fr")
    html, told = await debriefed(world)
    assert '<html lang="fr">' in html
    assert list(told) == ["À la fin"]
    assert "false dawn" not in html


async def test_a_long_one_is_written_by_a_worker(world, monkeypatch):
    monkeypatch.setattr("bot.engine.access.records._SHORT_RECORD", 0)
    await orders.at_turn_one(world)
    await orders.go_on(world)
    _html, told = await debriefed(world)
    assert "No marker: 1/9L, 1/27" in told["Turn 1"]


def test_pictures_shrink_and_then_drop_out_to_fit_the_room():
    pictures = Gallery(tuple(noise(seed, 150) for seed in range(6)), HOSTILE)
    page = WebPage(plain(HOSTILE), Note(), [Section("One", [Card("Two", Note(pictures))])])
    outcomes = []
    for room in (300_000, 80_000, 22_000):
        written = web_file("page.html", page, {}, room)
        assert len(written.file.data) <= room
        assert b"<script" not in written.file.data
        assert written.file.data.count(b"<img") == 6 - written.left_out
        outcomes.append((written.shrunk, written.left_out))
    assert outcomes == [(0, 0), (6, 0), (3, 3)]
