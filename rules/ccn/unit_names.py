"""The names of units in English and French, for commands and scenarios alike.

They are not in the catalogues, since a name must mean the same whoever types or uploads it.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from rules.ccn.troops import ALL_TROOPS, Arm, Army, Kind, Troops
from rules.names import NameFault, fold, respellings
from rules.refusals import Illegal, Malformed, Refusal

LEADER_NAMES = "leader, general, chef, commandant"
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
    Kind.LINE: "line, ligne",
    Kind.LIGHT: "light, légère",
    Kind.RIFLES: "rifles, riflemen, rifle light, carabiniers à pied",
    Kind.GRENZER: "Grenzers, Grenzer light, Grenz",
    Kind.GRENADIER: "grenadiers",
    Kind.YOUNG_GUARD: "Young Guard, Jeune Garde",
    Kind.OLD_GUARD: "Old Guard, Vieille Garde",
    Kind.GUARD_LIGHT: "Guard light, légère de la Garde",
    Kind.GUARD_GRENADIER: "Guard grenadiers, Foot Guards, grenadiers de la Garde",
    Kind.RESERVE: "reserve",
    Kind.MILITIA: "militia, Landwehr, milice",
    Kind.LIGHT_CAVALRY: (
        "light cavalry, hussars, light dragoons, cavalerie légère, hussards, chasseurs à cheval"
    ),
    Kind.LANCER: "lancers, light lancers, uhlans, lanciers",
    Kind.MILITIA_LANCER: "militia lancers, Landwehr lancers, lanciers de milice",
    Kind.COSSACK: "Cossacks, light Cossacks, cosaques",
    Kind.HEAVY_CAVALRY: "heavy cavalry, cavalerie lourde",
    Kind.CUIRASSIER: "cuirassiers, heavy cuirassiers",
    Kind.GUARD_LIGHT_CAVALRY: "Guard light cavalry, cavalerie légère de la Garde",
    Kind.GUARD_HEAVY_CAVALRY: "Guard heavy cavalry, cavalerie lourde de la Garde",
    Kind.FOOT_ARTILLERY: "foot artillery, artillerie à pied",
    Kind.HORSE_ARTILLERY: "horse artillery, artillerie à cheval",
    Kind.GUARD_FOOT_ARTILLERY: "Guard foot artillery, artillerie à pied de la Garde",
    Kind.GUARD_HORSE_ARTILLERY: "Guard horse artillery, artillerie à cheval de la Garde",
    Kind.LEADER: LEADER_NAMES,
}
_ARMS = {Arm.INFANTRY: ("infantry", "infanterie"), Arm.CAVALRY: ("cavalry", "cavalerie")}
"""Words that may be added to any kind of that arm."""
_SMALL_WORDS = {"a", "de", "la", "of", "the"}
_MOST_MISSPELT = 2


class UnitFault(Enum):
    NOT_IN_ARMY = auto()
    UNKNOWN_KIND = auto()
    UNKNOWN_ARMY = auto()


class UnitName(NamedTuple):
    army: Army | None
    kind: Kind


def _words(typed: str) -> frozenset[str]:
    """A name's words, whatever their order, case, accents or final s."""
    return frozenset(word.removesuffix("s") for word in fold(typed).split()) - _SMALL_WORDS


def _kind_names() -> Iterator[tuple[frozenset[str], Kind]]:
    arms = {troops.kind: troops.profile.arm for troops in ALL_TROOPS}
    for kind, names in _KINDS.items():
        for name, arm in product(names.split(", "), ("", *_ARMS.get(arms[kind], ()))):
            yield _words(f"{name} {arm}"), kind


_ARMY_NAMES = {_words(name): army for army, names in _ARMIES.items() for name in names.split(", ")}
_KIND_NAMES = dict(_kind_names())
_ALL_WORDS = sorted({word for name in (*_ARMY_NAMES, *_KIND_NAMES) for word in name})


def find_army(typed: str) -> Army | None:
    return _ARMY_NAMES.get(_words(typed))


def find_unit(typed: str) -> UnitName | None:
    """What a name means, even if it leaves out the army or the army has no such unit."""
    return _meaning(_words(typed))


def read_unit_name(typed: str) -> Troops:
    """The troops with this name, or a refusal that helps to find them."""
    found = find_unit(typed)
    if found and found.army:
        return troops_of(found.army, found.kind)
    raise help_with(typed) or _unknown_army(typed)


def troops_of(army: Army, kind: Kind) -> Troops:
    """An army's troops of this kind, or a refusal that lists the kinds that it has."""
    if kind not in _kinds_of(army):
        raise Illegal(UnitFault.NOT_IN_ARMY, army=army, kind=kind, known=_kinds_of(army))
    return Troops(army, kind)


def help_with(typed: str) -> Refusal | None:
    """Refuse an unknown name, or return None if nothing shows that it was meant for a unit.

    Only spelling is mended, and only troops that exist are suggested.
    """
    readings = _respelt(_words(typed))
    meant = {_meaning(words) for words in readings}
    real = [each for each in ALL_TROOPS if UnitName(each.army, each.kind) in meant]
    if len(real) == 1:
        return Malformed(NameFault.MISSPELT, typed=typed, suggestion=real[0])
    armies = {army for words in readings for name, army in _ARMY_NAMES.items() if name <= words}
    if len(armies) == 1:
        [army] = armies
        return Malformed(UnitFault.UNKNOWN_KIND, typed=typed, army=army, known=_kinds_of(army))
    has_kind = any(name <= words for words in readings for name in _KIND_NAMES)
    return _unknown_army(typed) if has_kind else None


def _unknown_army(typed: str) -> Refusal:
    return Malformed(UnitFault.UNKNOWN_ARMY, typed=typed, known=tuple(Army))


def _kinds_of(army: Army) -> tuple[Kind, ...]:
    return tuple(troops.kind for troops in ALL_TROOPS if troops.army is army)


def _meaning(words: frozenset[str]) -> UnitName | None:
    for name, army in (*_ARMY_NAMES.items(), (frozenset[str](), None)):
        if name <= words and (kind := _KIND_NAMES.get(words - name)):
            return UnitName(army, kind)
    return None


def _respelt(words: frozenset[str]) -> list[frozenset[str]]:
    """The words with each likely correction. One that is like no known word stays as it is."""
    unknown = words.difference(_ALL_WORDS)
    if len(unknown) > _MOST_MISSPELT:
        return [words]
    corrections = product(*(respellings(word, _ALL_WORDS) or [word] for word in unknown))
    return [(words - unknown).union(each) for each in corrections]
