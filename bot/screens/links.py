"""The addresses of the pages that any game may lead to, and their usual buttons."""

from bot.engine import GameView
from bot.errors import Refused
from bot.gateway import Address
from bot.i18n import _
from bot.message import Button, Note, Tone

PLAY = Address[int]("play")
"""This page of `/play`."""
WAYS = Address[str]("play-ways")
"""The ways to begin a game of this kind."""
NEW_GAME = Address[str, str]("play-new")
"""The form that begins an umpired game of this kind, with the token of any refused text."""
STATUS = Address[int]("status")
SEATS = Address[int]("seats")


def play_button() -> Button:
    """Opens `/play`."""
    return Button(_("Play"), PLAY.id(0), Tone.MAIN)


def refusal_with_play(text: str) -> Refused:
    """For when the way on is to begin a game."""
    return Refused(text, Note(play_button()))


def seats_button(game: GameView) -> Button:
    return Button(_("Seats and pace"), SEATS.id(game.id))
