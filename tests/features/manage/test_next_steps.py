"""Every reply says what to do next."""

import pytest

from tests.harness import desk


def _with_buttons(seen):
    return seen.text + "".join(f"[{label}]" for label in seen.buttons)


@pytest.mark.parametrize(
    ("kind", "for_umpire", "for_player"),
    [
        ("naval", "[Seats and pace]", "[New battle]"),
        ("orders", "**Desk**", "**Army**"),
        ("ccn", "[Declare a combat]", "[Declare a combat]"),
        ("other", "/dice request", "/roll"),
    ],
)
async def test_a_new_game_names_the_next_step_of_its_kind(world, kind, for_umpire, for_player):
    carol = world.carol
    created = await carol.type("game create", kind=kind, name="1805", sides="Red, Blue")
    assert "With no player: Red and Blue" in created.text
    assert for_umpire in _with_buttons(created)
    seated = await carol.type("game seat", player=world.alice, side="Red")
    assert "With no player: Blue." in seated.text
    await world.alice.press("Accept")
    assert "no player" not in (await carol.type("game seat", player=world.bob, side="Blue")).text
    assert for_player in _with_buttons(await world.bob.press("Accept"))
    assert for_player in _with_buttons(await world.alice.type("game status"))


@pytest.mark.parametrize(("kind", "page"), [("campaign", "campaign map"), ("board", "board hand")])
async def test_a_game_with_its_own_beginning_says_where_to_go(world, kind, page):
    refused = await world.carol.type("game create", kind=kind, name="1805", sides="Red, Blue")
    assert f"`/{kind} start`" in refused.text
    assert f"`/{kind} start`" in (await world.carol.type(page)).text
    assert not world.posts


async def test_a_ruling_says_what_the_game_now_waits_for(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    assert "/game resume" in (await world.carol.type("game pause")).text
    assert "to pick a chit" in (await world.carol.type("game resume")).text
