"""No view leads to a game's state or to another side's secret, in any kind of game."""

import gc
from types import FunctionType, ModuleType

import pytest

from bot.engine.model import Game, Running
from bot.engine.play import computer as engine_computer
from bot.engine.play.action import Action
from bot.engine.play.viewing import Sight, view_of
from bot.features.naval import computer
from rules.ccn.board.cards import Pack
from rules.naval import Chit, Ships
from rules.state import GameState, OpenState
from tests.harness import battles, board, campaign, desk, orders
from tests.harness.world import new_world


def reachable(root):
    """Every object that can be reached from this one through its attributes and items."""
    found, seen = [root], {id(root)}
    for each in found:
        for inner in gc.get_referents(each):
            if id(inner) not in seen and not isinstance(inner, type | ModuleType | FunctionType):
                seen.add(id(inner))
                found.append(inner)
    return found


def forbidden(root):
    return [
        type(each).__name__
        for each in reachable(root)
        if isinstance(each, Game | Running | Action | Pack | GameState)
        and not isinstance(each, OpenState)
    ]


async def at_a_campaigns_chits(world):
    await campaign.started(world)
    await campaign.form(world.alice, "21S 3f")
    await campaign.form(world.bob, "17S 1f")
    await campaign.offer_battle(world.alice)
    await world.bob.press("Accept")


async def at_a_charge(world):
    await desk.founded(world, "ccn", "France, Britain")
    panel = await world.alice.type(
        "ccn melee", attacker="French cuirassiers", defender="British line"
    )
    await world.alice.press("Attack", panel)


@pytest.mark.parametrize(
    "play", [battles.mustered, at_a_campaigns_chits, at_a_charge, board.begun, orders.at_turn_one]
)
async def test_no_view_leads_to_a_state(world, play):
    await play(world)
    game = world.game()

    assert forbidden(game)
    for user_id in (None, *(player.id for player in world.players)):
        for sight in Sight:
            assert forbidden(view_of(game, user_id, sight=sight)) == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
async def test_the_enemys_fleet_and_chit_leave_a_naval_view_equal(tmp_path, seed):
    async def views(ships, chit):
        async with new_world(tmp_path / ships, seed=seed) as world:
            await battles.mustered(world, battles.BRITISH | {"ships": ships})
            await world.alice.press(chit)
            game = world.game()
            return [view_of(game, who) for who in (None, world.bob.id, world.alice.id)]

    one = await views(f"{seed + 5}S", "Melee")
    other = await views(f"{seed + 20}S 3f", ["Evade", "Lozenge", "Doubling"][seed])

    assert one[:2] == other[:2]
    assert one[2] != other[2]


async def test_a_tabletop_sides_instructions_leave_the_others_view_equal(world):
    await at_a_charge(world)
    before = [view_of(world.game(), player.id) for player in (world.bob, world.alice)]
    await world.alice.choose(await world.alice.type("ccn standing"), "Battle back: never")

    assert view_of(world.game(), world.bob.id) == before[0]
    assert view_of(world.game(), world.alice.id) != before[1]


@pytest.mark.parametrize("absentee", ["France (Bob)", "the umpire"])
async def test_the_computer_is_shown_nothing_of_the_enemys_fleet(world, monkeypatch, absentee):
    shown = []

    async def watched(*arguments):
        shown.extend(reachable(arguments))
        return [(Chit.MELEE, 1)]

    monkeypatch.setitem(engine_computer._STRATEGIES, computer.PICKS.kind, watched)
    await campaign.started(world)
    await campaign.form(world.alice, "21S 3f")
    await campaign.form(world.bob, "17S 1f")
    if absentee == "the umpire":
        await world.carol.type("game replace", player="Bob")
    await campaign.offer_battle(world.alice)
    await (world.carol if absentee == "the umpire" else world.bob).press("Accept")
    await world.alice.press("Evade")
    await world.carol.type("naval pick", absentee=absentee)
    await world.wait(seconds=1)

    assert Ships(17, frigates=1) in shown
    assert Ships(21, frigates=3) not in shown
    assert not any(each is Chit.EVADE for each in shown)
