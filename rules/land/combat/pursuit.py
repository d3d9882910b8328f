"""The winner's cavalry rides down the loser."""

from rules.land.charts import casualties
from rules.land.combat.army import Army
from rules.land.combat.day import Day
from rules.land.combat.losses import ridden_down
from rules.land.combat.outcome import Pursuit
from rules.land.ground import Terrain
from rules.sides import BySide, Side

_HINDRANCE = {Terrain.MARSH: 2, Terrain.FOREST: 1, Terrain.MOUNTAIN: 1, Terrain.DESERT: 1}


def can_pursue(day: Day, armies: BySide[Army], winner: Side, rounds: int) -> bool:
    own, loser = armies[winner], armies[winner.enemy]
    chart_class = day.house.charts.pursuit_class(rounds, own.morale_lost)
    return bool(chart_class and own.field.cavalry and loser.troops.total)


def pursue(day: Day, armies: BySide[Army], winner: Side, rounds: int, die: int) -> Pursuit:
    own, loser, house = armies[winner], armies[winner.enemy], day.house
    chart_class = house.charts.pursuit_class(rounds, own.morale_lost)
    lowered = max(chart_class - _HINDRANCE.get(day.ground.terrain, 0), 1)
    bonus = int(house.cavalry_leaders and day.forces[winner].cavalry_leader)
    percent = house.charts.pursuit_percent(lowered, die + bonus)
    factors = casualties(own.field.cavalry, percent)
    inflicted = ridden_down(factors, loser.troops, loser.lose, house)
    return Pursuit(chart_class, lowered, own.field.cavalry, die, bonus, percent, factors, inflicted)
