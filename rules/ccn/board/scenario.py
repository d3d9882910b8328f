"""How a game begins."""

from rules.ccn.board.battlefield import Battlefield
from rules.value import Value


class MotherRussia(Value, stored_as="ccn.MotherRussia"):
    """A side's roll for reinforcements before the deal."""

    side: int
    cossacks: bool = True
    works: bool = True


class Scenario(Value, stored_as="ccn.Scenario"):
    title: str
    field: Battlefield
    names: tuple[str, str]
    """The sides' names. The south's is first, as in every pair."""
    hands: tuple[int, int]
    first: int
    notes: str = ""
    """Its author's words to the players, which may run to several lines."""
    mother_russia: MotherRussia | None = None
