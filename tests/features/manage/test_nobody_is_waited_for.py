"""No game waits for someone who cannot answer."""

from unittest import mock

import pytest

from bot.engine import Status
from bot.features.naval import computer
from tests.harness import battles, campaign, desk, orders


async def todo(player):
    return (await player.type("todo")).text


async def erase(player):
    asked = await player.press("Erase my data", await player.type("privacy"))
    return await player.press("Erase for good", asked)


async def test_an_umpire_is_told_what_a_seat_costs_and_must_leave_a_successor(world):
    await orders.at_turn_one(world, units=5)
    asked = await world.carol.type("game replace", player="Bob", substitute=world.carol)
    assert "orders desk" in asked.text
    assert "Name another" in (await world.carol.press("Take the seat", asked)).text
    assert (
        "Name another"
        in (await world.carol.type("game umpire", person=world.carol, remove=True)).text
    )

    await desk.second_umpire(world)
    assert "Done" in (await world.carol.press("Take the seat", asked)).text
    assert "Reveal now" in (await world.uma.type("orders desk")).buttons


async def test_a_battle_of_orders_cannot_begin_without_an_umpire(world):
    reply = await world.alice.type(
        "game create", kind="orders", name="x", sides="A, B", umpire=False
    )

    assert "without an umpire" in reply.text
    assert world.sql("SELECT * FROM games") == []


async def test_the_players_are_asked_for_an_umpire_when_theirs_erases_himself(world):
    await orders.at_turn_one(world, units=5)
    await erase(world.carol)

    assert "`/game umpire` names one" in world.said
    assert "It needs an umpire" in await todo(world.alice)


@pytest.mark.parametrize("phase", ["opening", "markers"])
@pytest.mark.slow
async def test_a_removed_players_brigade_goes_to_the_player_above(world, phase):
    await orders.mustered(world)
    await desk.seated(world, world.uma, "France")
    await orders.shared_out(world)
    await world.carol.type("orders command", player=world.uma, general="1re Division")
    await orders.begin(world)
    if phase == "markers":
        await orders.go_on(world)
    await world.carol.type("game replace", player="Dave")

    for _turn in range(2):
        assert "an empty seat" not in (await world.bob.type("game status")).text
        theirs = {prompt.question.to for prompt in world.prompts_for(world.uma)}
        assert theirs == {"seat:3", "seat:4"}
        await (orders.go_on if world.game().state.turn == 0 else orders.next_turn)(world)
    assert len(world.prompts_for(world.alice)) == 1


@pytest.mark.parametrize("last", [True, False])
async def test_a_sealed_choice_goes_on_without_someone_who_has_erased_himself(world, last):
    players = {"player": world.alice, "player2": world.bob, "player3": world.dave}
    await world.carol.type("dice choice", question="War?", options="yes, no", **players)
    for player in (world.alice, world.bob)[: 1 + last]:
        await player.press("yes", await player.press("Open my prompt"))
    await erase(world.dave)
    if not last:
        await world.bob.press("yes", await world.bob.press("Open my prompt"))

    assert world.post_with("### War?").text.count("> yes") == 2
    assert not world.game().running


async def test_a_conceded_powers_fleets_are_fought_and_can_be_given_to_a_substitute(world):
    await campaign.started(world)
    for player in (world.alice, world.bob):
        await campaign.form(player, "20S")
    await world.bob.press("Concede", await world.bob.type("game concede"))
    await campaign.offer_battle(world.alice)
    await world.carol.press("Accept")
    await world.alice.press("Melee")
    await world.carol.press("Evade")
    assert "For the books" in world.said

    await world.carol.type("game replace", player="Bob", substitute=world.uma)
    await world.uma.press("Accept")
    assert "Done" in (await campaign.form(world.uma, "2S", "Brest")).text


async def test_the_computer_takes_the_default_and_says_so_if_its_thinking_fails(world):
    await world.alice.type("naval solo")
    with mock.patch.object(computer, "off_the_loop", side_effect=ArithmeticError):
        for dm, fleet in zip(world.alice.dms[-2:], (battles.BRITISH, battles.FRENCH), strict=True):
            await world.alice.fill(dm.buttons[0], dm, **fleet)
        await world.wait(seconds=1)
    await world.alice.press("Melee")

    assert "thinking for the computer" in world.expect_error()
    assert "could not work out its answer" in world.said
    assert "Chits and forces" in world.said


async def test_an_unreadable_game_harms_nothing_else_and_can_be_ended(world):
    await desk.founded(world)
    await world.alice.type("roll", dice="d6", reason="ambush")
    world.sql("""UPDATE games SET document = replace(document, '"house":', '"home":')""")
    await world.bob.type("naval battle", opponent=world.alice)

    assert "Accept or decline" in await todo(world.alice)
    refused = await world.carol.type("game end", game=1)
    assert "cannot read that game" in refused.text
    [end] = refused.buttons
    assert (await world.press_by_id(world.bob, refused.button_id(end, 0))).text.startswith("⚠️")
    await world.carol.press(end, refused)
    assert world.sql("SELECT status FROM games WHERE number = 1") == [(Status.ENDED,)]

    assert "erased from 2 games" in (await erase(world.alice)).text
    stored = str(world.sql("SELECT document FROM games") + world.sql("SELECT document FROM links"))
    assert not any(trace in stored for trace in ("Alice", str(world.alice.id), "ambush"))
    assert all("reading game" in error for error in world.expect_errors())


@pytest.mark.slow
async def test_the_umpire_picks_one_absentee_and_gets_one_labelled_panel(world):
    await orders.mustered(world)
    await orders.shared_out(world)
    await orders.begin(world)
    await orders.go_on(world)
    who = await world.carol.press("Answer for them", await world.carol.type("game answer"))
    assert sorted(who.buttons) == ["Alice", "Britain (Bob)", "Dave"]
    assert "has looked" not in world.said

    panel = await world.carol.press("Rest", await world.carol.press("Dave", who))
    assert "For **Dave**" in panel.text
    await world.carol.press("Lock, for Dave", panel)
    assert "You owe nothing" in await todo(world.dave)
    assert "Place markers" in await todo(world.alice)


@pytest.mark.slow
async def test_the_umpire_writes_and_passes_on_orders_for_absentees_who_are_told(world):
    await orders.mustered(world)
    await orders.shared_out(world)
    await orders.begin(world)
    await orders.go_on(world)
    await world.alice.fill("Send an aide", await orders.drafted(world.alice, "1/27", "Hold"))
    for _turn in range(3):
        if "Pass it on" not in await todo(world.dave):
            await orders.next_turn(world)
    assert "Pass it on" in await todo(world.dave)

    page = await world.carol.type("orders desk")
    assert "Waiting to be passed on" in page.text
    await world.carol.fill("Pass it on", await world.carol.choose(page, page.options[-1]))
    assert "has done this for you:\nDispatches: Pass it on" in world.dave.dms[-1].text
    assert "Pass it on" not in await todo(world.dave)

    page = await world.carol.type("orders give", unit="1/27", side="France")
    await world.carol.press("In person", await world.carol.press("Hold", page))
    assert "**Hold** · in person" in world.dave.dms[-1].text


async def test_todo_lists_an_army_to_give_and_a_battle_to_begin(world):
    await desk.founded(world, "orders", "France, Britain")
    owed = await world.alice.type("todo")
    assert "Give France an army" in owed.text
    assert "Use an example" in (await world.alice.press("Open", owed)).buttons

    await world.carol.press("Use the example armies", await world.carol.type("orders desk"))
    assert "You owe nothing" in await todo(world.alice)
    assert "Begin the battle" in await todo(world.carol)


async def test_the_umpire_sees_a_question_that_an_empty_seat_owes(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    await world.carol.type("game replace", player="Bob")

    assert "With no player: France" in await todo(world.carol)


async def test_only_a_proposal_about_the_position_lapses_and_it_says_so(world):
    await desk.unumpired(world)
    await desk.at_the_chits(world)
    await world.alice.type("game pause")
    await desk.roll_back(world.alice)
    assert "It lapses if play moves on" in world.last_post
    await battles.chits_picked(world)

    assert "has lapsed:\n> The game goes back" in world.said
    await world.bob.press("Agree", world.post_with("The game is paused"))
    assert world.game().status is Status.PAUSED


async def test_a_proposal_lapses_once_it_could_not_be_carried(world):
    await desk.unumpired(world)
    await world.uma.type("game pace", amount=1)
    await desk.at_the_chits(world)
    await world.alice.type("game extend", amount=1)
    await world.uma.type("game pace", amount=0)

    assert "have changed, so this proposal has lapsed" in world.said
    assert "Proposed" not in await todo(world.bob)


async def test_a_proposal_lapses_once_nobody_is_left_to_agree(world):
    await desk.unumpired(world)
    await world.alice.type("game pause")
    await erase(world.bob)

    assert "has lapsed:\n> The game is paused" in world.said
    assert not world.game().motions


async def test_an_umpire_who_is_only_invited_takes_no_say_from_the_players(world):
    await desk.unumpired(world)
    await world.uma.type("game umpire", person=world.carol)
    await world.alice.type("game pause")
    await world.bob.press("Agree")

    assert world.game().status is Status.PAUSED


async def test_a_game_can_be_ended_without_an_invitee_who_never_came(world):
    await world.alice.type("game create", kind="naval", name="x", sides="A, B", umpire=False)
    await world.alice.type("game seat", player=world.bob, side="B")
    await world.alice.press("End the game", await world.alice.type("game end"))

    assert world.game().status is Status.ENDED


async def test_the_umpire_sees_an_invitee_who_holds_play_up(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    await world.carol.type("game replace", player="Bob", substitute=world.dave)
    assert "Yet to accept: Dave" in await todo(world.carol)

    await world.dave.press("Accept")
    assert "Yet to accept" not in await todo(world.carol)


async def test_an_imported_game_opens_when_the_last_invitee_erases_himself(world):
    await desk.founded(world)
    file = "game.json", world.download(await world.carol.type("game export", full=True))
    await world.carol.type("game import", file=file)
    await world.alice.press("Accept")
    assert world.game(2).status is Status.GATHERING
    await erase(world.bob)

    assert world.game(2).status is Status.OPEN


async def test_a_request_does_not_ask_again_for_the_roll_of_someone_erased(world):
    await world.carol.type("dice request", dice="d6", player=world.alice, player2=world.dave)
    await erase(world.dave)
    await world.alice.press("Roll")

    assert "Alice" in world.last_post
    assert not world.game().running
