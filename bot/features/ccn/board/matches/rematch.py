"""Playing a finished game's scenario again, with the sides swapped."""

from bot.engine import AlreadyFollowed, GameView, Member
from bot.errors import Refused
from bot.features.ccn.board.hand import board_of
from bot.features.ccn.board.setup.founding import Opponent, Pairing, Unnamed, begin_game
from bot.features.ccn.kinds import SIDES, sides_played
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, Tone
from bot.screens import Scene, next_step
from bot.screens.links import refusal_with_play
from rules.ccn.board.computer.level import level_in
from rules.ccn.board.match import GAMES, GameScored
from rules.table import Party


def rematch_button(game_id: int, verdict: GameScored) -> Button:
    label = _("Play-off") if len(verdict.carried_over) == GAMES else _("Rematch")
    return Button(label, rematch.id(game_id), Tone.MAIN)


@route("board-rematch")
async def rematch(call: Call, game_id: int) -> Note:
    game = await call.games.whole_view(game_id)
    board, own = board_of(game), sides_played(game)
    if not (board.verdict and board.chronicle.scenario):
        raise refusal_with_play(_("That game has no rematch. Press **Play** to begin another."))
    if not own:
        raise Refused(_("Only one of its players can ask for a rematch."))
    if call.caller.place != game.server_id:
        raise Refused(_("Ask for the rematch in {channel}.", channel=Scene(game).channel))
    side = 1 - SIDES.index(own[0])
    pairing = Pairing(
        board.chronicle.scenario,
        side,
        Unnamed.ONESELF if SIDES[side] in own else _opponent(game, SIDES[side]),
        earlier=board.verdict.carried_over,
        rematch_of=game.id,
    )
    try:
        return next_step(await begin_game(call, pairing))
    except AlreadyFollowed as followed:  # If his opponent asked first, he is shown the offer.
        return Note(followed.text, next_step(await call.games.view(followed.game_id)))


def _opponent(game: GameView, side: Party) -> Opponent:
    """Whoever finished the game on that side."""
    for person in game.addresses(side).values():
        if person.user_id:
            return Member(person.user_id, person.name)
    if game.is_computers(side):
        return level_in(game.house)
    raise refusal_with_play(_("Your opponent has left. Press **Play** to begin a new game."))
