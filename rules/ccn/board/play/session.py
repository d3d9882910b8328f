"""The table and the board during one turn."""

from collections.abc import Mapping
from dataclasses import field, replace
from itertools import pairwise

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.cards import Card, Pack
from rules.ccn.board.country import Country
from rules.ccn.board.hexes import OFF_THE_BOARD, SIDES, Hex
from rules.ccn.board.movement import arriving
from rules.ccn.board.play.events import CardsDrawn, Shifted, Tolled
from rules.ccn.board.play.questions import ChooseHex
from rules.ccn.board.progress import Progress, Stroke
from rules.ccn.combat.surroundings import Camp
from rules.ccn.edition import LATEST, Edition
from rules.dice.pool import Dice, Roll
from rules.table import A, Event, K, Party, Question, Table
from rules.value import Value


class TurnSoFar(Value, stored_as="ccn.Showing"):
    """A turn as it stands. The game's state has the board at its start, so this has the changes."""

    changes: Progress
    """Its field has no terrain, and only the blocks that are not as they were."""
    vacated: tuple[Hex, ...]
    pack: Pack
    lost: tuple[int, int] = field(default=(0, 0), compare=False)
    """Blocks lost in this turn. A replay does not compare it, since older turns did not keep it."""

    @classmethod
    def of(
        cls, start: Battlefield, progress: Progress, pack: Pack, lost: tuple[int, int] = (0, 0)
    ) -> "TurnSoFar":
        now = progress.field
        changed = {at: block for at, block in now.blocks.items() if start.blocks.get(at) != block}
        changes = replace(progress, field=replace(now, country=Country(), blocks=changed))
        return cls(changes, tuple(sorted(start.blocks.keys() - now.blocks.keys())), pack, lost)

    def progress_from(self, start: Battlefield) -> Progress:
        field = self.changes.field
        stayed = {at: block for at, block in start.blocks.items() if at not in self.vacated}
        field = replace(field, country=start.country, blocks=stayed | field.blocks)
        return replace(self.changes, field=field)


class Session(Table):
    """The table during one turn. It holds the board, and publishes it before every question."""

    def __init__(
        self,
        table: Table,
        parties: tuple[Party, Party],
        progress: Progress,
        pack: Pack,
        edition: Edition = LATEST,
    ) -> None:
        self._table, self.parties, self.progress, self.pack = table, parties, progress, pack
        self._start, self.first_strikes = progress.field, 0
        self.edition = edition
        self._full_hands = [pack.owned_by(side) for side in SIDES]
        self.tolls: list[Tolled] = []
        self.lost = (0, 0)

    @property
    def field(self) -> Battlefield:
        return self.progress.field

    @field.setter
    def field(self, field: Battlefield) -> None:
        self.progress = replace(self.progress, field=field)

    @property
    def side(self) -> int:
        return self.progress.side

    def show(self) -> None:
        pack = self.pack.settled(self.field)
        hands = len(pack.hands[0]), len(pack.hands[1])
        progress = replace(self.progress, hands=hands)
        self._table.publish(TurnSoFar.of(self._start, progress, pack, self.lost))

    async def ask_sealed(self, key: str, questions: Mapping[K, Question[A]]) -> dict[K, A]:
        self.show()
        return await self._table.ask_sealed(key, questions)

    async def roll(
        self, key: str, dice: Dice, by: Party, *, why: str | None = None, hidden: bool = False
    ) -> Roll:
        return await self._table.roll(key, dice, by, why=why, hidden=hidden)

    def tell(self, event: Event, *audience: Party) -> None:
        self._table.tell(event, *audience)

    def publish(self, state: Value) -> None:
        """Ignore what a combat publishes, since `show` publishes the whole board."""

    async def choose(self, key: str, question: ChooseHex) -> Hex:
        return await self.ask(key, question) if question.hexes[1:] else question.hexes[0]

    def camp(self, side: int) -> Camp:
        """What a combat needs to know of this side, with nothing secret in it."""
        field, hand = self.field, self.pack.settled(self.field).hands[side]
        squares, masses = field.squares(side)
        return Camp(
            self.parties[side],
            len(hand),
            squares,
            field.iron_will[side],
            bool(hand),
            field.to_win - field.banners(side),
            masses=masses,
            full_hand=self._full_hands[side],
            edition=self.edition,
        )

    def shift(self, stroke: Stroke, *path: Hex) -> None:
        """Move a piece along a path. The hexes that it only passes through score no objective."""
        block, left = self.field.blocks[path[0]], {path[0]: None}
        for start, end in pairwise(path):
            self.tell(Shifted(block.unit.troops, stroke, start, end, block.leader_name))
            if end != OFF_THE_BOARD:
                self.progress = self.progress.tracing(stroke, block.side, start, end)
        if path[-1] == OFF_THE_BOARD:
            self.field = self.field.placing(left)
        else:
            self.field = arriving(self.field, block, path[-1], left)

    async def draw(self, key: str, side: int) -> Card:
        self.pack, card = await self.pack.draw(self, key, self.parties[side])
        return card

    def take(self, side: int, card: Card) -> None:
        self.pack = self.pack.given(side, card)
        self.tell(CardsDrawn((card,)), self.parties[side])
