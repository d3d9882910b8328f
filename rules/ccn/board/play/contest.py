"""A game on the board between two turns, and what each viewer may know of it."""

from collections.abc import Sequence
from dataclasses import field, replace

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.cards import Card, Pack
from rules.ccn.board.chronicle import Chronicle, TurnRecord
from rules.ccn.board.hexes import NORTH, OFF_THE_BOARD, SIDES, SOUTH, Hex
from rules.ccn.board.match import GameScored, Score
from rules.ccn.board.play.events import Tolled
from rules.ccn.board.play.session import TurnSoFar
from rules.ccn.board.progress import Progress, Trace
from rules.ccn.board.scenario import Scenario
from rules.state import GameState
from rules.table import Party
from rules.view import Context, View, Viewer


class BoardView(View, stored_as="ccn.BoardView"):
    parties: tuple[Party, Party]
    progress: Progress
    last_card: Card | None = None
    last_trail: tuple[Trace, ...] = ()
    last_tolls: tuple[Tolled, ...] = ()
    hands: dict[int, tuple[Card, ...]] = field(default_factory=dict)
    """The hands of the sides that the viewer plays. Not even an umpire is shown another."""
    aside: dict[Hex, tuple[int, Card]] = field(default_factory=dict)
    """The cards that those sides' squares tie up, each with its owner."""
    chronicle: Chronicle = Chronicle()
    """Complete only in a view of the whole game, with its archive."""
    last_exits: tuple[Hex, ...] = ()
    last_cancelled: bool = False
    between_turns: Battlefield | None = None
    """The board as the chronicle's last turn left it, if it has any."""
    verdict: GameScored | None = None


class Contest(GameState, stored_as="ccn.Contest"):
    """A game between two turns."""

    parties: tuple[Party, Party]
    field: Battlefield
    pack: Pack
    side: int
    """Whose turn comes next."""
    turn: int = 1
    last_card: Card | None = None
    trail: tuple[Trace, ...] = ()
    tolls: tuple[Tolled, ...] = ()
    """The last turn's losses, as `trail` is its moves."""
    title: str = ""
    """The scenario's. Empty in a game dealt before its scenario and its losses were kept."""
    lost: tuple[int, int] = (0, 0)
    """The blocks that each side has lost, with each killed leader as one."""
    earlier: tuple[Score, ...] = ()
    """The games of its match that came before it."""
    chronicle: Chronicle = Chronicle()
    exits: tuple[Hex, ...] = ()
    """Where each piece stood that left by an exit in the last turn."""
    cancelled: bool = False
    """Whether guerrillas cancelled the last card."""

    def after(self, end: Progress, pack: Pack, lost: tuple[int, int]) -> "Contest":
        """The game once its turn has come to this, at a cost of `lost` blocks to each side."""
        return replace(
            self,
            field=end.field,
            pack=pack.settled(end.field),
            side=1 - self.side,
            turn=self.turn + 1,
            last_card=end.card,
            trail=end.trail,
            tolls=(),
            exits=tuple(move.pick.place for move in end.moves if move.end == OFF_THE_BOARD),
            cancelled=end.cancelled,
            lost=(self.lost[SOUTH] + lost[SOUTH], self.lost[NORTH] + lost[NORTH]),
            chronicle=self.chronicle.adding(TurnRecord.of(self.turn, self.field, end)),
        )

    def verdict(self, context: Context) -> GameScored | None:
        standing = [side for side in SIDES if self.parties[side] not in context.conceded]
        winner = standing[0] if len(standing) == 1 else self.field.victor
        if winner is None:
            return None
        games = (*self.earlier, Score.of(self.field, self.lost, winner))
        return GameScored(self.parties[winner], self.parties, games if self.title else ())

    def put_away(self) -> tuple["Contest", Sequence[Scenario | TurnRecord]]:
        parts = self.chronicle.parts
        return replace(self, chronicle=Chronicle()) if parts else self, parts

    def with_archive(self, parts: Sequence[Scenario | TurnRecord]) -> "Contest":
        return replace(self, chronicle=Chronicle.of([*parts, *self.chronicle.parts]))

    def view(self, viewer: Viewer, context: Context) -> BoardView:
        counts, pack = (len(self.pack.hands[SOUTH]), len(self.pack.hands[NORTH])), self.pack
        progress = Progress(self.field, self.side, counts, trail=self.trail)
        for turn in context.published:
            if isinstance(turn, TurnSoFar):
                progress, pack = turn.progress_from(self.field), turn.pack
        own = [side for side in SIDES if self.parties[side] in viewer.parties]
        return BoardView(
            self.parties,
            progress,
            self.last_card,
            self.trail,
            self.tolls,
            {side: pack.hands[side] for side in own},
            {place: tied for place, tied in pack.aside.items() if tied[0] in own},
            self.chronicle,
            self.exits,
            self.cancelled,
            self.field if self.chronicle.turns else None,
            self.verdict(context),
        )
