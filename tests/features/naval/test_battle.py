import io

import discord
import pytest
from PIL import Image

from tests.harness import battles
from tests.harness.battles import BRITISH, FRENCH
from tests.harness.world import new_world


async def test_the_report_gives_the_result_first_and_then_every_number(world):
    world.load_dice(3, 4, 1, 5, 6, 2, 4)
    await battles.fought(world)
    lines = world.last_post.splitlines()
    assert lines[:4] == [
        "## Britain wins",
        "**Britain**, Alice: lost **3S 1H**, has 17S 6H 4f left.",
        "**France**, Bob: lost **6S 1H 1f**, has 23S 3H 4f 2t left.",
        "France broke in round 2.",
    ]
    for line in [
        "**Britain** picked **Melee**",
        "Nelson 34D · 20S 7H 4f · morale 4.2",
        "default admiral 21D · 29S 4H 5f 2t · troops aboard · morale 3.1",
        "**France** sinks **3S 1H**. Britain loses **0.6** morale, 3.6 left.",
        "-# Table 5-1 · 🎲 4, −1 admirals, −1 troops aboard → row 2 · 10% of 35 = 4 factors",
        "**Manoeuvre** won by Britain",
        "-# France 🎲 5 against rating 2: fails",
        "**Britain** sinks **4S 1H**. France loses **4.3** morale, and breaks.",
        "-# Table 4-4 · 🎲 6, +1 admirals, +1 heavy ships, −1 over the cap → row 7 · "
        "20% of 25 = 5 factors",
        "**Britain** sinks **2S 1f**.",
        "**Britain** gets 11 hulks.",
    ]:
        assert line in lines
    assert "check code at roll 7:" in lines[-1]
    assert "France, from start to end: ships 40, 40, 35" in world.last_post
    assert Image.open(io.BytesIO(world.download(world.posts[-1]))).width == 720


async def test_nobody_is_sent_a_dm_before_accepting(world):
    await world.alice.type("naval battle", opponent=world.bob)
    assert not world.bob.dms
    assert world.pinged(world.posts[-1]) == {world.bob.id}


async def test_a_pick_can_be_changed_until_both_are_in(world):
    await battles.mustered(world)
    await world.alice.press("Melee")
    assert "**Alice** is ready" in world.last_post
    assert "**Bob** to pick a chit" in world.last_post
    assert "your answer already" in (await world.alice.press("Melee")).text
    await battles.chits_picked(world, "Doubling", "Lozenge")
    assert "**Britain** picked **Doubling**" in world.last_post
    assert "Game 1 is over" in (await world.alice.press("Evade", world.alice.dms[-1])).text


@pytest.mark.parametrize(
    ("mistake", "help_given"),
    [
        ({"admiral": "Nelsn"}, "Did you mean Nelson?"),
        ({"admiral": "Villeneuve"}, "Villeneuve serves France, not Britain"),
        ({"ships": "20 frigats"}, "Did you mean frigates?"),
        ({"ships": "**lots** @everyone"}, r"\*\*lots\*\* @" "\u200beveryone"),
        ({"ships": "0S"}, "at least one ship"),
    ],
)
async def test_a_bad_fleet_is_explained_and_what_was_typed_is_kept(world, mistake, help_given):
    await battles.accepted(world)
    refusal = await world.alice.fill("Give the fleet", **BRITISH | mistake)
    assert help_given in refusal.text
    assert "is ready" not in world.said
    corrected = await world.alice.fill("Correct it", refusal, **{k: BRITISH[k] for k in mistake})
    assert "Britain · Nelson 34D · 20S 7H 4f" in corrected.text


async def test_every_button_and_an_open_form_survive_a_restart(world):
    alice, bob = world.alice, world.bob
    await alice.type("naval battle", opponent=bob)
    await world.restart()
    await bob.press("Accept")
    form = await alice.click("Give the fleet")
    await world.restart()
    await alice.submit(form, **BRITISH)
    await bob.fill("Give the fleet", **FRENCH)
    for player in (alice, bob):
        await world.restart()
        await player.press("Melee")
    assert world.said.count("Chits and forces") == 1


@pytest.mark.parametrize(
    ("who", "label", "told"),
    [
        ("carol", "Accept", "for someone else"),
        ("alice", "Accept", "for someone else"),
        ("carol", "Withdraw", "Only its players"),
    ],
)
async def test_a_click_by_the_wrong_person_changes_nothing(world, who, label, told):
    await world.alice.type("naval battle", opponent=world.bob)
    before = world.stored()
    reply = await getattr(world, who).press(label)
    assert told in reply.text
    assert reply.message.flags.ephemeral
    assert world.stored() == before


async def test_a_spectator_who_opens_the_prompt_learns_only_who_is_awaited(world):
    await battles.mustered(world)
    await world.alice.press("Melee")
    assert (await world.carol.press("Open my prompt")).text == (
        "Nothing here is waiting for your answer.\nWaiting for Bob to pick a chit."
    )


async def test_an_old_prompt_leads_to_the_present_one(world):
    await battles.mustered(world)
    before = world.stored()
    reply = await world.alice.press("Change", world.alice.dms[0])
    assert "That question is closed" in reply.text
    assert "Melee" in reply.buttons
    assert world.stored() == before


@pytest.mark.parametrize(
    ("who", "label", "notice"),
    [("bob", "Decline", "**Bob** declines"), ("alice", "Withdraw", "Decided by Alice")],
)
async def test_a_challenge_can_be_declined_or_withdrawn(world, who, label, notice):
    await world.alice.type("naval battle", opponent=world.bob)
    await getattr(world, who).press(label)
    assert notice in world.last_post
    assert world.buttons == ["What is this?"]
    assert world.game().status == "ended"


async def test_a_challenge_expires_after_three_days(world):
    await world.alice.type("naval battle", opponent=world.bob)
    await world.wait(hours=71)
    await world.restart()
    assert "Accept" in world.posts[-1].buttons
    await world.wait(hours=1)
    assert "Expired with no answer" in world.last_post
    assert world.buttons == ["What is this?"]


@pytest.mark.parametrize("label", ["Agree", "Call off"])
async def test_calling_off_takes_both_players(world, label):
    await battles.mustered(world)
    await world.alice.press("Call off")
    await world.alice.press(label)
    await world.carol.press(label)
    assert world.game().running
    await world.bob.press(label)
    assert "Agreed by the players" in world.last_post
    assert not world.game().running
    assert "Nelson" not in world.said


async def test_a_refused_call_off_lets_the_battle_go_on(world):
    await battles.mustered(world)
    await world.alice.press("Call off")
    await world.bob.press("Refuse")
    assert "already settled" in (await world.bob.press("Agree")).text
    await battles.chits_picked(world)
    assert "Chits and forces" in world.last_post


async def test_consent_to_call_off_lapses_when_the_battle_moves_on(world):
    await world.alice.type("naval battle", opponent=world.bob)
    assert "decline instead" in (await world.bob.press("Withdraw")).text
    await world.bob.press("Accept")
    await world.bob.press("Call off")
    for player, fleet in ((world.alice, BRITISH), (world.bob, FRENCH)):
        await player.fill("Give the fleet", **fleet)
    await world.alice.press("Call off")
    assert world.game().running


async def test_the_last_of_two_quick_taps_counts_and_is_shown(world):
    await battles.mustered(world)
    prompt = world.alice.dms[-1]
    with world.slow_first_reply():
        await world.at_once(*(world.alice.click(chit, prompt) for chit in ("Melee", "Evade")))
    assert "Recorded: **Evade**" in world.alice.dms[-1].text
    assert world.game().running[0].wait.prompts[0].answer == "evade"


async def test_a_fleet_that_is_wiped_out_is_said_to_be(world):
    await battles.mustered(world, {"nation": "spain", "ships": "1t"})
    world.load_dice(6)
    await battles.chits_picked(world)
    assert "Spain lost its last ship in round 1." in world.last_post
    assert "Spain has no ships left, and breaks." in world.last_post
    assert world.pinged(world.posts[-1]) == {world.alice.id, world.bob.id}


async def test_a_server_manager_calls_off_alone(world):
    await battles.mustered(world)
    await world.uma.press("Call off")
    assert "Uma, who manages the server" in world.last_post


async def test_an_umpire_pits_two_players_and_enters_their_fleets(world):
    alice, bob, umpire = world.alice, world.bob, world.carol
    await umpire.type("naval umpire", attacker=alice, defender=bob, enter_forces=True)
    for player in (alice, bob):
        await player.press("Accept")
    for whose, fleet in (("Alice", BRITISH), ("Bob", FRENCH)):
        await umpire.fill(f"Give the fleet: {whose}", **fleet)
    assert "Nelson" in alice.dms[-1].text
    assert "Nelson" not in bob.dms[-1].text
    await battles.chits_picked(world)
    assert "**Britain**, Alice" in world.last_post


async def test_two_questions_about_one_battle_share_a_heading(world):
    alice, bob, umpire = world.alice, world.bob, world.carol
    await umpire.type("naval umpire", attacker=alice, defender=bob, enter_forces=True)
    challenge = world.post_with("⏳")
    assert challenge.buttons == ["Accept", "Decline", "Withdraw"]
    assert "Nothing here is waiting" in (await world.dave.press("Accept", challenge)).text
    for player in (bob, alice):
        await player.press("Accept", challenge)
    both = await umpire.press("Open my prompt")
    assert both.text.count("###") == 1
    assert both.buttons == ["Give the fleet: Alice", "Give the fleet: Bob"]


async def test_one_decline_ends_an_umpires_battle_at_once(world):
    await world.carol.type("naval umpire", attacker=world.alice, defender=world.bob)
    await world.alice.press("Decline")
    assert world.game().status == "ended"


async def test_open_forces_are_shown_before_the_chits(world):
    await battles.mustered(world, open_forces=True)
    assert "Nelson 34D · 20S 7H 4f" in world.last_post
    assert "The enemy's: Britain" in world.bob.dms[-1].text


async def test_impossible_pairings_are_refused(world):
    alice, robot = world.alice, world.guild.add_member(world.env.create_user("Robot", bot=True))
    assert "two different" in (await alice.type("naval battle", opponent=alice)).text
    assert "A bot cannot" in (await alice.type("naval battle", opponent=robot)).text
    pitted = await alice.type("naval umpire", attacker=alice, defender=world.bob)
    assert "neither side" in pitted.text
    assert not world.sql("SELECT * FROM games")


async def test_no_battle_begins_where_its_report_could_not_be_posted(world):
    barred = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = world.guild.create_text_channel("no-files", overwrites=barred)
    reply = await world.moved(world.alice, channel).type("naval battle", opponent=world.bob)
    assert "Attach Files" in reply.text


async def test_a_battle_can_be_fought_in_a_thread(world):
    thread = await world.thread()
    world.alice, world.bob = world.moved(world.alice, thread), world.moved(world.bob, thread)
    await battles.fought(world)
    assert "Chits and forces" in world.alice.screen[-1].text
    assert "Naval battle" not in world.said


@pytest.mark.slow
async def test_one_player_fights_several_battles_on_two_servers_from_one_dm(world):
    other = await world.other_server()
    other.alice = other.join(world.alice)
    prompts = []
    for server, ships in ((world, "11S"), (world, "12S"), (other, "13S")):
        await battles.mustered(server, BRITISH | {"ships": ships})
        prompts.append((server.alice, server.alice.dms[-1], server.bob, server.bob.dms[-1]))
    for alice, hers, bob, his in reversed(prompts):
        await alice.press("Evade", hers)
        await bob.press("Evade", his)
    assert "has 12S left" in world.posts[-2].text
    assert "has 11S left" in world.posts[-1].text
    assert "has 13S left" in other.posts[-1].text
    assert "Game 1" in other.posts[0].text
    assert "13S" not in world.said


async def test_a_name_stays_plain_text(world):
    world.bob = world.join("**[x](y)** <@1>")
    await battles.fought(world)
    assert "\\*\\*\\[x\\](y)\\*\\* \\<@\u200b1>" in world.last_post


@pytest.mark.slow
async def test_nothing_that_others_receive_depends_on_a_secret_before_the_reveal(tmp_path):
    async def play(name, fleet, chits):
        async with new_world(tmp_path / name) as world:
            await battles.mustered(world, fleet)
            for chit in chits:
                await world.alice.press(chit)
            for other in (world.bob, world.carol, world.uma):
                await other.press("Open my prompt")
            await world.bob.press("Call off")
            before_the_reveal = world.traffic(apart_from=[world.alice])
            await world.bob.press("Melee")
            return before_the_reveal, world.traffic(apart_from=[world.alice])

    spanish = {"nation": "spain", "ships": "1t", "troops": "yes"}
    first = await play("first", BRITISH, ["Melee"])
    second = await play("second", spanish, ["Lozenge", "Evade"])
    assert first[0] == second[0]
    assert first[1] != second[1]


async def test_the_chart_is_shown_from_the_askers_side(world):
    chart = (await world.alice.type("naval chart", yours="line_of_battle", his="melee")).text
    assert "Round 1: **5-1** / 1-1" in chart
    assert "Round 2, he wins: **2-1** / 4-4" in chart
    assert "7  20% 2.6" in chart
    assert "evaded" in (await world.alice.type("naval chart", yours="evade", his="evade")).text
