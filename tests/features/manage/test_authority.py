"""Every umpire's command and button, tried by everyone who is not this game's umpire."""

import pytest

from bot.features.manage.feature import MANAGE
from bot.screens import absentees
from tests.harness import desk

OPEN_TO_ALL = {"create", "list", "status", "log", "check", "import", "concede"}


def commands(world):
    return {
        "pause": {},
        "resume": {},
        "move": {},
        "end": {},
        "archive": {},
        "seat": {"player": world.dave, "side": "Britain"},
        "replace": {"player": "Alice", "substitute": world.dave},
        "umpire": {"person": world.dave},
        "pace": {"amount": 1},
        "extend": {"amount": 1},
        "answer": {},
        "correct": {"figure": "Britain: hulks", "value": 3, "reason": "why not"},
        "rollback": {},
        "look": {},
        "rules": {"setting": "Manoeuvre", "value": "opposed"},
        "dice": {"physical": True},
        "language": {"language": "en"},
        "export": {"full": True},
    }


async def umpires_buttons(world):
    """Every button that the umpire is shown on the way to a ruling."""
    carol = world.carol
    world.break_sends(world.channel, status=403, times=1)
    await carol.type("game look")
    await world.wait(days=2)
    shown = [
        carol.dms[-1],
        *[await carol.type(f"game {name}") for name in ("end", "check", "answer", "rollback")],
    ]
    shown.append(await carol.press("Preview", shown[-1]))
    shown.append(await carol.press("Answer for them", shown[3]))
    shown.append(await carol.press("France (Bob)", shown[-1]))
    return {seen.button_id(label, 0) for seen in shown for label in seen.buttons}


@pytest.mark.parametrize(
    "role", ["player", "spectator", "replaced player", "another server's umpire"]
)
@pytest.mark.slow
async def test_only_the_umpire_rules(world, role):
    await desk.founded(world)
    gone = world.join("Erin")
    await desk.seated(world, gone, "France")
    await world.carol.type("game replace", player="Erin")
    await world.carol.type("game pace", amount=1)
    await desk.at_the_chits(world)
    buttons = await umpires_buttons(world)
    assert {each.partition(":")[0] for each in buttons} == {
        *(
            "unstick",
            "end",
            "retry",
            "absentees",
            "defaults",
            "preview-rollback",
            "rollback",
            "choose",
        ),
    }
    other = await world.other_server()
    await other.uma.type("game create", kind="naval", name="Theirs", sides="A, B")
    intruders = {
        "player": [world.bob],
        "spectator": [world.dave],
        "replaced player": [gone],
        "another server's umpire": [world.join(other.uma), other.uma],
    }[role]
    assert {command.name for command in MANAGE.commands[0].commands} == commands(
        world
    ).keys() | OPEN_TO_ALL

    before = world.stored()
    for name, options in commands(world).items():
        reply = await intruders[0].type(f"game {name}", game=1, **options)
        assert reply.text.startswith(("⚠️ Only this game's umpire", "⚠️ Only an umpire")), name
    for intruder in intruders:
        for button in buttons:
            assert (await world.press_by_id(intruder, button)).text.startswith("⚠️"), button
    assert world.stored() == before


async def test_a_manager_names_the_role_that_may_umpire(world):
    role = world.guild.create_role("Umpires")
    holder = world.join("Erin", role)
    command = world.env.backend.find_command("umpire-role", None)
    world.guild.set_command_permissions(int(command["id"]), {world.alice.member: True})
    assert "Only someone who manages" in (await world.alice.type("umpire-role", role=role)).text
    await world.uma.type("umpire-role", role=role)
    game = {"kind": "naval", "name": "1805", "sides": "A, B"}
    for reply in [
        await world.carol.type("game create", **game),
        await world.carol.type("naval umpire", attacker=world.alice, defender=world.bob),
    ]:
        assert role.mention in reply.text
    begun = await holder.type("game create", **game)
    assert "has begun" in begun.text
    assert "/game" not in begun.text
    assert "Seats and pace" in begun.buttons
    assert role.mention in (await holder.type("game umpire", person=world.carol)).text


async def test_a_manager_can_only_replace_the_umpire_of_an_umpired_game(world):
    await desk.founded(world)
    assert "Only this game's umpire" in (await world.uma.type("game pause")).text
    await world.uma.type("game umpire", person=world.dave)
    await world.dave.press("Accept")
    await world.dave.type("game umpire", person=world.carol, remove=True)
    assert "Only this game's umpire" in (await world.carol.type("game pause")).text
    assert "Done" in (await world.dave.type("game pause")).text


async def test_managing_another_server_gives_no_say_here(world):
    await desk.unumpired(world)
    await desk.at_the_chits(world)
    other = await world.other_server()
    bob_elsewhere = other.join(world.bob, other.guild.roles["Managers"])
    await world.press_by_id(bob_elsewhere, world.post_with("Call off").button_id("Call off", 0))
    assert world.game().running


async def test_with_no_umpire_the_players_rule_together_or_a_manager_alone(world):
    await desk.unumpired(world)
    assert "Only its players together" in (await world.dave.type("game pause")).text
    await world.alice.type("game pause")
    assert world.game().status == "open"
    await world.bob.press("Agree", await world.bob.type("todo"))
    assert world.game().status == "paused"
    await world.uma.type("game resume")
    assert world.game().status == "open"


async def test_a_side_is_not_replaced_by_its_enemy_alone(world):
    await desk.unumpired(world)
    await world.alice.type("game replace", player="Bob", substitute=world.dave)
    assert not world.game().takes_part(world.dave.id)
    await world.uma.type("game replace", player="Bob", substitute=world.dave)
    assert world.game().takes_part(world.dave.id)


async def test_an_umpire_who_ever_held_a_seat_learns_no_secret(world):
    carol = world.carol
    await desk.founded(world)
    await desk.umpire_seated(world, "France")
    await carol.type("game replace", player="Carol")
    await desk.at_the_chits(world)
    await world.alice.type("roll", dice="d6", hidden=True, reason="ambush")
    assert "never had a seat" in (await carol.type("game look")).text
    assert "never had a seat" in (await carol.type("game export", full=True)).text
    assert (
        "cannot take a seat on another"
        in (await carol.type("game replace", player="Alice", substitute=carol)).text
    )
    assert (await carol.type("game answer")).buttons == ["Take the default"]
    await carol.press("Preview", await carol.type("game rollback"))
    await carol.type("game log")
    everything = "".join(seen.text for seen in carol.screen + carol.dms)
    assert "Nelson" not in everything
    assert "ambush" not in everything


async def test_not_even_the_umpire_accepts_a_challenge_for_a_player(world):
    await desk.founded(world)
    await world.alice.type("naval battle", opponent=world.bob)
    running, _prompt = world.game().prompts()[0]
    reply = await world.press_by_id(world.carol, absentees.id(world.game().id, running.id))
    assert "nobody here" in reply.text


async def test_a_spectator_cannot_refuse_the_players_proposal(world):
    await desk.unumpired(world)
    await world.alice.type("game pause")
    before = world.stored()
    assert (await world.dave.press("Refuse")).text.startswith("⚠️")
    assert world.stored() == before
