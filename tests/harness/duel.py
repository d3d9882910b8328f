"""A small game with several waits and rolls, to prove the frame on."""

import sys
from dataclasses import replace

import discord

from bot.engine import NewGame, NewSide, side_party
from bot.feature import Feature, Founding
from bot.gateway import player, slash
from bot.message import Note
from bot.screens import Asking, asks, describes, reports
from rules.dice.pool import D6
from rules.state import Figure, GameState
from rules.table import Change, Event, Instructions, Party, Procedure, Question
from rules.view import View


class Points(Figure, stored_as="tests.Points"):
    lock = "dawn"

    def read(self, state):
        return state.points

    def written(self, state, value):
        return replace(state, points=value)


class Purse(Figure, stored_as="tests.Purse"):
    secret = True

    def read(self, state):
        return state.purse

    def written(self, state, value):
        return replace(state, purse=value)


class Score(GameState, stored_as="tests.Score"):
    points: int = 0
    purse: int = 1234

    def view(self, viewer, context):
        return View()

    def figures(self, sides):
        return [Points(sides[0]), Purse(sides[0])]


class Scored(Change):
    points: int

    def apply(self, state):
        return replace(state, points=state.points + self.points)


class Stake(Question[int], stored_as="tests.Stake"):
    bout: int
    most: int = 3
    hint: str = ""

    answer_type = int
    secret = True

    def choices(self):
        return range(1, self.most + 1)

    def defaults(self):
        return self.choices()


class Always(Instructions, stored_as="tests.Always"):
    points: int

    def answer(self, question):
        return self.points


class Thrust(Event, stored_as="tests.Thrust"):
    bout: int
    points: int


class Duel(Procedure, stored_as="tests.Duel"):
    """Three bouts, each worth both sealed stakes and a die."""

    ground: str
    duellists: tuple[Party, ...] = (side_party(1), side_party(2))

    def parties(self):
        return self.duellists

    def locks(self):
        return frozenset({self.ground})

    def worth(self, stakes, die):
        return sum(stakes.values()) + die

    async def play(self, table):
        points = 0
        for bout in (1, 2, 3):
            table.publish(Score(points))
            asked = {party: Stake(party, bout) for party in self.duellists}
            stakes = await table.ask_sealed(f"bout{bout}/stakes", asked)
            roll = await table.roll(f"bout{bout}/thrust", D6, self.duellists[0])
            points += self.worth(stakes, roll.faces[0])
            table.tell(Thrust(bout, points))
        return Scored(points)


@asks(Stake)
class Staking(Asking):
    duty = "stake"

    def text(self):
        return f"Bout {self.question.bout}"


@describes
def _duel(duel: Duel, scene):
    return f"Duel at {duel.ground}"


@describes
def _points(figure: Points, scene):
    return "Points"


@describes
def _purse(figure: Purse, scene):
    return "Purse"


@describes
def _always(instructions: Always, scene):
    return f"Always {instructions.points}"


@reports
def _thrust(event: Thrust, scene):
    return Note(f"After bout {event.bout}: {event.points}")


@slash("quarrel", "Begin a game of duels", other="With whom")
async def quarrel(call, other: discord.Member):
    sides = [NewSide(player=member) for member in (call.caller, player(other))]
    async with call.games.founding(NewGame("duel", sides, Score())) as edit:
        edit.enrol(player(other)).accepted = True  # Tests of the frame need no invitation.
    return str(edit.view.id)


@slash("duel", "Begin a duel", game="Its id", ground="What it locks")
async def duel(call, game: str, ground: str):
    async with call.games.editing(int(game)) as edit:
        await edit.begin(Duel(ground))
    return "En garde."


DUEL = Feature(
    "duel",
    "Duels",
    "For tests.",
    [quarrel, duel],
    [sys.modules[__name__]],
    founding=Founding(Score()),
)
