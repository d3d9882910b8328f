"""A battle between people: the challenge, the secret forces and the secret chits."""

from collections.abc import Sequence
from dataclasses import field

from rules.invitation import Invitation
from rules.naval.admirals import Commission
from rules.naval.charts import Chit
from rules.naval.combat.battle import Outcome, fight
from rules.naval.force import Force
from rules.naval.house import HouseRules
from rules.naval.sheets import Sheet
from rules.naval.standings import Spoils
from rules.sides import BySide, Side, by_side
from rules.table import UMPIRES, Change, Event, Party, Procedure, Question, Table
from rules.value import Value


class AcceptBattle(Invitation, stored_as="naval.AcceptBattle"):
    open_forces: bool
    club_charts: bool = False


class GiveForce(Question[Force], stored_as="naval.GiveForce"):
    owner: Party
    open_forces: bool
    admirals: tuple[Commission, ...] = ()
    """The club's own list, if it has one."""

    answer_type = Force
    secret = True
    open_to_invitee = True

    def check(self, answer: Force) -> None:
        """Accept any force, since an illegal one cannot be constructed."""


class ChooseChit(Question[Chit], stored_as="naval.ChooseChit"):
    force: Force
    enemy: Force | None

    answer_type = Chit
    secret = True

    def choices(self) -> Sequence[Chit]:
        return tuple(Chit)

    def defaults(self) -> Sequence[Chit]:
        return self.choices()


class Mustered(Value, stored_as="naval.Mustered"):
    forces: BySide[Force]


class BattleDeclined(Event, stored_as="naval.BattleDeclined"):
    by: Party
    enemy: Party


class ForcesShown(Event, stored_as="naval.ForcesShown"):
    players: BySide[Party]
    forces: BySide[Force]


class BattleFought(Event, stored_as="naval.BattleFought"):
    players: BySide[Party]
    outcome: Outcome
    club_charts: bool = False

    is_result = True


class Engagement(Procedure, stored_as="naval.Engagement"):
    players: BySide[Party]
    invited: tuple[Side, ...]
    house: HouseRules
    open_forces: bool = False
    umpire_musters: bool = False
    mustered_by: dict[Party, Party] = field(default_factory=dict)
    """Who gives the fleet of a player that cannot, as the computer cannot."""

    def parties(self) -> Sequence[Party]:
        return [self.players[side] for side in Side]

    def supposed_enemy(self, side: Side, question: ChooseChit) -> Force:
        """Return the enemy's force if it has been shown, or else a copy of this side's."""
        return question.enemy or question.force

    async def play(self, table: Table) -> Change | None:
        if not await self._accepted(table):
            return None
        forces = await self._muster(table)
        chits = await self._choose_chits(table, forces)
        outcome = await fight(table, forces, chits, self.house, self.players)
        table.tell(BattleFought(self.players, outcome, bool(self.house.sheets)))
        hulks = {self.players[side]: outcome.fates[side].hulks for side in Side}
        return Spoils(self.players[outcome.winner] if outcome.winner else None, hulks)

    async def _accepted(self, table: Table) -> bool:
        asked = {
            side: AcceptBattle(self.players[side], self.open_forces, bool(self.house.sheets))
            for side in self.invited
        }
        answers = await table.ask_sealed("accept", asked)
        for side, accepts in answers.items():
            if not accepts:
                table.tell(BattleDeclined(self.players[side], self.players[side.enemy]))
        return all(answers.values())

    async def _muster(self, table: Table) -> BySide[Force]:
        admirals = self.house.admirals if Sheet.ADMIRALS in self.house.sheets else ()

        def question(player: Party) -> GiveForce:
            asked = UMPIRES if self.umpire_musters else self.mustered_by.get(player, player)
            return GiveForce(asked, player, self.open_forces, admirals)

        given = await table.ask_sealed("forces", {s: question(self.players[s]) for s in Side})
        forces = by_side(given.__getitem__)
        table.publish(Mustered(forces))
        if self.open_forces:
            table.tell(ForcesShown(self.players, forces))
        return forces

    async def _choose_chits(self, table: Table, forces: BySide[Force]) -> BySide[Chit]:
        def question(side: Side) -> ChooseChit:
            enemy = forces[side.enemy] if self.open_forces else None
            return ChooseChit(self.players[side], forces[side], enemy)

        chosen = await table.ask_sealed("chits", {side: question(side) for side in Side})
        return by_side(chosen.__getitem__)
