"""Why something is refused in a campaign. None tells anything of another player's books."""

from enum import Enum, auto


class CampaignFault(Enum):
    NO_SUCH_FLEET = auto()
    IN_BATTLE = auto()
    NO_PLACE = auto()
    NOT_TOGETHER = auto()
    NOT_ENOUGH_SHIPS = auto()
    FLEET_TOO_LARGE = auto()
    TOO_MANY_FLEETS = auto()
    NONE_GIVEN = auto()
    HAS_CORPS = auto()
    OVERLOADED = auto()
    NO_TRANSPORT = auto()
    TWO_FLEETS = auto()
    CANNOT_AFFORD = auto()
    NOT_FROM_HULKS = auto()
    UNAVAILABLE = auto()
    NOT_HIS_FLEET = auto()
    FLEET_NOT_FREE = auto()
    SHIPS_IN_RESERVE = auto()
    REMOVAL_OWED = auto()
    TOO_MANY_MARKERS = auto()
    BOTH_SIDES = auto()
    ONE_SIDED = auto()
    NOT_A_CONTROLLER = auto()
    UNDER_WAY = auto()
    STILL_SERVING = auto()
