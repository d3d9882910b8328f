"""A battle between people: the challenge, the secret forces and the secret chits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rules.empires.challenge import Battle, Challenge, FurtherDay
from rules.naval.admirals import Commission
from rules.naval.charts import Chit
from rules.naval.combat.battle import Outcome, fight
from rules.naval.force import Force
from rules.naval.house import HouseRules
from rules.naval.sheets import Sheet
from rules.naval.standings import Spoils
from rules.sides import BySide, Side, by_side
from rules.table import Change, Event, Party, Question, Table
from rules.value import Value


class AcceptBattle(Challenge, stored_as="naval.AcceptBattle"):
    """Whether to fight at sea."""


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


class FightOn(FurtherDay, stored_as="naval.FightOn"):
    """Whether to fight a further day, with the ships that are left."""

    force: Force
    enemy: Force
    day: int


class Mustered(Value, stored_as="naval.Mustered"):
    forces: BySide[Force]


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


class Engagement(Battle, stored_as="naval.Engagement"):
    house: HouseRules

    def supposed_enemy(self, side: Side, question: ChooseChit) -> Force:
        """Return the enemy's force if it has been shown, or else a copy of this side's."""
        return question.enemy or question.force

    async def play(self, table: Table) -> Change | None:
        if not await self.accepted(table, AcceptBattle, club_charts=bool(self.house.sheets)):
            return None
        forces = await self._muster(table)
        chits = await self._choose_chits(table, forces)

        def survivors(days: Sequence[Outcome], side: Side) -> Force:
            return replace(forces[side], ships=days[-1].fates[side].ships) if days else forces[side]

        days = await fight_days(table, survivors, chits, self.house, self.players)
        hulks = {self.players[side]: sum(day.fates[side].hulks for day in days) for side in Side}
        winner = days[-1].winner
        return Spoils(self.players[winner] if winner else None, hulks)

    async def _muster(self, table: Table) -> BySide[Force]:
        admirals = self.house.admirals if Sheet.ADMIRALS in self.house.sheets else ()

        def question(side: Side) -> GiveForce:
            return GiveForce(self.musterer(side), self.players[side], self.open_forces, admirals)

        given = await table.ask_sealed("forces", {side: question(side) for side in Side})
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
