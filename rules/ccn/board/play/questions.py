"""The decisions of a turn, besides those of a combat."""

from collections.abc import Sequence

from rules.ccn.board.cards import Card
from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import Hex
from rules.ccn.board.ordering import Pick
from rules.ccn.board.progress import Move, Progress
from rules.ccn.board.targets import Strike
from rules.ccn.combat.questions import Withdrawal
from rules.ccn.combat.surroundings import Camp
from rules.ccn.troops import Troops
from rules.ccn.units import Unit
from rules.questions import YesOrNo
from rules.refusals import Illegal
from rules.sides import BySide
from rules.table import Question
from rules.value import Value

STAY = -2
"""The answer, in place of a hex, of a unit that does not advance."""


class ChooseCard(Question[Card]):
    cards: tuple[Card, ...]

    answer_type = Card
    secret = True

    def choices(self) -> Sequence[Card]:
        return tuple(dict.fromkeys(self.cards))

    def defaults(self) -> Sequence[Card]:
        """Every card, with repeats: if no die were rolled, that would show they are all alike."""
        return self.cards


class PlayCard(ChooseCard, stored_as="ccn.PlayCard"):
    counter: Card | None = None
    """What a Counter-Attack would repeat."""
    idle: tuple[Card, ...] = ()
    """The cards that could order nobody."""


class KeepCard(ChooseCard, stored_as="ccn.KeepCard"):
    pass


class Plan(Value, stored_as="ccn.Plan"):
    """Part of a turn, done in the order of its fields.

    An empty plan ends the turn, or forgoes a bonus melee.
    """

    take_back: bool = False
    picks: tuple[Pick, ...] | None = None
    moves: tuple[Move, ...] = ()
    strike: Strike | None = None

    def stages(self, start: Progress) -> list[Progress]:
        """The turn before this plan, and after each part of it that can be taken back."""
        stages = [start]
        if self.picks is not None:
            stages.append(stages[-1].ordering(self.picks))
        for move in self.moves:
            stages.append(stages[-1].moving(move))
        return stages


class CommandUnits(Question[Plan], stored_as="ccn.Command"):
    """Order, move and attack. The position is in the player's view."""

    camps: BySide[Camp]
    can_take_back: bool

    answer_type = Plan

    def defaults(self) -> Sequence[Plan]:
        return (Plan(),)

    def check(self, answer: Plan) -> None:
        """Check only a take-back. The turn itself refuses an illegal order, move or attack."""
        if answer.take_back and not (self.can_take_back and answer == Plan(take_back=True)):
            raise Illegal(BoardFault.NOTHING_TO_TAKE_BACK)


class MakeLosingMove(YesOrNo, stored_as="ccn.MakeLosingMove"):
    """Whether to go on with a move that gives the enemy the game."""


class ChooseHex(Question[Hex]):
    troops: Troops | None
    hexes: tuple[Hex, ...]

    answer_type = Hex

    def choices(self) -> Sequence[Hex]:
        return self.hexes

    def defaults(self) -> Sequence[Hex]:
        return self.hexes[:1]


class Retreat(ChooseHex, Withdrawal, stored_as="ccn.Retreat"):
    pass


class Flee(ChooseHex, Withdrawal, stored_as="ccn.Flee"):
    dice: tuple[int, ...]
    """The dice that the enemy would roll at him on the way to each hex."""


class TakeGround(ChooseHex, stored_as="ccn.TakeGround"):
    pass


class ChargeOn(TakeGround, stored_as="ccn.ChargeOn"):
    """Where impetuous cavalry goes. It cannot stay."""


class ChooseUnit(ChooseHex):
    units: tuple[Unit, ...]
    """The unit in each of the hexes."""


class RallyUnit(ChooseUnit, stored_as="ccn.RallyUnit"):
    pass


class CutSupply(ChooseUnit, stored_as="ccn.CutSupply"):
    pass
