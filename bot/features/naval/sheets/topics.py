"""The seven sheets, and where the house rules keep each."""

from dataclasses import replace
from enum import StrEnum

from bot.i18n import N_
from bot.message import Words
from rules.empires.nations import Nation
from rules.naval import HouseRules
from rules.naval.charts import in_tenths
from rules.naval.sheets import Rows, Sheet, rows_of

_SHIPPED = HouseRules()


class Topic(StrEnum):
    """Each `Sheet`, and the morale, which is kept as settings."""

    CHIT_MATRIX = Sheet.CHIT_MATRIX.value
    COMBAT_CHART = Sheet.COMBAT_CHART.value
    COMMANDER_CHART = Sheet.COMMANDER_CHART.value
    PURSUIT_CHART = Sheet.PURSUIT_CHART.value
    MORALE = "national-morale"
    ADMIRALS = Sheet.ADMIRALS.value
    NAVIES = Sheet.NAVIES.value


TOPIC_WORDS = Words(
    {
        Topic.CHIT_MATRIX: N_("Chit matrix"),
        Topic.COMBAT_CHART: N_("Combat chart"),
        Topic.COMMANDER_CHART: N_("Commander chart"),
        Topic.PURSUIT_CHART: N_("Pursuit chart"),
        Topic.MORALE: N_("National morale"),
        Topic.ADMIRALS: N_("Admirals"),
        Topic.NAVIES: N_("Starting navies"),
    }
)


def spelt_tenths(tenths: int) -> str:
    """As the rules read it, whatever the reader's language."""
    return f"{tenths // 10}.{tenths % 10}"


def in_force(topic: Topic, house: HouseRules) -> Rows:
    if topic is Topic.MORALE:
        return tuple({"nation": n.value, "morale": spelt_tenths(house.morale(n))} for n in Nation)
    return rows_of(Sheet(topic), house.sheets)


def shipped(topic: Topic) -> Rows:
    return in_force(topic, _SHIPPED)


def adopting(topic: Topic, rows: Rows, house: HouseRules) -> HouseRules:
    if topic is Topic.MORALE:
        other = (_SHIPPED if rows == shipped(topic) else house).other_morale
        morale = {Nation(row["nation"]): in_tenths(row["morale"]) for row in rows}
        british = morale.pop(Nation.BRITAIN)
        exceptions = {nation: own for nation, own in morale.items() if own != other}
        return replace(
            house, british_morale=british, other_morale=other, national_morale=exceptions
        )
    sheets = house.sheets | {Sheet(topic): rows}
    if rows == shipped(topic):
        del sheets[Sheet(topic)]
    return replace(house, sheets=sheets)
