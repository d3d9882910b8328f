"""The after-action report's file: each turn's story, and the board after it. It is long work."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from bot.engine import Entry, GameView
from bot.engine.events import DicePublished, DiceSealed, GameEnded, Invited, Rated
from bot.engine.rulings.deciding import MotionPut
from bot.features.ccn.board.colours import coloured
from bot.features.ccn.board.matches.score import score_note
from bot.features.ccn.board.picture import board_picture, legend_picture
from bot.features.ccn.board.setup.briefing import briefing
from bot.features.ccn.board.story import card_line
from bot.i18n import _
from bot.message import Note, small
from bot.message.web import Card, Section, WebFile, WebPage, web_file
from bot.screens import Scene, event_note
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import SIDES, SOUTH
from rules.ccn.board.match import GameScored
from rules.ccn.board.play.contest import BoardView
from rules.ccn.board.play.events import CardPlayed, Won
from rules.ccn.board.progress import Trace
from rules.table import EVERYONE, Party

TURNS_A_SECTION = 10
_LEFT_OUT = (DicePublished, DiceSealed, GameEnded, GameScored, Invited, MotionPut, Rated, Won)
"""Events that are no part of the story, or that the top of the page sums up."""


@dataclass
class _Turn:
    player: Party | None = None
    story: list[Note] = field(default_factory=list)
    board: Battlefield | None = None
    trail: tuple[Trace, ...] = ()


def report_file(game: GameView, log: Iterable[Entry], _pictures: Mapping[str, bytes]) -> WebFile:
    """It holds only what the channel has seen, whoever asks, so it is safe to pass on."""
    board: BoardView = game.own
    scene, turns = Scene(game), _turns(game, log)
    played = (number for number in sorted(turns) if number)
    sections = list(_opening(board, turns[0]))
    for _ten, run in groupby(played, lambda number: (number - 1) // TURNS_A_SECTION):
        numbers = list(run)
        cards = [_card(board, scene, number, turns[number]) for number in numbers]
        sections.append(Section(_span(numbers[0], numbers[-1]), cards))
    sections.append(Section(_("Key to the board"), [Note(legend_picture())]))
    page = WebPage(_("After-action report: {game}", game=scene.title), _lead(game, scene), sections)
    return web_file(f"game-{game.number}-report.html", page, {})


def _turns(game: GameView, log: Iterable[Entry]) -> dict[int, _Turn]:
    """By number, without what was rolled back. Turn 0 is all that came before the first card."""
    board: BoardView = game.own
    turns: dict[int, _Turn] = defaultdict(_Turn)
    turn = turns[0]
    for entry in log:
        if EVERYONE in entry.audience and not (entry.is_edit or entry.is_undone(game)):
            scene = Scene(game, entry.holders)
            for event in entry.events:
                if isinstance(event, CardPlayed):
                    turn = turns[event.turn]
                    turn.player, turn.story = event.by, [Note(card_line(event))]
                elif not isinstance(event, _LEFT_OUT):
                    turn.story.append(event_note(event, scene))
    boards = board.chronicle.boards(board.between_turns) if board.between_turns else {}
    for record in board.chronicle.turns:
        turn = turns[record.number]
        turn.player = board.parties[record.side]
        turn.board, turn.trail = boards[record.number], record.trail
    return turns


def _lead(game: GameView, scene: Scene) -> Note:
    board: BoardView = game.own
    now, verdict = board.progress.field, board.verdict
    return Note(
        *(coloured(now, side, f"**{scene.who(board.parties[side])}**") for side in SIDES),
        _("## {who} wins", who=scene.side(verdict.winner)) if verdict else None,
        _banners(board, now, scene),
        score_note(verdict, scene) if verdict and verdict.games[1:] else None,
        board_picture(now, SOUTH),
        small(
            _("The board at the end.")
            if game.secrets_are_open
            else _("The game is not over. No hand is shown.")
        ),
        None
        if board.chronicle.scenario
        else small(_("This game began before the board was kept after each turn.")),
    )


def _opening(board: BoardView, before: _Turn) -> Iterator[Section]:
    scenario = board.chronicle.scenario
    set_up = (
        Note(board_picture(scenario.field, SOUTH), briefing(scenario, whole=True))
        if scenario
        else None
    )
    if note := Note(set_up, *before.story):
        yield Section(_("Before the battle"), [note])


def _card(board: BoardView, scene: Scene, number: int, turn: _Turn) -> Card:
    assert turn.player
    side = coloured(board.progress.field, board.parties.index(turn.player), scene.side(turn.player))
    note = Note(*turn.story)
    if after := turn.board:
        picture = board_picture(after, SOUTH, trail=turn.trail)
        note = Note(note, picture, _banners(board, after, scene))
    return Card(_("Turn {turn}: {side}", turn=number, side=side), note)


def _banners(board: BoardView, field: Battlefield, scene: Scene) -> str:
    totals = (f"{scene.side(board.parties[side])} **{field.banners(side)}**" for side in SIDES)
    return _("🏳️ Banners: {totals}", totals=" · ".join(totals))


def _span(first: int, last: int) -> str:
    if first == last:
        return _("Turn {turn}", turn=first)
    return _("Turns {first}–{last}", first=first, last=last)
