"""The addresses of the pages and forms about letters, so that none has to import the rest."""

from bot.gateway import Address
from bot.i18n import _
from bot.message import Button

LETTERS = Address[int, int]("letters")
PAPER = Address[int, str]("paper")
RECIPIENTS = Address[int, int]("letter-recipients")
READERS = Address[int]("report-readers")

# These open forms. The last argument of each is the token of any text that was refused, or "".
REPLY = Address[int, str, str]("letter-reply-form")
DISTANCE = Address[int, str, str]("letter-distance-form")
ENQUIRE = Address[int, str]("enquiry-form")
ANSWER = Address[int, str, str]("enquiry-answer-form")


def letters_button(game_id: int) -> Button:
    return Button(_("Letters"), LETTERS.id(game_id, 0))
