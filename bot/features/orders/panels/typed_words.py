"""The words of a typed line. English and French are always understood, as the rules are French."""

from collections.abc import Collection, Mapping
from enum import Enum
from functools import cache
from typing import TypeVar

from bot.message import spellings
from rules.orders.model.post import Doing, Intent
from rules.orders.model.roster import FOOT, GUNS, HORSE, Arm, Formation
from rules.orders.record.typed_news import News
from rules.orders.succession import Fate
from rules.orders.typed_markers import Marking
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
    Doing.MOVE: "move, moves, advance, advances, mouvement, avance, avancent",
    Doing.FORM: "form, forms, formation, change formation, changement de formation",
    Doing.FALL_BACK: "fall back, falls back, fallback, back, recul, recule, reculent",
    Doing.FIRE: "fire, fires, tir, tire, tirent, feu",
    Doing.CHARGE: "charge, charges, chargent",
    Doing.EVADE: "evade, evades, esquive",
    Doing.REST: "rest, rests, repos",
}
_FORMING = (
    "form, forms, form a, forms a, form into, formation, change formation to, in, into, "
    "forme, forment, forme le, forment le, formez le, formation en, forme en, se forme en, "
    "se forment en, forme la, forment la, changement de formation en, en"
)
_FORMATIONS = {
    Formation.LINE: "line, ligne",
    Formation.COLUMN: "column, columns, colonne, colonnes",
    Formation.SQUARE: "square, squares, carré, carrés",
    Formation.SKIRMISH: "skirmish, skirmish order, skirmish line, tirailleurs",
    Formation.DEPLOYED: "deploy, deploys, unlimber, unlimbers, en batterie, dételle",
    Formation.LIMBERED: "limber, limbers, limber up, limbers up, attelle, attellent",
}
LINKS = [
    "at",
    "on",
    "onto",
    "to",
    "toward",
    "towards",
    "into",
    "in",
    "against",
    "the",
    "behind",
    "along",
    "across",
    "through",
    "up",
    "down",
    "past",
    "by",
    "from",
    "facing",
    "sur",
    "vers",
    "à",
    "au",
    "aux",
    "le",
    "la",
    "les",
    "l",
    "contre",
    "derrière",
    "devant",
    "dans",
    "en",
    "par",
    "jusqu",
    "face",
]
"""The words that begin a marker's target or destination."""
LOSS_WORDS = [
    "loses",
    "lose",
    "lost",
    "loss",
    "losses",
    "casualty",
    "casualties",
    "fig",
    "figs",
    "figure",
    "figures",
    "men",
    "perd",
    "perdent",
    "perte",
    "pertes",
    "figurine",
    "figurines",
    "hommes",
]
_NEWS: dict[Formation | Turnout | Fate, str] = {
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
    Turnout.DISORDERED: "disordered, disorder, désordre, désorganisé, désorganisée",
    Turnout.REFORMED: "reformed, in order, reformé, reformée, en ordre",
    Turnout.TESTS_MORALE: "test, tests, morale, morale test, moral, test de moral",
    Turnout.SPARED_TEST: "no test, pas de test",
    Fate.KILLED: "killed, is killed, dead, is dead, tué, est tué, mort, est mort",
    Fate.ALIVE: "alive, is alive, not killed, vivant, est vivant",
}


def arm_words() -> dict[str, Collection[Arm]]:
    return {word: arms for words, arms in _ARMS.items() for word in words.split(", ")}


@cache
def marker_words() -> Mapping[str, Marking]:
    markers = {word: Marking(marker) for word, marker in _by_word(_MARKERS).items()}
    return markers | {
        f"{verb} {word}".strip(): Marking(Doing.FORM, Intent(formation=formation))
        for verb in ("", *_FORMING.split(", "))
        for word, formation in _by_word(_FORMATIONS).items()
    }


def news_words() -> dict[str, News]:
    return {**_by_word(_NEWS)}


def _by_word(words: Mapping[E, str]) -> dict[str, E]:
    return {
        word: meaning
        for meaning, each in words.items()
        for word in (*each.split(", "), *spellings(meaning))
    }
