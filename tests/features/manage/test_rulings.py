import pytest

from bot.catalogue import FEATURES
from tests.harness import battles, desk
from tests.harness.cli import verify
from tests.harness.duel import DUEL, Duel
from tests.harness.world import new_world


@pytest.fixture
async def world(tmp_path):
    async with new_world(tmp_path, features=[*FEATURES, DUEL]) as world:
        yield world


async def duelling(world, *grounds):
    await desk.founded(world, kind="duel")
    for ground in grounds:
        await world.alice.type("duel", game=str(world.game().id), ground=ground)


async def bout(world):
    await world.alice.press("1")
    await world.bob.press("1")
    return world.post_with("After bout").text.splitlines()[0]


async def test_a_correction_is_announced_with_its_reason_and_can_be_undone(world):
    await desk.founded(world)
    await world.carol.type(
        "game correct", figure="france: hulks", value=4, reason="Given by *Spain*"
    )
    assert "France: hulks, from 0 to 4. Given by \\*Spain\\*" in world.last_post
    assert "France: hulks **4**" in (await world.dave.type("game status")).text
    await desk.roll_back(world.carol)
    assert "France: hulks **0**" in (await world.dave.type("game status")).text


async def test_what_is_in_play_cannot_be_corrected(world):
    await duelling(world, "dawn")
    reply = await world.carol.type("game correct", figure="Points", value=5, reason="x")
    assert "use `/game rollback`" in reply.text


async def test_a_secret_figure_is_corrected_in_private_and_not_by_a_seated_umpire(world):
    carol = world.carol
    await duelling(world)
    await carol.type("game correct", figure="Purse", value=4321, reason="a bribe")
    assert "4321" in world.alice.dms[-1].text
    assert "4321" in (await world.alice.type("game status")).text
    await desk.umpire_seated(world, "France")
    assert (
        "never had a seat"
        in (await carol.type("game correct", figure="Purse", value=1, reason="x")).text
    )
    await world.bob.type("game status")
    await carol.press("Preview", await carol.type("game rollback"))
    seen = "".join(each.text for each in world.bob.screen + carol.screen)
    assert not any(secret in seen for secret in ("Purse **", "4321.", "*4321*", "bribe"))


async def test_rolling_back_a_battle_reopens_both_chits_and_voids_by_default(world):
    carol = world.carol
    await desk.founded(world)
    await desk.at_the_chits(world)
    old_prompt = world.alice.dms[-1]
    world.load_dice(3, 4, 1, 5, 6, 2, 4)
    await battles.chits_picked(world)
    preview = await carol.press("Preview", await carol.type("game rollback"))
    assert "once asked to pick a chit" in preview.text
    assert preview.buttons[0] == "Roll back, void the dice"
    await carol.press(preview.buttons[0], preview)
    assert "The dice rolled since then are voided" in world.said
    assert len(world.game().running[0].wait.owed) == 2
    assert "hulks **11**" not in (await carol.type("game status")).text
    assert (
        "question is closed"
        in (await world.press_by_id(world.alice, old_prompt.button_id("Evade", 0))).text
    )
    assert "rolled back" in (await world.dave.type("game log")).text
    assert (await world.dave.type("dice history", game=1)).text.count("**voided**") == 7
    await battles.chits_picked(world, "Evade", "Evade")
    assert "Evaded" in world.last_post


@pytest.mark.parametrize(
    ("dice", "again", "links"), [("dice stand", 8, 1), ("void the dice", 3, 3)]
)
async def test_dice_stand_or_are_voided(world, dice, again, links):
    await duelling(world, "dawn")
    world.load_dice(6, 1)
    assert await bout(world) == "After bout 1: 8"
    await desk.roll_back(world.carol, dice=dice)
    assert await bout(world) == f"After bout 1: {again}"
    assert len(world.sql("SELECT * FROM links")) == links


async def test_a_roll_stands_only_for_the_same_roller_purpose_and_dice(world):
    async def total(player, dice):
        return (await player.type("roll", dice=dice)).text.split("**")[1]

    await desk.founded(world)
    world.load_dice(6, 1, 2, 1, 2)
    assert await total(world.alice, "1d6 # morale") == "6"
    preview = await world.carol.press("Preview", await world.carol.type("game rollback"))
    await world.carol.press(preview.buttons[0], preview)
    assert await total(world.bob, "1d6 # morale") == "1"
    assert await total(world.alice, "1d6 # weather") == "2"
    assert await total(world.alice, "2d6 # morale") == "3"
    assert await total(world.alice, "1d6 # morale") == "6"


async def test_standing_dice_that_were_not_needed_lapse_with_their_battle(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    await battles.chits_picked(world)
    await desk.roll_back(world.carol)
    rolled = len(world.game().kept_rolls)
    await battles.chits_picked(world, "Evade", "Evade")
    assert not world.game().kept_rolls
    assert len(world.game().voided["open"]) == rolled > 0
    assert verify(world.download(await world.carol.type("dice verify")))[0] == 0


@pytest.mark.slow
async def test_a_rollback_keeps_an_unrevealed_answer_and_gives_nothing_away(tmp_path):
    async def play(chit):
        async with new_world(tmp_path / chit) as world:
            await desk.founded(world)
            await desk.at_the_chits(world)
            await world.alice.press(chit)
            await world.bob.type("roll", dice="d6")
            await desk.roll_back(world.carol)
            for command in ("status", "log", "export"):
                reply = await world.bob.type(f"game {command}")
            assert f"Recorded: **{chit}**" in world.alice.dms[-1].text
            return (
                world.traffic(apart_from=[world.alice]),
                world.download(reply),
                world.download(reply, 1),
            )

    assert await play("Melee") == await play("Evade")


async def test_a_rollback_cancels_unsent_messages(world):
    await duelling(world, "dawn")
    world.break_sends(world.channel, status=503)
    await world.alice.press("1")
    await world.bob.press("1")
    await desk.roll_back(world.carol)
    world.mend()
    await world.wait(minutes=1)
    assert "goes back 1 step" in world.said
    assert "After bout" not in world.said


async def test_a_stale_preview_undoes_nothing(world):
    await duelling(world, "dawn")
    preview = await world.carol.press("Preview", await world.carol.type("game rollback"))
    await bout(world)
    assert "moved on" in (await world.carol.press("Roll back, dice stand", preview)).text


async def test_rolling_back_several_steps_removes_what_began_since(world):
    await duelling(world, "dawn")
    await bout(world)
    await world.alice.type("duel", game=str(world.game().id), ground="dusk")
    await desk.roll_back(world.carol, steps=2)
    [running] = world.game().running
    assert (running.procedure.ground, running.wait.key) == ("dawn", "bout1/stakes")
    assert "Rolled back" in world.post_with("Duel at dusk").text


async def test_a_stopped_procedure_goes_on_once_its_cause_is_mended(world, monkeypatch):
    await duelling(world, "dawn")
    await bout(world)
    with monkeypatch.context() as patch:
        patch.setattr(Duel, "worth", lambda *_: 99)
        await bout(world)
    world.expect_error()
    await world.carol.type("game resume")
    assert "After bout 2" in world.said


async def known_roll(world):
    return (await world.alice.type("roll", dice="1d1000")).text


@pytest.mark.parametrize("how", ["voided later", "left for a week"])
async def test_standing_dice_cannot_be_saved_up(world, how):
    await desk.founded(world)
    world.load_dice(1, 462, 300)
    await world.bob.type("roll", dice="d6")
    await known_roll(world)
    await desk.roll_back(world.carol)
    if how == "voided later":
        await desk.roll_back(world.carol, dice="void the dice")
    else:
        await world.wait(days=8)
    assert "300" in await known_roll(world)


async def test_withdrawing_a_request_does_not_get_rid_of_a_standing_roll(world):
    await desk.founded(world)
    world.load_dice(141, 300)
    for label in ("Roll", "Withdraw", "Roll"):
        if label == "Withdraw":
            await desk.roll_back(world.carol)
        else:
            await world.alice.type("dice request", dice="1d1000", player=world.alice)
        await world.alice.press(label)
    assert "**141**" in world.last_post


async def test_mistyped_physical_dice_are_typed_again_after_a_rollback(world):
    await desk.founded(world)
    await world.carol.type("game dice", physical=True)
    await world.alice.type("roll", dice="2d6")
    await world.alice.fill("Type the dice", faces="1 1")
    await desk.roll_back(world.carol)
    await world.alice.fill("Type the dice", faces="6 6")
    assert "**12**" in world.last_post


async def test_sealed_physical_dice_enter_the_record_together(world):
    await desk.founded(world)
    await world.carol.type("game dice", physical=True)
    await world.carol.type(
        "dice request", dice="d6", sealed=True, player=world.alice, player2=world.bob
    )
    for player in (world.alice, world.bob):
        await player.press("Roll", world.post_with("asks for"))
    await world.alice.fill("Type the dice: Alice", faces="6")
    assert not world.sql("SELECT * FROM links")
    await world.bob.fill("Type the dice: Bob", faces="2")
    assert world.last_post.count("rolls d6") == 2


async def test_a_voided_hidden_roll_cannot_be_revealed(world):
    await desk.founded(world)
    await world.alice.type("roll", dice="d6", hidden=True)
    await desk.roll_back(world.carol, dice="void the dice")
    assert "has been voided" in (await world.alice.press("Reveal")).text


async def test_a_default_that_is_rolled_back_is_voided(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    await world.carol.press("Take the default", await world.carol.type("game answer"))
    await desk.roll_back(world.carol)
    assert world.game().voided["hidden"] == [1, 2]


async def test_a_rollback_does_not_bring_a_conceded_side_back(world):
    await desk.founded(world, sides="Britain, France, Spain")
    await desk.at_the_chits(world)
    await world.bob.press("Concede", await world.bob.type("game concede"))
    await desk.roll_back(world.carol)
    assert not world.game().running
