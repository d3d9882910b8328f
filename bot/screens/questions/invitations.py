"""Asking someone whether he accepts his place in a game."""

from typing import Literal

from bot.gateway import Address
from bot.i18n import _
from bot.message import Button, Note, Tone, labelled

INVITATION = Address[int, Literal["yes", "no"]]("invitation")


def invitation(game_id: int, invited: str = "") -> Note:
    """In the channel, where there may be several, it names those `invited`."""
    question = _("Do you accept your place in this game? I will then send you its questions by DM.")
    return Note(
        labelled(f"**{invited}**", question) if invited else question,
        Button(_("Accept"), INVITATION.id(game_id, "yes"), Tone.MAIN),
        Button(_("Decline"), INVITATION.id(game_id, "no")),
    )
