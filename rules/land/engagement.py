"""A battle between people: the challenge, the secret forces, the sealed orders, further days."""

from collections.abc import Sequence
from dataclasses import field

from rules.empires.challenge import Battle, Challenge, FurtherDay
from rules.land.aftermath import Hazard, Retirement, hazard, offers_another_day, retirement
from rules.land.chits import CHITS, Chit
from rules.land.combat.battle import fight
from rules.land.combat.outcome import Outcome
from rules.land.force import Force
from rules.land.ground import OPEN_GROUND, Ground
from rules.land.house import HouseRules
from rules.land.orders import Orders, legal_chits
from rules.land.veterans import Booked, Veterans
from rules.sides import BySide, Side, by_side
from rules.table import Change, Event, Party, Question, Table
from rules.value import Value


class AcceptBattle(Challenge, stored_as="land.AcceptBattle"):
    """Whether to fight on land."""


class GiveForce(Question[Force], stored_as="land.GiveForce"):
    owner: Party
    open_forces: bool
    veterans: Veterans

    answer_type = Force
    secret = True
    open_to_invitee = True

    def check(self, answer: Force) -> None:
        """Accept any force, since an illegal one cannot be constructed."""


class GiveOrders(Question[Orders], stored_as="land.GiveOrders"):
    side: Side
    force: Force
    enemy: Force | None
    day: int
    house: HouseRules

    answer_type = Orders
    secret = True

    def choices(self) -> Sequence[Orders]:
        """List each chit with the default orders. Other orders are legal too."""
        return [Orders(chit) for chit in legal_chits(self.side, self.force)]

    def defaults(self) -> Sequence[Orders]:
        """Leave out Outflank, so that the die drawn says nothing of a secret force."""
        return [Orders(chit) for chit in CHITS[self.side] if chit is not Chit.OUTFLANK]

    def check(self, answer: Orders) -> None:
        answer.check(self.side, self.force, self.house)


class FightOn(FurtherDay, stored_as="land.FightOn"):
    force: Force
    enemy: Force
    day: int


class Mustered(Value, stored_as="land.Mustered"):
    forces: BySide[Force]


class ForcesShown(Event, stored_as="land.ForcesShown"):
    players: BySide[Party]
    forces: BySide[Force]


class BattleFought(Event, stored_as="land.BattleFought"):
    players: BySide[Party]
    outcome: Outcome
    club_charts: bool

    is_result = True


class FieldLeft(Event, stored_as="land.FieldLeft"):
    """What follows the last day: who retires if nobody has won, and the rolls for the leaders."""

    players: BySide[Party]
    retirement: Retirement | None
    hazards: tuple[Hazard, ...]


class Engagement(Battle, stored_as="land.Engagement"):
    house: HouseRules
    ground: Ground = OPEN_GROUND
    veterans: dict[Party, Veterans] = field(default_factory=dict)

    async def play(self, table: Table) -> Change | None:
        if not await self.accepted(table, AcceptBattle, club_charts=bool(self.house.sheets)):
            return None
        days = [await self._day(table, await self._muster(table), 1)]
        fights_on = None
        while offers_another_day(days[-1], self.house):
            forces, day = by_side(lambda side: days[-1].fates[side].survivors()), len(days) + 1
            offers = {s: FightOn(self.players[s], forces[s], forces[s.enemy], day) for s in Side}
            answers = await table.ask_sealed(f"day{day}/fight", offers)
            if not all(answers.values()):
                fights_on = by_side(answers.__getitem__)
                break
            days.append(await self._day(table, forces, day))
        return await self._settle(table, days, retirement(days[-1], self.house, fights_on))

    async def _muster(self, table: Table) -> BySide[Force]:
        def question(side: Side) -> GiveForce:
            owner = self.players[side]
            veterans = self.veterans.get(owner, Veterans())
            return GiveForce(self.musterer(side), owner, self.open_forces, veterans)

        given = await table.ask_sealed("forces", {side: question(side) for side in Side})
        forces = by_side(given.__getitem__)
        table.publish(Mustered(forces))
        if self.open_forces:
            table.tell(ForcesShown(self.players, forces))
        return forces

    async def _day(self, table: Table, forces: BySide[Force], day: int) -> Outcome:
        def question(side: Side) -> GiveOrders:
            enemy = forces[side.enemy] if self.open_forces or day > 1 else None
            return GiveOrders(self.players[side], side, forces[side], enemy, day, self.house)

        given = await table.ask_sealed(f"day{day}/chits", {side: question(side) for side in Side})
        orders = by_side(given.__getitem__)
        outcome = await fight(
            table, forces, orders, self.ground, self.house, players=self.players, day=day
        )
        table.tell(BattleFought(self.players, outcome, bool(self.house.sheets)))
        return outcome

    async def _settle(
        self, table: Table, days: Sequence[Outcome], retires: Retirement | None
    ) -> Booked:
        last, players = days[-1], self.players
        hazards: dict[Party, Hazard] = {}
        for side in Side if any(day.rounds_fought for day in days) else ():
            force, key = last.fates[side].force, f"leaders/{side}"
            if rolled := await hazard(table, force, self.house, players[side], key):
                hazards[players[side]] = rolled
        if retires or hazards:
            table.tell(FieldLeft(players, retires, tuple(hazards.values())))
        won = by_side(lambda side: last.fates[side].political_points)
        points = retires.political_points if retires else won
        return Booked(
            players[last.winner] if last.winner else None,
            {players[side]: points[side] for side in Side},
            {players[side]: last.fates[side] for side in Side},
            frozenset(party for party, rolled in hazards.items() if rolled.killed),
        )
