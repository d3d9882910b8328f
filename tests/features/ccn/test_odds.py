import json

import pytest

from tests.harness.cli import in_process


def joined(text):
    """A line never breaks between a figure and its chance."""
    return text.replace("** ", "**\N{NO-BREAK SPACE}")


async def test_the_panel_shows_the_odds_and_the_defender_sees_them_for_each_reaction(world):
    panel = await world.alice.type(
        "ccn melee", attacker="French light cavalry", defender="British line", opponent=world.bob
    )
    assert (
        joined("Defender: blocks lost **1** (25%), **2** (38%), **3** (25%), **4** (6%)")
        in panel.text
    )
    assert "(<1%), " not in panel.text
    await world.alice.press("Attack", panel)
    card = world.last_post
    assert card.count("Defender: ") == 3
    assert (
        joined("Attacker: blocks lost **1** (33%) · hexes back **1** (17%)")
        in card.partition("**Form square**")[2]
    )


def test_umpire_odds_gives_the_blocks_left():
    case = {
        "game": "ccn",
        "range": 2,
        "attacker": {"nation": "french", "unit": "line", "blocks": 1},
        "defender": {"nation": "british", "unit": "line"},
    }
    printed = json.loads(in_process("odds", "-", stdin=json.dumps(case)).stdout)
    assert printed["attacker"] == {"blocks": {"1": 1.0}}
    assert printed["defender"]["blocks"] == pytest.approx({"3": 1 / 3, "4": 2 / 3})
