"""How a battle between people begins, by land or by sea."""

from abc import ABC
from collections.abc import Sequence
from dataclasses import field

from rules.empires.sheets import ClubRules
from rules.questions import Invitation, YesOrNo
from rules.sides import BySide, Side
from rules.table import UMPIRES, Event, Party, Procedure, Table


class Challenge(Invitation):
    open_forces: bool
    club_charts: bool = False


class FurtherDay(YesOrNo):
    """Whether to fight on after an undecided day."""

    secret = True


class BattleDeclined(Event, stored_as="naval.BattleDeclined"):
    by: Party
    enemy: Party


class Battle(Procedure, ABC):
    """A battle whose forces the players give. Each game narrows `house` to its own rules."""

    players: BySide[Party]
    invited: tuple[Side, ...]
    house: ClubRules
    open_forces: bool = False
    umpire_musters: bool = False
    mustered_by: dict[Party, Party] = field(default_factory=dict)
    """Who gives the force of a player that cannot, as the computer cannot."""

    def parties(self) -> Sequence[Party]:
        return [self.players[side] for side in Side]

    def musterer(self, side: Side) -> Party:
        """Return who is asked for a side's force."""
        player = self.players[side]
        return UMPIRES if self.umpire_musters else self.mustered_by.get(player, player)

    async def accepted(self, table: Table, kind: type[Challenge], *, club_charts: bool) -> bool:
        asked = {s: kind(self.players[s], self.open_forces, club_charts) for s in self.invited}
        answers = await table.ask_sealed("accept", asked)
        for side, accepts in answers.items():
            if not accepts:
                table.tell(BattleDeclined(self.players[side], self.players[side.enemy]))
        return all(answers.values())
