"""How much one server or one person may keep and ask for. docs/hosting.md lists these."""

from dataclasses import dataclass

from bot.errors import Refused
from bot.i18n import N_, _

MIB = 2**20


@dataclass(frozen=True)
class Limit:
    most: int
    refusal: str
    unit: int = 1
    """What `most` counts in."""

    def check(self, wanted: int) -> None:
        """Refuse, naming the limit, if the total that is wanted would pass it."""
        if wanted > self.most * self.unit:
            raise Refused(_(self.refusal, limit=self.most))


SERVER_GAMES = Limit(
    3000,
    N_("This server has reached its limit of {limit} open games. End one with `/game end` first."),
)
PERSON_GAMES = Limit(
    200,
    N_("You have reached the limit of {limit} open games for one person. End one first."),
)
SERVER_PICTURES = Limit(
    500,
    N_("This server has reached its limit of {limit} MiB of maps in open games."),
    MIB,
)
# Each side's own allowance, so that a refusal tells nothing of the enemy. Both fit in an export.
SIDE_PICTURES = Limit(
    3, N_("Your side has used its {limit} MiB for maps. Remove the map to send this order."), MIB
)
PERSON_DRAFTS = Limit(
    2000,
    N_("You have reached the limit of {limit} unfinished drafts. Each lapses after a day."),
)
PERSON_DRAFTS_SIZE = Limit(
    20,
    N_("You have reached the limit of {limit} MiB of unfinished drafts. Each lapses after a day."),
    MIB,
)
SERVER_JOBS = Limit(
    25,
    N_(
        "This server has reached its limit of {limit} files and sums waiting their turn. "
        "Try again in a minute."
    ),
)
