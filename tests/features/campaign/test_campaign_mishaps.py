"""Double taps, old buttons, empty seats and umpires who play."""

import re

import pytest

from tests.features.campaign.test_campaign import BRITISH_WIN, trafalgar
from tests.harness import desk
from tests.harness.campaign import (
    advance,
    fleet,
    form,
    funded,
    ledger,
    navy,
    offer_battle,
    place,
    started,
)


async def control(world, nation, **by):
    return (await world.carol.type("campaign control", nation=nation, **by)).text


@pytest.mark.parametrize(
    ("label", "typed"),
    [
        ("Build", {"ships": "1S"}),
        ("Give to a nation", {"to": "spain", "money": "5"}),
        ("Form a fleet", {"ships": "5S", "place": "Cadiz"}),
    ],
)
@pytest.mark.slow
async def test_a_form_sent_twice_is_booked_once(world, label, typed):
    await started(world)
    await funded(world, "britain", money="50", manpower="5")
    page = await navy(world.alice)
    first, second = [await world.alice.click(label, page) for _ in range(2)]
    assert "Done" in (await world.alice.submit(first, **typed)).text
    before = world.stored()
    refused = await world.alice.submit(second, **typed)
    assert "the first one counted" in refused.text
    assert world.stored() == before
    assert "Done" in (await world.alice.fill("Correct it", refused)).text


async def test_a_form_opened_after_a_gift_outlasts_a_restart(world):
    await started(world)
    await funded(world, "britain", money="50")
    await world.alice.fill("Give to a nation", await navy(world.alice), to="spain", money="5")
    opened = {p: await p.click("Form a fleet", await navy(p)) for p in (world.alice, world.dave)}
    await world.restart()
    for player, unsent in opened.items():
        assert "Done" in (await player.submit(unsent, ships="5S", place="Cadiz")).text


async def test_an_umpire_who_plays_opens_only_his_own_books(world):
    await started(world)
    await desk.umpire_seated(world, "Russia")
    assert "Ledger" in (await navy(world.carol, nation="russia")).buttons
    assert (await navy(world.carol, nation="britain")).text.startswith("⚠️")


async def test_an_umpire_who_plays_cannot_reach_anothers_books_by_a_detour(world):
    await started(world)
    await desk.umpire_seated(world, "Russia")
    assert "Done" in await control(world, "sweden", by="russia")
    assert "Done" in await control(world, "holland", by="france")
    assert "Done" in await control(world, "holland")
    for nation, by in (("holland", "russia"), ("france", "russia"), ("france", "austria")):
        assert "another player's books" in await control(world, nation, by=by)
    assert "Done" in await control(world, "holland", by="spain")


@pytest.mark.parametrize("nation", ["russia", "holland"])
async def test_the_umpire_accepts_and_commands_for_a_fleet_with_no_player(world, nation):
    await started(world)
    await form(world.alice, "30S")
    await form(world.carol, "1S", nation=nation)
    await offer_battle(world.alice)
    await world.carol.press("Accept")
    world.load_dice(6, 1)
    await world.alice.press("Line of Battle")
    await world.carol.press("Line of Battle")
    assert "Battle: Cadiz" in await ledger(world.carol, nation=nation)
    assert ("A minor's points" in world.said) == (nation == "holland")


async def test_no_battle_begins_in_which_nobody_could_pick_a_chit(world):
    await started(world)
    await form(world.alice, "30S")
    await form(world.carol, "1S", nation="holland")
    await desk.umpire_seated(world, "Russia")
    assert "has no player" in (await offer_battle(world.alice)).text
    assert not world.game().running


async def test_an_admiral_who_is_no_longer_on_the_list_stops_nothing(world):
    await trafalgar(world)
    world.sql("UPDATE games SET document = replace(document, 'Nelson', 'Hardy')")
    assert "23S 7H" in (await navy(world.alice)).text
    await advance(world.carol)
    assert "February 1805" in world.said
    assert "Nelson 34D" in (await place(world.alice, "Nelson")).text


async def test_a_side_that_has_conceded_cannot_give_its_treasury_away(world):
    await started(world)
    await funded(world, "britain", money="50")
    opened = await world.alice.click("Give to a nation", await navy(world.alice))
    await world.alice.press("Concede", await world.alice.type("game concede"))
    assert "conceded" in (await world.alice.submit(opened, to="spain", money="50")).text


@pytest.mark.parametrize("mishap", ["rollback", "pause", "end"])
@pytest.mark.slow
async def test_a_fleets_old_buttons_change_nothing(world, mishap):
    await started(world)
    await advance(world.carol)
    await form(world.alice, "5S 1t")
    page = await fleet(world.alice)
    if mishap == "rollback":
        await desk.roll_back(world.carol)
    else:
        await (desk.end(world) if mishap == "end" else world.carol.type("game pause"))
    before = world.stored()
    for label in ("Move", "Transfer ships", "Load a corps"):
        assert "⚠️" in (await world.alice.press(label, page)).text
    assert "⚠️" in (await world.alice.choose(page, "Nelson 34D")).text
    assert world.stored() == before


@pytest.mark.slow
async def test_the_owner_of_many_corps_can_tell_them_apart_and_choose(world):
    await trafalgar(world)
    for number in range(2, 9):
        await form(world.bob, "1S" if number < 8 else "6S 14H 1f 3t")
    for number in range(1, 9):
        await world.bob.fill(
            "Load a corps",
            await fleet(world.bob, number),
            name="Corps",
            infantry="2" if number < 8 else "1",
            cavalry="1",
            artillery="1",
        )
    panel = await world.alice.type("campaign battle")
    panel = await world.alice.choose(panel, "France 1 · Villeneuve", nth=1)
    await world.alice.press("Give battle", panel)
    await world.bob.press("Accept")
    world.load_dice(*BRITISH_WIN)
    await world.alice.press("Line of Battle")
    await world.bob.press("Line of Battle")
    assert len(world.game().prompts()[0][1].question.options) > 25
    for _ in range(20):
        if world.game().running:
            asked = world.bob.dms[-1]
            if asked.options:
                await world.bob.choose(asked, asked.options[-1])
            else:
                await world.bob.press(asked.buttons[-1], asked)
    assert not world.game().running
    offered = [dm.buttons + dm.options for dm in world.bob.dms]
    assert all(len(set(labels)) == len(labels) for labels in offered)


async def test_advance_typed_twice_is_one_month(world):
    await started(world)
    carol = world.carol
    first, second = await carol.type("campaign advance"), await carol.type("campaign advance")
    assert "February" not in world.said
    await carol.press("Go on to February 1805", first)
    assert "has changed since" in (await carol.press("Go on to February 1805", second)).text
    assert world.said.count("It is now") == 1
    assert "Only this game's umpire" in (await world.alice.type("campaign advance")).text


async def test_a_fleets_ships_begin_their_own_line(world):
    await started(world)
    assert "\n**20S 7H 3f** · " in (await form(world.alice, "20S 7H 3f", "Cape Trafalgar")).text


async def test_a_report_does_not_name_a_nation_twice(world):
    await started(world)
    for player in (world.alice, world.bob):
        await form(player, "20S")
    await offer_battle(world.alice)
    await world.bob.press("Accept")
    for player in (world.alice, world.bob):
        await player.press("Melee")
    assert "**Britain**, Alice: lost" in world.said


@pytest.mark.slow
async def test_a_battle_can_take_any_of_more_fleets_than_one_menu_holds(world):
    await started(world)
    for player, fleets in ((world.alice, 12), (world.bob, 12), (world.dave, 3)):
        for _ in range(fleets):
            await form(player, "1S")
    page = await world.carol.type("campaign battle")
    page = await world.carol.choose(page, "Britain 1")
    page = await world.carol.choose(page, "France 1", nth=1)
    page = await world.carol.choose(page, "Spain 3", nth=1)
    await world.carol.press("Give battle", page)
    lines = world.game().running[0].procedure.lines
    assert [fleet.marker.key for fleet in lines.attacker.fleets] == ["britain/1"]
    assert [fleet.marker.key for fleet in lines.defender.fleets] == ["france/1", "spain/3"]


@pytest.mark.slow
async def test_a_long_ledger_is_paged_newest_first_with_no_line_lost(world):
    await started(world)
    for money in range(1, 31):
        await funded(world, "britain", money=str(money * (money + 1) // 2))
        assert f"Money +{money}**" in world.alice.dms[-1].text
    page, amounts = await world.alice.press("Ledger", await navy(world.alice)), []
    for _ in range(2):
        amounts += map(int, re.findall(r"Money \+(\d+)", page.text))
        page = await world.alice.press("Older", page)
    assert amounts == list(range(30, 0, -1))
