"""What both games of Commands & Colors need: their stored kinds, and who plays each side."""

from bot.engine import GameView, Member, side_party
from bot.errors import Refused
from bot.i18n import _
from rules.table import Party

TABLETOP, BOARD = "ccn", "board"
SIDES = (side_party(1), side_party(2))


def sides_played(game: GameView) -> list[Party]:
    """The viewer's sides. Someone who ran both gives one up when another player joins it."""
    held = [side for side in SIDES if game.me and side in game.seat_parties(game.me)]
    return [side for side in held if len(game.addresses(side)) == 1] or held


def check_opponent(opponent: Member | None, caller: Member) -> None:
    if opponent and opponent.user_id == caller.user_id:
        raise Refused(_("To run both sides, leave `opponent` out."))
