"""The nations, and reading their names."""

from enum import StrEnum

from rules.names import recognise


class Nation(StrEnum):
    BRITAIN = "britain"
    FRANCE = "france"
    SPAIN = "spain"
    RUSSIA = "russia"
    TURKEY = "turkey"
    AUSTRIA = "austria"
    PRUSSIA = "prussia"
    SWEDEN = "sweden"
    DENMARK = "denmark"
    NAPLES = "naples"
    PORTUGAL = "portugal"
    HOLLAND = "holland"


NATION_NAMES = {nation.value: nation for nation in Nation} | {
    "great britain": Nation.BRITAIN,
    "england": Nation.BRITAIN,
    "angleterre": Nation.BRITAIN,
    "netherlands": Nation.HOLLAND,
    "pays-bas": Nation.HOLLAND,
}


def read_nation(typed: str) -> Nation:
    return recognise(typed, NATION_NAMES)
