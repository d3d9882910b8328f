"""Long work goes in short steps, and stopping between any two of them loses nothing."""

import gzip
import json
from base64 import b64encode

import pytest

from bot.engine.access import files
from bot.engine.dice import rolling
from bot.engine.jobs import discarding, erasure
from bot.engine.jobs.transfer import storing, writing
from bot.engine.play import deadlines
from bot.store import games
from tests.features.manage.test_care_of_data import erase, everything_stored
from tests.features.manage.test_clocks import deadlines_in_dms, in_days, paced
from tests.features.manage.test_record import full_export, half_way
from tests.harness import orders
from tests.harness.cli import verify


def failing(function, on_call):
    calls = []

    def wrapped(*arguments):
        calls.append(arguments)
        if len(calls) == on_call:
            raise RuntimeError
        return function(*arguments)

    return wrapped


async def nothing(*_arguments):
    pass


@pytest.mark.slow
async def test_a_game_too_long_for_a_file_goes_without_its_oldest_entries(world, monkeypatch):
    await orders.at_turn_one(world, units=5)
    for _turn in range(3):
        await orders.next_turn(world)
    picture = bytes(range(256))
    world.sql("INSERT INTO pictures VALUES (?, '1/map', ?)", world.game().id, picture)
    whole = world.download(await world.carol.type("game export", full=True))
    monkeypatch.setattr(files, "MAX_FILE", len(whole) * 2 // 3)

    reply = await world.carol.type("game export", full=True)
    data, before = world.download(reply), world.game()
    numbers = [entry["number"] for entry in json.loads(data)["log"]]
    assert len(data) <= files.MAX_FILE
    assert numbers == list(range(numbers[0], before.entries + 1))
    assert f"{numbers[0] - 1} oldest entries" in reply.text
    assert "The battle begins" in world.download(reply, 1).decode()
    assert "Imported as game 2" in (await world.carol.type("game import", file=("g", data))).text
    assert world.game(2).state == before.state
    assert (await world.carol.press("Show", await world.carol.type("game log", game=2))).text

    again = world.download(await world.carol.type("game export", full=True, game=2))
    assert json.loads(again)["pictures"] == {"1/map": b64encode(picture).decode()}
    assert "Imported as game 3" in (await world.carol.type("game import", file=("g", again))).text


async def test_a_file_that_could_not_be_imported_is_not_handed_out(world, monkeypatch):
    await half_way(world)
    monkeypatch.setattr(files, "MAX_FILE", 2000)
    reply = await world.carol.type("game export", full=True)
    assert "only its report" in reply.text
    assert [each.filename for each in reply.message.attachments] == ["game-1-report.md"]


async def test_an_exports_parts_agree_though_the_game_changes_as_it_is_read(world, monkeypatch):
    await half_way(world)
    read = games.read

    async def read_then_change(db, game_id):
        document = await read(db, game_id)
        world.sql("DELETE FROM entries")
        return document

    monkeypatch.setattr(games, "read", read_then_change)
    rows = await writing.read_rows(world.env.bot.engine.database, world.game().id, full=True)
    assert len(rows.log) == world.game().entries


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.slow
async def test_an_import_that_stops_half_way_leaves_nothing(world, monkeypatch, crashes):
    data = await full_export(world)
    before, listed = world.stored(), (await world.uma.type("game list")).text
    monkeypatch.setattr(storing, "take_over", failing(storing.take_over, on_call=1))
    if crashes:
        monkeypatch.setattr(storing, "discard", nothing)
    await world.carol.type("game import", file=("game.json", data))
    world.expect_error()
    assert (await world.uma.type("game list")).text == listed
    if crashes:
        assert world.stored() != before
        await world.restart()
    assert world.stored() == before
    assert "Imported as game 2" in (await world.carol.type("game import", file=("g", data))).text


async def test_a_small_file_that_unzips_to_a_great_deal_is_refused(world):
    many = b"{}," * 2_000_000
    for text, cause in [
        (b'{"data": [' + many, "not one that Umpire wrote"),
        (b"[" + many, "not one that Umpire wrote"),
        (b'{"game": [' + many, "holds more than an export"),
        (b'{"log": [{"events": [' + many, "holds more than an export"),
        (b'{"name": "' + b"a" * 6_000_000, "holds more than an export"),
        (b'{"game": ' + b"[" * 100_000, "damaged"),
    ]:
        reply = await world.carol.type("game import", file=("g", gzip.compress(text, 1)))
        assert cause in reply.text


async def test_an_erasure_that_stops_half_way_can_be_checked_and_finished(world, monkeypatch):
    for player in (*[world.alice] * 3, world.bob, *[world.alice] * 2):
        await player.type("roll", dice="d6")
    monkeypatch.setattr(erasure, "ROLLS_AT_ONCE", 2)
    monkeypatch.setattr(rolling, "erase", failing(rolling.erase, on_call=2))
    await erase(world.alice)
    world.expect_error()
    assert verify(world.download(await world.bob.type("dice verify")))[0] == 0

    assert "erased from 1 game" in (await erase(world.alice)).text
    assert str(world.alice.id) not in everything_stored(world)
    record = world.download(await world.bob.type("dice verify"))
    assert verify(record)[0] == 0
    links = json.loads(record)["dice"]["open"]["links"]
    assert [link["erases"] for link in links[6:]] == [[1, 2], [3, 5], [6]]


@pytest.mark.parametrize("crashes", [False, True])
async def test_a_game_that_was_his_alone_is_deleted_whole(world, monkeypatch, crashes):
    for _roll in range(3):
        await world.alice.type("roll", dice="d6")
    monkeypatch.setattr(discarding, "_BYTES_AT_ONCE", 1)
    monkeypatch.setattr(discarding, "_LINKS_AT_ONCE", 2)
    if crashes:
        monkeypatch.setattr(erasure, "discard", nothing)
    await erase(world.alice)
    if crashes:
        await world.restart()
    assert not any(world.stored().values())


@pytest.mark.parametrize("then", ["restart", "act"])
async def test_time_that_a_game_did_not_get_back_is_still_owed_once(world, monkeypatch, then):
    await paced(world)
    monkeypatch.setattr(deadlines, "give_back", failing(deadlines.give_back, on_call=1))
    await world.restart(hours=5)
    world.expect_error()
    if then == "restart":
        await world.restart(cleanly=False, hours=2)
    else:
        await world.alice.press("Melee", world.alice.dms[-1])
    assert deadlines_in_dms(world.bob) == {in_days(world, 1)}
    await world.restart()
    assert deadlines_in_dms(world.bob) == {in_days(world, 1)}
    assert world.said.count("out of reach") == 1
