"""How much one server or one person may keep and ask for. docs/hosting.md lists these."""

from dataclasses import dataclass

from bot.errors import Refused
from bot.i18n import N_, _

KIB, MIB = 2**10, 2**20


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
    N_(
        "You have reached the limit of {limit} open games for one person. End one with "
        "`/game end` first."
    ),
)
SERVER_PICTURES = Limit(
    500,
    N_(
        "This server has reached its limit of {limit} MiB of pictures in open games. Send "
        "it without them, or end a game."
    ),
    MIB,
)
PICTURE_SIZE = 64 * KIB
"""The most that a picture takes, once shrunk."""
# The umpire's allowance and both sides' fit in an export together.
UMPIRE_PICTURES = Limit(
    5, N_("You have used your {limit} MiB for pictures in this game. Send it without them."), MIB
)
SIDE_PICTURES = Limit(
    1536,
    N_("You have used your share of your side's {limit} KiB for pictures. Send it without them."),
    KIB,
)
GAME_PICTURES = Limit(
    8, N_("This game has used its {limit} MiB for pictures. Send it without them."), MIB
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
SERVER_SCENARIOS = Limit(
    200, N_("This server's library has reached its limit of {limit} scenarios. Delete one first.")
)
PERSON_SCENARIOS = Limit(
    50,
    N_("You have saved {limit} scenarios here, the limit for one person. Delete one first."),
)
SERVER_JOBS = Limit(
    25,
    N_(
        "This server has reached its limit of {limit} files and calculations waiting "
        "their turn. Try again in a minute."
    ),
)
