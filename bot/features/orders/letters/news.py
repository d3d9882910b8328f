"""The message that brings each paper to its reader, and the words for each command in the log."""

from bot.features.orders.letters import words
from bot.features.orders.letters.links import ANSWER, DISTANCE, PAPER, REPLY
from bot.features.orders.wording.sentences import fate_text
from bot.i18n import _
from bot.message import Button, Note, Tone, labelled, small
from bot.screens import Scene, describes, reports
from rules.orders import letter_commands as commands
from rules.orders.letters.rides import LetterRead
from rules.orders.model.correspondence import Enquiry, Letter, Paper
from rules.orders.model.dispatch import Stage


def _brought(paper: Paper, scene: Scene) -> Note:
    return Note(words.in_full(paper, scene), small(f"{words.dated(paper)} {scene.title}"))


def reply_button(game_id: int, letter: Letter) -> Button | None:
    is_delivered = letter.stage is Stage.DELIVERED
    return (
        Button(_("Reply"), REPLY.id(game_id, letter.key, ""), Tone.MAIN) if is_delivered else None
    )


def distance_button(game_id: int, letter: Letter) -> Button:
    tone = Tone.MAIN if letter.awaits_umpire else Tone.PLAIN
    return Button(_("Set the distance"), DISTANCE.id(game_id, letter.key, ""), tone)


def answer_button(game_id: int, enquiry: Enquiry) -> Button:
    return Button(_("Answer him"), ANSWER.id(game_id, enquiry.key, ""), Tone.MAIN)


@reports
def _letter_read(event: LetterRead, scene: Scene) -> Note:
    return Note(_brought(event.letter, scene), reply_button(scene.game_id, event.letter))


@reports
def _letter_awaits_umpire(event: commands.LetterAwaitsUmpire, scene: Scene) -> Note:
    letter = event.letter
    return Note(
        _brought(letter, scene),
        words.progress(letter, for_umpire=True),
        distance_button(scene.game_id, letter),
        Button(_("Open"), PAPER.id(scene.game_id, letter.key)),
    )


@reports
def _umpire_reported(event: commands.UmpireReported, scene: Scene) -> Note:
    return Note(words.in_full(event.report, scene), small(scene.title))


@reports
def _enquired(event: commands.Enquired, scene: Scene) -> Note:
    return Note(_brought(event.enquiry, scene), answer_button(scene.game_id, event.enquiry))


@reports
def _enquiry_answered(event: commands.EnquiryAnswered, scene: Scene) -> Note:
    return Note(words.in_full(event.enquiry, scene), small(scene.title))


@describes
def _send_letter(command: commands.SendLetter, scene: Scene) -> str:
    return labelled(_("A letter"), words.gist(command.writing))


@describes
def _measure_ride(command: commands.MeasureRide, scene: Scene) -> str:
    return labelled(_("A letter"), _("a ride of {n} paces", n=command.paces))


@describes
def _retime_letter(command: commands.RetimeLetter, scene: Scene) -> str:
    return labelled(_("A letter"), _("Turn {turn}", turn=command.due))


@describes
def _doom_letter(command: commands.DoomLetter, scene: Scene) -> str:
    return labelled(_("A letter"), fate_text(command.fate) or _("Let him ride"))


@describes
def _send_report(command: commands.SendReport, scene: Scene) -> str:
    heading = _("A report to {who}", who=words.readers(command.to, scene))
    return labelled(heading, words.gist(command.writing))


@describes
def _enquire(command: commands.Enquire, scene: Scene) -> str:
    return labelled(_("Ask the umpire"), words.gist(command.writing))


@describes
def _answer_enquiry(command: commands.AnswerEnquiry, scene: Scene) -> str:
    return labelled(_("**The umpire's answer**"), words.gist(command.writing))
