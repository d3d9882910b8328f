import pytest

from tests.harness import battles, desk


@pytest.fixture(autouse=True)
async def game(world):
    await desk.founded(world)


async def test_status_says_what_is_awaited_from_whom_and_until_when(world):
    await world.carol.type("game pace", amount=2)
    await desk.at_the_chits(world)
    await world.alice.press("Melee")
    status = await world.dave.type("game status")
    assert "Waiting for France (Bob) to pick a chit." in status.text
    assert f"Due <t:{int(world.clock.time.timestamp()) + 2 * 86400}:R>" in status.text
    assert "Umpire: Carol" in status.text
    assert status.buttons == ["Log", "My games"]


async def test_battles_add_up_in_a_game_that_lasts(world):
    for _ in range(2):
        world.load_dice(3, 4, 1, 5, 6, 2, 4)
        await desk.at_the_chits(world)
        await battles.chits_picked(world)
    status = (await world.bob.type("game status")).text
    assert "Britain: wins **2**\nBritain: hulks **22**\nFrance: wins **0**" in status


async def test_todo_lists_every_game_with_a_button_in_a_server_or_a_dm(world):
    await desk.at_the_chits(world)
    other = await world.other_server()
    other.bob = other.join(world.bob)
    await other.alice.type("naval battle", opponent=other.bob)
    todo = await world.bob.type("todo")
    assert todo.buttons == ["Open", "Open"]
    await world.bob.press("Accept", await world.bob.press("Open", todo))
    await world.bob.user.slash("todo")
    assert "**Give a fleet**" in world.bob.dms[-1].text
    assert "**Pick a chit**" in world.bob.dms[-1].text
    assert (await world.dave.type("todo")).text == "You owe nothing."


async def test_any_player_on_a_side_can_answer_for_it(world):
    await desk.seated(world, world.dave, "France")
    await desk.at_the_chits(world)
    await world.dave.press("Evade", world.dave.dms[-1])
    assert "Recorded: **Evade**" in (await world.bob.press("Open my prompt")).text


async def test_a_substitute_inherits_the_secrets_and_the_old_prompts_go_dead(world):
    alice, dave = world.alice, world.dave
    await desk.at_the_chits(world)
    await alice.type("roll", dice="d6", hidden=True, reason="ambush")
    await alice.press("Lozenge")
    old = await alice.press("Open my prompt")
    await world.carol.type("game replace", player="alice", substitute=dave)
    assert "Dave replaces Alice, and is handed that seat's secrets" in world.last_post
    assert not dave.dms
    assert "for someone else" in (await alice.press("Melee", old)).text
    assert "private" not in (await alice.type("game log")).text
    await dave.press("Accept")
    assert "Nelson" in dave.dms[-1].text
    assert "Recorded: **Lozenge**" in dave.dms[-1].text
    assert "private" in (await dave.type("game log")).text
    await world.bob.press("Melee")
    assert "**Britain**, Dave" in world.last_post


async def test_a_secret_still_in_the_outbox_goes_to_the_seats_new_holder(world):
    await battles.accepted(world)
    await world.alice.fill("Give the fleet", **battles.BRITISH)
    world.break_sends(world.alice.user.dm_channel, status=503)
    await world.bob.fill("Give the fleet", **battles.FRENCH)
    await world.carol.type("game replace", player="Alice", substitute=world.dave)
    world.mend()
    await world.wait(minutes=1)
    assert not any("Pick your chit" in dm.text for dm in world.alice.dms)


async def test_a_declined_seat_is_left_empty_for_the_next(world):
    await world.carol.type("game replace", player="Bob", substitute=world.dave)
    assert "No invitation" in (await world.uma.press("Decline")).text
    await world.dave.press("Decline")
    await desk.seated(world, world.uma, "France")
    assert len(world.game().seats) == 2


async def test_a_paused_game_takes_no_answers(world):
    await desk.at_the_chits(world)
    await world.carol.type("game pause")
    assert "is paused" in (await world.alice.press("Melee")).text
    await world.carol.type("game resume")
    await battles.chits_picked(world)
    assert "Chits and forces" in world.last_post


async def test_a_moved_game_goes_on_in_its_new_channel(world):
    await desk.at_the_chits(world)
    there = world.moved(world.carol, await world.thread())
    await there.type("game move", game=1)
    assert "Open my prompt" in there.screen[-1].buttons
    await battles.chits_picked(world)
    assert "Chits and forces" in there.screen[-1].text
    assert "Chits and forces" not in world.said


async def test_a_side_concedes_only_when_all_its_players_do(world):
    await desk.seated(world, world.dave, "France")
    assert "Only a player" in (await world.carol.type("game concede")).text
    await world.bob.press("Concede", await world.bob.type("game concede"))
    await world.alice.press("Agree")
    assert world.game().status == "open"
    await world.dave.press("Agree")
    assert "France (Bob and Dave) concedes" in world.last_post
    assert world.game().status == "ended"


async def test_games_are_listed_ended_and_archived(world):
    carol = world.carol
    await carol.type("game create", kind="Any game", name="*Diplomacy*", sides="A; B; C")
    assert "Games 1 and 2 are all here" in (await carol.type("game pause")).text
    assert "has ended can be archived" in (await carol.type("game archive", game=1)).text
    await carol.press("End the game", await carol.type("game end", game=1))
    assert "is over" in (await carol.type("game pause", game=1)).text
    await carol.type("game archive", game=1)
    listing = await world.dave.type("game list")
    assert "\\*Diplomacy\\*" in listing.text
    assert "1805" not in listing.text
    shown = await world.dave.press("Show", await world.dave.press("Archived", listing))
    assert "### Game 1 · 1805" in shown.text
    assert "There are none" in (await (await world.other_server()).uma.type("game list")).text


@pytest.mark.parametrize(
    ("command", "options", "told"),
    [
        ("game create", {"kind": "navel", "name": "x", "sides": "A, B"}, "Did you mean naval?"),
        ("game create", {"kind": "naval", "name": "x", "sides": "A, a"}, "a name of its own"),
        ("game create", {"kind": "chess", "name": "x", "sides": "A, B"}, "“Orders and markers"),
        ("game create", {"kind": "Empires in Arms", "name": "x", "sides": "A, B"}, "any of these"),
        ("game replace", {"player": "Alise"}, "Did you mean Alice?"),
        ("game rules", {"setting": "manoeuvre", "value": "oposed"}, "Did you mean opposed?"),
        (
            "game correct",
            {"figure": "Britain: wins", "value": 10**6, "reason": "x"},
            "at most 9999",
        ),
        ("game status", {"game": 9}, "no game 9"),
    ],
)
async def test_a_mistake_is_explained_and_changes_nothing(world, command, options, told):
    before = world.stored()
    assert told in (await world.carol.type(command, **options)).text
    assert world.stored() == before


async def test_options_are_suggested(world):
    async def suggested(command, option, typed, **filled):
        found = await world.carol.member.autocomplete(
            world.channel, command, option, typed, **filled
        )
        return [each["value"] for each in found]

    assert await suggested("game seat", "side", "fr") == ["France"]
    assert await suggested("game replace", "player", "") == ["Alice", "Bob"]
    assert await suggested("game correct", "figure", "france") == ["France: wins", "France: hulks"]
    assert await suggested("game rules", "value", "", setting="Manoeuvre") == ["check", "opposed"]
    assert await suggested("game rules", "value", "") == []
    assert await suggested("game create", "kind", "nav") == ["naval", "campaign"]


async def test_a_house_rule_is_announced_and_spares_a_battle_already_begun(world):
    await desk.at_the_chits(world)
    await world.carol.type("game rules", setting="British morale", value="3,5")
    assert "British morale: **3.5**" in world.last_post
    assert "**3.5**\n-# By default 4.0, our ruling" in (await world.dave.type("game rules")).text
    await battles.chits_picked(world)
    assert "morale 4.2" in world.last_post
    await desk.at_the_chits(world)
    await battles.chits_picked(world)
    assert "morale 3.7" in world.last_post


async def test_a_look_is_recorded_for_the_players(world):
    await desk.at_the_chits(world)
    await world.alice.press("Doubling")
    assert "Answer: **Doubling**" in (await world.carol.type("game look")).text
    assert "**Carol**, umpire, has looked" in world.last_post


async def test_physical_dice_are_typed_in_and_marked(world):
    await world.carol.type("game dice", physical=True)
    asked = await world.alice.type("roll", dice="2d6; 2cc")
    for faces, told in [
        ("3 7 I I", "cannot show 7"),
        ("3 4", "More dice"),
        ("3 4 i s 1", "takes 4 dice"),
    ]:
        assert told in (await world.alice.fill("Type the dice", asked, faces=faces)).text
    await world.restart()
    await world.alice.fill("Type the dice", asked, faces="3, 4, is")
    assert "**7** ← 3, 4\n**1 × infantry, 1 × sabre**" in world.last_post
    assert "Physical dice" in world.last_post
    assert "physical dice" in (await world.bob.type("dice history")).text


async def test_a_whole_battle_can_be_fought_with_physical_dice(world):
    await world.carol.type("game dice", physical=True)
    await desk.at_the_chits(world)
    await battles.chits_picked(world)
    for player, face in zip([world.alice, world.bob] * 4, "3415624", strict=False):
        await player.fill("Type the dice", faces=face)
    assert "gets 11 hulks" in world.last_post
    assert "Physical dice" in world.last_post


@pytest.mark.parametrize("kind", ["Les Aigles", "ordres"])
async def test_a_game_is_named_by_words_of_its_title(world, kind):
    other = await world.other_server()
    await other.uma.type("game create", kind=kind, name="Eylau", sides="France, Russia")
    assert "**Desk**" in (await other.uma.type("game status")).text
