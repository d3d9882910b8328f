"""Pasting a scenario, and a server's library of them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot import limits
from bot.engine import Caller
from bot.errors import CannotStart
from bot.features.ccn.board.scenarios import shipped
from bot.features.ccn.board.setup import boxes
from bot.store.database import Database
from bot.store.upkeep.copying import copy
from tests.harness.board import SKIRMISH

TEXT = SKIRMISH.strip()
LONGER = TEXT.replace("banners: 2", "banners: 3")


async def pasted(player, text=TEXT, **fields):
    return await player.fill(
        "Paste a scenario", await player.type("board start"), text=text, **fields
    )


async def saved(player, text=TEXT):
    return await player.press("Save", await pasted(player, text))


async def picked(player, label="Skirmish · Alice"):
    return await player.choose(await player.type("board start"), label)


def in_form(shown):
    return [label["component"].get("value") for label in shown.modal["components"][:2]]


def library(world):
    return world.sql("SELECT title, source, saver_id, saver_name FROM library")


@pytest.mark.slow
async def test_a_paste_from_a_phone_is_corrected_saved_and_played_by_another(world):
    alice, bob = world.alice, world.bob
    text = f"```text\n{TEXT}\n```".replace(" ", "\xa0").replace("Skirmish", "L’Été @everyone")
    broken = text.replace("cavalry:\xa0G3", "cavalry:\xa0Z3")
    refused = await pasted(alice, broken)
    assert "Line 10: “Z3” is not a hex" in refused.text
    assert "-# British light cavalry: Z3" in refused.text
    await world.restart()
    form = await alice.click("Correct it", refused)
    assert in_form(form) == [broken, None]
    panel = await alice.press("Save", await alice.submit(form, text=text))
    assert "✅ Saved" in panel.text
    assert "Save" not in panel.buttons

    panel = await picked(bob, "L'Été @everyone · Alice")
    assert "### L'Été @\u200beveryone" in panel.text
    assert "Delete" not in panel.buttons
    panel = await bob.press("Download", panel)
    assert panel.message.attachments[-1].filename == "l-ete-everyone.txt"
    assert world.download(panel, -1).decode("utf-8-sig") == text
    again = await bob.type("board start", file=("s.txt", world.download(panel, -1)))
    assert "✅ Saved" in (await bob.press("Save", again)).text
    await alice.press("Delete", await alice.press("Delete"))
    assert not library(world)
    assert "Play a card" in (await bob.press("Begin", panel)).text


async def test_a_long_scenario_takes_two_boxes_and_a_full_box_is_not_trusted(world):
    alice, padding = world.alice, "\n# a comment" * 310
    cut = f"{TEXT}{padding}\nFrench line: A9 B9 C9 D9 E9 F9 G9 H9 I9 J9 K9 L9 M9".ljust(4000)[:4000]
    refused = await pasted(alice, cut)
    assert "may have been cut off" in refused.text
    await world.wait(hours=23)
    form = await alice.click("Correct it", refused)
    assert in_form(form) == [cut, None]
    await world.wait(hours=2)  # The panel's draft lapses while he types.
    panel = await alice.submit(form, text=TEXT + padding, more=f"{padding}\nhill: A5")
    panel = await alice.submit(await alice.click("Edit", panel))
    await alice.press("Save", panel)
    assert library(world)[0][1] == f"{TEXT}{padding}{padding}\nhill: A5"
    assert "Paste a scenario's text" in (await pasted(alice, "")).text


@given(st.lists(st.tuples(st.sampled_from("a🐎"), st.integers(1, 2500)), min_size=1, max_size=6))
def test_what_is_shared_among_the_boxes_comes_back_whole(lines):
    text = "\n".join(letter * count for letter, count in lines)
    if typed := boxes.split(text):
        assert boxes.joined(typed) == text
    else:
        assert len(text.encode("utf-16-le")) // 2 >= 3990


async def test_a_file_in_the_form_is_saved_as_text_and_read_in_any_language(world):
    text = TEXT.replace("Skirmish", "Échauffourée à Évora").replace("[south]", "forêt: A5\n[south]")
    file = ("s.txt", text.encode("cp1252"))
    with world.speaking("fr"):
        panel = await world.alice.type("board start")
        panel = await world.alice.fill("Coller un scénario", panel, file=file)
        await world.alice.press("Enregistrer", panel)
    assert library(world)[0][1] == text
    assert "Begin" in (await picked(world.bob, "Échauffourée à Évora · Alice")).buttons


@pytest.mark.slow
async def test_only_the_saver_or_a_manager_replaces_or_deletes(world):
    alice, bob, uma = world.alice, world.bob, world.uma
    panel = await saved(alice)
    assert "✅ Saved" in (await saved(bob)).text  # The same text again changes nothing.
    assert "title of its own" in (await saved(bob, LONGER.replace("Skirmish", "SKÎRMISH"))).text
    asked = await alice.press("Save", await alice.fill("Edit", panel, text=LONGER))
    assert library(world) == [("Skirmish", TEXT, alice.id, "Alice")]
    await alice.press("Replace", asked)
    assert "Banners to win: 3" in (await picked(bob)).text
    await uma.press("Replace", await saved(uma))
    assert library(world) == [("Skirmish", TEXT, alice.id, "Alice")]

    token = (await pasted(bob, LONGER)).button_id("Begin", 0).partition(":")[2]
    [(key,)] = world.sql("SELECT key FROM library")
    for route in ("board-replace", "board-delete"):
        assert "Only whoever saved" in (await world.press_by_id(bob, f"{route}:{token}:{key}")).text
    stale = await bob.type("board start")
    await uma.press("Delete", await uma.press("Delete", await picked(uma)))
    assert "no longer in this server's" in (await bob.choose(stale, "Skirmish · Alice")).text


async def test_each_server_has_its_own_which_goes_a_month_after_the_bot(world):
    other = await world.other_server()
    await saved(world.alice)
    [(key,)] = world.sql("SELECT key FROM library")
    panel = await other.uma.type("board start")
    assert len(panel.menus[0].options) == len(shipped())
    token = panel.button_id("Begin", 0).partition(":")[2]
    assert "no longer" in (await world.press_by_id(other.uma, f"board-delete:{token}:{key}")).text
    await saved(other.bob, LONGER)
    await world.remove_bot_from(other)
    await world.wait(days=29)
    assert len(library(world)) == 2
    await world.wait(days=2)
    assert library(world) == [("Skirmish", TEXT, world.alice.id, "Alice")]


async def test_an_erased_savers_scenario_stays_and_is_copied_with_the_database(world, tmp_path):
    await saved(world.alice)
    await world.alice.press("Erase my data", await world.alice.type("privacy"))
    await world.alice.press("Erase for good")
    assert library(world) == [("Skirmish", TEXT, None, "")]
    assert "Delete" not in (await picked(world.alice, "Skirmish · a former player")).buttons

    source, target = Database(world.url), Database(url := f"sqlite:///{tmp_path / 'copy.db'}")
    await target.open()
    await copy(source, target)
    with pytest.raises(CannotStart, match="saved scenarios already"):
        await copy(source, target)
    await source.close()
    await target.close()
    world.url = url
    await world.restart()
    assert "Delete" in (await picked(world.uma, "Skirmish · a former player")).buttons


async def test_every_scenario_of_a_long_library_is_reached_by_its_menu(world):
    alice, titles = world.alice, [f"Battle {number:02}" for number in range(50)]
    games = world.env.bot.games_of(Caller(alice.id, "Alice", world.guild.id, world.channel.id))
    for title in reversed(titles):
        await games.library.save(title, TEXT.replace("Skirmish", title))
    panel, seen = await alice.type("board start"), []
    while True:
        labels = [option.label for option in panel.menus[0].options]
        seen += [label.removesuffix(" · Alice") for label in labels if label.startswith("Battle")]
        if not labels[-1].startswith("→"):
            break
        panel = await alice.choose(panel, labels[-1])
    assert seen == titles
    panel = await alice.choose(panel, "Battle 49 · Alice")
    assert "[Battle 49 · Alice ▾]" in panel.text
    assert "page 2 of 3" in (await alice.choose(panel, labels[0])).text
    assert "saved 50 scenarios here" in (await saved(alice)).text


async def test_a_full_library_still_takes_a_replacement(world, monkeypatch):
    monkeypatch.setattr(
        "bot.engine.access.library.SERVER_SCENARIOS", replace(limits.SERVER_SCENARIOS, most=1)
    )
    await saved(world.alice)
    assert "limit of 1 scenarios" in (await saved(world.bob, TEXT.replace("Skirmish", "Raid"))).text
    await world.alice.press("Replace", await saved(world.alice, LONGER))
    assert [row[1] for row in library(world)] == [LONGER]
