"""Panels on which units are picked and stamped: with markers, or with the umpire's news."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from bot.engine import GameEdit
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.picker import Picker
from bot.gateway import Address
from bot.i18n import _
from bot.message import Button, Field, Note, shorten
from bot.screens import Mode
from rules.orders.model.roster import ARMY
from rules.orders.typed_line import LineReader, Selection, with_bodies
from rules.orders.view import Phase
from rules.table import Party
from rules.value import Value

V = TypeVar("V")
MAX_LINE = 2000


class PanelAt(NamedTuple):
    """Which panel a control belongs to."""

    game_id: int
    whose: Literal["own", "for", "record"]
    """A player's own markers, an absentee's, or the umpire's record."""
    key: str
    """The token of the markers' prompt or, for the umpire's record, the side's number."""
    page: int = 0

    @property
    def mode(self) -> Mode:
        return Mode.STANDING_IN if self.whose == "for" else Mode.OWN


Aim = Literal["", "picked"]
"""Whether units were picked when a button was drawn."""

SHOW = Address[PanelAt]("panel")
PICK = Address[PanelAt, int]("panel-pick")
STAMP = Address[PanelAt, str, Aim]("panel-stamp")
REPEAT = Address[PanelAt, Aim]("markers-repeat")
CLEAR = Address[PanelAt, Aim]("markers-clear")
IN_FULL = Address[PanelAt]("markers-all")
INTENTS = Address[PanelAt]("markers-intents")
LINE = Address[PanelAt, str]("panel-line")


class Picked(Value, stored_as="orders.Picked"):
    """A draft: the members that one person has picked on a panel, and in which phase."""

    turn: int
    phase: Phase
    places: tuple[int, ...]


class Panel(ABC, Generic[V]):
    example: ClassVar[str]
    """A line that could be typed, with `{unit}` for one of the reader's own."""

    def __init__(self, side: OpenArmy, party: Party, at: PanelAt) -> None:
        self.side, self.party, self.at = side, party, at

    @abstractmethod
    def units(self) -> list[int]: ...

    @abstractmethod
    def verb(self, value: str) -> V:
        """What a button or a menu's option stamps units with."""

    @abstractmethod
    def reader(self) -> LineReader[V]: ...

    @abstractmethod
    def known_words(self) -> Iterable[str]:
        """One word for each thing that a line can say."""

    @abstractmethod
    async def stamp(self, edit: GameEdit, entries: Sequence[tuple[Selection, V]]) -> Note:
        """Run the command, and return what there is to say about it."""

    @abstractmethod
    def note(self) -> Note: ...

    @property
    def _draft_name(self) -> str:
        return f"picked/{self.side.party}/{self.party}"

    @property
    def picked(self) -> tuple[int, ...]:
        """The viewer's own selection. It lasts until the battle moves on."""
        kept, battle = self.side.game.drafts.get(self._draft_name), self.side.battle
        if not (
            isinstance(kept, Picked) and (kept.turn, kept.phase) == (battle.turn, battle.phase)
        ):
            return ()
        present = set(self.side.army.roster.under())
        return tuple(place for place in kept.places if place in present)

    @property
    def aim(self) -> Aim:
        return "picked" if self.picked else ""

    async def pick(self, edit: GameEdit, places: Iterable[int]) -> None:
        battle = self.side.battle
        await edit.keep_draft(self._draft_name, Picked(battle.turn, battle.phase, tuple(places)))

    def selection(self) -> Selection:
        return Selection.of(self.side.army.roster, set(self.picked), self.units())

    def places(self) -> list[int]:
        """The members that can be picked."""
        return with_bodies(self.side.army.roster, self.units())[1:]

    def menus(self) -> Note:
        picker = Picker(self.side, self.places(), self.at.page)
        return Note(
            *picker.menus(partial(PICK.id, self.at), self.picked),
            picker.more(lambda page: SHOW.id(self.at._replace(page=page))),
        )

    def line_field(self) -> Field:
        unit = self.side.labels[next(iter(self.units()), ARMY)]
        return Field(
            "line",
            _("Who does what"),
            _(self.example, unit=shorten(unit, 40)),
            max_length=MAX_LINE,
            about=_("Put semicolons between entries. If two name a unit, the later counts."),
        )

    def line_button(self) -> Button:
        return Button(_("Type a line"), LINE.id(self.at, ""))
