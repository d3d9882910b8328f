"""A battle between a campaign's fleets."""

from collections.abc import Sequence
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
from rules.campaign.battle.harbour_guns import run_the_guns
from rules.campaign.battle.line_of_battle import Contingent, Line, Officer
from rules.campaign.battle.spoils import Spoils, losses
from rules.campaign.books.navy import Fleet, Marker
from rules.campaign.faults import CampaignFault
from rules.campaign.house import CampaignRules
from rules.empires.challenge import BattleDeclined
from rules.names import fold
from rules.naval.combat.battle import Outcome
from rules.naval.engagement import AcceptBattle, Billing, ChooseChit, fight_days
from rules.naval.force import Force
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.sides import BySide, Side, by_side
from rules.table import Change, Party, Procedure, Question, Sequel, Table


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
    at_war: tuple[Party, ...] = ()
    """The defenders who are at war with the challenger, and so cannot decline."""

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
        if any(campaign.allied(a, d) for a in powers.attacker for d in powers.defender):
            raise Illegal(CampaignFault.ALLIES)
        for marker in every:
            if challenger and campaign.party(marker.nation) == challenger:
                admiralty.require_nothing_owed(marker.nation)
        lines = by_side(lambda side: Line.of(admiralty, markers[side]))
        own = [power for power in powers.attacker if campaign.party(power) == challenger]
        at_war = (
            each.party
            for each in lines.defender.contingents
            if any(campaign.at_war(power, each.fighting[0].marker.nation) for power in own)
        )
        return cls(lines, admiralty.house, challenger, tuple(at_war))

    @property
    def invited(self) -> list[Party]:
        """Who must accept before it is fought."""
        bound = (self.challenger, *self.at_war)
        return [party for party in self.parties() if party not in bound] if self.challenger else []

    @property
    def place(self) -> str:
        return self.lines.defender.fleets[0].place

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
        situation = self.lines[side.enemy].situation
        return question.enemy or Force(
            flag.nation, flag.admiral, question.force.ships, situation=situation
        )

    async def play(self, table: Table) -> Change | Sequel | None:
        if not await self._accepted(table):
            return None
        booked, _last_day = await self.fight(table)
        return booked

    async def fight(self, table: Table) -> tuple[Booked, Outcome | None]:
        """Return what to book, and the last day. There is none if harbour guns sink every ship."""
        house, commanders = self.house, await self._commanders(table)
        players = by_side(
            lambda side: self.lines[side].contingent_of(commanders[side].nation).party
        )
        lines = self.lines
        if house.harbour_guns and lines.defender.situation.in_port:
            battered = await run_the_guns(table, lines.attacker, players.defender)
            lines = lines.replacing(Side.ATTACKER, battered)

        def survivors(days: Sequence[Outcome], side: Side) -> Force:
            return lines[side].worn(*losses(days, side)).force(commanders[side], house)

        days: list[Outcome] = []
        if any(fleet.ships.total for fleet in lines.attacker.fleets):
            asked = {s: ChooseChit(players[s], survivors([], s), None) for s in Side}
            chits = by_side((await table.ask_sealed("chits", asked)).__getitem__)
            billing = Billing(self.place, by_side(lambda side: lines[side].parties))
            days = await fight_days(table, survivors, chits, house, players, billing)
        spoils = Spoils(lines, commanders, tuple(days), house)
        sides = tuple([await self._settle(table, spoils, side, players[side]) for side in Side])
        table.tell(BattleSettled(sides))
        afloat = [fleet for side in Side for fleet in spoils.afloat(side)]
        fleets, drowned = await self._drown(table, afloat)
        return Booked(self.place, sides, tuple(fleets), tuple(drowned)), days[-1] if days else None

    async def _accepted(self, table: Table) -> bool:
        if self.challenger is None:
            return True
        answers = await table.ask_sealed(
            "accept", {party: AcceptBattle(party, open_forces=False) for party in self.invited}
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

    async def _settle(self, table: Table, spoils: Spoils, side: Side, by: Party) -> Settlement:
        line, house, wins = self.lines[side], self.house, spoils.winner is side
        commander, shares = spoils.commanders[side], spoils.shares(side)
        risk = await hazard(table, line, by, f"admirals/{side}") if house.admirals_at_risk else None
        dead = risk.hit if risk and risk.killed else None
        return Settlement(
            commander.nation,
            tuple(
                Toll(new.marker, old.ships - new.ships, new.ships)
                for old, new in zip(line.fleets, spoils.afloat(side), strict=True)
            ),
            sum(share.hulks for share in shares),
            sum(share.points for share in shares),
            risk,
            tuple(
                officer
                for officer in line.officers
                if wins and officer.next_rank and officer != dead
            ),
            shares,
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
