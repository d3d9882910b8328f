"""What a game or tool brings to the bot."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING, Any

from discord import app_commands

from bot.cases import Case
from bot.engine import GameView
from bot.i18n import N_
from bot.message import Note, Offer
from rules.state import GameState
from rules.value import Value

if TYPE_CHECKING:
    from bot.gateway import Call


@dataclass(frozen=True)
class Founding:
    """What `/game create` starts a game of this kind with."""

    state: GameState | None = None
    house: Value | None = None
    most_sides: int | None = None
    usual_sides: str = N_("France, Allies")
    """What the form of `/play` suggests."""


@dataclass(frozen=True)
class IdleHint:
    """What to do next in a game of this kind, when it waits for nothing."""

    umpire: str
    player: str


@dataclass(frozen=True)
class Feature:
    kind: str
    """Stored with its games, so it never changes."""
    title: str
    help: str
    commands: Sequence[app_commands.Command[Any, ..., Any] | app_commands.Group]
    modules: Sequence[ModuleType] = ()
    """Those that declare its routes and its words."""
    short_title: str = ""
    """For a button, if the title is too long for one."""
    ways: Callable[["Call"], Awaitable[Note]] | None = None
    """The page of `/play` on which a game of this kind is begun."""
    buttons: Callable[[GameView], Note] | None = None
    """The ways to what the viewer can do now in a game of this kind, besides answering."""
    case: type[Case] | None = None
    founding: Founding | None = None
    house_rules: type[Value] = Value
    """The class of its house rules, if other games look for them."""
    hosts: Sequence[str] = ()
    """The other kinds of game whose battles can be fought within one of this kind."""
    begun_by: str = ""
    """The command that begins one, if `/game create` cannot."""
    idle_hint: IdleHint | None = None
    chores: Callable[[GameView], Iterable[Offer]] | None = None
    """What the viewer must do for play to go on, besides answering its questions."""
    home: Callable[[GameView], Note] | None = None
    """The page that shows where a game of this kind stands."""

    @property
    def label(self) -> str:
        return self.short_title or self.title
