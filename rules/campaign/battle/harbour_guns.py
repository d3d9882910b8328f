"""The guns of a port, which fire once on an attacker before the chits are picked."""

from collections.abc import Sequence

from rules.campaign.battle.line_of_battle import Line
from rules.campaign.faults import CampaignFault
from rules.dice.pool import D6
from rules.naval.combat.losses import sunk_by
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.table import Event, Party, Question, Table

PERCENT_BY_DIE = (5, 10, 15, 15, 20, 25)
MOST_GUNS = 200


class ManTheGuns(Question[int], stored_as="campaign.ManTheGuns"):
    """The guns' printed strength, or 0 if no troops man them."""

    answer_type = int

    def choices(self) -> Sequence[int]:
        return (0,)

    def defaults(self) -> Sequence[int]:
        return (0,)

    def check(self, answer: int) -> None:
        if not 0 <= answer <= MOST_GUNS:
            raise Illegal(CampaignFault.OVER_THE_LIMIT, limit=MOST_GUNS)


class GunsFired(Event, stored_as="campaign.GunsFired"):
    """It gives factors and not ships, which would show the attacker's fleet before the chits."""

    strength: int
    die: int

    @property
    def percent(self) -> int:
        return PERCENT_BY_DIE[self.die - 1]

    @property
    def factors(self) -> int:
        return (self.strength * self.percent + 50) // 100  # To the nearest, halves up.


async def run_the_guns(table: Table, attackers: Line, defender: Party) -> Line:
    """Return the attackers as they are once the guns have fired."""
    strength = await table.ask("guns", ManTheGuns(defender))
    if not strength:
        return attackers
    fired = GunsFired(strength, (await table.roll("guns/fire", D6, defender)).faces[0])
    table.tell(fired)
    return attackers.worn(sunk_by(fired.factors, sum(attackers.ships.values(), Ships())))
