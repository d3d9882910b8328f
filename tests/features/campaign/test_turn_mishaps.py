"""A month's turns when someone concedes, is late or changes his mind, and when the game moves."""

import pytest

from tests.features.campaign.test_at_sea import at_war, place, sail
from tests.harness import campaign, desk, month


async def concede(player):
    await player.press("Concede", await player.type("game concede"))


async def three_at_sea(world, *british):
    """As `at_war`, with these British fleets, and France in both Brest and the Channel."""
    await campaign.started(world)
    for where in british:
        await campaign.form(world.alice, "15S", where)
    for where in ("Brest", "Channel"):
        await campaign.form(world.bob, "12S", where)
    await world.carol.press("Run the sequence")
    await world.alice.fill("Declare war", targets="france")
    await month.skip_to(world, "naval")
    await month.skip(world.carol)


async def test_a_concession_keeps_the_others_sealed_answers_and_drops_his_own(world):
    await month.running(world)
    await world.alice.fill("Declare war", targets="france")
    await world.dave.fill("Declare war", targets="britain")
    await concede(world.dave)
    await world.bob.press("No declaration")
    assert "**Britain** declares war on **France**" in world.said
    assert "**Spain** declares" not in world.said


async def test_a_power_that_has_conceded_is_not_asked_later_in_the_round(world):
    await month.running(world)
    await world.alice.fill("Declare war", targets="spain")
    await month.skip(world.carol)
    await world.alice.fill("Give orders", sue="spain")
    await concede(world.dave)
    await world.bob.press("No orders")
    assert "Surrender to Spain" in world.posts[-1].buttons


async def test_moves_that_wait_for_an_enemy_are_made_when_he_concedes(world):
    await at_war(world)
    await sail(world.alice, "1 Channel")
    await concede(world.bob)
    assert place(world, "britain/1") == "Channel"


@pytest.mark.slow
async def test_a_battle_is_fought_out_when_a_side_concedes_and_the_turn_goes_on(world):
    await at_war(world, "30S")
    await sail(world.alice, "1 off Brest", "Sail")
    await world.alice.press("Attack France 1", await world.alice.press("Attack"))
    await concede(world.bob)
    await world.alice.press("Melee")
    assert "**Battle: Brest**" in world.said
    assert world.post_with("Naval turn: Britain").buttons == ["Done"]


@pytest.mark.slow
async def test_a_beaten_side_that_has_conceded_needs_no_umpire_to_retreat(world):
    await at_war(world, "30S")
    await world.carol.type("game seat", player=world.carol, side="Russia")
    await world.carol.press("Take the seat")
    await sail(world.alice, "1 Channel", "Sail")
    world.load_dice(1)
    await world.bob.fill("Intercept", where="0/0")
    await concede(world.bob)
    world.load_dice(*[1, 6] * 6)
    await world.alice.press("Melee")
    await world.alice.fill("Name the sea area", place="Biscay")
    assert place(world, "france/1") == "Biscay"


async def test_a_war_or_a_fleet_that_the_umpire_adds_in_a_turn_is_offered_at_once(world):
    await at_war(world)
    await sail(world.alice, "1 off Cadiz", "Sail")
    await campaign.form(world.carol, "5S", "off Cadiz", nation="spain")
    assert "Attack" not in world.post_with("Naval turn: Britain").buttons
    await world.carol.fill(
        "Wars and alliances", await world.carol.type("campaign map"), wars="Britain-Spain"
    )
    assert "Attack" in world.post_with("Naval turn: Britain").buttons
    await campaign.form(world.carol, "5S", "Gibraltar", nation="britain")
    assert "Britain 2 (Gibraltar)" in world.post_with("Naval turn: Britain").text


async def test_reinforcement_opens_the_navy_whose_fleets_move_only_in_their_turn(world):
    await month.running(world)
    await month.skip_to(world, "reinforcement")
    assert "Only its player" in (await world.bob.press("Navy: Britain")).text
    navy = await world.alice.press("Navy: Britain")
    assert "Move" not in (await world.alice.choose(navy, navy.options[0])).buttons


@pytest.mark.slow
async def test_one_absentee_does_not_pause_a_month_in_which_the_others_have_answered(world):
    await month.running(world)
    await world.carol.type("game pace", amount=1, at_deadline="default")
    for player in (world.bob, world.dave):
        await month.stand(player)
    for _deadline in range(5):
        await world.wait(hours=25)
    assert (world.game().status, world.game().state.position.acting) == ("open", ("france",))


@pytest.mark.slow
async def test_deadlines_pass_an_interception_and_end_a_turn(world):
    await at_war(world)
    await world.carol.type("game pace", amount=1, at_deadline="default")
    await sail(world.alice, "1 Channel", "Sail")
    await world.wait(hours=25)
    assert place(world, "britain/1") == "Channel"
    await world.wait(hours=25)
    assert "Naval turn: France" in world.last_post


@pytest.mark.slow
async def test_a_pass_for_the_phase_can_be_taken_back(world):
    await at_war(world)
    await sail(world.alice, "1 Channel", "Sail")
    await world.bob.press("Pass for the whole phase")
    page = await world.bob.press("Ask me to intercept again", await campaign.navy(world.bob))
    assert "Ask me to intercept again" not in page.buttons
    await sail(world.alice, "1 Biscay")
    assert "Intercept" in world.posts[-1].buttons


@pytest.mark.slow
async def test_two_stacks_try_the_fleets_are_picked_and_the_enemy_names_the_retreat(world):
    await three_at_sea(world, "Portsmouth", "Portsmouth", "Portsmouth")
    await sail(world.alice, "1 2 3 Channel")
    tries = await world.bob.fill("Intercept", stack="0", where="0/0")
    world.load_dice(3, 3, *[1, 6] * 6)
    await world.bob.fill("Add another", tries, stack="1", where="0/0")
    assert "France 1 (Brest) fails to intercept" in world.said
    assert "France 2 (Channel) intercepts" in world.said
    assert (
        "Pick exactly 2 fleets" in (await world.alice.fill("Pick fleets", fleets="britain/3")).text
    )
    await world.alice.fill("Pick fleets", world.posts[-1], fleets=["britain/1", "britain/3"])
    assert "France 2 against Britain 1 and Britain 3" in world.said
    await world.bob.press("Melee")
    await world.alice.press("Melee")
    await world.bob.press("Let the enemy choose")
    assert "is not one" in (await world.alice.fill("Name the sea area", place="Brest")).text
    await world.alice.fill("Name the sea area", world.posts[-1], place="Biscay")
    assert place(world, "france/2") == "Biscay"


async def test_previewed_moves_are_kept_when_an_ally_sails_first(world):
    await month.running(world)
    await month.skip(world.carol)
    await world.bob.fill("Give orders", ally="spain", combine="spain")
    await world.dave.fill("Give orders", ally="france", combine="france")
    await month.skip_to(world, "naval")
    await world.alice.press("After France and Spain")
    preview = await world.bob.fill("Move", moves="1 Biscay")
    form = await world.dave.click("Move", world.posts[-1], 1)
    await world.dave.press("Sail", await world.dave.submit(form, moves="1 Atlantic"))
    refused = await world.bob.press("Sail", preview)
    await world.bob.press("Sail", await world.bob.fill("Correct it", refused))
    assert place(world, "france/1") == "Biscay"


@pytest.mark.slow
async def test_a_game_is_exported_and_imported_in_the_middle_of_a_move(world):
    await at_war(world)
    await sail(world.alice, "1 Channel")
    file = world.download(await world.carol.type("game export", full=True))
    await world.carol.type("game import", file=("game.json", file))
    for player in month.players(world):
        await player.press("Accept", world.post_with("Do you accept"))
    await world.bob.press("Pass")
    assert [fleet.place for fleet in world.game(2).state.fleets()] == ["Channel", "Brest"]
    assert "Naval turn: France" in world.last_post


async def test_an_umpire_who_plays_cannot_open_the_fleets_strengths_alone(world):
    await month.running(world)
    await desk.umpire_seated(world, "Russia")
    await world.carol.type("game rules", setting="Fleet strengths are open", value="on")
    assert "10S" not in (await world.carol.type("campaign map")).text
    for player in month.players(world):
        await player.press("Agree")
    assert "10S" in (await world.carol.type("campaign map")).text


async def test_a_box_is_named_in_the_readers_language(world):
    await campaign.started(world)
    await campaign.form(world.alice, "5S", "off Brest")
    with world.speaking("fr"):
        page = await campaign.navy(world.alice)
    assert "devant Brest" in page.text
    assert "off Brest" not in page.text + "".join(page.options)


async def test_without_the_sequence_an_ally_is_no_defender_and_an_enemy_cannot_decline(world):
    await campaign.started(world)
    for player in month.players(world):
        await campaign.form(player, "5S", "Channel")
    page = await world.carol.type("campaign map")
    await world.carol.fill(
        "Wars and alliances", page, wars="Britain-France", alliances="France-Spain"
    )
    picker = await world.bob.type("campaign battle")
    assert picker.options.count("Spain 1") == 1
    await world.bob.press("Give battle", picker)
    await world.dave.press("Accept")
    await world.bob.press("France · default admiral 21D")
    assert "Melee" in world.alice.dms[-1].buttons


@pytest.mark.slow
async def test_a_game_ended_after_a_battles_result_leaves_no_turn_waiting(world):
    await at_war(world)
    fleet = await campaign.fleet(world.alice)
    await world.alice.fill("Load a corps", fleet, name="I", infantry="6", cavalry="2")
    turn = world.post_with("Naval turn: Britain")
    await world.alice.press("Sail", await world.alice.fill("Move", turn, moves="1 off Brest"))
    await world.alice.press("Attack France 1", await world.alice.press("Attack"))
    await world.bob.fill("Fire the guns", strength="20")
    for player in (world.alice, world.bob):
        await player.press("Line of Battle")
    assert world.game().running[0].has_reported
    await desk.end(world)
    assert not world.game().running
