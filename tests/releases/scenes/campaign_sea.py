"""Scenes of a campaign's naval turn, stopped at each of its waits."""

from tests.harness import campaign
from tests.releases.scenes.campaign_month import skip_to
from tests.releases.scenes.chosen_dice import HIGH, LOW, next_rolls_among


async def _britains_turn(stage, british=("15S",), french=("Brest",)):
    """Britain, with these fleets in Portsmouth, is at war with France, in these places."""
    await campaign.started(stage)
    for ships in british:
        await campaign.form(stage.alice, ships, "Portsmouth")
    for place in french:
        await campaign.form(stage.bob, "12S", place)
    await stage.carol.press("Run the sequence")
    # So that a stack in the area intercepts, whatever the die shows.
    await stage.carol.type("game rules", setting="Interception in a stack's own area", value="6")
    await stage.alice.fill("Declare war", targets="france")
    await skip_to(stage, "Naval turn: Britain")
    await stage.alice.type("roll", dice="d6")  # So that there is a dice record to verify.


async def _sail(player, moves):
    await player.press("Sail", await player.fill("Move", moves=moves))


async def _first_stack_named(stage):
    """Three British fleets enter the Channel, and France names its stack there to intercept."""
    await _britains_turn(stage, ["15S"] * 3, ["Brest", "Channel"])
    await _sail(stage.alice, "1 2 3 Channel")
    return await stage.bob.fill("Intercept", stack="1", where="0/0")


async def _intercepted(stage):
    await stage.bob.press("Try to intercept", await _first_stack_named(stage))


async def a_blockade(stage):
    """Britain is off Brest and may sail on or attack. France has passed for the whole phase."""
    alice, bob = stage.alice, stage.bob
    await _britains_turn(stage)
    await _sail(alice, "1 Channel")
    await bob.press("Pass for the whole phase")
    await bob.press("Ask me to intercept again", await campaign.navy(bob))
    await _sail(alice, "1 Western Approaches > off Brest")
    await bob.press("Pass for the whole phase")

    turn = stage.newest(alice, "Move")
    stage.keep_button(bob, await campaign.navy(bob), "Ask me to intercept again", "### France")
    stage.keep_button(alice, turn, "Attack", "Attack France 1")
    stage.keep_button(alice, turn, "Move", "Move")
    opened = await alice.click("Move", turn)
    stage.keep_form(alice, opened, {"moves": "1 Biscay"}, "off Brest → Biscay")
    doubt = await alice.fill("Move", turn, moves="1 Chanel")
    stage.keep_button(alice, doubt, "Channel", "off Brest → Channel")
    stage.to_finish("off Brest → Biscay")
    preview = await alice.fill("Move", turn, moves="1 Biscay")
    stage.keep_button(alice, preview, "Sail and finish", "Recorded")


async def a_chance_to_intercept(stage):
    bob = stage.bob
    tries = await _first_stack_named(stage)

    stage.keep_button(bob, tries, "Add another", "Intercept")
    opened = await bob.click("Add another", tries)
    stage.keep_form(bob, opened, {"stack": "0", "where": "0/0"}, "intercepts")
    stage.to_finish("France 2 (Channel) intercepts")
    stage.keep_button(bob, tries, "Try to intercept", "Recorded")


async def fleets_to_pick(stage):
    """France has intercepted, and Britain has yet to say which two of its fleets fight."""
    await _intercepted(stage)

    stage.to_finish("France 2 against Britain 1 and Britain 2")


async def _france_beaten(stage):
    alice, bob = stage.alice, stage.bob
    await _intercepted(stage)
    await alice.fill("Pick fleets", fleets=["britain/1", "britain/3"])
    await next_rolls_among(stage, [LOW, HIGH] * 3)
    for player in (bob, alice):
        await player.press("Melee")
    await bob.press("Let the enemy choose")


async def a_retreat_made(stage):
    await _france_beaten(stage)
    await stage.alice.fill("Name the sea area", stage.posts[-1], place="Biscay")


async def a_retreat_to_name(stage):
    """France has lost the battle, and has left it to Britain to say where it goes."""
    alice = stage.alice
    await _france_beaten(stage)

    stage.to_finish("Biscay")
    opened = await alice.click("Name the sea area", stage.posts[-1])
    stage.keep_form(alice, opened, {"place": "Biscay"}, "Recorded")


async def _brest_attacked(stage):
    await _britains_turn(stage, ["30S"])
    await _sail(stage.alice, "1 off Brest")
    await stage.alice.press("Attack France 1", await stage.alice.press("Attack"))


async def port_guns_to_fire(stage):
    await _brest_attacked(stage)

    stage.to_finish("of 20", "**Battle: Brest**")
    opened = await stage.bob.click("Fire the guns", stage.newest(stage.bob, "Fire the guns"))
    stage.keep_form(stage.bob, opened, {"strength": "20"}, "Recorded")


async def a_battle_in_port(stage):
    """The guns have fired, and Britain's chit is sealed."""
    await _brest_attacked(stage)
    await stage.bob.fill("Fire the guns", strength="20")
    await stage.alice.press("Melee")

    stage.to_finish("**Britain** picked **Melee**", "**France** picked **Line of Battle**")
    stage.keep_button(stage.bob, stage.bob.dms[-1], "Line of Battle", "Recorded")


SCENES = (
    a_blockade,
    a_chance_to_intercept,
    fleets_to_pick,
    a_retreat_to_name,
    a_retreat_made,
    port_guns_to_fire,
    a_battle_in_port,
)
