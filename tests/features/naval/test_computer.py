import threading
from contextlib import contextmanager
from fractions import Fraction
from unittest import mock

import pytest

import bot.features.naval.computer
from bot.engine.play.computer import DIE, picked
from bot.workers import in_a_thread
from rules.dice.source import Stream
from rules.empires.minimax import Solution
from rules.naval import Chit
from tests.harness import campaign, desk
from tests.harness.world import new_world

OWN, ITS = {"nation": "britain", "ships": "3S"}, {"nation": "france", "ships": "4S"}
FACE_FOR = {chit: DIE // 5 * number for number, chit in enumerate(Chit, 1)}


@contextmanager
def mixing_evenly():
    """So that a test can choose its chit by the die, and see what it was told."""
    even = Solution(Fraction(0), (Fraction(1, 5),) * 5)
    with mock.patch.multiple(
        bot.features.naval.computer,
        best_mix=(solver := mock.Mock(return_value=even)),
        off_the_loop=lambda work, **_how: in_a_thread(work),  # A worker would not see the mock.
    ):
        yield solver


async def solo(world, **options):
    await world.alice.type("naval solo", **options)
    for dm, fleet in zip(world.alice.dms[-2:], (OWN, ITS), strict=True):
        await world.alice.fill(dm.buttons[0], dm, **fleet)


async def seated(world):
    await world.carol.type("game create", kind="naval", name="1805", sides="Britain, France")
    await desk.seated(world, world.alice, "Britain")
    await world.carol.type("naval computer", side="France")


async def at_the_chits(world, own=OWN):
    await seated(world)
    await world.alice.type("naval solo")
    await world.alice.fill("Give the fleet", **own)
    await world.carol.fill("Give the fleet", **ITS)


def test_the_die_is_shared_out_as_the_mix_is():
    mix = list(zip("abcd", map(Fraction, ("0", "1/4", "0", "3/4")), strict=True))
    assert [picked(mix, face) for face in (1, DIE // 4, DIE // 4 + 1, DIE)] == list("bbdd")


async def test_a_lone_player_fights_it_with_open_fleets_through_a_restart(world):
    await solo(world)
    assert "**the computer admiral**: France" in world.said
    await world.restart()
    assert "**the computer admiral** is ready" in world.said
    await world.alice.press("Melee")
    assert "Chits and forces" in world.said
    assert not world.game().running


async def test_another_games_deadline_is_kept_while_it_thinks(world):
    expired = threading.Event()

    def until_the_challenge_expires(*_arguments):
        assert threading.current_thread() is not threading.main_thread()
        assert expired.wait(timeout=30)
        return mock.DEFAULT

    await solo(world)
    await world.bob.type("naval battle", opponent=world.carol)
    world.env.bot.engine.after_commit.append(lambda action: action.game.running or expired.set())
    with mixing_evenly() as solver:
        solver.side_effect = until_the_challenge_expires
        await world.wait(days=30)
    assert "Expired with no answer" in world.said
    assert "**the computer admiral** is ready" in world.said


async def test_a_hidden_fleet_and_chit_change_nothing_in_its_draw(tmp_path):
    async def play(name, fleet, chit):
        async with new_world(tmp_path / name) as world:
            await at_the_chits(world, fleet)
            await world.alice.press(chit)
            with mixing_evenly() as solver:
                await world.wait()
            its_pick = world.said.partition("**France** picked **")[2].partition("*")[0]
            return solver.call_args_list, world.game().chains[Stream.HIDDEN], its_pick

    first = await play("first", OWN, "Melee")
    assert all(first)
    assert first == await play("second", {"nation": "spain", "ships": "9H 1t"}, "Evade")


async def test_nothing_that_anyone_receives_shows_its_pick(tmp_path):
    async def play(chit):
        async with new_world(tmp_path / chit) as world:
            await solo(world)
            world.load_dice(FACE_FOR[chit], stream=Stream.HIDDEN)
            with mixing_evenly():
                await world.wait()
            assert world.game().running[0].wait.prompts[1].answer is chit
            for command in ("game status", "game log", "game look", "dice history"):
                await world.alice.type(command, game=1)
            files = [
                await world.alice.type(each, game=1) for each in ("game export", "dice verify")
            ]
            return world.traffic(apart_from=[]), [world.download(file) for file in files]

    assert await play(Chit.MELEE) == await play(Chit.EVADE)


@pytest.mark.slow
async def test_it_draws_afresh_after_a_rollback_and_carries_on_after_an_import(world):
    await at_the_chits(world)
    world.load_dice(FACE_FOR[Chit.MELEE], FACE_FOR[Chit.LOZENGE], stream=Stream.HIDDEN)
    with mixing_evenly():
        await world.wait()
        await world.alice.press("Evade")
        assert "**France** picked **Melee**" in world.said
        await desk.roll_back(world.carol)
        data = world.download(await world.carol.type("game export", full=True))
        await desk.end(world)
        await world.carol.type("game import", file=("game.json", data))
        await world.alice.press("Accept", world.post_with("Do you accept"))
        await world.wait()
    await world.alice.press("Evade", world.alice.dms[-1])
    assert "**France** picked **Lozenge**" in world.said


async def test_it_takes_only_an_empty_side_and_gives_it_up_to_a_player(world):
    await at_the_chits(world)
    for who, side, why in (
        (world.alice, "France", "Only this game's umpire"),
        (world.carol, "Britain", "has a player"),
        (world.carol, "France", "has that side already"),
    ):
        assert why in (await who.type("naval computer", side=side)).text
    await desk.seated(world, world.bob, "France")
    await world.wait()
    assert "Alice) and France (Bob) to pick" in (await world.bob.type("game status")).text
    assert "not a series of battles" in (await world.alice.type("naval solo", game=1)).text


async def test_the_umpire_has_it_pick_for_an_absentee(world):
    await desk.founded(world)
    assert "Nobody" in (await world.carol.type("naval pick", absentee="France (Bob)")).text
    await desk.at_the_chits(world)
    refused = await world.alice.type("naval pick", absentee="France (Bob)")
    assert "Only this game's umpire" in refused.text
    await world.carol.type("naval pick", absentee="France (Bob)")
    world.load_dice(FACE_FOR[Chit.DOUBLING], stream=Stream.HIDDEN)
    with mixing_evenly():
        await world.wait()
    await world.alice.press("Melee")
    assert "picks the chit for France (Bob)" in world.said
    assert "**France** picked **Doubling**" in world.said


async def test_in_a_campaign_it_accepts_and_knows_only_the_enemys_flag(world):
    await world.carol.type("campaign start", month=1, year=1805)
    await desk.seated(world, world.alice, "Britain")
    await world.carol.type("naval computer", side="France")
    await campaign.form(world.alice, "23S 7H")
    await campaign.place(world.alice, "Nelson")
    await campaign.form(world.carol, "4S", nation="france")
    await campaign.offer_battle(world.alice)
    with mixing_evenly() as solver:
        await world.wait()
    _side, own, enemy, _house = solver.call_args.args
    assert (str(own.ships), str(enemy.ships)) == ("4S", "4S")
    assert "Nelson" in enemy.admiral.name
    await world.alice.press("Melee")
    assert "Chits and forces" in world.said


async def test_with_real_dice_on_the_table_it_has_its_own_rolled_for_it(world):
    await at_the_chits(world)
    await world.carol.type("game dice", physical=True)
    with mixing_evenly():
        world.load_dice(FACE_FOR[Chit.MELEE], stream=Stream.HIDDEN)
        await world.wait()
    await world.alice.press("Melee")
    await world.carol.press("Take the default", await world.carol.type("game answer"))
    await world.wait()
    assert "round1/fire/defender" in world.game().running[0].journal.rolls
    assert "**🤖**, 1d6" in (await world.alice.type("dice history")).text


async def test_a_solo_battle_asks_for_the_fleets_in_its_reply(world):
    buttons = (await world.alice.type("naval solo")).buttons
    assert buttons[:2] == ["Give the fleet: Alice", "Give the fleet: the computer admiral"]
    assert world.post_with("to give a fleet").text.count("to give a fleet") == 1
