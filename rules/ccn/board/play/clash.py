"""One combat on the board: its surroundings, and what it does to the pieces and the cards."""

from dataclasses import replace

from rules.ccn.board import movement, retreats, targets
from rules.ccn.board.battlefield import Block, adding
from rules.ccn.board.cards import Card
from rules.ccn.board.hexes import Hex
from rules.ccn.board.play.advance import offer_advance
from rules.ccn.board.play.events import Engaged, Tolled
from rules.ccn.board.play.questions import Flee, Retreat
from rules.ccn.board.play.session import Session
from rules.ccn.board.progress import Stroke
from rules.ccn.board.targets import Strike
from rules.ccn.combat.events import Blow, Rolled
from rules.ccn.combat.faces import Scoring, roll_faces
from rules.ccn.combat.fight import fight
from rules.ccn.combat.outcome import Outcome
from rules.ccn.combat.reactions import Reaction
from rules.ccn.terrain import Ground
from rules.ccn.troops import Trait
from rules.ccn.units import Unit
from rules.sides import BySide, Side, by_side
from rules.table import Table


class Clash:
    """Fights one combat on the board, and is the `Surroundings` that the combat asks."""

    def __init__(self, session: Session, strike: Strike) -> None:
        self._session, self._strike = session, strike
        self._sides = BySide(session.side, 1 - session.side)
        self._places: dict[Side, Hex] = {Side.ATTACKER: strike.start, Side.DEFENDER: strike.target}
        """The hex of each side that is still in the combat."""
        self._joined: set[Side] = set()
        self._grounds = targets.surroundings(session.field, strike)
        self._before = session.field
        self._key = f"combat{session.progress.combats + 1}/"

    async def resolve(self) -> None:
        session, strike = self._session, self._strike
        attack = session.progress.attack(strike)
        session.pack = session.pack.settled(session.field)
        self._declare(attack.units)
        camps = by_side(lambda side: session.camp(self._sides[side]))
        holds = Card.FIRST_STRIKE in session.pack.hands[self._sides.defender]
        camps = camps.replacing(Side.DEFENDER, replace(camps.defender, holds_first_strike=holds))
        outcome = await fight(session, attack, self, camps, key=self._key)
        await self._apply(outcome)
        if (
            attack.is_melee
            and session.field.victor is None
            and outcome.fates.attacker.holds_its_hex
        ):
            await offer_advance(session, f"{self._key}advance", strike, is_bonus=attack.is_bonus)

    def _declare(self, units: BySide[Unit]) -> None:
        session, strike = self._session, self._strike
        called = session.field.country.names.get(strike.target, "")
        session.tell(Engaged(strike, by_side(lambda side: units[side].troops), called))
        session.progress = replace(
            session.progress, combats=session.progress.combats + 1, bonus=None
        )
        for place in (strike.start, *strike.batteries):
            session.field = session.field.placing(
                {place: replace(session.field.blocks[place], has_battled=True)}
            )
            session.progress = session.progress.tracing(
                Stroke.ATTACK, session.side, place, strike.target
            )

    async def _apply(self, outcome: Outcome) -> None:
        session, defender = self._session, self._sides.defender
        starts = BySide(self._strike.start, self._strike.target)
        for side in (Side.DEFENDER, Side.ATTACKER):
            fate, number, field = outcome.fates[side], self._sides[side], session.field
            began = self._before.blocks[starts[side]]
            if fate.blocks_lost or fate.leader_killed:
                toll = Tolled(
                    fate.unit.troops,
                    fate.blocks_lost,
                    fate.unit.blocks,
                    fate.leader_killed,
                    began.leader_name,
                )
                session.tell(toll)
                session.tolls.append(toll)
                session.lost = adding(session.lost, number, toll.lost + toll.leader_killed)
            if side in self._places and not fate.unit.blocks:
                block = self._block(side)
                field = field.placing(
                    {self._places[side]: movement.lone_leader(block) if block.unit.leader else None}
                )
            if fate.blocks_lost and not fate.unit.blocks:
                field = field.counting_loss(began)
            if fate.leader_killed:
                field = field.counting_loss(movement.lone_leader(began))
            session.field = replace(
                field, iron_will=adding(field.iron_will, number, -fate.iron_will_spent)
            )
        square = outcome.fates.defender.unit
        if outcome.reaction is Reaction.FIRST_STRIKE:
            session.pack = session.pack.played(defender, Card.FIRST_STRIKE)
            session.first_strikes += 1
        elif (
            outcome.reaction is Reaction.SQUARE
            and square.blocks
            and not square.troops.has(Trait.FREE_SQUARE)
        ):
            session.pack = await session.pack.set_aside(
                session,
                f"{self._key}card",
                session.parties[defender],
                defender,
                self._strike.target,
            )

    def _block(self, side: Side) -> Block:
        return self._session.field.blocks[self._places[side]]

    # What the combat asks of its surroundings.

    def ground(self, side: Side) -> Ground:
        return self._grounds.ground(side)

    def is_supported(self, side: Side) -> bool:
        return self._grounds.is_supported(side)

    def worth(self, side: Side) -> int:
        return self._grounds.worth(side)

    def ground_won(self, side: Side) -> int:
        number = self._sides[side]
        return self._session.field.banners(number) - self._before.banners(number)

    def room(self, side: Side, hexes: int) -> int:
        return retreats.retreats(self._session.field, self._places[side], hexes)[0]

    def note(self, side: Side, unit: Unit) -> None:
        if side in self._places:
            unit = replace(unit, leader=unit.leader or side in self._joined)
            self._session.field = self._session.field.placing(
                {self._places[side]: self._block(side).with_unit(unit)}
            )

    async def fall_back(self, table: Table, key: str, side: Side, hexes: int) -> None:
        session, start = self._session, self._places[side]
        ends = retreats.retreats(session.field, start, hexes)[1]
        end = await session.choose(
            key,
            Retreat(session.parties[self._sides[side]], self._block(side).unit.troops, tuple(ends)),
        )
        if end in session.field.blocks:
            self._joined.add(side)
        session.shift(Stroke.RETREAT, start, end)
        self._places[side] = end

    async def leader_flees(self, table: Table, key: str, side: Side) -> bool:
        session, leader = self._session, movement.lone_leader(self._block(side))
        start = self._places.pop(side)
        session.field = field = session.field.placing({start: leader})
        ways = retreats.flights(field, start)
        if ways:
            dice = (
                sum(retreats.escape_count(field.blocks[each]).dice for each in crossed)
                for crossed in ways.values()
            )
            end = await session.choose(
                key,
                Flee(session.parties[leader.side], leader.unit.troops, tuple(ways), tuple(dice)),
            )
            if await self._escapes(key, leader, [field.blocks[each] for each in ways[end]]):
                session.shift(Stroke.RETREAT, start, end)
                return True
        session.field = field.placing({start: None})
        return False

    async def _escapes(self, key: str, leader: Block, enemies: list[Block]) -> bool:
        for number, enemy in enumerate(enemies, 1):
            count, scoring = (
                retreats.escape_count(enemy),
                Scoring.of(enemy.unit, leader.unit, melee=True),
            )
            faces = await roll_faces(
                self._session,
                f"{key}/escape{number}",
                scoring.dice(count.dice, leader.unit),
                self._session.parties[enemy.side],
            )
            self._session.tell(Rolled(Blow.ESCAPE, (count,), leader.unit.troops, scoring, faces))
            if scoring.hits(faces):
                return False
        return True
