"""How a game begins."""

from rules.ccn.board.battlefield import Battlefield
from rules.value import Value


class Scenario(Value, stored_as="ccn.Scenario"):
    title: str
    field: Battlefield
    names: tuple[str, str]
    """The sides' names. The south's is first, as in every pair."""
    hands: tuple[int, int]
    first: int
