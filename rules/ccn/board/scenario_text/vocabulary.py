"""The format's words, in English and French.

They are not in the catalogues, since a file must mean the same whoever uploads it.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import fuzz, process

from rules.ccn.board.country import Barrier
from rules.ccn.board.hexes import NORTH, SOUTH, Direction
from rules.ccn.board.scenario_text.faults import Expected, ScenarioFault
from rules.ccn.terrain import Terrain
from rules.ccn.troops import Army, Kind
from rules.names import fold
from rules.refusals import Malformed

T = TypeVar("T")

_CLOSE_ENOUGH = 75


class Keyword(Enum):
    TITLE = auto()
    BANNERS = auto()
    FIRST = auto()
    WORKS = auto()
    RIVER_RULES = auto()


class SideKeyword(Enum):
    NAME = auto()
    CARDS = auto()
    IRON_WILL = auto()
    OBJECTIVES = auto()


class RiverRule(Enum):
    ALL_FORDABLE = auto()
    NO_STOP = auto()
    NO_DICE = auto()


class Heading(NamedTuple):
    side: int


class UnitName(NamedTuple):
    army: Army | None
    kind: Kind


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

    def read(self, typed: str) -> T:
        """Return a word's meaning. A near miss is refused with a suggestion."""
        if entry := self._entries.get(_stem(typed)):
            return entry[1]
        near = process.extractOne(
            _stem(typed), self._stems, scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH
        )
        if near:
            raise Malformed(ScenarioFault.MISSPELT, typed=typed, word=self._entries[near[0]][0])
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
    SideKeyword.NAME: "name, nom",
    SideKeyword.CARDS: "cards, cards in hand, hand, cartes, cartes en main, main",
    SideKeyword.IRON_WILL: "Iron Will, volonté de fer",
    SideKeyword.OBJECTIVES: "objectives, objectifs",
    Terrain.OPEN: "open, open ground, terrain découvert, plaine",
    Terrain.FOREST: "forest, woods, forêt, bois",
    Terrain.TOWN: "town, village, windmill, tower, ville, moulin, tour",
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
_ARMIES = {
    Army.FRENCH: "French, français, française",
    Army.BRITISH: "British, English, britannique, anglais, anglaise",
    Army.PORTUGUESE: "Portuguese, portugais, portugaise",
    Army.SPANISH: "Spanish, espagnol, espagnole",
    Army.RUSSIAN: "Russian, russe",
    Army.AUSTRIAN: "Austrian, autrichien, autrichienne",
    Army.PRUSSIAN: "Prussian, prussien, prussienne",
    Army.ALLIED: (
        "Dutch-German, Dutch-Belgian, Allied, "
        "germano-hollandais, germano-hollandaise, hollando-belge, allié, alliée"
    ),
}
_KINDS = {
    Kind.LINE: "line, line infantry, ligne, infanterie de ligne",
    Kind.LIGHT: "light, light infantry, légère, infanterie légère",
    Kind.RIFLES: "rifles, riflemen, carabiniers à pied",
    Kind.GRENZER: "Grenzers",
    Kind.GRENADIER: "grenadiers",
    Kind.YOUNG_GUARD: "Young Guard, Jeune Garde",
    Kind.OLD_GUARD: "Old Guard, Vieille Garde",
    Kind.GUARD_LIGHT: "Guard light, Guard light infantry, infanterie légère de la Garde",
    Kind.GUARD_GRENADIER: "Guard grenadiers, grenadiers de la Garde",
    Kind.RESERVE: "reserve, reserve infantry, infanterie de réserve",
    Kind.MILITIA: "militia, Landwehr, milice",
    Kind.LIGHT_CAVALRY: "light cavalry, hussars, cavalerie légère, hussards",
    Kind.LANCER: "lancers, lanciers",
    Kind.MILITIA_LANCER: "militia lancers, lanciers de milice",
    Kind.COSSACK: "Cossacks, cosaques",
    Kind.HEAVY_CAVALRY: "heavy cavalry, cavalerie lourde",
    Kind.CUIRASSIER: "cuirassiers",
    Kind.GUARD_LIGHT_CAVALRY: "Guard light cavalry, cavalerie légère de la Garde",
    Kind.GUARD_HEAVY_CAVALRY: "Guard heavy cavalry, cavalerie lourde de la Garde",
    Kind.FOOT_ARTILLERY: "foot artillery, artillerie à pied",
    Kind.HORSE_ARTILLERY: "horse artillery, artillerie à cheval",
    Kind.GUARD_FOOT_ARTILLERY: "Guard foot artillery, artillerie à pied de la Garde",
    Kind.GUARD_HORSE_ARTILLERY: "Guard horse artillery, artillerie à cheval de la Garde",
    Kind.LEADER: "leader, general, chef, commandant",
}


def _unit_names(army: Army | None, kind: Kind) -> str:
    """Every name for these troops, with the army first as in English and last as in French."""
    if army is None:
        return _KINDS[kind]
    return ", ".join(
        f"{adjective} {noun}, {noun} {adjective}"
        for adjective in _ARMIES[army].split(", ")
        for noun in _KINDS[kind].split(", ")
    )


KEYS = Glossary[Key](
    Expected.KEY,
    {
        **_KEYWORDS,
        **{Heading(side): words for side, words in _SIDES.items()},
        **{UnitName(a, kind): _unit_names(a, kind) for a in (*Army, None) for kind in Kind},
    },
)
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
    },
)
