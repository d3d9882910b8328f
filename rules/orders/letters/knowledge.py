"""Who may know what of each letter, report and enquiry."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from rules.orders.model.correspondence import Correspondence, Letter, Paper
from rules.orders.model.dispatch import Stage
from rules.table import Party
from rules.view import Viewer


def known_papers(every: Correspondence, viewer: Viewer, *, blind: bool) -> Correspondence:
    """The papers that a viewer knows of, counted afresh in the order that he learnt of them."""
    if viewer.sees_all:
        return every
    known = sorted(_known(every, viewer.parties, blind), key=lambda found: found[0])
    papers = [replace(paper, position=n) for n, (_when, paper) in enumerate(known, 1)]
    return Correspondence.of(papers, len(papers))


def _known(
    every: Correspondence, parties: Collection[Party], blind: bool
) -> Iterator[tuple[tuple[int, int], Paper]]:
    """Each paper, after the turn in which he learnt of it and its position in that turn."""
    for letter in every.letters.values():
        is_writer = letter.writer in parties
        if letter.reader in parties and letter.ended is not None:
            read = replace(as_read(letter), writer=letter.writer if is_writer else None)
            # Once the battle has begun, letters arrive last of all in a turn.
            yield (letter.ended, letter.position + every.count * bool(letter.ended)), read
        elif is_writer:
            yield (letter.turn, letter.position), _as_sent(letter, blind)
    for report in every.reports.values():
        if report.to in parties:
            yield (report.turn, report.position), report
    for enquiry in every.enquiries.values():
        if enquiry.asker in parties:
            yield (enquiry.turn, enquiry.position), enquiry


def as_read(letter: Letter) -> Letter:
    """A letter as its reader has it. A place in the enemy's army would tell that army's size."""
    is_captured = letter.stage is Stage.CAPTURED
    return replace(
        letter,
        sender=None if is_captured or letter.truce else letter.sender,
        recipient=None if is_captured else letter.recipient,
        writer=None,
        due=None,
        position=0,
    )


def _as_sent(letter: Letter, blind: bool) -> Letter:
    """A letter as its writer knows it. In a blind game he learns nothing of his aide."""
    recipient = None if letter.truce else letter.recipient
    sent = replace(letter, recipient=recipient, doom=None, reader=None)
    is_by_hand = letter.turn == 0 and not letter.truce
    if blind and not is_by_hand:
        return replace(sent, stage=Stage.RIDING, due=None, ended=None)
    return sent
