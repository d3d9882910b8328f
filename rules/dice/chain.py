"""The record of a stream's rolls, each hashed onto the one before."""

import hashlib
import json

from rules.dice.source import Stream
from rules.value import Value

FIRST_HEAD = "0" * 64
SHORT_HEAD = 16
DEFAULT = "default"


class Seal(Value, stored_as="dice.Seal"):
    """The public record of a dice secret: its hash, and the secret itself once published."""

    stream: Stream
    commitment: str
    first_roll: int
    secret: str | None = None
    """In hexadecimal, once published."""


class Label(Value, stored_as="dice.Label"):
    """Who rolled and why. It has its own hash, so erasing a person does not break the chain."""

    salt: str
    who: str
    """The roller's Discord id; empty when the roll is nobody's."""
    name: str
    why: str
    proxy: str = ""
    """Who rolled for an absentee: a person of the game (`person:3`), or `DEFAULT`."""

    def digest(self) -> str:
        return _hash(self.salt, self.who, self.name, self.why, self.proxy)


class Link(Value, stored_as="dice.Link"):
    """One roll, or a ruling on earlier ones: the record is only ever added to."""

    number: int
    commitment: str
    label: Label | None
    label_hash: str
    dice: str = ""
    sides: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()
    physical: bool = False
    voids: tuple[int, ...] = ()
    erases: tuple[int, ...] = ()


class Chain(Value, stored_as="dice.Chain"):
    length: int = 0
    head: str = FIRST_HEAD

    def plus(self, link: Link) -> "Chain":
        head = _hash(
            self.head,
            link.number,
            link.commitment,
            link.label_hash,
            link.dice,
            link.sides,
            link.faces,
            link.physical,
            link.voids,
            link.erases,
        )
        return Chain(self.length + 1, head)

    @property
    def short_head(self) -> str:
        return self.head[:SHORT_HEAD]


def _hash(*fields: object) -> str:
    text = json.dumps(fields, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode()).hexdigest()
