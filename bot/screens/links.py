"""The addresses of the pages that any game may lead to, and their usual buttons."""

from bot.engine import GameView
from bot.errors import Refused
from bot.gateway import Address, Call
from bot.i18n import _
from bot.message import Button, Note, Tone
from bot.screens.scene import Scene

PLAY = Address[int]("play")
"""This page of `/play`."""
WAYS = Address[str]("play-ways")
"""The ways to begin a game of this kind."""
NEW_GAME = Address[str, str]("play-new")
"""The form that begins an umpired game of this kind, with the token of any refused text."""
STATUS = Address[int]("status")
SEATS = Address[int]("seats")

MAX_GAME_NAME = 60


def play_button() -> Button:
    """Opens `/play`."""
    return Button(_("Play"), PLAY.id(0), Tone.MAIN)


def refusal_with_play(text: str) -> Refused:
    """For when the way on is to begin a game."""
    return Refused(text, Note(play_button()))


def seats_button(game: GameView) -> Button:
    return Button(_("Seats and pace"), SEATS.id(game.id))


def umpire_button(kind: str, tone: Tone = Tone.PLAIN) -> Button:
    return Button(_("Umpire it"), NEW_GAME.id(kind, ""), tone)


def require_its_server(call: Call, game: GameView) -> None:
    """Refuse what needs the game's own server. `/play` also opens a game from elsewhere."""
    if call.caller.server_id != game.server_id:
        raise _done_elsewhere(game)


def require_its_channel(call: Call, game: GameView) -> None:
    if call.caller.channel_id != game.channel_id:
        raise _done_elsewhere(game)


def _done_elsewhere(game: GameView) -> Refused:
    return Refused(_("That is done in {channel}. Use `/play` there.", channel=Scene(game).channel))
