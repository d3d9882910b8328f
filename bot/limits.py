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


SERVER_JOBS = Limit(
    25,
    N_(
        "This server has reached its limit of {limit} files and sums waiting their turn. "
        "Try again in a minute."
    ),
)
