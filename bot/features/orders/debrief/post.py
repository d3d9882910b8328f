"""The debrief's cards for what was written: orders, letters, reports and questions."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.features.orders.debrief.annals import LoggedTurn
from bot.features.orders.dispatches.maps import map_of
from bot.features.orders.letters import words
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.wording.sentences import (
    BRIEF,
    dispatch_title,
    instruction_text,
    mention_text,
    order_text,
    quoted,
)
from bot.i18n import _
from bot.message import Note, listed, name, small
from bot.message.web import Card
from bot.screens import Scene
from rules.orders.hindsight import witnesses
from rules.orders.model.army import Army
from rules.orders.model.correspondence import Enquiry, Letter, Paper, UmpireReport, Writing
from rules.orders.model.dispatch import Carriage, Dispatch, Happening, Stage
from rules.table import EVERYONE, Party

WHOLE = 10**6
"""Room enough for any list of names."""


def known_to(parties: Iterable[Party | None], scene: Scene) -> str:
    names = sorted({scene.who(party) for party in parties if party})
    return small(_("Known to {who}.", who=listed(names)) if names else _("Only the umpire knew."))


def dispatch_cards(side: OpenArmy, then: Army, turn: int, logged: LoggedTurn) -> Iterator[Card]:
    """A card for each order that was written in a turn, or had something befall it."""
    for dispatch in side.army.dispatches.values():
        if any(mention.turn == turn for mention in dispatch.history):
            is_new = dispatch.written == turn
            yield Card(
                f"{dispatch_title(side, dispatch)} → {side.names(dispatch.targets, BRIEF)}",
                Note(
                    _as_written(side, dispatch)
                    if is_new
                    else instruction_text(dispatch.order.instruction, BRIEF),
                    *_happenings(side, then, dispatch, turn, logged),
                ),
                side.number,
            )


def _as_written(side: OpenArmy, dispatch: Dispatch) -> Note:
    targets, carriage = side.names(dispatch.targets, WHOLE), name(dispatch.carriage)
    says_more = dispatch.carriage is not Carriage.OPENING or len(targets) > BRIEF
    return Note(
        small(_("To {targets} · {carriage}", targets=targets, carriage=carriage) * says_more),
        order_text(dispatch.order),
        None if dispatch.rides_with else map_of(side.game.id, dispatch.order),
    )


def _happenings(
    side: OpenArmy, then: Army, dispatch: Dispatch, turn: int, logged: LoggedTurn
) -> Iterator[str]:
    seen = witnesses(then, dispatch, turn, blind=logged.blind)
    if dispatch.carriage is Carriage.OPENING and not turn:
        yield known_to(seen[0][1], logged.scene)
        return
    enemy = next(each for each in logged.scene.sides if each != side.party)
    for parties, run in groupby(seen, lambda line: line[1]):
        mentions = [mention for mention, _parties in run]
        yield "\n".join(f"- {mention_text(side, each, WHOLE)}" for each in mentions)
        is_captured = any(each.what is Happening.CAPTURED for each in mentions)
        yield known_to([*parties, enemy if is_captured else None], logged.scene)


def paper_cards(paper: Paper, turn: int, logged: LoggedTurn) -> Iterator[Card]:
    """A paper in full in the turn that it belongs to, and briefly in that of its end."""
    scene = logged.scene
    title = words.title(paper, scene)
    match paper:
        case UmpireReport() if paper.about == turn:
            late = small(words.dated(paper)) if paper.turn != turn else None
            is_public = paper.to == EVERYONE
            readers = small(_("Known to everyone.")) if is_public else known_to([paper.to], scene)
            yield Card(title, Note(_whole(paper.writing, scene), late, readers))
        case Enquiry() if turn in (paper.turn, paper.answered):
            is_new, is_answered = paper.turn == turn, paper.answered == turn
            yield Card(
                title,
                Note(
                    _whole(paper.writing, scene) if is_new else words.gist(paper.writing),
                    Note(_("**The umpire's answer**"), _whole(paper.answer, scene))
                    if paper.answer and is_answered
                    else None,
                    None if paper.answer else _("It was never answered."),
                    known_to([paper.asker], scene),
                ),
            )
        case Letter() if turn in (paper.turn, paper.ended):
            yield Card(title, _letter(paper, turn, logged), scene.sides.index(paper.side) + 1)


def _letter(letter: Letter, turn: int, logged: LoggedTurn) -> Note:
    scene, ends = logged.scene, letter.ended == turn
    is_by_hand = letter.turn == 0 and not letter.truce
    hears_of_it = is_by_hand or not logged.blind
    written = Note(
        _whole(letter.writing, scene),
        small(_("Written by {who}.", who=scene.who(letter.writer or letter.side))),
    )
    return Note(
        written
        if letter.turn == turn
        else Note(words.gist(letter.writing), small(words.dated(letter))),
        _("It was still on the road when the game ended.")
        if letter.stage is Stage.RIDING
        else None,
        Note(
            words.progress(letter, for_umpire=True),
            small(_("Read by {who}.", who=scene.who(letter.reader)))
            if letter.reader
            else small(_("No other player read it.")),
            None if hears_of_it else small(_("Its writer was not told what became of it.")),
        )
        if ends
        else None,
    )


def _whole(writing: Writing, scene: Scene) -> Note:
    return Note(quoted(writing.text), words.pictures(scene.game_id, writing.pictures))
