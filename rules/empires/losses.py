"""Sharing losses in proportion to strength."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def shared(losses: int, had: Mapping[T, int]) -> dict[T, int]:
    """Deal out losses one by one, each to whoever is furthest behind his share (first on a tie)."""
    total, lost = sum(had.values()), dict.fromkeys(had, 0)
    for nth in range(1, losses + 1):
        # Multiplied through by the total, so that ties are exact.
        behind = {each: n * nth - lost[each] * total for each, n in had.items() if lost[each] < n}
        lost[max(behind, key=behind.__getitem__)] += 1
    return lost
