"""Each kind of game: how it is stopped in mid-question, and how it goes on.

Old releases keep the position that they were written with. To stop somewhere else, add an entry.
"""

from collections.abc import Callable
from dataclasses import dataclass

from bot.screens.prompts import choose
from tests.harness import board, campaign, desk, orders
from tests.releases.venue import OldButton


async def _at_the_chits(venue):
    await desk.founded(venue)
    await desk.at_the_chits(venue)
    await venue.alice.press("Melee")


async def _at_a_sealed_request(venue):
    await venue.bob.type("roll", dice="d6")
    asked = {"player": venue.alice, "player2": venue.bob}
    await venue.carol.type("dice request", dice="2d6", reason="morale", sealed=True, **asked)
    await venue.alice.press("Roll")


async def _at_a_sealed_request_in_a_game(venue):
    await desk.founded(venue, "other")
    await _at_a_sealed_request(venue)


async def _at_a_charge(venue):
    await desk.founded(venue, "ccn", "France, Britain")
    panel = await venue.alice.type(
        "ccn melee", attacker="French cuirassiers", defender="British line"
    )
    await venue.alice.press("Attack", panel)


async def _at_the_markers(venue):
    await orders.at_turn_one(venue)
    await venue.alice.press("Lock", await orders.typed(venue.alice, "guns fire"))
    await orders.typed(venue.bob, "cavalry rest")


async def _at_a_campaigns_battle(venue):
    await campaign.started(venue)
    for player in (venue.alice, venue.bob):
        await campaign.form(player, "20S 3f")
    await campaign.advance(venue.carol)
    await campaign.offer_battle(venue.alice)
    await venue.bob.press("Accept")
    await venue.alice.press("Melee")


async def _at_a_melee_on_the_board(venue):
    # Loaded dice would not verify, so the hand is a large one, to hold a card for the centre.
    await board.dealt(venue, board.SKIRMISH.replace("cards: 4", "cards: 8", 1))
    await venue.alice.type("game umpire", person=venue.carol)
    await venue.bob.press("Agree")
    await venue.carol.press("Accept")
    hand = [button.label for button in venue.buttons_of(venue.alice)]
    await venue.alice.press(next(card for card in hand if card.endswith("centre")))
    await board.typed(venue.alice, "H4-H5 H5xG5")


async def _concede(venue):
    await venue.bob.press("Concede", await venue.bob.type("game concede"))


async def _answer_the_rest(venue):
    """With the first choice each time: the dice decide what else is asked."""
    for _question in range(20):
        game = venue.game
        if not game.running:
            return
        player = next(each for each in venue.players if game.prompts_for(each.id))
        _running, prompt = game.prompts_for(player.id)[0]
        await venue.click(OldButton(player.name, False, "", choose.id(game.id, prompt.token, 0)))
    raise AssertionError("the questions do not end")


@dataclass(frozen=True)
class Kind:
    stop: Callable
    button: str
    """What Bob has yet to press."""
    shows: tuple[str, ...]
    """In the channel, once it is played out. It should rest on what was stored."""
    play_out: Callable = _answer_the_rest


_CHITS = ("**Britain** picked **Melee**", "**France** picked **Line of Battle**")
_ROLLS = ("**Alice** rolls 2d6 · roll 2", "**Bob** rolls 2d6 · roll 3")

KINDS = {
    "naval": Kind(_at_the_chits, "Line of Battle", _CHITS),
    "channel-dice": Kind(_at_a_sealed_request, "Roll", _ROLLS),
    "dice": Kind(_at_a_sealed_request_in_a_game, "Roll", _ROLLS),
    "ccn": Kind(_at_a_charge, "Form square", ("The square rolls first", "cuirassiers")),
    "board": Kind(
        _at_a_melee_on_the_board, "Stand", ("H4 → H5", "**Attack** · British line"), _concede
    ),
    "orders": Kind(_at_the_markers, "Lock", ("Turn 1: the markers", "Fire", "Rest"), orders.go_on),
    "campaign": Kind(_at_a_campaigns_battle, "Line of Battle", (*_CHITS, "For the books")),
}
