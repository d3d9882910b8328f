"""The countries that raise troops, and reading their names."""

from enum import StrEnum

from rules.empires.nations import NATION_NAMES
from rules.names import fold, recognise


class Country(StrEnum):
    """Every `Nation`, under the same value, and the minor countries that have no navy."""

    BRITAIN = "britain"
    FRANCE = "france"
    SPAIN = "spain"
    TURKEY = "turkey"
    PRUSSIA = "prussia"
    RUSSIA = "russia"
    AUSTRIA = "austria"
    ALGERIA = "algeria"
    BADEN = "baden"
    BAVARIA = "bavaria"
    CYRENAICA = "cyrenaica"
    DENMARK = "denmark"
    EGYPT = "egypt"
    HANOVER = "hanover"
    HESSE = "hesse"
    HOLLAND = "holland"
    LOMBARDY = "lombardy"
    MOROCCO = "morocco"
    NAPLES = "naples"
    PIEDMONT = "piedmont"
    POLAND = "poland"
    PORTUGAL = "portugal"
    SAXONY = "saxony"
    SWEDEN = "sweden"
    SYRIA = "syria"
    TRIPOLITANIA = "tripolitania"
    TUNISIA = "tunisia"
    VENETIA = "venetia"
    WURTTEMBERG = "wurttemberg"


_SPELLINGS = {
    Country.BRITAIN: "grande-bretagne, royaume-uni",
    Country.SPAIN: "espagne",
    Country.TURKEY: "turquie, ottoman empire, empire ottoman",
    Country.PRUSSIA: "prusse",
    Country.RUSSIA: "russie",
    Country.AUSTRIA: "autriche",
    Country.ALGERIA: "algerie",
    Country.BADEN: "bade",
    Country.BAVARIA: "baviere",
    Country.CYRENAICA: "cyrenaique",
    Country.DENMARK: "danemark",
    Country.EGYPT: "egypte",
    Country.HANOVER: "hanovre",
    Country.HOLLAND: "hollande",
    Country.LOMBARDY: "lombardie",
    Country.MOROCCO: "maroc",
    Country.PIEDMONT: "piemont",
    Country.POLAND: "pologne",
    Country.SAXONY: "saxe",
    Country.SWEDEN: "suede",
    Country.SYRIA: "syrie",
    Country.TRIPOLITANIA: "tripolitaine",
    Country.TUNISIA: "tunisie",
    Country.VENETIA: "venetie, venice, venise",
    Country.WURTTEMBERG: "wurtemberg, wuerttemberg",
}
COUNTRY_NAMES = (
    {country.value: country for country in Country}
    | {fold(name): Country(nation) for name, nation in NATION_NAMES.items()}
    | {fold(name): country for country, names in _SPELLINGS.items() for name in names.split(", ")}
)


def read_country(typed: str) -> Country:
    return recognise(typed, COUNTRY_NAMES)
