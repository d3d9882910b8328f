"""Letters between generals, the umpire's reports, and questions to him."""

import io
import random

import pytest
from PIL import Image

from bot import limits
from bot.engine.access import editing
from bot.features.orders.dispatches.shrinking import shrunk
from tests.harness import desk
from tests.harness.letters import (
    ask,
    on_the_desk,
    papers,
    photo,
    received,
    recipients,
    report,
    shared_at_turn_one,
    write,
)
from tests.harness.orders import drafted, go_on, mustered, next_turn, panel, shared_out

PICTURE = "(picture: "


@pytest.mark.slow
async def test_a_letter_rides_upward_with_its_picture_and_the_reply_is_captured(world):
    alice, bob, dave = world.alice, world.bob, world.dave
    await shared_at_turn_one(world, **{"Order test": "the unit rolls"})
    offered = await dave.type("orders give", unit="France")
    assert "takes no orders from you" in offered.text
    sent = await dave.fill("Write", offered, text="Send guns", pictures=photo(), paces="400")
    assert "arrives at the end of turn 2" in sent.text

    await next_turn(world)
    assert "Send guns" not in (await papers(alice)).text
    await next_turn(world)
    [letter] = received(alice, "Send guns")
    assert "Brigade Morel to France" in letter.text
    assert Image.open(io.BytesIO(world.download(letter))).size == (40, 20)
    briefing = (await panel(alice)).text
    assert briefing.index("Send guns") < briefing.index(PICTURE)

    await alice.fill("Reply", letter, text="None to spare", pictures=photo("red"))
    assert received(alice, "Send guns"), "the letter stays when he has replied"
    await world.carol.press("Capture him", await on_the_desk(world, "None to spare"))
    await next_turn(world)
    [captured] = received(bob, "None to spare")
    assert "Captured: France to Brigade Morel" in captured.text
    assert PICTURE in captured.text
    assert not captured.buttons
    assert "None to spare" not in (await papers(dave)).text
    assert "aide was captured** in turn 3" in (await panel(alice)).text

    await next_turn(world)
    await next_turn(world)
    assert not world.game().state.correspondence.letters, "they have gone to the archive"
    assert "arrives at the end of turn 6" in (await alice.fill("Reply", letter, text="Hold")).text
    await desk.end(world)
    assert "None to spare" in (await papers(world.uma)).text


@pytest.mark.slow
async def test_in_a_blind_game_a_letter_waits_for_the_umpire_to_set_the_distance(world):
    carol = world.carol
    await shared_at_turn_one(world, **{"Blind game": "on"})
    form = await world.dave.click("Write", await recipients(world.dave))
    assert "paces" not in str(form.modal)
    await world.dave.submit(form, text="Where are you?")
    await next_turn(world)
    assert "report what your generals can see" in "".join(each.text for each in world.posts)
    assert not received(world.alice, "Where are you?")
    assert "1 waiting for you" in (await carol.type("orders desk")).text
    assert "Brigade Morel to France" in (await carol.type("todo")).text

    [notice] = received(carol, "Where are you?")
    refused = await carol.fill("Set the distance", notice, paces="far")
    page = await carol.fill("Correct it", refused, paces="700")
    assert "end of turn 3" in page.text, "the ride counts from the turn of writing"
    await carol.press("A turn sooner", page)
    await next_turn(world)
    assert received(world.alice, "Where are you?")
    assert "It has set out" in (await papers(world.dave)).text


@pytest.mark.slow
async def test_a_flag_of_truce_passes_through_the_umpire_and_its_reply_finds_the_writer(world):
    await shared_at_turn_one(world)
    await write(world.dave, "An hour for the wounded?", to="Flag of truce")
    await write(world.alice, "Surrender", to="Flag of truce")
    await world.carol.press("It arrives this turn", await on_the_desk(world, "wounded"))
    await world.carol.press("Turn it back", await on_the_desk(world, "Surrender"))
    await next_turn(world)
    assert not received(world.bob, "Surrender")
    assert "turned back" in (await panel(world.alice)).text

    for _turn in range(2):
        await next_turn(world)
    [letter] = received(world.bob, "An hour")
    await world.bob.fill("Reply", letter, text="Granted")
    await world.carol.press("It arrives this turn", await on_the_desk(world, "Granted"))
    await next_turn(world)
    assert "Britain to Brigade Morel, under a flag" in received(world.dave, "Granted")[0].text
    assert not received(world.alice, "Granted")


async def test_before_the_battle_a_letter_and_an_orders_map_are_shown_at_once(world):
    alice, dave = world.alice, world.dave
    await mustered(world)
    await shared_out(world)
    page = await dave.choose(await recipients(dave), "▸ Brigade Tessier")
    await dave.fill("Write", page, text="# Keep\n@everyone *close*")
    assert "> \\# Keep\n> @\u200beveryone \\*close\\*" in alice.dms[-1].text

    order = await drafted(alice, "1/27", "Defend", position="the ford", map=photo())
    await alice.press("Give the order", order)
    assert PICTURE in dave.dms[-1].text


@pytest.mark.slow
async def test_the_umpire_sees_who_has_had_no_report_and_the_briefing_opens_with_it(world):
    await shared_at_turn_one(world)
    checklist = await go_on(world)
    assert "none on turn 1 yet for Alice, Dave, Bob" in checklist.text
    photos = [photo(colour) for colour in ("red", "blue", "white")]
    await report(world, "Dave", "Dust in the north", pictures=photos)
    assert "yet for Alice." in (await report(world, "All of Britain", "All quiet")).text
    assert received(world.dave, "Dust")[0].text.count(PICTURE) == 3
    assert not received(world.alice, "Dust")
    assert "everyone has heard" in (await report(world, "Everyone, in the channel", "Rain")).text
    assert "> Rain" in world.posts[-1].text

    await go_on(world)
    briefing = world.dave.dms[-1].text
    assert briefing.index("Dust") < briefing.index(PICTURE) < briefing.index("No marker")
    assert "Dust" not in (await panel(world.alice)).text
    assert "none on turn 2 yet" in (await go_on(world)).text
    await go_on(world)
    assert "Dust" not in (await panel(world.dave)).text


async def test_a_question_is_answered_once_and_in_private(world):
    carol, dave = world.carol, world.dave
    await shared_at_turn_one(world)
    assert "Write a few words" in (await ask(dave, "  ")).text
    await ask(dave, "Can guns cross?", pictures=photo())
    [question] = received(carol, "Can guns cross?")
    answer = question.button_id("Answer him", 0)
    assert (await world.press_by_id(world.alice, answer)).text.startswith("⚠️")

    await carol.fill("Answer him", question, text="Only at the bridge")
    assert "> Can guns cross?" in received(dave, "Only at the bridge")[0].text
    assert "Only at the bridge" in (await panel(dave)).text
    assert "guns" not in (await papers(world.alice)).text
    assert "moved on" in (await world.press_by_id(carol, answer)).text


async def test_a_player_can_neither_open_anothers_letter_nor_rule_on_his_own(world):
    await shared_at_turn_one(world)
    await write(world.dave, "Send guns", paces="900")
    opening = (await papers(world.dave)).button_id("Open", 0)
    page, before = await on_the_desk(world, "Send guns"), world.stored()
    for player in (world.alice, world.bob, world.uma):
        assert (await world.press_by_id(player, opening)).text.startswith("⚠️")
    for label in ("Set the distance", "A turn sooner", "Lose him", "Capture him"):
        assert (await world.press_by_id(world.dave, page.button_id(label, 0))).text.startswith("⚠️")
    assert world.stored() == before


@pytest.mark.slow
async def test_a_rollback_keeps_the_turns_letters_and_puts_them_back_on_the_road(world):
    await shared_at_turn_one(world)
    await write(world.dave, "Send guns")
    await next_turn(world)
    await write(world.dave, "Too late")
    await desk.roll_back(world.carol)
    mine = (await papers(world.dave)).text
    assert "It arrives at the end of turn 1" in mine
    assert "Too late" not in mine
    assert "Send guns" not in (await papers(world.alice)).text


async def test_a_player_who_has_used_his_share_of_pictures_takes_none_of_a_comrades(
    world, monkeypatch
):
    room_for_one_each = limits.Limit(3 * len(shrunk(photo()[1])), "No room in {limit}.")
    monkeypatch.setattr(editing, "SIDE_PICTURES", room_for_one_each)
    await shared_at_turn_one(world)
    await write(world.dave, "First", pictures=photo())
    refused = await write(world.dave, "Second", pictures=photo())
    assert "No room" in refused.text
    assert "> Second" in (await world.dave.fill("Correct it", refused)).text
    assert "✅" in (await write(world.alice, "Mine", pictures=photo())).text
    assert len(world.sql("SELECT name FROM pictures")) == 2


@pytest.mark.slow
async def test_a_battle_with_all_the_pictures_that_it_may_have_is_exported_and_imported(world):
    allowances = (limits.UMPIRE_PICTURES, limits.SIDE_PICTURES, limits.SIDE_PICTURES)
    most = sum(each.most * each.unit for each in allowances) // limits.PICTURE_SIZE
    assert limits.UMPIRE_PICTURES.most * limits.MIB // limits.PICTURE_SIZE >= 20 * 4
    await shared_at_turn_one(world)
    await report(world, "Dave", "Dust", pictures=photo())
    rng = random.Random(1)
    async with world.env.bot.engine.database.write() as tx:
        full = {f"filler/{n}": rng.randbytes(limits.PICTURE_SIZE) for n in range(most)}
        await editing.pictures.add(tx, world.game().id, full)

    file = world.download(await world.carol.type("game export", full=True))
    await world.carol.type("game import", file=("game.json.gz", file))
    for player in (world.alice, world.bob, world.dave):
        await player.press("Accept")
    assert len(world.sql("SELECT name FROM pictures")) == 2 * (most + 1)
    assert PICTURE in (await world.dave.press("Open", await papers(world.dave))).text


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_even_noise_is_kept_within_the_size_of_a_picture(mode):
    noise = Image.frombytes(mode, (500, 400), random.Random(1).randbytes(500 * 400 * len(mode)))
    noise.save(file := io.BytesIO(), "PNG")
    assert limits.PICTURE_SIZE / 2 < len(shrunk(file.getvalue())) <= limits.PICTURE_SIZE
