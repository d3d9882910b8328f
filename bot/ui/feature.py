"""What a game or tool gives the bot."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from discord import app_commands

from bot.ui.cases import Case


@dataclass(frozen=True)
class Feature:
    kind: str
    """Stored with its games, so it never changes."""
    title: str
    help: str
    commands: Sequence[app_commands.Command[Any, ..., Any] | app_commands.Group]
    case: type[Case] | None = None
