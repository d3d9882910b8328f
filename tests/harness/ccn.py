"""Commands & Colors combats, in few words."""

from dataclasses import replace

from rules.ccn import Attack, Battery, Camp, Ground, Position, Tabletop, Terrain, Unit, fight
from rules.ccn.combat.reactions import Reaction
from rules.ccn.troops import read_troops
from rules.scripted import ScriptedTable, listed_dice
from rules.sides import BySide

SIDE_OF = {"I": 1, "C": 3, "A": 4, "F": 5, "S": 6}
MISSES = "A" * 30
"""Against anything but guns."""


def sides(faces):
    return [SIDE_OF[face] for face in faces.replace(" ", "")]


def piece(name, terrain="open", works=False, supported=False, room=None, **unit):
    position = Position(Ground(Terrain(terrain), works), supported, room)
    return replace(Unit.fresh(read_troops(*name.split(" ", 1))), **unit), position


def guns(name, range_, **more):
    unit, position = piece(name, **more)
    return Battery(unit, range_, position.ground)


def declared(attacker, defender, range_=1, batteries=(), is_bonus=False):
    (unit, own), (target, into) = (
        piece(p) if isinstance(p, str) else p for p in (attacker, defender)
    )
    attack = Attack(BySide(unit, target), range_, tuple(batteries), is_bonus)
    return attack, Tabletop(BySide(own, into))


def dice(attacker, defender="british line", range_=1, batteries=()):
    attack, field = declared(attacker, defender, range_, batteries)
    attack.check(field)
    return sum(count.dice for count in attack.counts(field))


class Fought:
    def __init__(self, outcome, table, asked):
        self.outcome, self.asked = outcome, asked
        self.attacker, self.defender = outcome.fates.attacker, outcome.fates.defender
        self.rolls = [len(roll.faces) for roll in table.rolls]


async def fought(attacker, defender, faces="", reaction="stand", camps=None, answers=(), **more):
    """Dice beyond those given miss; questions beyond those answered take their default."""
    asked, answers = [], list(answers)

    def answer(question):
        asked.append(question)
        return answers.pop(0) if answers else question.defaults()[0]

    table = ScriptedTable(listed_dice(sides(faces + MISSES)), answer)
    camps = BySide(*camps) if camps else BySide(Camp(), Camp())
    outcome = await fight(
        table,
        *declared(attacker, defender, **more),
        camps,
        reaction=reaction and Reaction(reaction),
    )
    return Fought(outcome, table, asked)
