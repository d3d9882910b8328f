"""Set-up, and moving in, from one list."""

import pytest

from bot.features.campaign.navy_list.reading import read_list
from rules.naval.admirals import LIST
from tests.harness import desk
from tests.harness.campaign import navy, started

BUTTON = "Enter navies from a list"
NAVIES = """Britain, Channel, 20S 7H 3f, Nelson 44C
Britain 4, Gibraltar, 10S
Britain, money 50, manpower 10
France, Brest, 26S 2f, Villeneuve
France, reserve, 0, , 30$"""
SHEET = """The navies in 1805;;;;;;
Nation;Fleet;Place;Ships;Admiral;Money;Manpower
Britain;;Channel;20S 7H 3f;Nelson 44C;50;10
;4;Gibraltar;10S;;;

France;1;Brest;26S 2f;Villeneuve;30;
France;;Reserve;0;;;
Total;;;;;80;10"""


async def send(player, text="", **fields):
    return await player.fill(BUTTON, await player.type("campaign map"), list=text, **fields)


@pytest.mark.parametrize(
    "fields", [{"text": NAVIES}, {"file": ("navies.csv", SHEET.encode())}], ids=["pasted", "sheet"]
)
async def test_one_list_enters_every_navy_and_one_rollback_undoes_it(world, fields):
    await started(world)
    preview = await send(world.carol, **fields)
    assert "Britain 4 · Gibraltar (port) · 10S\n-# Reserve 41S 3H 15f 2t · Money 50" in preview.text
    assert "No fleet" in (await world.bob.type("campaign map")).text

    await world.restart()
    await world.carol.press("Enter them", preview)
    british, french = (await navy(world.alice)).text, (await navy(world.bob)).text
    assert "**20S 7H 3f** · 326$ · Nelson 44C" in british
    assert "Money **50** · Manpower **10**" in british
    assert "**26S 2f**" in french
    assert "Money **30**" in french
    assert "Money +30** · **+2S −14H −1f −3t" in world.bob.dms[-1].text
    assert "20S" not in world.said + (await world.bob.type("game log")).text

    await desk.roll_back(world.carol)
    assert "No fleet" in (await world.bob.type("campaign map")).text


async def test_every_problem_is_listed_at_once_and_the_text_is_kept(world):
    await started(world)
    wrong = """Britian, Channel, 20S
France, Brest, 31S, Vileneuve
Spain, Cadiz, 10S, 2f, Gravina
Russia 1, Kronstadt, 5S, Ushakov
Russia 1, Odessa, 5S, Ushakov
Russia, money lots 5"""
    refused = await send(world.carol, wrong)
    for problem in (
        "Row 1: I don't know “Britian”. Did you mean Britain?",
        "Did you mean Villeneuve?",
        "Row 2: A fleet holds at most 30 ships.",
        "Row 2: The fleets of France come to 31S, and it has 24S 14H 3f 3t.",
        "Row 3: “Gravina”: That is a cell too many.",
        "Row 5: An earlier row has fleet 1.",
        "Row 5: Ushakov is on two fleets.",
        "Row 6: Give the fleet's ships",
    ):
        assert problem in refused.text
    assert refused.buttons == ["Correct it"]
    form = await world.carol.click("Correct it", refused)
    assert form.modal["components"][0]["component"]["value"] == wrong


async def test_a_player_lists_only_his_own_navy_and_by_the_rules(world):
    await started(world)
    refused = await send(
        world.alice, "Britain, Channel, 5S, Nelson\nBritain, Cork, 9S\nFrance, Brest, 99S"
    )
    assert "Row 1: By the rule of seniority Nelson must take fleet 2." in refused.text
    assert "Row 3: Only its player" in refused.text
    assert "24S" not in refused.text
    assert "Only an umpire" in (await send(world.alice, "Britain, reserve, 99S")).text

    own = "Britain, Channel, 5S, Nelson\nBritain, Cork, 9S, Collingwood"
    first, second = await send(world.alice, own), await send(world.alice, own)
    await world.alice.press("Enter them", first)
    assert "books changed" in (await world.alice.press("Enter them", second)).text
    assert "**Reserve**: 57S" in (await navy(world.alice)).text


async def test_the_preview_asks_about_a_place_that_nearly_matches_another(world):
    await started(world)
    preview = await send(world.carol, "Britain, Cape Trafalgar, 9S\nSpain, Trafalgar, 9S")
    assert "**Trafalgar** would be a new place. Did you mean **Cape Trafalgar**?" in preview.text


def test_french_headings_and_a_column_that_is_not_read():
    sheet = "Nation\tLieu\tNavires\tAmiral\tNotes\nEspagne\tCadix\t12S\tGravina\tà quai"
    reading = read_list(sheet.encode(), LIST)
    [listed] = reading.navies["spain"].fleets
    assert (listed.fleet.place, listed.fleet.admiral) == ("Cadix", "Don Carlos Gravina")
    assert "The column “Notes” is not read." in reading.remarks
    assert not reading.problems
