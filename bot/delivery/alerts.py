"""The one plain line that a phone shows of a message, since it shows nothing of components."""

from bot.engine.model import Ask, Envelope, Game, Nudge, StatusPost
from bot.i18n import _
from bot.message import Note
from bot.screens import Scene, duty_of
from rules.table import EVERYONE


def alert_line(game: Game, envelope: Envelope, note: Note) -> str:
    """The line, unless nobody is to be alerted. It holds no secret, being on a lock screen."""
    if envelope.to == EVERYONE and not note.pings:
        return ""
    mentions = [f"<@{user_id}>" for user_id in sorted(note.pings)[:50] if envelope.to == EVERYONE]
    return " ".join([*mentions, _gist(game, envelope), "·", Scene(game).title])


def _gist(game: Game, envelope: Envelope) -> str:
    message = envelope.letter
    if isinstance(message, Ask | Nudge) and (found := game.prompt(message.token)):
        duty = duty_of(type(found[1].question))
        if isinstance(message, Ask) and message.reminder:
            return _("A reminder to {duty}", duty=duty)
        return _("It is for you to {duty}", duty=duty)
    return _("It is your move") if isinstance(message, StatusPost) else _("There is news for you")
