"""A battle between a campaign's fleets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.campaign.admiralty import Admiralty
from rules.campaign.battle.aftermath import (
    BattleSettled,
    Booked,
    Settlement,
    Toll,
    TroopsLost,
    hazard,
)
from rules.campaign.battle.drowning import Drowned, drown
from rules.campaign.battle.line_of_battle import Contingent, Line, Officer
from rules.campaign.books.navy import Fleet, Marker
from rules.campaign.faults import CampaignFault
from rules.campaign.house import CampaignRules
from rules.names import fold
from rules.naval.admirals import Trait
from rules.naval.combat.battle import Outcome
from rules.naval.engagement import AcceptBattle, BattleDeclined, ChooseChit, fight_days
from rules.naval.force import Force
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.sides import BySide, Side, by_side
from rules.table import Party, Procedure, Question, Table


class ChooseCommander(Question[Officer], stored_as="naval.ChooseCommander"):
    equals: tuple[Officer, ...]

    answer_type = Officer

    def choices(self) -> Sequence[Officer]:
        return self.equals

    def defaults(self) -> Sequence[Officer]:
        return self.equals[:1]


class FleetAction(Procedure, stored_as="naval.FleetAction"):
    lines: BySide[Line]
    house: CampaignRules
    challenger: Party | None
    """None when the umpire has ordered it, and so nobody is asked to accept."""

    @classmethod
    def between(
        cls, admiralty: Admiralty, markers: BySide[Sequence[Marker]], challenger: Party | None
    ) -> "FleetAction":
        if not (markers.attacker and markers.defender):
            raise Illegal(CampaignFault.ONE_SIDED)
        campaign, every = admiralty.campaign, [*markers.attacker, *markers.defender]
        if len({fold(campaign.fleet(marker).place) for marker in every}) > 1:
            raise Illegal(CampaignFault.NOT_TOGETHER)
        powers = by_side(lambda side: {campaign.power(marker.nation) for marker in markers[side]})
        if powers.attacker & powers.defender:
            raise Illegal(CampaignFault.BOTH_SIDES)
        for marker in every:
            if challenger and campaign.party(marker.nation) == challenger:
                admiralty.require_nothing_owed(marker.nation)
        return cls(
            by_side(lambda side: Line.of(admiralty, markers[side])), admiralty.house, challenger
        )

    @property
    def place(self) -> str:
        return self.lines.attacker.fleets[0].place

    def _contingents(self) -> list[Contingent]:
        return [contingent for side in Side for contingent in self.lines[side].contingents]

    def parties(self) -> Sequence[Party]:
        return list(dict.fromkeys(contingent.party for contingent in self._contingents()))

    def in_public(self) -> "FleetAction":
        def bare(contingent: Contingent) -> Contingent:
            markers = (replace(fleet, ships=Ships(), corps=None) for fleet in contingent.fighting)
            return Contingent(contingent.party, tuple(markers), ())

        lines = by_side(
            lambda side: replace(
                self.lines[side], contingents=tuple(map(bare, self.lines[side].contingents))
            )
        )
        return replace(self, lines=lines)

    def locks(self) -> frozenset[str]:
        """Lock whole stacks, laden or not, so that a lock does not show where the troops are."""
        return frozenset(
            fleet.marker.key
            for each in self._contingents()
            for fleet in (*each.fighting, *each.standing_by)
        )

    def supposed_enemy(self, side: Side, question: ChooseChit) -> Force:
        """Return the enemy if he has been seen, or else this side's ships under his admiral."""
        flag = self.lines[side.enemy].most_senior[0]
        return question.enemy or Force(flag.nation, flag.admiral, question.force.ships)

    async def play(self, table: Table) -> Booked | None:
        if not await self._accepted(table):
            return None
        lines, house, commanders = self.lines, self.house, await self._commanders(table)
        players = by_side(lambda side: lines[side].contingent_of(commanders[side].nation).party)
        asked = {
            s: ChooseChit(players[s], lines[s].known_force(commanders[s], house), None)
            for s in Side
        }
        chits = await table.ask_sealed("chits", asked)

        def survivors(days: Sequence[Outcome], side: Side) -> Force:
            return lines[side].worn(*_losses(days, side)).force(commanders[side], house)

        days = await fight_days(table, survivors, by_side(chits.__getitem__), house, players)
        afloat = by_side(lambda side: lines[side].after(*_losses(days, side)))
        sides = tuple(
            [await self._settle(table, days, s, commanders[s], afloat[s], players[s]) for s in Side]
        )
        table.tell(BattleSettled(sides))
        fleets, drowned = await self._drown(table, [*afloat.attacker, *afloat.defender])
        return Booked(self.place, sides, tuple(fleets), tuple(drowned))

    async def _accepted(self, table: Table) -> bool:
        if self.challenger is None:
            return True
        invited = [party for party in self.parties() if party != self.challenger]
        answers = await table.ask_sealed(
            "accept", {party: AcceptBattle(party, open_forces=False) for party in invited}
        )
        for party, accepts in answers.items():
            if not accepts:
                table.tell(BattleDeclined(party, self.challenger))
        return all(answers.values())

    async def _commanders(self, table: Table) -> BySide[Officer]:
        equals = by_side(lambda side: self.lines[side].most_senior)
        asked = {
            side: ChooseCommander(
                self.lines[side].contingent_of(equals[side][0].nation).party, equals[side]
            )
            for side in Side
            if len(equals[side]) > 1
        }
        chosen = await table.ask_sealed("commanders", asked)
        return by_side(lambda side: chosen.get(side, equals[side][0]))

    async def _settle(
        self,
        table: Table,
        days: Sequence[Outcome],
        side: Side,
        commander: Officer,
        afloat: Sequence[Fleet],
        by: Party,
    ) -> Settlement:
        outcome = days[-1]
        line, house, wins = self.lines[side], self.house, outcome.winner is side
        stake = (
            min(len(self.lines[outcome.winner.enemy].fleets), house.most_points)
            if outcome.winner
            else 0
        )
        bonus = house.hero_point and commander.trait is Trait.HERO
        risk = await hazard(table, line, by, f"admirals/{side}") if house.admirals_at_risk else None
        dead = risk.hit if risk and risk.killed else None
        return Settlement(
            commander.nation,
            tuple(
                Toll(new.marker, old.ships - new.ships, new.ships)
                for old, new in zip(line.fleets, afloat, strict=True)
            ),
            sum(day.fates[side].hulks for day in days),
            stake + bonus if wins else -stake,
            risk,
            tuple(
                officer
                for officer in line.officers
                if wins and officer.next_rank and officer != dead
            ),
        )

    async def _drown(
        self, table: Table, afloat: Sequence[Fleet]
    ) -> tuple[list[Fleet], list[Drowned]]:
        now, fleets, drowned = {fleet.marker: fleet for fleet in afloat}, [], []
        for index, contingent in enumerate(self._contingents()):
            stack = [*(now[fleet.marker] for fleet in contingent.fighting), *contingent.standing_by]
            left, lost = await drown(table, contingent.party, stack, self.house, f"troops/{index}")
            if lost:
                table.tell(TroopsLost(tuple(lost)))
            fleets += left
            drowned += lost
        return fleets, drowned


def _losses(days: Sequence[Outcome], side: Side) -> Iterator[Ships]:
    """Yield the ships lost on each day and those in the pursuit, which are shared out apart."""
    for day in days:
        pursued = day.pursuit.sunk if day.pursuit and day.winner is not side else Ships()
        yield from (day.fates[side].sunk - pursued, pursued)
