"""Reads an order of battle, and describes the army in a form that is easy to compare."""

from bot.features.orders.armies.oob import read_oob, write_oob


def army(data):
    reading = read_oob(data.encode() if isinstance(data, str) else data)
    assert reading.problems == ()
    assert read_oob(write_oob(reading.roster)).roster == reading.roster
    return reading.roster


def paths(roster):
    return [
        " < ".join(roster[at].name for at in (unit, *roster.above(unit)) if at)
        for unit in roster.units()
    ]


def generals(roster):
    return [(m.level, m.commander, m.rating) for m in roster.members if m.commander]
