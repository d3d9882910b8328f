"""Messages and forms as plain values. The gateway fits them into Discord."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

MOST_OPTIONS = 25
"""How many options Discord allows in a menu, or among its suggestions."""


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    CHOSEN = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class Offer:
    """A line of text with a button beside it."""

    text: str
    button: Button


@dataclass(frozen=True)
class Menu:
    id: str
    options: tuple[tuple[str, str], ...]
    """(value, label) pairs, at most `MOST_OPTIONS`."""
    chosen: tuple[str, ...] = ()
    hint: str = ""
    several: bool = False
    most: int = MOST_OPTIONS
    """If it takes several."""


@dataclass(frozen=True)
class MemberMenu:
    """Discord's own menu of the server's members, from which one is picked."""

    id: str
    hint: str


@dataclass(frozen=True)
class Picture:
    name: str
    alt_text: str
    draw: Callable[[], bytes]
    """Called off the event loop."""


@dataclass(frozen=True)
class Gallery:
    """Up to ten WebP pictures, shown side by side."""

    pictures: tuple[bytes, ...]
    alt_text: str


@dataclass(frozen=True)
class KeptPictures:
    """Pictures that are stored with a game. They become a `Gallery` as the message is sent."""

    game_id: int
    names: tuple[str, ...]
    alt_text: str


@dataclass(frozen=True)
class Reckoned:
    """Text that takes long to work out."""

    work: Callable[[], str]
    """Called off the event loop."""


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes


@dataclass(frozen=True)
class Divider:
    pass


@dataclass(frozen=True)
class PanelStart:
    """Begins a panel, which runs to the next one or to the end. A panel is never split."""


Block = (
    str
    | Button
    | Offer
    | Menu
    | MemberMenu
    | Picture
    | Gallery
    | KeptPictures
    | Reckoned
    | Attachment
    | Divider
    | PanelStart
)


class Note:
    """A message, top to bottom. Empty blocks are dropped. Only the users in `pings` are pinged."""

    def __init__(self, *parts: "Block | Note | None", pings: tuple[int, ...] = ()) -> None:
        self.blocks: list[Block] = []
        self.pings = set(pings)
        for part in parts:
            if isinstance(part, Note):
                self.blocks += part.blocks
                self.pings |= part.pings
            elif part:
                self.blocks.append(part)

    def __bool__(self) -> bool:
        return bool(self.blocks)


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    hint: str = ""
    options: tuple[tuple[str, str], ...] = ()
    """(value, label) pairs, which make the field a menu."""
    value: str = ""
    required: bool = True
    max_length: int = 200
    about: str = ""
    """A line under the label."""
    upload: bool = False
    most_files: int = 1
    several: bool = False
    """For a menu. Its values are then parted by commas."""


@dataclass(frozen=True)
class Form:
    title: str
    fields: tuple[Field, ...]
    id: str = ""


def menus(
    id_of: Callable[[int], str], options: Sequence[tuple[str, str]], hint: str, **settings: Any
) -> list[Menu]:
    """Spread these options over as many menus as they need."""
    starts = range(0, len(options), MOST_OPTIONS)
    parts = [tuple(options[start : start + MOST_OPTIONS]) for start in starts]
    return [
        Menu(
            id_of(n), part, hint=f"{hint} ({n + 1}/{len(parts)})" if parts[1:] else hint, **settings
        )
        for n, part in enumerate(parts)
    ]
