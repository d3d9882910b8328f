"""Whole sets of standing instructions, for a player to take in one tap."""

from enum import StrEnum, auto

from rules.ccn.combat.questions import (
    OnBattleBack,
    OnFirstStrike,
    OnFlags,
    OnGuerrillas,
    OnMelee,
    OnRetreat,
    StandingOrders,
)


class Preset(StrEnum):
    HOLD = auto()
    CAREFUL = auto()
    WATCHFUL = auto()
    NONE = auto()

    @property
    def orders(self) -> StandingOrders:
        return {
            Preset.HOLD: _fighting_on(OnMelee.SQUARE, OnFirstStrike.ALWAYS),
            Preset.CAREFUL: _fighting_on(OnMelee.TAKE_COVER, OnFirstStrike.IN_DANGER),
            Preset.WATCHFUL: _fighting_on(OnMelee.NO_FIRST_STRIKE, OnFirstStrike.IN_DANGER),
            Preset.NONE: StandingOrders(),
        }[self]


def _fighting_on(melee: OnMelee, first_strike: OnFirstStrike) -> StandingOrders:
    return StandingOrders(
        melee,
        OnFlags.IGNORE,
        OnBattleBack.ALWAYS,
        OnRetreat.SAFEST,
        first_strike,
        OnGuerrillas.STRONG,
    )
