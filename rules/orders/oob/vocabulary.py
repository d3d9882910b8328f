"""The English and French words for arms, formations and levels."""

import re
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from rules.names import fold
from rules.orders.model.roster import Arm, Formation, Level
from rules.orders.oob.remarks import Fault, brief
from rules.refusals import Malformed

T = TypeVar("T")

_CLOSE_ENOUGH = 75
_NOTHING = re.compile(r"[-–—:.?/ ]*|n/?a|none|null|aucune?|néant", re.IGNORECASE)
_ZERO = re.compile(r"0+([.,]0+)?")
LINKS = frozenset({"of", "the", "de", "d", "du", "des", "l", "la"})


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def is_zero(cell: str) -> bool:
    return bool(_ZERO.fullmatch(cell))


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The known word most like what was typed, if any is close. They must be folded already."""
    near = process.extractOne(fold(typed), known, scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    return near[0] if near else None


def _stem(text: str) -> str:
    return " ".join(word.removesuffix("s") for word in fold(text).split())


class Vocabulary(Generic[T]):
    """Spellings of each meaning, the usual one first. Case, accents and plurals do not matter."""

    def __init__(self, spellings: Mapping[T, str], unknown: Fault | None = None) -> None:
        self.usual = tuple(words.split(", ")[0] for words in spellings.values())
        self._unknown = unknown
        self._meanings = {
            _stem(word): (meaning, word)
            for meaning, words in spellings.items()
            for word in words.split(", ")
        }

    def get(self, typed: str) -> T | None:
        found = self._meanings.get(_stem(typed))
        return found[0] if found else None

    def read(self, typed: str) -> T:
        """As `get`, but refuses an unknown word, with a suggestion or else the usual words."""
        if (meaning := self.get(typed)) is not None:
            return meaning
        assert self._unknown
        if near := nearest(typed, list(self._meanings)):
            raise Malformed(self._unknown, typed=brief(typed), suggestion=self._meanings[near][1])
        raise Malformed(self._unknown, typed=brief(typed), known=self.usual)


ARMS = Vocabulary(
    {
        Arm.INFANTRY: "infantry, inf, foot, line, line infantry, line inf, grenadiers, fusiliers, "
        "musketeers, militia, landwehr, highlanders, foot guards, guard infantry, infanterie, "
        "ligne, infanterie de ligne, infanterie de la garde, milice",
        Arm.LIGHT_INFANTRY: "light infantry, light inf, lt inf, lt infantry, infantry light, "
        "rifles, jägers, caçadores, skirmishers, infanterie légère, inf légère, inf lég, léger, "
        "légère, voltigeurs, tirailleurs, chasseurs à pied",
        Arm.CAVALRY: "cavalry, cav, horse, heavy cavalry, heavy cav, hvy cav, medium cavalry, "
        "line cavalry, cavalry heavy, cuirassiers, dragoons, heavy dragoons, dragoon guards, "
        "cavalerie, cavalerie lourde, grosse cavalerie, cavalerie de ligne, dragons",
        Arm.LIGHT_CAVALRY: "light cavalry, light cav, lt cav, lt cavalry, cavalry light, hussars, "
        "lancers, uhlans, cossacks, light dragoons, cavalerie légère, cav légère, cav lég, "
        "hussards, lanciers, chasseurs à cheval, chevau-légers, cosaques",
        Arm.ARTILLERY: "artillery, art, arty, guns, battery, foot artillery, foot art, "
        "foot battery, heavy artillery, artillery foot, artillerie, artillerie à pied, "
        "art à pied, batterie, batterie à pied",
        Arm.HORSE_ARTILLERY: "horse artillery, horse art, horse arty, horse battery, rha, "
        "artillery horse, artillerie à cheval, art à cheval, batterie à cheval",
        Arm.ENGINEERS: "engineers, eng, sappers, pioneers, génie, sapeurs, pionniers, pontonniers",
    },
    Fault.UNKNOWN_ARM,
)
FORMATIONS = Vocabulary(
    {
        Formation.LINE: "line, in line, ligne, en ligne, en bataille",
        Formation.COLUMN: "column, col, in column, attack column, march column, column of march, "
        "colonne, en colonne, colonne d'attaque, colonne de marche",
        Formation.SQUARE: "square, in square, carré, en carré",
        Formation.SKIRMISH: "skirmish, skirmishing, skirmishers, skirmish order, open order, "
        "tirailleurs, en tirailleurs",
        Formation.DEPLOYED: "deployed, unlimbered, déployé, déployée, en batterie, dételé, dételée",
        Formation.LIMBERED: "limbered, limbered up, attelé, attelée",
    },
    Fault.UNKNOWN_FORMATION,
)
LEVELS = Vocabulary(
    {
        Level.ARMY: "army, armée, commander-in-chief, c-in-c, cinc, cic, army commander, "
        "général en chef, commandant en chef",
        Level.CORPS: "corps, corps d'armée, army corps, corps commander, wing, aile",
        Level.DIVISION: "division, div, division commander, divisional commander, "
        "division general, général de division, divisionnaire",
        Level.BRIGADE: "brigade, bde, brigade commander, brigade general, brigadier, "
        "brigadier general, général de brigade",
        Level.REGIMENT: "regiment, regt, rgt, colonel",
    },
    Fault.UNKNOWN_LEVEL,
)
BODIES = Vocabulary(
    {
        Level.ARMY: "army, armée",
        Level.CORPS: "corps, corps d'armée, army corps, wing, aile",
        Level.DIVISION: "division, div",
        Level.BRIGADE: "brigade, bde",
        Level.REGIMENT: "regiment, regt, rgt",
    }
)
"""Those of `LEVELS` that name a body, and not the rank of its commander."""
GENERALS = Vocabulary(
    {
        True: "general, gen, commander, command, leader, officer, hq, headquarters, staff, "
        "marshal, major general, lieutenant general, commandant, commandement, chef, officier, "
        "état-major, qg, maréchal"
    }
)
UNITS = Vocabulary(
    {True: "unit, battalion, squadron, battery, unité, bataillon, escadron, batterie"}
)


def depth(level: Level) -> int:
    return list(Level).index(level)


def level_above(level: Level) -> Level:
    """The next level up, but never the army, of which there is only one."""
    return list(Level)[max(depth(level) - 1, depth(Level.CORPS))]
