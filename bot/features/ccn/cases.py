"""Commands & Colors cases for `umpire resolve`."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from bot.cases import Case, Strict
from rules.ccn import Attack, Battery, Camp, Ground, Position, Tabletop, Terrain, Unit, fight
from rules.ccn.combat.odds import odds, spread
from rules.ccn.combat.outcome import Fate
from rules.ccn.combat.questions import IgnoreFlags, Situation
from rules.ccn.combat.reactions import Reaction
from rules.ccn.combat.surroundings import USUAL_HAND
from rules.ccn.troops import read_troops
from rules.dice.faces import BATTLE, ShownFaces
from rules.dice.pool import Draw
from rules.names import recognise
from rules.scripted import ScriptedTable
from rules.sides import BySide, Side
from rules.table import Question

Few = Annotated[int, Field(ge=0, le=20)]
_GROUNDS = {terrain.value: Ground(terrain) for terrain in Terrain} | {
    "field_works": Ground(works=True)
}


class Piece(Strict):
    nation: str
    unit: str
    blocks: int | None = None
    moved: Few = 0
    terrain: str = "open"
    works: bool = False
    leader: bool = False
    supported: bool = False
    in_square: bool = False
    retreat_room: Annotated[int, Field(ge=0)] | None = None
    card_bonus: Few = 0
    hand: Few = USUAL_HAND
    iron_will: Few = 0

    def as_unit(self) -> Unit:
        fresh = Unit.fresh(read_troops(self.nation, self.unit))
        return replace(
            fresh,
            blocks=fresh.blocks if self.blocks is None else self.blocks,
            moved=self.moved,
            leader=self.leader or fresh.leader,
            in_square=self.in_square,
            card_bonus=self.card_bonus,
        )

    def position(self) -> Position:
        ground = recognise(self.terrain, {name: name for name in _GROUNDS})
        works = self.works or _GROUNDS[ground].works
        return Position(Ground(_GROUNDS[ground].terrain, works), self.supported, self.retreat_room)

    def camp(self) -> Camp:
        return Camp(hand=self.hand, iron_will=self.iron_will)


class Defender(Piece):
    reaction: Reaction | None = None


class Guns(Piece):
    range: int = 1


class CombatCase(Case):
    game: Literal["ccn"]
    range: int = 1
    attacker: Piece
    defender: Defender
    artillery: tuple[Guns, ...] = ()
    dice: list[str] | None = None

    def _situation(self) -> Situation:
        attacker, defender = self.attacker, self.defender
        guns = (Battery(g.as_unit(), g.range, g.position().ground) for g in self.artillery)
        return Situation(
            Attack(BySide(attacker.as_unit(), defender.as_unit()), self.range, tuple(guns)),
            Tabletop(BySide(attacker.position(), defender.position())),
            BySide(attacker.camp(), defender.camp()),
        )

    async def odds(self) -> dict[str, Any]:
        found = odds(self._situation(), self.defender.reaction or Reaction.STAND, _boldest)

        def blocks(side: Side) -> dict[str, float]:
            left = spread(found, lambda outcome: outcome.fates[side].unit.blocks)
            return {str(count): float(chance) for count, chance in sorted(left.items())}

        return {side.value: {"blocks": blocks(side)} for side in Side}

    async def resolve(self) -> dict[str, Any]:
        table, given = ScriptedTable(self._draw(), _boldest), self._situation()
        outcome = await fight(
            table,
            given.attack,
            given.field,
            given.camps,
            reaction=self.defender.reaction or Reaction.STAND,
        )
        sides = {side.value: _fate(outcome.fates[side]) for side in Side}
        return {"rolls": [len(roll.faces) for roll in table.rolls], **sides}

    def _draw(self) -> Draw:
        if self.dice is None:
            return self.draw(None)
        shown = ShownFaces(self.dice)
        return lambda _sides: BATTLE.faces.index(shown(BATTLE)) + 1


def _boldest(question: Question[Any]) -> object:
    return max(question.options) if isinstance(question, IgnoreFlags) else question.defaults()[0]


def _fate(fate: Fate) -> dict[str, Any]:
    return {
        "blocks": fate.unit.blocks,
        "retreated": fate.retreated,
        "leader": "killed" if fate.leader_killed else "alive" if fate.unit.leader else None,
        "banners": fate.banners,
    }
