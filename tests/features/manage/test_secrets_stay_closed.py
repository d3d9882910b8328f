"""No ruling opens a secret to someone who could use it."""

import json

import pytest

from bot.engine import Status
from bot.engine.model import Game
from tests.harness import battles, board, desk, orders


async def markers_exported(world):
    await orders.at_turn_one(world, units=5)
    await world.carol.type("game pace", amount=1, at_deadline="default")
    await orders.typed(world.alice, "guns fire")
    return await world.carol.type("game export", full=True)


async def assert_retired(world):
    await world.wait(days=5)
    assert world.game().status is Status.MOVED
    assert "Turn 1: the markers" not in world.said
    for command in ("game end", "orders debrief", "game archive"):
        reply = await world.carol.type(command)
        reply = await world.carol.press(reply.buttons[0], reply) if reply.buttons else reply
        assert reply.text.startswith("⚠️"), command
    assert (await world.bob.type("orders army", side="France")).text.startswith("⚠️")
    assert b"StampMarkers" not in world.download(await world.bob.type("game export"))
    assert "Place markers" not in (await world.bob.type("todo")).text


@pytest.mark.slow
async def test_a_game_is_retired_from_its_export_with_its_secrets_closed(world):
    await world.carol.press("Retire it here", await markers_exported(world))

    await assert_retired(world)
    again = json.loads(world.download(await world.carol.type("game export", full=True)))
    assert again["game"]["running"]


@pytest.mark.slow
async def test_an_import_retires_the_original_and_then_each_earlier_copy(world):
    file = "game.json", world.download(await markers_exported(world))
    other = await world.other_server()
    await other.uma.type("game import", file=file)
    await assert_retired(world)
    await other.uma.type("game import", file=file)

    found = "SELECT document FROM games WHERE server_id = ? ORDER BY number"
    copies = [Game.load(document) for (document,) in world.sql(found, other.guild.id)]
    assert [copy.status for copy in copies] == [Status.MOVED, Status.GATHERING]


@pytest.mark.slow
async def test_an_import_says_how_far_the_original_had_gone_since(world):
    file = "game.json", world.download(await markers_exported(world))
    await orders.next_turn(world)
    await world.carol.type("game import", file=file)

    assert "The original had gone 2 steps further" in world.said


async def test_a_named_opponent_is_in_no_game_until_he_accepts(world):
    panel = await world.alice.type(
        "ccn fire", attacker="French line", defender="British line", opponent=world.bob
    )
    world.load_dice(*[4] * 5)
    await world.alice.press("Attack", panel)
    await world.bob.type("roll", dice="d100", hidden=True)

    assert world.game(1).hidden_rolls == {}
    assert "Channel dice" in world.last_post


async def test_an_invitee_reads_nothing_of_his_side_until_he_accepts(world):
    await orders.at_turn_one(world, units=5)
    await orders.typed(world.alice, "guns fire")
    await world.carol.type("game seat", player=world.dave, side="France")
    for command in ("orders give", "orders army", "orders markers"):
        assert (await world.dave.type(command)).buttons == ["Accept", "Decline"]
    await world.dave.press("Open my prompt", world.post_with("Turn 1: markers"))
    await world.dave.type("game log")
    assert "U4" not in "".join(seen.text for seen in world.dave.screen + world.dave.dms)

    await world.dave.press("Accept")
    assert "**Fire** (1): U4" in (await orders.panel(world.dave)).text


@pytest.mark.parametrize("looked", [True, False])
async def test_a_chit_is_asked_again_if_the_umpire_looked_before_he_took_a_seat(world, looked):
    await desk.founded(world)
    await desk.at_the_chits(world)
    await world.alice.press("Melee")
    if looked:
        await world.carol.type("game look")
    asked = await world.carol.type("game replace", player="Bob", substitute=world.carol)
    await world.carol.press("Take the seat", asked)

    assert ("Pick a chit" in (await world.alice.type("todo")).text) is looked
    assert ("I ask again: Britain (Alice)" in world.said) is looked


async def test_a_manager_who_plays_needs_his_enemys_consent_to_void_dice(world):
    await world.uma.type("game create", kind="naval", name="x", sides="A, B", umpire=False)
    await desk.seated_by(world.uma, world.bob, "B")
    await world.uma.type("roll", dice="d6")
    await world.uma.type("roll", dice="d6")
    assert "Done" in (await desk.roll_back(world.uma)).text

    assert (
        "when the other players agree"
        in (await desk.roll_back(world.uma, dice="void the dice")).text
    )
    assert world.game().undone == [2]
    assert "Proposed" in (await world.bob.type("todo")).text
    await world.bob.press("Agree")
    assert world.game().undone == [2, 1]


async def test_a_manager_who_plays_needs_his_enemys_consent_to_redeal(world):
    scenario = "s.txt", board.SKIRMISH.encode()
    await world.uma.press(
        "Begin", await world.uma.type("board start", opponent=world.bob, file=scenario)
    )
    await world.bob.press("Accept")

    assert "when the other players agree" in (await desk.roll_back(world.uma)).text


async def test_a_manager_who_plays_needs_his_enemys_consent_to_remove_the_umpire(world):
    await desk.founded(world)
    await desk.seated(world, world.uma, "Britain")
    await world.uma.type("game umpire", person=world.carol, remove=True)
    assert world.game().umpires

    assert (await world.alice.press("Agree")).text.startswith("⚠️")
    await world.bob.press("Agree")
    assert not world.game().umpires


async def test_a_player_cannot_propose_what_a_neutral_umpire_decides(world):
    await desk.founded(world)
    await battles.accepted(world)

    reply = await world.alice.type("game umpire", person=world.carol, remove=True)
    assert "Only this game's umpire" in reply.text


async def test_an_umpire_who_plays_needs_his_enemys_consent_to_seat_the_neutral_one(world):
    await desk.founded(world)
    await world.carol.type("game umpire", person=world.alice)
    asked = await world.alice.type("game seat", player=world.carol, side="Britain")
    reply = await world.alice.press("Take the seat", asked)

    assert "when the other players agree" in reply.text
    assert world.game().find(world.carol.id).is_neutral_umpire


@pytest.mark.parametrize("erased", [True, False])
async def test_a_lock_reopens_when_a_former_umpire_returns_as_the_enemy(world, erased):
    await orders.at_turn_one(world, units=5)
    await world.alice.press("Lock", await orders.typed(world.alice, "all move"))
    await desk.second_umpire(world)
    if erased:
        asked = await world.carol.press("Erase my data", await world.carol.type("privacy"))
        await world.carol.press("Erase for good", asked)
    else:
        await world.uma.type("game umpire", person=world.carol, remove=True)
    await world.uma.type("game replace", player="Bob", substitute=world.carol)

    assert "I ask again" in world.said
    assert "Place markers" in (await world.alice.type("todo")).text
