"""A player's own cards, and his side of the board."""

from bot.ccn.board.picture import board_picture, legend_picture
from bot.ccn.board.words import card_text
from bot.ccn.standing import standing_panel
from bot.errors import Refused
from bot.games.game import Game
from bot.i18n import _
from bot.ui.call import Call
from bot.ui.lexicon import name
from bot.ui.note import Button, Note
from bot.ui.prompts import open_prompts
from bot.ui.router import route
from bot.ui.scene import Scene
from bot.ui.text import small
from rules.ccn.board.hexes import SIDES, label
from rules.ccn.board.session import Showing
from rules.ccn.board.turn import Contest

KIND = "board"


def hand_page(game: Game, user_id: int) -> Note:
    contest, parties, scene = game.state, game.parties_of(user_id), Scene(game)
    if not isinstance(contest, Contest):
        raise Refused(_("The cards have not been dealt yet."))
    own = [side for side in SIDES if contest.parties[side] in parties]
    if not own:
        raise Refused(_("Only a player has a hand."))
    now = next(
        (each.published for each in game.running if isinstance(each.published, Showing)), None
    )
    field, trail, pack = (
        (now.progress.field, now.progress.trail, now.pack)
        if now
        else (contest.field, contest.trail, contest.pack)
    )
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
        board_picture(field, own[0], trail=trail),
        *hands,
        Button(_("Back to my prompt"), open_prompts.id(game.id, asked[0][0].id)) if asked else None,
        Button(_("Key to the board"), legend.id(game.id)),
        Button(_("Standing instructions"), standing.id(game.id)),
    )


@route("board-hand")
async def hand(call: Call, game_id: str) -> Note:
    return hand_page(await call.club.read(int(game_id), call.caller), call.caller.user_id)


@route("board-key")
async def legend(call: Call, game_id: str) -> Note:
    return Note(legend_picture(), Button(_("Back"), hand.id(game_id)))


@route("board-standing")
async def standing(call: Call, game_id: str) -> Note:
    return standing_panel(await call.club.read(int(game_id), call.caller), call.caller.user_id)
