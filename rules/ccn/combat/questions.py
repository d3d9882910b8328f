"""The decisions of a combat, and the standing instructions that can make them."""

from collections.abc import Sequence
from dataclasses import field
from enum import StrEnum, auto
from typing import Any, ClassVar

from rules.ccn.combat.attack import Attack
from rules.ccn.combat.count import Count
from rules.ccn.combat.reactions import Reaction
from rules.ccn.combat.risk import could_destroy
from rules.ccn.combat.surroundings import Camp, Tabletop
from rules.ccn.faults import CombatFault
from rules.ccn.units import Unit
from rules.questions import YesOrNo
from rules.sides import BySide
from rules.table import Instructions, Question
from rules.value import Value


class Situation(Value, stored_as="ccn.Situation"):
    """All that a combat's odds depend on."""

    attack: Attack
    field: Tabletop
    camps: BySide[Camp]


class React(Question[Reaction], stored_as="ccn.React"):
    unit: Unit
    options: tuple[Reaction, ...]
    barred: tuple[CombatFault, ...] = ()
    """Why this unit cannot form square or retire, where its arm otherwise could."""
    situation: Situation | None = field(default=None, compare=False)

    answer_type = Reaction

    def choices(self) -> Sequence[Reaction]:
        return self.options

    def defaults(self) -> Sequence[Reaction]:
        return (Reaction.STAND,)


class ReactInSecret(React, stored_as="ccn.ReactInSecret"):
    """`React` where we hold the cards. It is asked even with one option, to hide First Strike."""

    secret = True


class Withdrawal:
    """A question of where to fall back to. Its default is the safest place."""


class Cancellation(YesOrNo):
    """Whether guerrillas should try to cancel the enemy's card."""

    orders: int = field(default=0, kw_only=True)
    """The most pieces that the card could order, as both players can count them."""

    STRONG: ClassVar[int] = 3


class IgnoreFlags(Question[int], stored_as="ccn.IgnoreFlags"):
    unit: Unit
    flags: int
    free: int
    """How many it can ignore before Iron Will is spent."""
    options: tuple[int, ...]
    room: int

    answer_type = int

    def choices(self) -> Sequence[int]:
        return self.options

    def defaults(self) -> Sequence[int]:
        return (self.free,)


class BattleBack(Question[bool], stored_as="ccn.BattleBack"):
    count: Count

    answer_type = bool

    def choices(self) -> Sequence[bool]:
        return (True, False)

    def defaults(self) -> Sequence[bool]:
        return (True,)


class OnMelee(StrEnum):
    ASK = auto()
    NO_FIRST_STRIKE = auto()
    TAKE_COVER = auto()
    STAND = auto()
    SQUARE = auto()


class OnFirstStrike(StrEnum):
    NEVER = auto()
    IN_DANGER = auto()
    """When the unit would otherwise stand, and some throw would destroy it."""
    ALWAYS = auto()


class OnFlags(StrEnum):
    ASK = auto()
    IGNORE = auto()
    RETREAT = auto()


class OnBattleBack(StrEnum):
    ASK = auto()
    ALWAYS = auto()
    NEVER = auto()


class OnRetreat(StrEnum):
    ASK = auto()
    SAFEST = auto()


class OnGuerrillas(StrEnum):
    ASK = auto()
    STRONG = auto()
    """Against a card that could give at least `Cancellation.STRONG` orders."""
    NEVER = auto()


class StandingOrders(Instructions, stored_as="ccn.StandingOrders"):
    """Whether these answer a question never depends on the hand, so a wait shows nothing of it."""

    melee: OnMelee = OnMelee.ASK
    flags: OnFlags = OnFlags.ASK
    battle_back: OnBattleBack = OnBattleBack.ASK
    retreat: OnRetreat = OnRetreat.ASK
    first_strike: OnFirstStrike = OnFirstStrike.NEVER
    """For the melees that `melee` answers. In the others, the player is asked as usual."""
    guerrillas: OnGuerrillas = OnGuerrillas.ASK

    def answer(self, question: Question[Any]) -> object | None:
        match question:
            case React():
                return self._reaction(question)
            case IgnoreFlags() if self.flags is OnFlags.RETREAT:
                return min(question.options)
            # Whether a flag is worth a counter of Iron Will is always asked.
            case IgnoreFlags() if self.flags is OnFlags.IGNORE:
                return question.free if max(question.options) == question.free else None
            case BattleBack() if self.battle_back is not OnBattleBack.ASK:
                return self.battle_back is OnBattleBack.ALWAYS
            case Cancellation() if self.guerrillas is not OnGuerrillas.ASK:
                return self.guerrillas is OnGuerrillas.STRONG and question.orders >= question.STRONG
        if isinstance(question, Withdrawal) and self.retreat is OnRetreat.SAFEST:
            safest: object = question.defaults()[0]
            return safest
        return None

    def _reaction(self, question: React) -> Reaction | None:
        options = question.options
        cover = next((each for each in (Reaction.SQUARE, Reaction.RETIRE) if each in options), None)
        usual = {
            OnMelee.ASK: None,
            OnMelee.NO_FIRST_STRIKE: None if cover else Reaction.STAND,
            OnMelee.TAKE_COVER: cover or Reaction.STAND,
            OnMelee.STAND: Reaction.STAND,
            OnMelee.SQUARE: cover if cover is Reaction.SQUARE else Reaction.STAND,
        }[self.melee]
        # The card only replaces an answer. If it spared a wait, each wait would show its absence.
        return Reaction.FIRST_STRIKE if usual and self._strikes_first(question, usual) else usual

    def _strikes_first(self, question: React, usual: Reaction) -> bool:
        # On the players' own board the option is always there, whoever holds the card.
        if not isinstance(question, ReactInSecret) or Reaction.FIRST_STRIKE not in question.options:
            return False
        if self.first_strike is OnFirstStrike.IN_DANGER and usual is Reaction.STAND:
            situation = question.situation
            return situation is not None and could_destroy(situation.attack, situation.field)
        return self.first_strike is OnFirstStrike.ALWAYS


USUAL = StandingOrders(OnMelee.NO_FIRST_STRIKE, OnFlags.IGNORE, OnBattleBack.ALWAYS)
