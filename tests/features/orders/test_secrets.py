"""Two games that differ in a secret must look the same to everyone who may not know it."""

import re

import pytest

from tests.harness import desk, letters
from tests.harness.orders import (
    at_turn_one,
    begin,
    drafted,
    first_aide,
    go_on,
    mustered,
    next_turn,
    panel,
    record,
    shared_out,
    typed,
)
from tests.harness.world import new_world


async def pry(player, unit):
    """Everything that a curious player can ask."""
    for command in (
        "orders army",
        "orders markers",
        "orders letters",
        "orders desk",
        "orders debrief",
        "game status",
        "game log",
        "game look",
        "dice history",
        "dice verify",
    ):
        await player.type(command)
    for side in ("France", "Britain"):
        await player.type("orders army", side=side)
        for command in ("orders give", "orders why"):
            await player.type(command, unit=unit, side=side)
            await player.member.autocomplete(player.channel, command, "unit", "", side=side)
    roll = await player.type("orders give")
    await player.press("Dispatches", roll)


async def seen_by_others(folder, play, secret):
    async with new_world(folder) as world:
        insiders = await play(world, secret)
        # Ids and tokens are random in earnest; here they come from one seeded sequence.
        return re.sub(
            r"[0-9a-f]{16,}",
            "#",
            repr(sorted(world.traffic(apart_from=[world.carol, *insiders]).items())),
        )


async def markers(world, secret):
    await at_turn_one(world)
    for line in (
        ["all move to the mill", "guns fire at the wood", "1/27 form square"] if secret else []
    ):
        await typed(world.alice, line)
    await pry(world.bob, "1/27")
    await world.alice.press("Lock", await panel(world.alice))
    await pry(world.bob, "1/52")
    return [world.alice]


async def orders_and_dispatches(world, secret):
    await mustered(world, **{"Order test": "the unit rolls"})
    if secret:
        await world.alice.press(
            "Give the order",
            await drafted(world.alice, "14e Dragons", "Attack", direction="east", limit="the ford"),
        )
    await begin(world)
    await go_on(world)
    if secret:
        await world.alice.press(
            "In person", await drafted(world.alice, "Brigade Morel", "Defend", position="the mill")
        )
    await world.bob.fill("Send an aide", await drafted(world.bob, "1/52", "Hold"))
    await typed(world.alice, "cavalry charge")
    await next_turn(world)
    await pry(world.bob, "1/52")
    return [world.alice]


async def armies(world, secret):
    await mustered(world)
    if secret:
        await world.alice.type("orders add", name="Old Guard", kind="infantry")
    await begin(world)
    await pry(world.bob, "Old Guard")
    return [world.alice]


async def a_comrades_numbering(world, secret):
    await mustered(world)
    await shared_out(world)
    await begin(world)
    await go_on(world)
    if secret:
        await world.alice.fill("Send an aide", await drafted(world.alice, "1/27", "Hold"))
    await world.dave.press("In person", await drafted(world.dave, "1/27", "Hold"))
    await pry(world.dave, "1/27")
    return [world.alice]


async def a_blind_game(world, secret):
    await at_turn_one(world, **{"Blind game": "on"})
    await typed(world.bob, "all move" if secret else "all fire")
    await world.alice.fill("Send an aide", await drafted(world.alice, "14e Dragons", "Exploit"))
    await world.carol.press("Capture him" if secret else "A turn later", await first_aide(world))
    await next_turn(world)
    await pry(world.alice, "14e Dragons")
    return [world.bob]


async def a_captured_speaker(world, secret):
    await at_turn_one(world, **{"Blind game": "on"})
    await world.alice.press("By voice", await drafted(world.alice, "1/27", "Hold"))
    await world.carol.press("Capture him", await first_aide(world))
    await next_turn(world)
    page = await world.alice.press("Open", await world.alice.type("orders why", unit="1/27"))
    if secret:
        await world.alice.press("Write it down", page)
    await next_turn(world)
    return [world.alice]


async def the_umpires_record(world, secret):
    await at_turn_one(world)
    await record(world, "France", "14e Dragons hidden" + "; cavalry tired" * secret)
    await typed(world.alice, "14e Dragons charge" if secret else "14e Dragons rest")
    await next_turn(world)
    await pry(world.bob, "1/52")
    return [world.alice]


async def a_comrades_papers(world, secret):
    """Neither Dave nor Bob can count what Alice has written, been told or drawn."""
    picture = {"pictures": letters.photo()}
    await letters.shared_at_turn_one(world)
    if secret:
        await letters.write(world.alice, "Never read", **picture)
        await world.carol.press("Lose him", await letters.on_the_desk(world, "Never read"))
        await letters.ask(world.alice, "Who is that?", **picture)
        await letters.report(world, "Alice", "Horsemen", **picture)
    await letters.write(world.alice, "Advance", **picture)
    await letters.write(world.alice, "Taken", **picture)
    await world.carol.press("Capture him", await letters.on_the_desk(world, "Taken"))
    await letters.report(world, "Dave", "Dust", **picture)
    await next_turn(world)
    for player in (world.dave, world.bob):
        await player.press("Open", await letters.papers(player))
        await player.type("game log")
    return [world.alice]


async def a_blind_letters_fate(world, secret):
    """Even once it has gone to the archive."""
    await letters.shared_at_turn_one(world, **{"Blind game": "on"})
    await letters.write(world.dave, "Send guns")
    await letters.ask(world.dave, "Is it raining?")
    if secret:
        await world.carol.press("Capture him", await letters.on_the_desk(world, "Send guns"))
    for _turn in range(2):
        await next_turn(world)
    await world.dave.press("Open", await letters.papers(world.dave), nth=1)
    return [world.bob]


async def blind_losses_and_morale(world, secret):
    await mustered(world, **{"Blind game": "on"})
    await shared_out(world)
    await begin(world)
    await go_on(world)
    await typed(world.alice, "2e Hussards charge the guns" if secret else "2e Hussards rest")
    await go_on(world)
    if secret:
        await world.carol.press("🎲 2e Hussards", await world.carol.type("orders desk"))
        await world.carol.choose(await record(world, "France", "1/27 -2; Morel killed"), "Alice")
    await go_on(world)
    await pry(world.bob, "1/52")
    return [world.alice, world.dave]


@pytest.mark.parametrize(
    "play",
    [
        markers,
        orders_and_dispatches,
        armies,
        a_comrades_numbering,
        a_blind_game,
        a_captured_speaker,
        the_umpires_record,
        a_comrades_papers,
        a_blind_letters_fate,
        blind_losses_and_morale,
    ],
)
@pytest.mark.slow
async def test_a_secret_changes_nothing_that_others_receive(tmp_path, play):
    one, other = [
        await seen_by_others(tmp_path / str(secret), play, secret) for secret in (False, True)
    ]
    assert one == other


@pytest.mark.slow
async def test_the_comparison_notices_what_is_revealed(tmp_path):
    async def reveal(world, secret):
        insiders = await markers(world, secret)
        await go_on(world)
        return insiders

    one, other = [
        await seen_by_others(tmp_path / str(secret), reveal, secret) for secret in (False, True)
    ]
    assert one != other


async def test_the_enemy_cannot_use_a_players_buttons(world):
    await at_turn_one(world)
    await world.alice.fill(
        "Send an aide", await drafted(world.alice, "1/27", "Defend", position="the mill")
    )
    pages = [
        await panel(world.alice),
        await world.alice.type("orders why", unit="1/27"),
        await first_aide(world),
        await world.carol.type("orders desk"),
    ]
    before, his_own_pages = world.stored(), {"Orders: Britain", "Letters"}
    for page in pages:
        for label in set(page.buttons) - his_own_pages:
            assert (await world.press_by_id(world.bob, page.button_id(label, 0))).text.startswith(
                "⚠️"
            ), label
    assert world.stored() == before


async def test_a_player_cannot_rule_on_his_own_aide(world):
    await at_turn_one(world)
    await world.alice.fill("Send an aide", await drafted(world.alice, "14e Dragons", "Exploit"))
    page, before = await first_aide(world), world.stored()
    for label in ("A turn later", "Lose him"):
        reply = await world.press_by_id(world.alice, page.button_id(label, 0))
        assert reply.text.startswith("⚠️"), label
    assert world.stored() == before


@pytest.mark.slow
async def test_a_comrade_cannot_open_a_dispatch_that_has_not_reached_him(world):
    await mustered(world)
    await shared_out(world)
    await begin(world)
    await go_on(world)
    await world.alice.fill(
        "Send an aide", await drafted(world.alice, "1/27", "Defend", position="the mill")
    )
    button = (await world.alice.type("orders why", unit="1/27")).button_id("Open", 0)
    assert "the mill" in (await world.press_by_id(world.alice, button)).text
    assert (await world.press_by_id(world.dave, button)).text.startswith("⚠️")


async def test_the_checklist_goes_dead_when_its_umpire_takes_a_seat(world):
    await at_turn_one(world, **{"Order test": "the umpire decides"})
    await world.alice.press("In person", await drafted(world.alice, "1/45", "Hold"))
    checklist = await go_on(world)
    await desk.second_umpire(world)
    await desk.umpire_seated(world, "Britain")
    before = world.stored()
    assert (await world.carol.choose(checklist, "France · 1/45")).text.startswith("⚠️")
    assert world.stored() == before
