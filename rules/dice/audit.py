"""Checking a record of rolls against its published secrets."""

from collections.abc import Iterable
from enum import Enum, auto

from rules.dice.chain import Chain, Link, Seal
from rules.dice.notation import MAX_SIDES
from rules.dice.source import Stream, commitment, sealed_dice
from rules.refusals import Illegal
from rules.value import Value


class Flaw(Enum):
    WRONG_SECRET = auto()
    GAP = auto()
    WRONG_SEAL = auto()
    WRONG_LABEL = auto()
    WRONG_FACES = auto()
    WRONG_HEAD = auto()


class StreamRecord(Value, stored_as="dice.StreamRecord"):
    seals: tuple[Seal, ...]
    links: tuple[Link, ...]
    length: int
    head: str


class Audit(Value):
    chain: Chain
    recomputed: int
    unpublished: int
    physical: int


def audit(stream: Stream, record: StreamRecord, links: Iterable[Link] | None = None) -> Audit:
    """Recompute all that can be, and raise `Illegal` at the first flaw.

    `links` stands for the record's own, if they are too many to hold. It is read twice.
    """
    links = record.links if links is None else links
    for seal in record.seals:
        if seal.secret is not None and commitment(_bytes(seal.secret)) != seal.commitment:
            raise Illegal(Flaw.WRONG_SECRET, commitment=seal.commitment)
    erased = {number for link in links for number in link.erases if number < link.number}
    chain, recomputed, unpublished, physical = Chain(), 0, 0, 0
    for link in links:
        if link.number != chain.length + 1:
            raise Illegal(Flaw.GAP, number=chain.length + 1)
        if link.label.digest() != link.label_hash if link.label else link.number not in erased:
            raise Illegal(Flaw.WRONG_LABEL, number=link.number)
        secret = _seal_over(link, record.seals).secret
        if link.physical:
            physical += 1
        elif link.sides or link.faces:
            if secret is None:
                unpublished += 1
            else:
                _recompute(stream, link, _bytes(secret))
                recomputed += 1
        chain = chain.plus(link)
    if chain != Chain(record.length, record.head):
        raise Illegal(Flaw.WRONG_HEAD)
    return Audit(chain, recomputed, unpublished, physical)


def _seal_over(link: Link, seals: tuple[Seal, ...]) -> Seal:
    seal = next((seal for seal in reversed(seals) if seal.first_roll <= link.number), None)
    if seal is None or seal.commitment != link.commitment:
        raise Illegal(Flaw.WRONG_SEAL, number=link.number)
    return seal


def _recompute(stream: Stream, link: Link, secret: bytes) -> None:
    draw = sealed_dice(secret, stream, link.number)
    possible = all(1 <= sides <= MAX_SIDES for sides in link.sides)
    if not possible or tuple(map(draw, link.sides)) != link.faces:
        raise Illegal(Flaw.WRONG_FACES, number=link.number)


def _bytes(secret: str) -> bytes:
    try:
        return bytes.fromhex(secret)
    except ValueError:
        return b""
