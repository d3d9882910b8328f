"""The format's words, in English and French.

They are not in the catalogues, since a file must mean the same whoever uploads it.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from rules.ccn.board.country import Barrier
from rules.ccn.board.goals import Hold
from rules.ccn.board.hexes import NORTH, SOUTH, Direction
from rules.ccn.board.scenario_text.faults import Expected, ScenarioFault
from rules.ccn.terrain import Terrain
from rules.ccn.troops import Arm, Kind
from rules.ccn.unit_names import LEADER_NAMES, UnitName
from rules.names import fold, respellings
from rules.refusals import Malformed

T = TypeVar("T")


class Keyword(Enum):
    TITLE = auto()
    BANNERS = auto()
    FIRST = auto()
    WORKS = auto()
    RIVER_RULES = auto()
    NOTES = auto()
    PLACE = auto()
    IMPETUOUS = auto()


class SideKeyword(Enum):
    NAME = auto()
    CARDS = auto()
    IRON_WILL = auto()
    OBJECTIVES = auto()
    EXIT = auto()
    PRIZE = auto()
    SQUARES = auto()
    STRONGPOINTS = auto()
    GUERRILLAS = auto()
    MOTHER_RUSSIA = auto()


class RiverRule(Enum):
    ALL_FORDABLE = auto()
    NO_STOP = auto()
    NO_DICE = auto()
    USUAL = auto()


class Timing(Enum):
    TURN_START = auto()
    AT_ONCE = auto()


class Lasting(Enum):
    TEMPORARY = auto()
    PERMANENT = auto()


class Remark(Enum):
    """The terms of an objective that have no opposite."""

    SUDDEN_DEATH = auto()
    BEGINS_SCORED = auto()


class RussiaTerm(Enum):
    YES = auto()
    NO_COSSACKS = auto()
    NO_WORKS = auto()


class Heading(NamedTuple):
    side: int


Key = Keyword | SideKeyword | Heading | Terrain | Barrier | UnitName


class Glossary(Generic[T]):
    """Finds a word whatever its case, accents or final s."""

    def __init__(self, expected: Expected, words: Mapping[T, str]) -> None:
        """The words for each meaning are separated by commas."""
        self._expected = expected
        self._entries = {
            _stem(word): (word, meaning)
            for meaning, each in words.items()
            for word in each.split(", ")
        }
        self._stems = list(self._entries)

    def find(self, typed: str) -> T | None:
        entry = self._entries.get(_stem(typed))
        return entry[1] if entry else None

    def suggestion(self, typed: str) -> str | None:
        """The word that this is a misspelling of, unless it is as near to two meanings."""
        near = [self._entries[stem] for stem in respellings(_stem(typed), self._stems)]
        return near[0][0] if len({meaning for _word, meaning in near}) == 1 else None

    def read(self, typed: str) -> T:
        """Return a word's meaning. A near miss is refused with a suggestion."""
        if (meaning := self.find(typed)) is not None:
            return meaning
        if word := self.suggestion(typed):
            raise Malformed(ScenarioFault.MISSPELT, typed=typed, word=word)
        raise Malformed(ScenarioFault.UNKNOWN_WORD, typed=typed, advice=self._expected)


def _stem(typed: str) -> str:
    return " ".join(word.removesuffix("s") for word in fold(typed).split())


_SIDES = {SOUTH: "south, sud", NORTH: "north, nord"}
_KEYWORDS: dict[Key, str] = {
    Keyword.TITLE: "title, titre",
    Keyword.BANNERS: "banners, banners to win, bannières, bannières pour gagner",
    Keyword.FIRST: "first, first player, premier, premier joueur",
    Keyword.WORKS: "field works, fieldworks, works, retranchements, redoute",
    Keyword.RIVER_RULES: "river rules, règles des rivières",
    Keyword.NOTES: "notes, remarques",
    Keyword.PLACE: "place, place name, lieu, lieu-dit",
    Keyword.IMPETUOUS: "impetuous cavalry, cavalerie impétueuse",
    SideKeyword.NAME: "name, nom",
    SideKeyword.CARDS: "cards, cards in hand, hand, cartes, cartes en main, main",
    SideKeyword.IRON_WILL: "Iron Will, volonté de fer",
    SideKeyword.OBJECTIVES: "objectives, objectifs",
    SideKeyword.EXIT: "exit, sortie",
    SideKeyword.PRIZE: "prize, prime",
    SideKeyword.SQUARES: "squares, in square, carrés, en carré",
    SideKeyword.STRONGPOINTS: "strongpoints, strong points, points d'appui",
    SideKeyword.GUERRILLAS: "guerrillas, guérilla",
    SideKeyword.MOTHER_RUSSIA: "Mother Russia, Mother Russia roll, Mère Russie",
    UnitName(None, Kind.LEADER): LEADER_NAMES,
    Terrain.OPEN: "open, open ground, terrain découvert, plaine",
    Terrain.FOREST: "forest, woods, forêt, bois",
    Terrain.TOWN: "town, village, mill, windmill, tower, ville, moulin, tour",
    Terrain.HILL: "hill, colline",
    Terrain.FORD: "ford, fordable river, gué, rivière guéable",
    Terrain.BRIDGE: "bridge, pont",
    Terrain.QUARRY: "quarry, quarries, sand quarry, carrière, sablière",
    Terrain.MARSH: "marsh, marshes, marais",
    Terrain.WALLED_GARDEN: "walled garden, jardin clos",
    Terrain.WALLED_FARM: (
        "walled farm, church, walled farm or church, "
        "ferme fortifiée, église, ferme fortifiée ou église"
    ),
    Terrain.CASTLE: "castle, château, châteaux",
    Barrier.RIVER: "river, rivière, fleuve",
    Barrier.RUGGED_HILL: "rugged hill, colline escarpée",
}
KEYS = Glossary[Key](
    Expected.KEY, {**_KEYWORDS, **{Heading(side): words for side, words in _SIDES.items()}}
)
"""Every key but the names of an army's units."""
SIDE_NAMES = Glossary(Expected.SIDE, _SIDES)
DIRECTIONS = Glossary(
    Expected.DIRECTION,
    {
        Direction.NE: "NE",
        Direction.E: "E",
        Direction.SE: "SE",
        Direction.SW: "SW, SO",
        Direction.W: "W, O",
        Direction.NW: "NW, NO",
    },
)
RIVER_RULES = Glossary(
    Expected.RIVER_RULE,
    {
        RiverRule.ALL_FORDABLE: "all fordable, fordable, guéable, guéable partout",
        RiverRule.NO_STOP: "no stop, sans arrêt",
        RiverRule.NO_DICE: "no dice, sans malus",
        RiverRule.USUAL: "usual, ordinaire",
    },
)
OBJECTIVE_TERMS = Glossary[Hold | Timing | Lasting | Remark](
    Expected.OBJECTIVE_TERM,
    {
        Hold.ALL: "all, tous",
        Hold.ANY: "any, au moins un",
        Hold.MAJORITY: "majority, majorité",
        Hold.CLEARED: "cleared, dégagé",
        Timing.TURN_START: "turn start, début de tour",
        Timing.AT_ONCE: "at once, immédiat",
        Lasting.TEMPORARY: "temporary, temporaire",
        Lasting.PERMANENT: "permanent, définitif",
        Remark.SUDDEN_DEATH: "sudden death, mort subite",
        Remark.BEGINS_SCORED: "begins scored, acquis au départ",
    },
)
WORTH = Glossary(Expected.ARM_OR_WORTH, {True: "worth, vaut, valeur"})
ARMS = Glossary(
    Expected.ARM_OR_WORTH,
    {
        Arm.INFANTRY: "infantry, infanterie",
        Arm.CAVALRY: "cavalry, cavalerie",
        Arm.ARTILLERY: "artillery, artillerie",
    },
)
RUSSIA_TERMS = Glossary(
    Expected.RUSSIA_TERM,
    {
        RussiaTerm.YES: "yes, oui",
        RussiaTerm.NO_COSSACKS: "no Cossacks, sans cosaques",
        RussiaTerm.NO_WORKS: "no field works, no works, sans retranchements",
    },
)
