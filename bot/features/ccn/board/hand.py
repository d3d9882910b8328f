"""A player's own cards, and his side of the board."""

from bot.engine.model.game import Game
from bot.errors import Refused
from bot.features.ccn.board.picture import board_picture, legend_picture
from bot.features.ccn.board.story import score_text
from bot.features.ccn.board.words import card_text
from bot.features.ccn.standing import HAND, standing_panel
from bot.gateway.call import Call
from bot.gateway.router import route
from bot.i18n import _
from bot.message import Button, Note, name, small
from bot.screens.prompts import next_step, open_prompts
from bot.screens.scene import Scene
from rules.ccn.board.hexes import NORTH, SIDES, SOUTH, label
from rules.ccn.board.progress import Progress
from rules.ccn.board.session import Showing
from rules.ccn.board.turn import Contest

KIND = "board"


def _as_it_stands(game: Game) -> tuple[Contest, Showing]:
    contest = game.state
    if not isinstance(contest, Contest):
        raise Refused(_("The cards have not been dealt yet."))
    counts = len(contest.pack.hands[SOUTH]), len(contest.pack.hands[NORTH])
    between = Showing(
        Progress(contest.field, contest.side, counts, trail=contest.trail), contest.pack
    )
    shown = (each.published for each in game.running if isinstance(each.published, Showing))
    return contest, next(shown, between)


def _own_sides(game: Game, contest: Contest, user_id: int) -> list[int]:
    return [side for side in SIDES if contest.parties[side] in game.parties_of(user_id)]


def turn_page(game: Game, user_id: int) -> Note:
    """The question for this person, or else the position and what it waits for."""
    if game.prompts_for(user_id) or not (game.running and isinstance(game.state, Contest)):
        return next_step(game, user_id)
    contest, now = _as_it_stands(game)
    progress, own = now.progress, _own_sides(game, contest, user_id)
    return Note(
        board_picture(progress.field, own[0] if own else SOUTH, trail=progress.trail),
        score_text(progress, contest.parties, Scene(game)),
        next_step(game, user_id),
        Button(_("My hand"), hand.id(game.id)) if own else None,
    )


def hand_page(game: Game, user_id: int) -> Note:
    (contest, now), scene = _as_it_stands(game), Scene(game)
    own, pack = _own_sides(game, contest, user_id), now.pack
    if not own:
        raise Refused(_("Only a player has a hand."))
    hands = (
        Note(
            _("### The hand of {side}", side=scene.side(contest.parties[side])),
            *map(card_text, pack.hands[side]),
            *(
                small(
                    _("Tied up by the square in {hex}: {card}", hex=label(place), card=name(card))
                )
                for place, (owner, card) in pack.aside.items()
                if owner == side
            ),
        )
        for side in own
    )
    asked = game.prompts_for(user_id)
    return Note(
        board_picture(now.progress.field, own[0], trail=now.progress.trail),
        *hands,
        Button(_("Back to my prompt"), open_prompts.id(game.id, asked[0][0].id)) if asked else None,
        Button(_("Key to the board"), legend.id(game.id)),
        Button(_("Standing instructions"), standing.id(game.id)),
    )


@HAND.route
async def hand(call: Call, game_id: str) -> Note:
    return hand_page(await call.engine.read(int(game_id), call.caller), call.caller.user_id)


@route("board-key")
async def legend(call: Call, game_id: str) -> Note:
    return Note(legend_picture(), Button(_("Back"), hand.id(game_id)))


@route("board-standing")
async def standing(call: Call, game_id: str) -> Note:
    return standing_panel(await call.engine.read(int(game_id), call.caller), call.caller.user_id)
