"""What a player should know of a scenario before he agrees to play it."""

from bot.features.ccn.board.words import terms_text
from bot.message import Divider, Note, plain
from rules.ccn.board.scenario import Scenario


def briefing(scenario: Scenario, *, whole: bool = False) -> Note:
    """Its author's notes, quoted so that they do not pass for the bot's words, and its terms."""
    notes = (f"> {plain(line)}" for line in scenario.notes.splitlines() if line.strip())
    return Note(*notes, Divider() if scenario.notes else None, terms_text(scenario, whole=whole))
