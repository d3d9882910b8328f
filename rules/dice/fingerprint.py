"""The short form in which the hashes of a game's dice secrets are posted."""

import hashlib
from collections.abc import Iterable

from rules.dice.chain import Seal
from rules.dice.source import Stream

DIGITS = 32
"""Whoever makes the secrets could look for two with one fingerprint, which takes about the square
root of all the fingerprints there are: 2**64 hashes. Half the digits would take minutes."""


def fingerprints(seals: Iterable[Seal]) -> dict[str, str]:
    """Each seal's fingerprint, by its commitment. Each stream's seals must come oldest first.

    A game's first two seals are posted together, and share the start of the SHA-256 of their two
    commitments. A later one's is the start of its own commitment.
    """
    found: dict[str, str] = {}
    first: dict[Stream, str] = {}
    for seal in seals:
        first.setdefault(seal.stream, seal.commitment)
        found[seal.commitment] = seal.commitment[:DIGITS]
    both = "".join(first.get(stream, "") for stream in Stream)
    return found | dict.fromkeys(first.values(), hashlib.sha256(both.encode()).hexdigest()[:DIGITS])


def in_groups(fingerprint: str) -> str:
    """Part it into groups of eight digits, which are easier to compare, and wrap on a phone."""
    return " ".join(fingerprint[start : start + 8] for start in range(0, len(fingerprint), 8))
