import hashlib

import pytest

from bot.screens import purpose
from rules.dice.source import Stream
from tests.harness import battles
from tests.harness.cli import resolve
from tests.harness.world import new_world


async def test_a_roll_shows_its_total_each_die_and_how_it_was_read(world):
    world.load_dice(2, 6, 5, 3)
    await world.alice.type("roll", dice="4D6kh3 + 1 # French morale")
    assert world.last_post.splitlines()[:2] == [
        "🎲 **Alice** rolls 4D6kh3 + 1 (French morale): **15** ← ~~2~~, 6, 5, 3",
        "-# Read as 4 dice of 6 sides, keeping the highest 3, plus 1.",
    ]


async def test_a_plain_roll_is_two_lines_after_one_that_binds_both_secrets(world):
    world.load_dice(3, 4)
    await world.alice.type("roll", dice="2d6+1")
    sealed, rolled = world.posts
    game = world.game()
    assert rolled.text.splitlines() == [
        "🎲 **Alice** rolls 2d6+1: **8** ← 3, 4",
        f"-# Channel dice · check code at roll 1: `{game.chains[Stream.OPEN].short_head}`",
    ]
    hashes = [game.seal(stream).commitment for stream in Stream]
    digits = hashlib.sha256("".join(hashes).encode()).hexdigest()[:32]
    assert sealed.text.replace(" ", "") == f"-#🔒Channeldice·Dicesealed:{digits}\n[Whatisthis?]"
    explained = await world.bob.press("What is this?", sealed)
    assert all(each in explained.text for each in hashes)


@pytest.mark.parametrize(
    ("dice", "sides", "shown"),
    [
        ("3d6 5+", [5, 1, 6], "**2 hits** ← __5__, 1, __6__"),
        ("2d6>=7", [3, 3], "**Failed with 6** ← 3, 3"),
        ("2d6/2", [3, 4], "2 dice of 6 sides divided by 2, rounded down"),
        ("2d6=4", [3, 4], "**1 hit** ← 3, __4__"),
        ("3d6<=6", [1, 2, 3], "show 6 or less. You may have meant (3d6)"),
        ("1d6>=7", [6], "⚠️ This test cannot pass"),
        ("2d6r1!", [1, 2, 6, 3], "**11** ← 1↻6+3, 2"),
        ("3cc", [1, 5, 2], "**2 × infantry, 1 × flag** ← infantry, flag, infantry"),
        ("2dF-dAv", [1, 2, 6], "**−6** ← −1, 0 | 5"),
    ],
)
async def test_each_kind_of_result_reads_plainly(world, dice, sides, shown):
    world.load_dice(*sides)
    await world.alice.type("roll", dice=dice)
    assert shown in world.last_post


async def test_a_long_result_is_shortened_and_attached_whole(world):
    world.load_dice(*[1] * 999, 6)
    await world.alice.type("roll", dice="1000d6")
    assert "**1005** ← 1, 1" in world.last_post
    assert len(world.last_post) < 1500
    assert world.download(world.posts[-1]).decode().endswith("1, " * 999 + "6")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"dice": "1001d6"}, "at most 1000 dice"),
        ({"dice": "d1000001"}, "at most 1000000 sides"),
        ({"dice": "1d6" + "+1" * 2000}, "at most 200 characters"),
        ({"dice": "(" * 21 + "d6" + ")" * 21}, "at most 20 deep"),
        ({"dice": "2d6", "reason": "x" * 2001}, "at most 2000 characters"),
        ({"dice": "2d6>=6"}, "(2d6)>=6"),
        ({"dice": "2d6<=2"}, "To count the dice, use t: 2d6 t"),
        ({"dice": "2d6 `morale"}, "“\\`morale”, at character 5"),
    ],
)
async def test_bad_input_is_refused_by_name_and_rolls_nothing(world, options, named):
    assert named in (await world.alice.type("roll", **options)).text
    assert not world.posts
    assert not world.sql("SELECT * FROM links")


@pytest.mark.parametrize(
    "reason", ["@everyone", "a `stray", "# big", "*" * 2000, "<@&1> <@{bob}>"], ids=len
)
async def test_a_reason_stays_plain_text_and_pings_nobody(world, reason):
    reason = reason.format(bob=world.bob.id)
    await world.alice.type("roll", dice="1d6", reason=reason)
    assert reason in world.said.replace("\\", "").replace("\u200b", "").replace("\n", "")
    assert f"> {reason}" not in world.said
    assert not any(world.pinged(post) or post.message.mention_everyone for post in world.posts)


async def test_rolls_are_numbered_by_channel_and_work_in_a_dm(world):
    elsewhere = world.moved(world.alice, await world.thread())
    await world.alice.type("roll", dice="d6")
    await elsewhere.type("roll", dice="d6")
    await world.bob.type("roll", dice="d6")
    await world.alice.user.slash("roll", dice="d8")
    assert "at roll 2" in world.last_post
    assert "at roll 1" in elsewhere.screen[-1].text
    assert "at roll 1" in world.alice.dms[-1].text


async def test_a_hidden_roll_is_seen_by_its_roller_and_umpire_until_revealed(world):
    await world.carol.type("naval umpire", attacker=world.alice, defender=world.bob)
    world.load_dice(77, stream=Stream.HIDDEN)
    own = await world.alice.type("roll", dice="d100", reason="ambush", hidden=True, game=1)
    assert "**77**" in own.text
    assert "**77**" in world.carol.dms[-1].text
    assert "**Alice** makes hidden roll 1" in world.last_post
    assert "Only its roller" in (await world.bob.press("Reveal")).text
    history = await world.bob.press("Hidden dice", await world.bob.type("dice history", game=1))
    assert "Not revealed" in history.text
    await world.carol.press("Reveal")
    assert "**77**" in world.last_post
    assert "ambush" in world.last_post
    assert "already" in (await world.alice.press("Reveal")).text


async def test_others_learn_nothing_of_a_hidden_roll_but_its_hash(tmp_path):
    async def play(name, **roll):
        async with new_world(tmp_path / name) as world:
            await world.alice.type("roll", hidden=True, **roll)
            await world.bob.press("Hidden dice", await world.bob.type("dice history"))
            await world.bob.type("dice stats")
            record = world.download(await world.bob.type("dice verify"))
            head = world.game().chains[Stream.HIDDEN].short_head
            return repr(world.traffic(apart_from=[world.alice])).replace(head, ""), record

    assert await play("a", dice="d6") == await play("b", dice="9d20", reason="ambush")


async def test_a_spectator_does_not_roll_in_a_game(world):
    await battles.accepted(world)
    assert "Only its players" in (await world.carol.type("roll", dice="d6", game=1)).text


async def test_a_game_is_not_found_from_another_server_or_a_stranger_s_channel(world):
    await battles.fought(world)
    stranger = world.moved(world.carol, await world.thread())
    for player in (stranger, (await world.other_server()).uma):
        assert "no game 1" in (await player.type("dice history", game=1)).text
        assert not await player.member.autocomplete(player.channel, "dice history", "game", "")
    [suggested] = await world.alice.member.autocomplete(world.channel, "dice history", "game", "")
    assert suggested["value"] == 1
    assert "Round 2, fire, by the attacker" in (await world.alice.type("dice history")).text


@pytest.mark.parametrize(
    ("why", "words"),
    [
        ("combat1/fire/leader", "Combat 1, fire, leader casualty check"),
        ("combat12/melee/flight/escape2", "Combat 12, melee, leader's flight, escape past enemy 2"),
        ("day2/round3/guard/defender", "Day 2, round 3, cost of committing the guard, by the def"),
        ("admirals/attacker/which", "Risk to the admirals, by the attacker, which one is hit"),
        ("guns/fire", "Harbour guns, fire"),
        ("fire/1st Foot", "fire/1st Foot"),
        ("round", "round"),
    ],
)
def test_a_rolls_key_is_put_into_words_and_any_other_reason_is_kept(why, words):
    assert purpose(why).startswith(words)


async def test_history_pages_from_the_newest_roll(world):
    for number in range(1, 11):
        await world.alice.type("roll", dice="d6", reason=f"test {number}")
    first = await world.bob.type("dice history")
    assert first.text.splitlines()[1].startswith("`10` **Alice**, d6")
    second = await world.bob.press("Older", first)
    assert [line for line in second.text.splitlines() if "test" in line] == [
        "-# test 2",
        "-# test 1",
    ]
    assert list(second.buttons) == ["Newer"]


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ([6] * 29, "Too few to judge: that takes at least 30"),
        ([1, 2, 3, 4, 5, 6] * 5, "Nothing unusual"),
        ([1, 2, 3, 4, 5, 6] * 4 + [6] * 10, "Unusual: fair dice are this uneven about 1 time in"),
        ([6] * 30, "Very unusual"),
    ],
)
async def test_stats_say_in_plain_words_whether_a_players_dice_are_unusual(world, faces, verdict):
    world.load_dice(*faces)
    await world.alice.type("roll", dice=f"{len(faces)}d6")
    await world.bob.type("roll", dice="100d6")
    stats = (await world.bob.type("dice stats", player=world.alice)).text
    assert verdict in stats
    assert f"6: {faces.count(6)}, expected" in stats
    assert f"{len(faces) + 100} dice of 6 sides" in (await world.bob.type("dice stats")).text


def test_dice_cases_resolve():
    cases = [("4d6kh3+1", [2, 6, 5, 3]), ("dF; cc", [-1, "S"]), ("dAv", [6]), ("2d6", [1])]
    results = resolve(*({"game": "dice", "notation": n, "dice": dice} for n, dice in cases))
    assert results == [
        {"totals": [15]},
        {"totals": [-1, {"I": 0, "C": 0, "A": 0, "F": 0, "S": 1}]},
        {"error": "A dAv cannot show 6."},
        {"error": "More dice are needed than were given."},
    ]
