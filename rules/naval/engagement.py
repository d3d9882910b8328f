"""A battle between people: the challenge, the secret forces and the secret chits."""

from collections.abc import Callable, Sequence
from dataclasses import field, replace
from functools import partial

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
    day: int = 1

    answer_type = Chit
    secret = True

    def choices(self) -> Sequence[Chit]:
        return self.force.situation.chits

    def defaults(self) -> Sequence[Chit]:
        return self.choices()


class FightOn(Question[bool], stored_as="naval.FightOn"):
    """Whether to fight a further day, with the ships that are left."""

    force: Force
    enemy: Force
    day: int

    answer_type = bool
    secret = True

    def choices(self) -> Sequence[bool]:
        return (True, False)

    def defaults(self) -> Sequence[bool]:
        return (False,)


class Mustered(Value, stored_as="naval.Mustered"):
    forces: BySide[Force]


class BattleDeclined(Event, stored_as="naval.BattleDeclined"):
    by: Party
    enemy: Party


class ForcesShown(Event, stored_as="naval.ForcesShown"):
    players: BySide[Party]
    forces: BySide[Force]


class Billing(Value, stored_as="naval.Billing"):
    """What a campaign adds to a battle's report."""

    place: str
    players: BySide[tuple[Party, ...]]
    """Everyone who has ships on each side."""


class BattleFought(Event, stored_as="naval.BattleFought"):
    players: BySide[Party]
    outcome: Outcome
    club_charts: bool = False
    day: int = 1
    billing: Billing | None = None

    is_result = True


class FleetsParted(Event, stored_as="naval.FleetsParted"):
    """At least one side would not fight a further day."""

    players: BySide[Party]


async def fight_days(
    table: Table,
    survivors: Callable[[Sequence[Outcome], Side], Force],
    chits: BySide[Chit],
    house: HouseRules,
    players: BySide[Party],
    billing: Billing | None = None,
) -> list[Outcome]:
    """Fight and report a battle, and each further day that the rules offer and both sides want.

    `survivors` gives a side's force after the days fought so far.
    """
    days: list[Outcome] = []
    forces, day = by_side(partial(survivors, days)), 1
    while True:
        days.append(await fight(table, forces, chits, house, players, day))
        table.tell(BattleFought(players, days[-1], bool(house.sheets), day, billing))
        if not (house.further_days and days[-1].is_undecided):
            return days
        forces, day = by_side(partial(survivors, days)), day + 1
        if any(forces[side].morale(house.on_day(day)) <= 0 for side in Side):
            return days
        offers = {s: FightOn(players[s], forces[s], forces[s.enemy], day) for s in Side}
        if not all((await table.ask_sealed(f"day{day}/fight", offers)).values()):
            table.tell(FleetsParted(players))
            return days
        asked = {s: ChooseChit(players[s], forces[s], forces[s.enemy], day) for s in Side}
        chits = by_side((await table.ask_sealed(f"day{day}/chits", asked)).__getitem__)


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

        def survivors(days: Sequence[Outcome], side: Side) -> Force:
            return replace(forces[side], ships=days[-1].fates[side].ships) if days else forces[side]

        days = await fight_days(table, survivors, chits, self.house, self.players)
        hulks = {self.players[side]: sum(day.fates[side].hulks for day in days) for side in Side}
        winner = days[-1].winner
        return Spoils(self.players[winner] if winner else None, hulks)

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
