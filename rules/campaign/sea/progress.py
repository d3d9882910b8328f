"""What has happened so far in one group's naval turn."""

from collections.abc import Iterable
from dataclasses import field, replace

from rules.campaign.books.navy import Marker
from rules.campaign.books.places import Place
from rules.campaign.sea.moves import Move
from rules.empires.nations import Nation
from rules.value import Value


class Progress(Value, stored_as="campaign.NavalProgress"):
    powers: tuple[Nation, ...]
    done: tuple[Nation, ...] = ()
    attacking: tuple[Nation, ...] = ()
    """The powers that have attacked, and so have finished moving."""
    stopped: tuple[Marker, ...] = ()
    """The fleets that may move no further."""
    spent: tuple[Marker, ...] = ()
    """The fleets that may not attack, having done so or been beaten."""
    tried: tuple[tuple[Marker, Marker], ...] = ()
    """Each fleet that has tried an interception, with a fleet that it tried for."""
    came_from: dict[str, Place] = field(default_factory=dict)
    """For the key of each marker that has moved, the place before its present one."""
    unfinished: dict[Nation, tuple[Move, ...]] = field(default_factory=dict)
    """The moves that a battle interrupted, to be sent again or rewritten."""

    def arriving(self, markers: Iterable[Marker], before: Place) -> "Progress":
        return replace(self, came_from=self.came_from | {each.key: before for each in markers})
