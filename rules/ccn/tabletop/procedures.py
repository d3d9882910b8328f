"""What players with a board of their own ask the umpire to judge and to note."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rules.ccn.combat.attack import Attack
from rules.ccn.combat.count import count_dice, out_of_turn
from rules.ccn.combat.events import Blow
from rules.ccn.combat.exchange import Exchange, GameWon
from rules.ccn.combat.fight import fight
from rules.ccn.combat.outcome import Fate, Outcome
from rules.ccn.combat.reactions import Reaction, bar_to
from rules.ccn.combat.surroundings import Camp, Tabletop
from rules.ccn.edition import Edition
from rules.ccn.faults import CombatFault
from rules.ccn.tabletop.score import TABLE, Breakthrough, HouseRules, Score, SideScore, Tallied
from rules.ccn.terrain import Ground
from rules.ccn.troops import Arm, Kind, Trait, Troops
from rules.ccn.units import Tactic, Unit
from rules.dice.pool import Pool
from rules.refusals import Illegal
from rules.sides import BySide, Side, by_side
from rules.table import Change, Event, Party, Procedure, Table


class Declared(Event, stored_as="ccn.Declared"):
    players: BySide[Party]
    attack: Attack
    field: Tabletop
    camps: BySide[Camp]


class Settled(Event, stored_as="ccn.Settled"):
    outcome: Outcome
    card_aside: int | None
    """Which card a new square ties up, counted from the left of the hand."""
    players: BySide[Party]


class Escaped(Event, stored_as="ccn.Escaped"):
    lives: bool


class Marked(Event, stored_as="ccn.Marked"):
    figure: Tallied
    value: int


class SquareLeft(Event, stored_as="ccn.SquareLeft"):
    troops: Troops


class ScoreStands(Event, stored_as="ccn.ScoreStands"):
    books: dict[Party, SideScore]
    banners_to_win: int
    victor: Party | None

    @classmethod
    def of(cls, score: Score, house: HouseRules, sides: Sequence[Party]) -> "ScoreStands":
        return cls({side: score[side] for side in sides}, house.banners_to_win, score.victor(house))


class Scored(Change):
    """Replaces the whole score. That is safe, since the procedure had it locked."""

    score: Score

    def apply(self, state: Score) -> Score:
        return self.score


class AtTheTable(Procedure):
    """A procedure that locks the score, changes it, and announces it if it has changed."""

    players: BySide[Party]
    score: Score
    house: HouseRules

    def parties(self) -> Sequence[Party]:
        return [self.players[side] for side in Side]

    def locks(self) -> frozenset[str]:
        return frozenset({TABLE})

    @property
    def camps(self) -> BySide[Camp]:
        return by_side(lambda side: self.score.camp(self.players[side], self.house))

    def check(self) -> None:
        if self.score.victor(self.house):
            raise Illegal(CombatFault.ALREADY_WON)

    @abstractmethod
    async def settle(self, table: Table) -> Score: ...

    async def play(self, table: Table) -> Change:
        self.check()
        score = await self.settle(table)
        if any(score[side] != self.score[side] for side in self.parties()):
            table.tell(ScoreStands.of(score, self.house, sorted(self.parties())))
        return Scored(score)


class Combat(AtTheTable, stored_as="ccn.Combat"):
    attack: Attack
    field: Tabletop
    reaction: Reaction | None = None
    """The defender's reaction, if someone who runs both sides gave it beforehand."""
    edition: Edition = Edition.FIRST
    """The default is for combats stored without one. A new combat is given the latest."""

    @property
    def camps(self) -> BySide[Camp]:
        return by_side(lambda side: self.score.camp(self.players[side], self.house, self.edition))

    def with_defenders_hand(self, cards: int) -> "Combat":
        defender = self.players.defender
        own = replace(self.score[defender], hand=cards + self.score[defender].cards_aside)
        return replace(self, score=self.score.with_side(defender, own))

    def check(self) -> None:
        super().check()
        waiting = self.score.breakthrough
        if self.attack.is_bonus and not (
            waiting
            and (waiting.side, waiting.unit.troops)
            == (self.players.attacker, self.attack.units.attacker.troops)
        ):
            raise Illegal(CombatFault.NO_BREAKTHROUGH)
        self.attack.check(self.field)
        if bar := bar_to(
            self.reaction or Reaction.STAND, self.attack, self.field, self.camps.defender
        ):
            raise bar

    async def settle(self, table: Table) -> Score:
        table.tell(Declared(self.players, self.attack, self.field, self.camps))
        outcome = await fight(table, self.attack, self.field, self.camps, reaction=self.reaction)
        table.tell(Settled(outcome, await self._set_card_aside(table, outcome), self.players))
        armies = {self.attack.units[side].troops.army: self.players[side] for side in Side}
        score = replace(
            self.score, armies=self.score.armies | armies, breakthrough=self._breakthrough(outcome)
        )
        for side in Side:
            own = _after_combat(score[self.players[side]], outcome.fates[side])
            score = score.with_side(self.players[side], own)
        return score

    async def _set_card_aside(self, table: Table, outcome: Outcome) -> int | None:
        square, camp = outcome.fates.defender.unit, self.camps.defender
        stands = outcome.reaction is Reaction.SQUARE and square.blocks and not outcome.victor
        if not stands or square.troops.has(Trait.FREE_SQUARE):
            return None
        return (await table.roll("card", Pool(1, camp.hand), camp.player, hidden=True)).faces[0]

    def _breakthrough(self, outcome: Outcome) -> Breakthrough | None:
        if not outcome.advance.has_bonus_melee:
            return None
        unit = outcome.fates.attacker.unit
        tactic = None if unit.tactic is Tactic.COLD_STEEL else unit.tactic
        taken = Ground(self.field.ground(Side.DEFENDER).terrain)
        return Breakthrough(self.players.attacker, replace(unit, moved=1, tactic=tactic), taken)


def _after_combat(own: SideScore, fate: Fate) -> SideScore:
    unit = fate.unit
    if unit.in_square and not fate.before.in_square:
        own = replace(own, squares=(*own.squares, unit.troops))
    if unit.in_square and not unit.blocks:
        own = own.without_square(unit.troops)
    return replace(
        own,
        banners=own.banners + fate.banners,
        iron_will=own.iron_will - fate.iron_will_spent,
    )


class Escape(AtTheTable, stored_as="ccn.Escape"):
    """The defender's leader rides through the hex of this enemy unit."""

    enemy: Unit

    async def settle(self, table: Table) -> Score:
        if self.enemy.arm is Arm.LEADER:
            raise Illegal(CombatFault.LEADERS_DO_NOT_BATTLE)
        self.enemy.check()
        leader = Unit.fresh(Troops(self.enemy.troops.army, Kind.LEADER))
        exchange = Exchange(table, "", BySide(self.enemy, leader), Tabletop(), self.camps)
        count = count_dice(out_of_turn(self.enemy), Ground(), leader, Ground())
        with suppress(GameWon):
            await exchange.strike(Side.ATTACKER, Blow.ESCAPE, (count,))
        table.tell(Escaped(lives=exchange.units.defender.leader))
        hunter = self.players.attacker

        return self.score.with_side(
            hunter, _after_combat(self.score[hunter], exchange.fates.attacker)
        )


class Mark(AtTheTable, stored_as="ccn.Mark"):
    """A player sets a figure in the score, such as a banner for an objective."""

    figure: Tallied
    value: int

    def check(self) -> None:
        """Allow it even after a victory, so that a mistaken victory can be taken back."""

    async def settle(self, table: Table) -> Score:
        table.tell(Marked(self.figure, self.value))
        return self.figure.written(self.score, self.value)


class LeaveSquare(AtTheTable, stored_as="ccn.LeaveSquare"):
    troops: Troops

    async def settle(self, table: Table) -> Score:
        table.tell(SquareLeft(self.troops))
        side = self.players.attacker
        return self.score.with_side(side, self.score[side].without_square(self.troops))
