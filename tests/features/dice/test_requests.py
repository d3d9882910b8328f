import pytest

from tests.harness.world import new_world


async def ask(world, **options):
    asked = {"player": world.alice, "player2": world.bob}
    await world.carol.type("dice request", dice="2d6", reason="morale of 1/16L", **asked | options)
    return world.posts[-1]


async def test_each_result_is_posted_against_the_request_as_it_comes(world):
    card = await ask(world)
    assert world.pinged(card) == {world.alice.id, world.bob.id}
    world.load_dice(1, 2, 6, 6)
    await world.bob.press("Roll", card)
    assert "**Bob** rolls 2d6 (morale of 1/16L): **3**" in world.last_post
    assert "Asked for by Carol" in world.last_post
    assert "Asked for by Carol" in world.last_post
    await world.restart()
    await world.alice.press("Roll")
    assert "**Alice** rolls 2d6 (morale of 1/16L): **12**" in world.last_post
    assert not world.game().running


async def test_two_players_rolling_at_once_both_count(world):
    card = await ask(world)
    await world.at_once(world.alice.click("Roll", card), world.bob.click("Roll", card))
    assert world.said.count("rolls 2d6") == 2


async def test_a_sealed_request_rolls_nothing_until_everyone_is_in(world):
    await ask(world, sealed=True)
    await world.alice.press("Roll")
    assert not world.sql("SELECT * FROM links")
    await world.bob.press("Roll")
    assert world.last_post.count("rolls 2d6") == 2


@pytest.mark.parametrize("sealed", [False, True])
async def test_the_record_says_who_rolled_for_an_absentee(world, sealed):
    await ask(world, sealed=sealed)
    assert "nobody here that you may" in (await world.dave.press("Roll for someone")).text
    panel = await world.carol.press("Roll for someone")
    assert panel.buttons == ["Roll, for Alice", "Roll, for Bob"]
    await world.carol.press("Roll, for Alice", panel)
    assert "**Carol** answers for Alice" in world.last_post
    await world.bob.press("Roll", world.post_with("asks for"))
    history = (await world.dave.type("dice history")).text
    assert history.count("rolled for them by Carol") == 1
    assert history.index("**Alice**") < history.index("by Carol")


async def test_in_an_umpired_game_only_the_umpire_rolls_for_an_absentee(world):
    await world.dave.type("naval umpire", attacker=world.alice, defender=world.bob)
    await world.alice.type("dice request", dice="d6", player=world.bob, game=1)
    assert "nobody here" in (await world.alice.press("Roll for someone")).text
    await world.dave.press("Roll", await world.dave.press("Roll for someone"))
    assert "**Bob** rolls d6" in world.last_post
    assert "←" not in world.last_post  # A single die is its own total.


async def test_eight_people_fit_on_one_card(world):
    players = {f"player{n}": world.join(f"Player {n}") for n in range(2, 9)}
    card = await ask(world, **players)
    assert (card.text.count("to roll"), card.buttons.count("Roll")) == (8, 1)


async def choose(world, **options):
    for player in (world.alice, world.bob):
        await player.type("roll", dice="d6")
    asked = {"player": world.alice, "player2": world.bob}
    return await world.carol.type("dice choice", question="Which flank?", **asked | options)


async def test_picks_come_by_dm_and_are_revealed_together(world):
    await choose(world, options="Left; Right, then *centre*")
    await world.alice.press("Left", world.alice.dms[-1])
    await world.bob.press("Right, then *centre*", world.bob.dms[-1])
    assert "**Alice**\n> Left\n**Bob**\n> Right, then \\*centre\\*" in world.last_post


async def test_someone_new_to_the_bot_is_mentioned_and_not_sent_a_dm(world):
    await choose(world, options="a, b", player3=world.dave)
    assert world.pinged(world.posts[-1]) == {world.dave.id}
    assert not world.dave.dms
    assert "a" in (await world.dave.press("Open my prompt")).buttons


async def test_free_text_is_secret_until_the_reveal(tmp_path):
    async def play(name, text):
        async with new_world(tmp_path / name) as world:
            await choose(world)
            await world.alice.fill("Write the answer", text=text)
            await world.carol.press("Open my prompt")
            before = world.traffic(apart_from=[world.alice])
            await world.bob.fill("Write the answer", text="Hold")
            return before, world.last_post

    first, second = await play("a", "March\n# at dawn"), await play("b", "Wait")
    assert first[0] == second[0]
    assert "> March\n> \\# at dawn" in first[1]


@pytest.mark.parametrize(
    "options", ["only one", "a, a", ",".join(map(str, range(21))), "a," + "b" * 81], ids=len
)
async def test_bad_options_are_refused(world, options):
    assert "option" in (await choose(world, options=options)).text
    assert not world.game().running
