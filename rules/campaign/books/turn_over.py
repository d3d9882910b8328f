"""How a turn hands control back to the month's sequence.

The sequence begins a group's naval turn by calling

    rules.campaign.sea.turn.naval_turn(campaign, powers, context) -> Procedure

`campaign.position` is by then in the naval phase, with `powers` acting: one major, or several
that are combined. At least one of them has a fleet and a player. `context` holds the house rules
and the unplayed sides. The turn may be any chain of procedures, joined by sequels, each of which
has `table.context`. It leaves `campaign.position` alone, and its last procedure returns
`TurnOver()`. A sequel that finds the turn over returns `await TurnOver().follow(table, state)`.

Every procedure in the chain sets `may_be_called_off = False` and ends in a sequel, or the month
would stop. Every question has `defaults`, by which a deadline or the umpire skips it.
"""

from rules.campaign.books.state import CampaignState
from rules.table import Interval, Procedure, Sequel


class TurnOver(Sequel):
    async def follow(
        self, table: Interval, state: CampaignState
    ) -> tuple[CampaignState, Procedure]:
        return state.after_turn(table)
