import re

import pytest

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
from tests.harness.world import new_world


async def trafalgar(world):
    await started(world)
    await form(world.alice, "23S 7H")
    await place(world.alice, "Nelson")
    await form(world.bob, "12S 2f")
    await place(world.bob, "Villeneuve")
    await form(world.dave, "6S")


async def fought(world, *dice):
    await offer_battle(world.alice)
    await world.bob.press("Accept")
    await world.dave.press("Accept")
    world.load_dice(*dice)
    await world.alice.press("Line of Battle")
    await world.bob.press("Line of Battle")


BRITISH_WIN = (6, 1, 1, 6, 6, 1, 1, 6, 6, 1, 6, 1, 1, 1, 1)


@pytest.mark.slow
async def test_a_french_report_names_the_box_in_french_and_the_allies_once(world):
    await started(world)
    for player in (world.alice, world.bob, world.dave):
        await form(player, "6S", "off Brest")
    await place(world.bob, "Villeneuve")
    await offer_battle(world.alice)
    for player in (world.bob, world.dave):
        await player.press("Accept")
    await world.carol.type("game language", language="fr")
    for player in (world.alice, world.bob):
        await player.press("Line of Battle")
    assert "**Bataille\u00a0: devant Brest**" in world.said
    assert "**France–Espagne**, Bob et Dave" in world.said


async def test_a_player_forms_splits_and_moves_fleets_and_others_see_only_markers(world):
    await started(world)
    await form(world.alice, "20S 5f", "Portsmouth")
    await world.alice.fill("Form a fleet", await navy(world.alice), source="1", ships="5f")
    await world.alice.fill("Transfer ships", await fleet(world.alice, 2), ships="1t")
    await world.alice.fill("Move", await fleet(world.alice, 2), place="Channel")
    page = (await navy(world.alice)).text
    assert "**Britain 2** · Channel\n**5f 1t**" in page
    assert "**Reserve**: 51S 10H 13f 1t" in page
    seen = (await world.bob.type("campaign map")).text
    assert "**Channel**\nBritain 2\n⚓ **Portsmouth (port)**\nBritain 1" in seen
    assert not re.search(r"\b5f\b", seen + world.said)
    assert "Only its player" in (await navy(world.bob, nation="britain")).text


async def test_a_refused_form_keeps_what_was_typed_and_changes_nothing(world):
    await started(world)
    before = world.stored()
    refused = await form(world.alice, "31S", "Portsmouth")
    assert "at most 30 ships" in refused.text
    assert world.stored() == before
    assert (
        "Portsmouth\n**30S**" in (await world.alice.fill("Correct it", refused, ships="30S")).text
    )


async def test_a_minor_is_run_by_its_controller_and_by_nobody_else(world):
    await started(world)
    await world.carol.type("campaign control", nation="holland", by="france")
    assert "**Holland 1** · Cadiz\n**10S**" in (await form(world.bob, "10S", nation="holland")).text
    old = await fleet(world.bob, nation="holland")
    await world.carol.type("campaign control", nation="holland", by="britain")
    assert "Only its player" in (await world.bob.press("Back", old)).text
    assert (
        "umpire" in (await world.bob.type("campaign control", nation="holland", by="france")).text
    )


async def test_a_ship_is_built_from_a_hulk_and_launched_after_three_months(world):
    await started(world)
    await funded(world, "britain", money="12", manpower="2", hulks="1")
    assert "Money +12" in world.alice.dms[-1].text
    assert (
        "takes 15, and you have 12"
        in (await world.alice.fill("Build", await navy(world.alice), ships="1H")).text
    )
    assert (
        "1H · April 1805"
        in (await world.alice.fill("Build", await navy(world.alice), ships="1H", hulks="yes")).text
    )
    for _ in range(3):
        assert "71S 10H" in (await navy(world.alice)).text
        await advance(world.carol)
    assert "71S 11H" in (await navy(world.alice)).text
    assert "Launched · **+1H**" in world.alice.dms[-1].text
    assert "Laid down 1H · **Money −10** · **Manpower −1** · **Hulks −1**" in await ledger(
        world.alice
    )


async def test_players_book_income_and_gifts(world):
    await started(world)
    await world.alice.fill("Income or spending", await navy(world.alice), money="30$", why="trade")
    assert (
        "as an amount"
        in (
            await world.alice.fill(
                "Give to a nation", await navy(world.alice), to="spain", money="-5"
            )
        ).text
    )
    assert (
        "Money **25**"
        in (
            await world.alice.fill(
                "Give to a nation", await navy(world.alice), to="spain", money="5"
            )
        ).text
    )
    assert "Received from Britain · **Money +5**" in world.dave.dms[-1].text


async def test_a_campaign_under_way_can_move_in(world):
    await started(world, year=1809)
    carol = world.carol
    await carol.fill(
        "Correct ships", await navy(carol, nation="turkey"), ships="22S", why="as it stood"
    )
    await form(carol, "22S", "Constantinople", nation="turkey")
    await form(carol, "5S", nation="britain")
    await carol.fill(
        "Correct an admiral", await navy(carol), name="Nelson", fleet="1", promotions="2"
    )
    await carol.fill(
        "Correct the dockyard", await navy(carol), months="1", ships="2f", why="laid down last year"
    )
    await funded(world, "britain", points="-3")
    await advance(carol)
    page = (await navy(world.alice)).text
    assert all(fact in page for fact in ("Nelson 45B", "20f", "Political points **−3**"))
    assert "Correct ships" not in page
    assert "**Turkey 1** · Constantinople" in world.said


async def test_bonapartist_admirals_go_with_the_government(world):
    await trafalgar(world)
    await world.carol.type("campaign government", bonapartist=False)
    assert "Villeneuve" not in (await navy(world.bob)).text


async def test_the_reinforcement_phase_asks_for_a_misplaced_admiral(world):
    await started(world)
    await form(world.alice, "5S")
    await place(world.alice, "Nelson")
    await form(world.alice, "9S")
    await advance(world.carol)
    assert (
        "First take off"
        in (await world.alice.fill("Move", await fleet(world.alice), place="Brest")).text
    )
    await world.alice.press("Take off Nelson", world.alice.dms[-1])
    assert "must take fleet 2" in (await place(world.alice, "Nelson")).text
    assert "Nelson 34D" in (await place(world.alice, "Nelson", 2)).text


@pytest.mark.slow
async def test_an_allied_battle_is_booked_whole_and_a_rollback_takes_it_all_back(world):
    await trafalgar(world)
    before = world.game().state
    await fought(world, *BRITISH_WIN)
    assert "## Britain wins" in world.said
    assert "**Britain**: political points +3" in world.said
    assert "**Nelson** is promoted to 44C" in world.said
    for player, marker in (
        (world.alice, "Britain 1"),
        (world.bob, "France 1"),
        (world.dave, "Spain 1"),
    ):
        left = re.search(rf"{marker} lost .*, and has (.*)\.", world.said)[1]
        assert (f"**{left}**" in (await navy(player)).text) == (left != "no ships")
        assert "Battle: Cadiz" in await ledger(player)
    assert "Political points **−1**" in (await navy(world.bob)).text
    assert "Political points **−1**" in (await navy(world.dave)).text
    report = world.post_with("## Britain wins")
    assert "**Battle: Cadiz**" in report.text
    assert "**France–Spain**, Bob and Dave: lost" in report.text
    assert world.dave.id in world.pinged(report)
    await desk.roll_back(world.carol)
    assert world.game().state == before


async def test_the_chit_is_asked_of_the_commander_who_sees_his_allys_ships_and_fleets_are_locked(
    world,
):
    await trafalgar(world)
    page = await fleet(world.dave)
    await offer_battle(world.alice)
    await world.bob.press("Accept")
    await world.dave.press("Accept")
    assert "France–Spain · Villeneuve 33A · 18S 2f" in world.bob.dms[-1].text
    assert not any("Pick your chit" in dm.text for dm in world.dave.dms)
    assert "in a battle" in (await world.dave.fill("Move", page, place="Vigo")).text
    assert "still in play" in (await world.carol.type("campaign advance")).text


@pytest.mark.slow
async def test_a_laden_fleet_fires_at_minus_one_and_its_owner_chooses_who_drowns(world):
    await trafalgar(world)
    await world.bob.fill("Transfer ships", await fleet(world.bob), ships="12S")
    await world.bob.fill(
        "Load a corps", await fleet(world.bob), name="I Corps", infantry="14", cavalry="6"
    )
    await fought(world, *BRITISH_WIN)
    assert "−1 troops aboard" in world.said
    assert "Battle" not in await ledger(world.alice)
    await world.restart()
    while "Choose which troops are lost" in (asked := world.bob.dms[-1]).text:
        await world.bob.press(
            next(
                each for each in asked.buttons if "cavalry" in each or "cavalry" not in asked.text
            ),
            asked,
        )
    assert "France loses 5 cavalry of I Corps" in world.said
    assert "Drowned: 5 cavalry of I Corps" in await ledger(world.bob)
    assert "Battle" in await ledger(world.alice)


async def test_invasion_supply_needs_two_transports_and_the_umpires_word(world):
    await started(world)
    await form(world.alice, "5S 1t", "Channel")
    await form(world.alice, "5S", "Portsmouth")
    refused = await world.alice.fill(
        "Give supply", await fleet(world.alice), port="britain/2", place="Picardy"
    )
    assert "Britain 2 has no transport" in refused.text
    await world.alice.fill("Transfer ships", await fleet(world.alice, 2), ships="1t")
    await world.alice.fill("Correct it", refused)
    await world.carol.press("Yes")
    assert "✅ Invasion supply for Picardy" in world.said


async def seen_by_enemies(folder, secret, reveal):
    async with new_world(folder) as world:
        await started(world)
        await funded(world, "britain", money="90" if secret else "7", manpower="5", hulks="2")
        await form(world.alice, "9S 2t" if secret else "3H")
        await place(world.alice, "Nelson")
        await form(world.alice, "12S" if secret else "1f")
        await world.alice.fill("Build", await navy(world.alice), ships="2S", hulks="yes")
        await world.alice.fill(
            "Load a corps", await fleet(world.alice), name="I Corps", infantry="10"
        )
        await form(world.bob, "12S")
        await world.bob.fill("Income or spending", await navy(world.bob), money="5", why="taxes")
        await world.bob.fill("Give to a nation", await navy(world.bob), to="britain", money="5")
        await advance(world.carol)
        await offer_battle(world.bob)
        await world.alice.press("Accept")
        for command in (
            "campaign map",
            "campaign navy",
            "campaign battle",
            "game status",
            "game log",
            "game look",
        ):
            await world.bob.type(command)
        await navy(world.bob, nation="britain")
        await world.bob.member.autocomplete(world.channel, "campaign battle", "place", "")
        if reveal:
            await world.alice.press("Evade")
            await world.bob.press("Evade")
        return re.sub(
            r"[0-9a-f]{16,}",
            "#",
            repr(sorted(world.traffic(apart_from=[world.alice, world.carol]).items())),
        )


@pytest.mark.parametrize("reveal", [False, True])
@pytest.mark.slow
async def test_fleets_builds_and_treasuries_show_in_nothing_until_a_battle_reveals_them(
    tmp_path, reveal
):
    one, other = [
        await seen_by_enemies(tmp_path / str(secret), secret, reveal) for secret in (False, True)
    ]
    assert (one != other) == reveal


@pytest.mark.parametrize("ending", ["expires", "is called off"])
async def test_a_players_export_holds_no_fleet_of_a_battle_that_is_never_fought(world, ending):
    await trafalgar(world)
    await offer_battle(world.alice)
    await (world.wait(days=4) if ending == "expires" else world.carol.press("Withdraw"))
    exported = world.download(await world.bob.type("game export")).decode()
    assert "FleetAction" in exported
    assert '"line": 23' not in exported


async def test_a_place_stays_plain_text(world):
    await started(world)
    await form(world.alice, "5S", "[Brest](x)")
    for seen in (world.posts[-1], await navy(world.alice), await world.bob.type("campaign map")):
        assert r"\[Brest\](x)" in seen.text
