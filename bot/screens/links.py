"""The addresses of the pages that any game may lead to."""

from bot.gateway import Address
from bot.i18n import _
from bot.message import Button, Tone

PLAY = Address[[]]("play")


def play_button() -> Button:
    """Opens `/play`."""
    return Button(_("Play"), PLAY.id(), Tone.MAIN)
