"""Discord fails, or refuses."""

import asyncio
import random

import pytest

from tests.faults import scripts
from tests.faults.audit import audit
from tests.standin import reply_to, until

pytestmark = [pytest.mark.faults, pytest.mark.asyncio(loop_scope="module")]

MISSING_PERMISSIONS, DMS_CLOSED, THREAD_ARCHIVED = 50013, 50007, 50083
REQUESTS = (
    "POST {channel}/messages",
    "PATCH {channel}/messages",
    "POST /users/@me/channels",
    "POST /interactions",
)


async def battle(table):
    await scripts.naval(table, random.Random(0))
    await audit(table)


async def last_chits(table):
    assert "Recorded: **Melee**" in (await table.alice.press("Melee")).text
    assert "Recorded: **Melee**" in (await table.bob.press("Melee")).text
    await table.quiet()


async def mustered(table):
    await scripts.muster(table)
    await table.quiet()


@pytest.mark.parametrize(
    ("status", "after_storing"), [(429, False), (500, False), (502, True), (503, False)]
)
async def test_a_passing_failure_of_any_request_loses_and_repeats_nothing(
    table, status, after_storing
):
    how = {"times": 1, "after_storing": after_storing}
    faults = [table.inject(request, status, **how) for request in REQUESTS]
    await battle(table)
    assert all(fault.hits for fault in faults)


async def test_a_report_with_a_picture_survives_a_lost_response(table):
    await mustered(table)
    fault = table.inject("POST {channel}/messages", 503, times=1, after_storing=True)
    edit = table.inject("PATCH {channel}/messages", 503, times=2, after_storing=True)
    await last_chits(table)
    await audit(table)
    assert (fault.hits, edit.hits) == (1, 2)
    assert sum(bool(post.files) for post in table.posts) == 1


async def test_a_click_made_while_the_gateway_is_down_is_answered_on_resuming(table, discord):
    await mustered(table)
    prompt, resumed = await table.alice.sees("Evade"), discord.gateway.resumed
    await discord.gateway.drop()
    assert "Recorded: **Evade**" in (await reply_to(table.alice.click("Evade", prompt))).text
    assert discord.gateway.resumed == resumed + 1
    await last_chits(table)
    await audit(table)


async def test_play_goes_on_after_a_session_is_lost(table, discord):
    await mustered(table)
    identified = discord.gateway.identified
    await discord.gateway.drop(resumable=False)
    await last_chits(table)
    await audit(table)
    assert discord.gateway.identified == identified + 1


@pytest.mark.parametrize("hangs", [False, True])
async def test_a_stuck_channel_holds_up_no_other_and_then_catches_up(new_table, hangs):
    stuck, released = new_table(), asyncio.Event()
    await mustered(stuck)
    fault = stuck.inject("POST {channel}", 503, held_until=released if hangs else None)
    for player in (stuck.alice, stuck.bob):
        await player.press("Melee")
    await until(lambda: fault.hits)
    await battle(new_table())
    assert "Chits and forces" not in stuck.said
    fault.times = 0
    released.set()
    await audit(stuck)


async def test_a_deleted_channel_sends_the_report_to_the_players(table, discord):
    await mustered(table)
    discord.delete_channel(table.channel)
    await last_chits(table)
    for player in (table.alice, table.bob):
        assert sum("Chits and forces" in dm.text for dm in player.dms) == 1
    assert set(table.rows("outbox", "failed, attempts")) == {(True, 1)}


async def test_with_permissions_lost_each_message_is_tried_once_until_someone_asks(table):
    await mustered(table)
    fault = table.inject(r"\w+ {channel}", 403, MISSING_PERMISSIONS)
    await last_chits(table)
    assert fault.hits == len(table.rows("outbox", "id")) > 0
    assert any("Chits and forces" in dm.text for dm in table.bob.dms)
    fault.times = 0
    await table.uma.press("Try again", await table.uma.type("game check", game=1))
    await audit(table)


async def test_with_dms_closed_a_player_plays_from_the_channel(table):
    alice, bob = table.alice, table.bob
    fault = table.inject(f"POST /channels/{bob.dm.id}", 403, DMS_CLOSED)
    await alice.type("naval battle", opponent=bob)
    await bob.press("Accept")
    await table.hears("I could not send you a DM")
    await alice.fill("Give the fleet", nation="britain", admiral="Nelson", ships="20S")
    prompt = await bob.press("Open my prompt")
    prompt = await bob.fill("Give the fleet", prompt, nation="france", ships="20S")
    await table.quiet()
    await bob.press("Melee", prompt)
    await alice.press("Melee")
    await audit(table)
    assert fault.hits == table.said.count("I could not send you a DM") == 2


async def test_deleted_prompts_and_cards_are_replaced(table):
    await mustered(table)
    del table.channel.messages[(await table.bob.sees("Open my prompt", "⏳")).id]
    table.bob.dm.messages.clear()
    await table.alice.press("Melee")
    await table.bob.press("Melee", await table.bob.press("Open my prompt"))
    await audit(table)


async def test_an_answer_is_confirmed_though_its_prompt_is_deleted_meanwhile(table):
    await mustered(table)
    click = table.alice.click("Melee", await table.alice.sees("Melee"))
    table.alice.dm.messages.clear()
    assert "Recorded: **Melee**" in (await reply_to(click)).text


async def test_an_archived_thread_gets_a_new_card(table):
    await mustered(table)
    fault = table.inject("PATCH {channel}", 400, THREAD_ARCHIVED)
    await table.alice.press("Melee")
    await table.quiet()
    assert "**Alice** is ready" in table.posts[-1].text
    assert fault.hits == 1
    fault.times = 0  # A new message opens the thread again.
    await table.bob.press("Melee")
    await audit(table)
