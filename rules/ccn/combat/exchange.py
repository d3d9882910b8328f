"""Two units under each other's dice: hits, leader checks, flags and retreats."""

from dataclasses import replace
from typing import Any

from rules.ccn.combat.count import Count
from rules.ccn.combat.events import Blow, FlagsTaken, LeaderChecked, Rolled
from rules.ccn.combat.faces import BattleDice, Faces, Scoring, roll_faces
from rules.ccn.combat.flags import bolsters
from rules.ccn.combat.outcome import Fate
from rules.ccn.combat.questions import IgnoreFlags
from rules.ccn.combat.reactions import RETIRE_HEXES
from rules.ccn.combat.surroundings import Camp, Surroundings
from rules.ccn.troops import Arm, Army, Trait
from rules.ccn.units import Unit
from rules.dice.faces import Symbol
from rules.sides import BySide, Side, by_side
from rules.table import Table
from rules.value import Value


class GameWon(Exception):
    """Unwinds a combat: nothing is rolled after the last banner."""

    def __init__(self, side: Side) -> None:
        self.side = side


class FatesSoFar(Value, stored_as="ccn.Standing"):
    """Where a combat stands when it stops for a question."""

    fates: BySide[Fate]


class Exchange:
    """Rolls each blow of one combat, and keeps both units' fates."""

    def __init__(
        self, table: Table, key: str, units: BySide[Unit], field: Surroundings, camps: BySide[Camp]
    ) -> None:
        self.table, self.key, self.field, self.camps = table, key, field, camps
        self.fates = by_side(lambda side: Fate(units[side], units[side]))

    @property
    def units(self) -> BySide[Unit]:
        return by_side(lambda side: self.fates[side].unit)

    def alter(self, side: Side, **changes: Any) -> None:
        self._record(side, unit=replace(self.fates[side].unit, **changes))
        self.field.note(side, self.fates[side].unit)

    async def strike(
        self, side: Side, blow: Blow, counts: tuple[Count, ...], *, retiring: bool = False
    ) -> None:
        """Roll for this side, and resolve all that the roll does to the other."""
        roller, target, key = self.units[side], self.units[side.enemy], f"{self.key}{blow}"
        scoring = Scoring.of(roller, target, melee=blow is not Blow.FIRE, retiring=retiring)
        couched = roller.troops.has(Trait.LANCES) and blow in (Blow.MELEE, Blow.FIRST_STRIKE)
        couched &= not target.troops.has(Trait.ARMOUR)
        dice = scoring.dice(sum(count.dice for count in counts), target, lances=couched)
        faces = await self._roll(key, dice, side)
        again = scoring.dice(faces.count(Symbol.FLAG) * couched, target, after=faces)
        lances = await self._roll(f"{key}/lances", again, side)
        self.table.tell(Rolled(blow, counts, target.troops, scoring, faces, lances))
        hits, flags = scoring.hits(faces + lances), scoring.flags(faces + lances)
        if target.arm is not Arm.LEADER:
            bounce = roller.in_square and target.arm is Arm.CAVALRY
            await self._suffer(key, side.enemy, hits, flags, bounce=bounce, retiring=retiring)
        elif hits:
            self._kill_leader(side.enemy)
        elif blow is not Blow.ESCAPE:
            await self._flee(key, side.enemy)

    async def _suffer(
        self, key: str, side: Side, hits: int, flags: int, *, bounce: bool, retiring: bool
    ) -> None:
        if hits:
            self._lose_blocks(side, hits)
            await self._check_leader(key, side)
        if self.units[side].blocks and retiring:
            await self._fall_back(key, side, RETIRE_HEXES)
        elif self.units[side].blocks and flags:
            lost = await self._take_flags(key, side, flags, bounce=bounce)
            if lost and not hits:  # One check a roll.
                await self._check_leader(key, side)
        if self.units[side].leader and not self.units[side].blocks:
            await self._flee(key, side)

    async def _take_flags(self, key: str, side: Side, flags: int, *, bounce: bool) -> int:
        """Ignore flags or retreat for them. Return the blocks lost for want of room."""
        unit = self.units[side]
        sources = {} if bounce else bolsters(unit, self.field, side)
        free = min(sum(sources.values()), flags)
        ignored = 0 if bounce else await self._ask_flags(key, side, flags, free)
        iron_will = max(ignored - free, 0)
        owed = unit.troops.hexes_for(flags - ignored)
        hexes = self._room(side, owed)
        lost = min(owed - hexes, unit.blocks)
        self.table.tell(
            FlagsTaken(unit.troops, flags, bounce, sources, ignored, iron_will, hexes, lost)
        )
        self._record(side, iron_will_spent=iron_will)
        if hexes:
            await self._fall_back(key, side, hexes)
        if lost:
            self._lose_blocks(side, lost)
        return lost

    async def _ask_flags(self, key: str, side: Side, flags: int, free: int) -> int:
        unit, camp = self.units[side], self.camps[side]
        counters = camp.iron_will if unit.troops.army is Army.PRUSSIAN else 0
        room = self._room(side, unit.troops.hexes_for(flags))
        # A unit that cannot move would only pay in blocks for a flag that it could ignore.
        options = tuple(range(min(free + counters, flags), (0 if room else free) - 1, -1))
        if len(options) == 1:
            return options[0]
        self.table.publish(FatesSoFar(self.fates))
        question = IgnoreFlags(camp.player, unit, flags, free, options, room)
        return await self.table.ask(f"{key}/flags", question)

    def _room(self, side: Side, hexes: int) -> int:
        return 0 if self.units[side].in_square else self.field.room(side, hexes)

    async def _fall_back(self, key: str, side: Side, hexes: int) -> None:
        await self.field.fall_back(self.table, f"{key}/retreat", side, hexes)
        self._record(side, retreated=hexes)
        self._stop_if_won()

    def _lose_blocks(self, side: Side, blocks: int) -> None:
        self.alter(side, blocks=max(self.units[side].blocks - blocks, 0))
        if not self.units[side].blocks:
            gives_none = self.units[side].troops.has(Trait.IRREGULAR)
            self._win_banners(side.enemy, 0 if gives_none else self.field.worth(side))

    async def _check_leader(self, key: str, side: Side) -> None:
        unit = self.units[side]
        if not unit.leader:
            return
        faces = await self._roll(
            f"{key}/leader", BattleDice(2 if unit.blocks else 1, flags_count=False), side.enemy
        )
        killed = all(face is Symbol.SABRE for face in faces)
        self.table.tell(LeaderChecked(unit.troops, faces, killed))
        if killed:
            self._kill_leader(side)

    async def _flee(self, key: str, side: Side) -> None:
        if not await self.field.leader_flees(self.table, f"{key}/flight", side):
            self._kill_leader(side)

    def _kill_leader(self, side: Side) -> None:
        self.alter(side, leader=False)
        self._win_banners(side.enemy, 1)

    def _win_banners(self, side: Side, banners: int) -> None:
        self._record(side, banners=self.fates[side].banners + banners)
        self._stop_if_won()

    def _stop_if_won(self) -> None:
        for side in Side:
            short = self.camps[side].banners_short or 0
            if 0 < short <= self.fates[side].banners + self.field.ground_won(side):
                raise GameWon(side)

    async def _roll(self, key: str, dice: BattleDice, side: Side) -> Faces:
        return await roll_faces(self.table, key, dice, self.camps[side].player)

    def _record(self, side: Side, **changes: Any) -> None:
        self.fates = self.fates.replacing(side, replace(self.fates[side], **changes))
