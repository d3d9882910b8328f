"""The message that brings a letter to its reader."""

from bot.message import Note, labelled, plain
from bot.screens import Scene, reports
from rules.orders.letters.rides import LetterRead


@reports
def _letter_read(event: LetterRead, scene: Scene) -> Note:
    return Note(labelled(plain(event.letter.sender_name), plain(event.letter.writing.text)))
