"""The words of a typed line. English and French are always understood, as the rules are French."""

from collections.abc import Collection, Mapping
from enum import Enum
from typing import TypeVar

from bot.message import spellings
from rules.orders.model.post import Doing
from rules.orders.model.roster import FOOT, GUNS, HORSE, Arm, Formation
from rules.orders.umpiring import Turnout

E = TypeVar("E", bound=Enum)

_ARMS: dict[str, Collection[Arm]] = {
    "all, everyone, tous, toutes, tout": set(Arm),
    "infantry, foot, inf, infanterie": FOOT,
    "cavalry, horse, cav, cavalerie": HORSE,
    "guns, artillery, batteries, art, artillerie, canons": GUNS,
    "light infantry, infanterie légère": {Arm.LIGHT_INFANTRY},
    "light cavalry, cavalerie légère": {Arm.LIGHT_CAVALRY},
    "horse artillery, artillerie à cheval": {Arm.HORSE_ARTILLERY},
    "engineers, sappers, génie, sapeurs": {Arm.ENGINEERS},
}
_MARKERS = {
    Doing.MOVE: "move, moves, advance, mouvement, avance",
    Doing.FORM: "form, forms, formation, change formation, changement de formation",
    Doing.FALL_BACK: "fall back, falls back, fallback, back, recul",
    Doing.FIRE: "fire, fires, tir, feu",
    Doing.CHARGE: "charge, charges",
    Doing.EVADE: "evade, evades, esquive",
    Doing.REST: "rest, rests, repos",
}
_NEWS: dict[Formation | Turnout, str] = {
    Formation.LINE: "line, ligne, en ligne",
    Formation.COLUMN: "column, colonne, en colonne",
    Formation.SQUARE: "square, carré, en carré",
    Formation.SKIRMISH: "skirmish, tirailleurs, en tirailleurs",
    Formation.DEPLOYED: "deployed, unlimbered, en batterie",
    Formation.LIMBERED: "limbered, attelée",
    Turnout.RETREAT: "retreat, retreated, retreating, retraite",
    Turnout.ROUT: "rout, routed, routing, déroute",
    Turnout.FLIGHT: "flight, flee, fled, fleeing, fuite",
    Turnout.STEADY: "steady, rallied, rally, rallié",
    Turnout.STILL_FORMING: "forming",
    Turnout.CHARGING_ON: "charging",
    Turnout.MOVED: "moved, a bougé",
    Turnout.TIRED: "tired, fatigue",
    Turnout.RESTED: "rested, reposé",
    Turnout.HIDDEN: "hidden, caché",
    Turnout.SEEN: "seen, visible",
    Turnout.DESTROYED: "destroyed, détruit",
    Turnout.RESTORED: "restored",
    Turnout.FAILS_TEST: "fails, échoue",
    Turnout.PASSES_TEST: "passes, réussit",
}


def arm_words() -> dict[str, Collection[Arm]]:
    return {word: arms for words, arms in _ARMS.items() for word in words.split(", ")}


def marker_words() -> dict[str, Doing]:
    return _by_word(_MARKERS)


def news_words() -> dict[str, Formation | Turnout]:
    return _by_word(_NEWS)


def _by_word(words: Mapping[E, str]) -> dict[str, E]:
    return {
        word: meaning
        for meaning, each in words.items()
        for word in (*each.split(", "), *spellings(meaning))
    }
