"""A player's own cards, and his side of the board."""

from bot.engine import GameView
from bot.errors import Refused
from bot.features.ccn.board.picture import board_picture, legend_pictures
from bot.features.ccn.board.setup.briefing import briefing
from bot.features.ccn.board.story import score_text
from bot.features.ccn.board.words import card_text
from bot.features.ccn.standing import HAND, standing_panel
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, name, plain, small
from bot.screens import OPEN, Scene, describe, next_step
from rules.ccn.board.cards import Card
from rules.ccn.board.hexes import SOUTH, label
from rules.ccn.board.ordering import idle_cards
from rules.ccn.board.play.contest import BoardView


def board_of(game: GameView) -> BoardView:
    if not isinstance(game.own, BoardView):
        raise Refused(_("The cards have not been dealt yet."))
    return game.own


def turn_panel(game: GameView) -> Note:
    """The question for the viewer, or else the position and what it waits for."""
    if game.my_prompts() or not (game.waits and game.own):
        return next_step(game)
    board, scene = board_of(game), Scene(game)
    progress = board.progress
    return Note(
        f"### {describe(game.waits[0].procedure, scene)}",
        board_picture(progress.field, next(iter(board.hands), SOUTH), trail=progress.trail),
        score_text(progress, board.parties, scene),
        next_step(game),
        Button(_("My hand"), hand.id(game.id)) if board.hands else None,
    )


def _cards(board: BoardView, side: int) -> list[str]:
    progress, cards, last = board.progress, board.hands[side], board.last_card
    idle = set(idle_cards(progress.field, side, cards, last.mirrored if last else None))
    if progress.side != side or progress.card:  # It will repeat a later card.
        idle.discard(Card.COUNTER_ATTACK)
    return [card_text(card, idle=card in idle) for card in cards]


def hand_panel(game: GameView) -> Note:
    board, scene = board_of(game), Scene(game)
    own = list(board.hands)
    if not own:
        raise Refused(_("Only a player has a hand."))
    hands = (
        Note(
            _("### The hand of {side}", side=scene.side(board.parties[side])),
            *_cards(board, side),
            *(
                small(
                    _("Tied up by the square in {hex}: {card}", hex=label(place), card=name(card))
                )
                for place, (owner, card) in board.aside.items()
                if owner == side
            ),
        )
        for side in own
    )
    asked = game.my_prompts()
    return Note(
        board_picture(board.progress.field, own[0], trail=board.progress.trail),
        *hands,
        Button(_("Back to my prompt"), OPEN.id(game.id, asked[0][0].id)) if asked else None,
        Button(_("Key to the board"), legend.id(game.id)),
        Button(_("The scenario"), terms.id(game.id)),
        Button(_("Standing instructions"), standing.id(game.id)),
    )


@HAND.route
async def hand(call: Call, game_id: int) -> Note:
    return hand_panel(await call.games.view(game_id))


@route("board-key")
async def legend(call: Call, game_id: int) -> Note:
    return Note(*legend_pictures(), Button(_("Back"), hand.id(game_id)))


@route("board-terms")
async def terms(call: Call, game_id: int) -> Note:
    """The scenario's notes and rules, as they stood when the game began."""
    scenario = board_of(await call.games.whole_view(game_id)).chronicle.scenario
    if scenario is None:
        raise Refused(_("This game began before scenarios were kept with their games."))
    return Note(
        f"### {plain(scenario.title)}",
        briefing(scenario, whole=True),
        Button(_("Back"), hand.id(game_id)),
    )


@route("board-standing")
async def standing(call: Call, game_id: int) -> Note:
    return standing_panel(await call.games.view(game_id))
