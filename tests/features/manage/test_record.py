import gzip
import json

import pytest

from bot.engine.jobs.transfer.layout import checksum
from rules.dice.source import Stream
from tests.harness import battles, desk
from tests.harness.cli import verify
from tests.harness.world import new_world


async def half_way(world):
    await desk.founded(world)
    await world.carol.type("game rules", setting="Manoeuvre", value="opposed")
    await world.carol.type("game pace", amount=2)
    await world.alice.type("roll", dice="d6", hidden=True, reason="ambush")
    await world.bob.type("roll", dice="2d6")
    await desk.at_the_chits(world)
    await world.alice.press("Melee")


async def full_export(world):
    await half_way(world)
    return world.download(await world.carol.type("game export", full=True))


async def test_the_log_is_paged_and_shows_each_viewer_only_their_own(world):
    await half_way(world)
    for viewer, sees in [(world.alice, True), (world.carol, True), (world.bob, False)]:
        log = await viewer.type("game log")
        assert ("private" in log.text) == sees
    assert "Dice sealed" in (await world.bob.press("Older", log)).text
    entry = await world.alice.press("Show", await world.alice.type("game log"), nth=2)
    assert "ambush" in entry.text


async def test_an_ordinary_export_holds_no_secret_until_the_end(world):
    await half_way(world)

    async def files():
        reply = await world.dave.type("game export")
        return world.download(reply).decode(), world.download(reply, 1).decode()

    data, report = await files()
    assert not any(secret in data + report for secret in ("ambush", "Nelson", "melee"))
    assert "**Bob** rolls 2d6" in report
    assert "has exported" not in world.said
    await world.bob.press("Evade")
    await world.carol.press("End the game", await world.carol.type("game end"))
    data, report = await files()
    assert "ambush" in report
    assert "Chits and forces" in report
    assert verify(data.encode())[0] == 0


async def test_a_full_export_is_a_look_and_holds_no_live_dice_secret(world):
    data = (await full_export(world)).decode()
    assert "has exported the game with all its secrets" in world.said
    secrets = dict(world.sql("SELECT commitment, secret FROM secrets"))
    assert not any(secrets[world.game().seal(stream).commitment].hex() in data for stream in Stream)
    assert "rolls recomputed: 1" in verify(data.encode())[1]


@pytest.mark.slow
async def test_an_imported_game_finishes_as_the_original_does(tmp_path):
    async def finish(world):
        world.load_dice(3, 4, 1, 5, 6, 2, 4, 3, 3, 3, 3)
        await world.bob.press("Line of Battle", world.bob.dms[-1])
        return world.last_post.rpartition("\n")[0], world.game().state

    async with new_world(tmp_path / "old") as old:
        data = await full_export(old)
        players = old.alice.id, old.bob.id
        original = await finish(old)
    async with new_world(tmp_path / "new", seed=1) as new:
        assert players == (new.alice.id, new.bob.id)
        await new.wait(days=30)
        await new.dave.type("game import", file=("game.json.gz", gzip.compress(data)))
        assert "new secrets" in new.last_post
        await new.alice.press("Accept")
        assert "waits for all its players" in (await new.dave.type("game resume")).text
        assert not new.bob.dms
        await new.bob.press("Accept", new.post_with("Do you accept"))
        assert f"<t:{int(new.clock.time.timestamp()) + 2 * 86400}:R>" in new.bob.dms[-1].text
        assert "Only this game's umpire" in (await new.carol.type("game pause")).text
        await new.bob.type("roll", dice="d6")
        assert verify(new.download(await new.bob.type("dice verify")))[0] == 0
        assert await finish(new) == original
        assert (
            "ambush"
            in (await new.alice.press("Hidden dice", await new.alice.type("dice history"))).text
        )


@pytest.mark.slow
async def test_an_import_on_another_server_can_go_on_with_substitutes(world):
    data = await full_export(world)
    other = await world.other_server()
    await other.carol.type("game import", file=("game.json", data))
    for name, substitute in (("Alice", other.dave), ("Bob", other.uma)):
        await other.carol.type("game replace", player=name, substitute=substitute)
        await substitute.press("Accept")
    await other.uma.press("Evade")
    assert "**Britain** picked **Melee**" in other.posts[-1].text
    assert world.game().running


def resealed(data, change):
    document = json.loads(data)
    change(document)
    return json.dumps(document | {"checksum": checksum(document)}).encode()


@pytest.mark.slow
async def test_a_file_that_cannot_be_resumed_is_refused_whole_with_its_cause(world):
    data = await full_export(world)
    cases = [
        (data[:-100], "another kind of file.\nNothing was imported. I need the first file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "another kind of file"),
        (data.replace(b'"line": 20', b'"line": 29'), "changed since"),
        (data.replace(b'"version": 1', b'"version": 2'), "newer release"),
        (b" " * (10 * 2**20 + 1), "limit of 10 MiB"),
        (gzip.compress(b" " * 51 * 2**20), "holds more than an export"),
        (world.download(await world.bob.type("game export")), "leaves out the secrets"),
        (world.download(await world.bob.type("dice verify")), "record of dice"),
        (resealed(data, lambda d: d["game"]["seats"][0].update(holder=99)), "do not agree"),
        (resealed(data, lambda d: d["log"][1]["events"][0]["value"].update(by=99)), "do not agree"),
        (resealed(data, lambda d: d["game"].update(kind="chess")), "newer release"),
        (
            resealed(data, lambda d: d["game"]["state"].update(type="os.system")),
            "damaged, so I cannot read it. The fault is at game.state",
        ),
        (resealed(data, lambda d: d["dice"]["open"]["links"][0].update(faces=[7, 7])), "roll 1"),
    ]
    before = world.stored()
    for file, cause in cases:
        assert cause in (await world.carol.type("game import", file=("game.json", file))).text
    assert world.stored() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_an_export_that_an_editor_saved_again_still_imports(world, encoding):
    text = json.dumps(json.loads(await full_export(world)), indent=2, sort_keys=True)
    file = "game.json", text.replace("\n", "\r\n").encode(encoding)
    assert "Imported as game 2" in (await world.carol.type("game import", file=file)).text


async def test_a_one_off_battle_can_be_read_again_after_its_end(world):
    await battles.fought(world)
    assert (
        "Chits and forces"
        in (await world.dave.press("Show", await world.dave.type("game log"))).text
    )
