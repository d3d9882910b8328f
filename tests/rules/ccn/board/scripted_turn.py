"""One turn of the south's, from a script."""

import re
from collections import defaultdict
from dataclasses import replace

import pytest

from rules.ccn.board.cards import FULL_DECK, Card, Pack, without
from rules.ccn.board.hexes import BY_LABEL, NORTH, OFF_THE_BOARD, SOUTH, label
from rules.ccn.board.ordering import Pick
from rules.ccn.board.play.contest import Contest
from rules.ccn.board.play.questions import STAY, ChooseHex, CommandUnits, Plan, PlayCard
from rules.ccn.board.play.turn import Turn
from rules.ccn.board.progress import Move
from rules.ccn.board.targets import Strike
from rules.ccn.combat.events import Rolled
from rules.dice.pool import Roll
from rules.refusals import Illegal
from rules.scripted import ScriptedTable, at_once, listed_dice
from rules.table import Party
from tests.harness.ccn import MISSES, sides
from tests.harness.random_player import progress_at
from tests.rules.ccn.board.drawing import drawn, pieces

PARTIES = (Party("south"), Party("north"))
PLACES = BY_LABEL | {"stay": STAY, "off": OFF_THE_BOARD}
_NAMES = {place: name for name, place in PLACES.items()}
SPARE = Card.PROBE_CENTRE, Card.ATTACK_CENTRE


def pick(text):
    return Pick(BY_LABEL[text.rstrip("*")], leader=text.endswith("*"))


def plan(text):
    """`order B3 C3*`, `B3-B4`, `B1-off`, `B3-` to leave square, `B3xB4+A1`, `B2-B3xB4`,
    `back` or `end`."""
    if text.startswith("order"):
        return Plan(picks=tuple(map(pick, text.split()[1:])))
    if "-" in text and "x" in text:
        move, target = text.split("x")
        return replace(plan(move), strike=plan(f"{move.partition('-')[2]}x{target}").strike)
    if "x" in text:
        start, target, *guns = (BY_LABEL[each] for each in re.split("[x+]", text))
        return Plan(strike=Strike(start, target, tuple(guns)))
    if "-" in text:
        start, end = text.split("-")
        return Plan(moves=(Move(pick(start), PLACES[end] if end else None),))
    return {"back": Plan(take_back=True), "end": Plan()}[text]


def dealt(south, north):
    deck = FULL_DECK
    for card in (*south, *north):
        deck = without(deck, card)
    return Pack(deck, (), (tuple(south), tuple(north)))


class Played(ScriptedTable):
    """Answers beyond the script are the defaults, battle dice miss, and hidden dice show 1.

    `answers` holds those to questions other than `Command`, by the question's class.
    """

    def __init__(
        self,
        position,
        card="attack_left",
        script="",
        dice="",
        answers=None,
        north=(),
        edition=None,
        **contest,
    ):
        super().__init__(listed_dice(sides(dice + MISSES)), self._reply)
        self.asked, self.whispers = defaultdict(list), []
        self._answers = {kind: list(each) for kind, each in (answers or {}).items()} | {
            PlayCard: [Card(card)],
            CommandUnits: [plan(each.strip()) for each in script.split(",") if each],
        }
        field = drawn(position) if isinstance(position, str) else position
        pack = dealt((Card(card), *[SPARE[0]] * 4), (*north, *[SPARE[1]] * (5 - len(north))))
        self.state = replace(Contest(PARTIES, field, pack, SOUTH), **contest)
        turn = Turn.of(self.state)
        self.result = at_once(replace(turn, edition=edition or turn.edition).play(self))
        assert not any(self._answers.values()), "some of the script was never asked for"
        self.contest = self.result.contest
        self.pack, self.pieces = self.contest.pack, pieces(self.contest.field)

    def _reply(self, question):
        self.asked[type(question)].append(question)
        if isinstance(question, CommandUnits):
            self.progress = progress_at(self)  # As when the south was last asked.
        if not (waiting := self._answers.get(type(question))):
            return question.defaults()[0]
        return PLACES[waiting.pop(0)] if isinstance(question, ChooseHex) else waiting.pop(0)

    async def roll(self, key, dice, by, *, why=None, hidden=False):
        return Roll((1,), 0) if hidden else await super().roll(key, dice, by)

    def tell(self, event, *audience):
        self.whispers += [(party, event) for party in audience]
        super().tell(event, *audience)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def offered(self, kind, number=0):
        return " ".join(sorted(_NAMES[place] for place in self.asked[kind][number].hexes))

    @property
    def dice(self):
        """How many were thrown in each blow."""
        return [len(event.faces) for event in self.told(Rolled)]

    @property
    def eligible(self):
        picks = self.progress.licence.picks
        return " ".join(label(each.place) + "*" * each.leader for each in picks)

    def reach(self, text):
        return max((way.hexes for way in self.progress.ways(pick(text)).values()), default=0)

    @property
    def hand_sizes(self):
        return len(self.pack.hands[SOUTH]), len(self.pack.hands[NORTH])


def refusal(*args, **more):
    """Why the rules refuse the turn."""
    with pytest.raises(Illegal) as refused:
        Played(*args, **more)
    return refused.value.reason
