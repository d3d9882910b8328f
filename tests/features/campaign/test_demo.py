"""The demo's four months, and how much work they are for a club."""

import pytest

from bot.sandbox.campaign_demo import Club


@pytest.mark.slow
async def test_four_months_for_seven_powers_take_at_most_260_commands_and_taps(world):
    club, interactions = Club(world), world.env.backend.interactions
    await club.set_up()
    set_up = set(interactions)
    world.load_dice(6)  # The worst die for January's interception.
    for month in (club.january, club.february, club.march, club.april):
        await month()

    for moment in (
        "**Spain** declares war on **Britain**",
        "Britain 3 (Bay of Biscay) intercepts **France 3**",
        "Britain 2 (off Brest) intercepts **France 2**",
        "Battle: Cape Trafalgar",
        "Victory points",
        "May 1805",
    ):
        assert moment in world.said
    assert "Spain" in world.post_with("Battle: Cape Trafalgar").text
    assert len(interactions) <= 260  # Opening a form and sending it count as two.
    in_play = {each.user_id for key, each in interactions.items() if key not in set_up}
    assert in_play == {player.id for player in club.players.values()}
