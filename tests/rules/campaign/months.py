"""Plays a campaign's sequence at a scripted table, one procedure at a time."""

import random
from dataclasses import replace

from rules.campaign import calendar
from rules.campaign.admiralty import Admiralty
from rules.campaign.books.diplomacy import Stance
from rules.campaign.books.position import Phase, Position
from rules.campaign.books.state import MAJORS, month_of
from rules.campaign.house import CampaignRules
from rules.empires.nations import Nation
from rules.naval import Ships
from rules.scripted import ScriptedTable, at_once
from rules.table import Interval
from rules.view import Context, Viewer

PORTS = {Nation.BRITAIN: "Portsmouth", Nation.FRANCE: "Brest", Nation.SPAIN: "Cadiz"}


def passing(question):
    return question.defaults()[0]


class Months:
    def __init__(self, state=None, *, month=1, unplayed=(), seed=0, **settings):
        house = CampaignRules(**settings)
        self.context = Context(house, unplayed=frozenset(unplayed))
        if state is None:
            state = calendar.start(month_of(1805, month), {m: m.value for m in MAJORS}, house)
            for nation, port in PORTS.items():
                state = Admiralty(state, house).form(nation, Ships(5), port)
        self.state, self.chance = state, random.Random(seed)
        self.asked, self.events = [], []

    def relate(self, stance: Stance, *pairs):
        for pair in pairs:
            diplomacy = self.state.diplomacy.with_stance(*pair, stance)
            self.state = replace(self.state, diplomacy=diplomacy)
        return self

    def begin(self, phase=Phase.POLITICAL):
        self.state = replace(self.state, position=Position(phase))
        self.procedure = self.state.resumption()
        return self.step()

    def step(self, answer=passing):
        """Play the procedure that waits. Where `answer` gives None, the default is taken."""

        def noted(question):
            self.asked.append(question)
            given = answer(question)
            return passing(question) if given is None else given

        table = ScriptedTable(lambda sides: self.chance.randint(1, sides), noted)
        table.state = self.state
        sequel = at_once(self.procedure.play(table))
        interval = Interval(table, self.context.house, self.context)
        self.state, self.procedure = at_once(sequel.follow(interval, self.state))
        self.events += table.events
        return self

    def through(self, phase, answers=None):
        """Play to the end of a phase. `answers` are by kind of question and party."""
        while self.state.position.phase is not phase:
            self.step()
        while self.state.position.phase is phase:
            self.step(lambda question: (answers or {}).get((type(question), question.to)))
        return self

    def run(self, command, party=None):
        by = Viewer(frozenset({party or command.nation.value}))
        self.state = command.apply(self.state, by, self.context).state

    @property
    def points(self):
        return {power: n for power, n in self.state.score().political.items() if n}
