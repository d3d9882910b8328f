"""Work that the bot confirmed is still there, or its owner has been told that it went."""

from dataclasses import dataclass

from rules.orders.view import Phase

TOLD = "Enter again whatever you still want"


@dataclass
class Written:
    """An order or a line in the books, known by a word in it."""

    user_id: int
    party: str
    """His seat at the time. Once he has left it he need not be told."""
    word: str

    def is_in(self, game, stored):
        return self.word in stored


@dataclass
class Marker:
    user_id: int
    party: str
    word: str
    """The marker's name."""
    side: str
    unit: int
    turn: int

    def is_in(self, game, stored):
        battle = game.state
        if (battle.turn, battle.phase) != (self.turn, Phase.MARKERS):
            return battle.turn >= self.turn  # It has been revealed, unless play went back.
        mark = battle.army(self.side).post(self.unit).mark
        return mark is not None and mark.marker == self.word.lower()

    def replaces(self, other):
        spot = (self.side, self.unit, self.turn)
        return isinstance(other, Marker) and (other.side, other.unit, other.turn) == spot


class WorkCheck:
    def __init__(self, club):
        self._club, self._before, self._answers = club, None, {}

    async def __call__(self, changed):
        club, game = self._club, self._club.game
        stored = repr(game.state) if club.work else ""
        for work in [each for each in club.work if not each.is_in(game, stored)]:
            club.work.remove(work)
            if self._has_stayed(work):
                dms = [each.text for each in changed if each.is_dm and each.reader == work.user_id]
                assert any(TOLD in dm and work.word in dm for dm in dms), f"{work} went in silence"
        self._check_answers(changed)
        self._before = club.places

    def _has_stayed(self, work):
        places = self._before
        if work.user_id not in places.everyone & places.accepted:
            return False
        is_seated = work.party.startswith("seat")
        return places.party_of(work.user_id) == work.party and (
            is_seated or work.user_id in places.neutral
        )

    def _check_answers(self, changed):
        """Whoever loses an answer to a question that is still open must be asked again."""
        game, places = self._club.game, self._club.places
        earlier, self._answers = self._answers, {}
        for running in game.running if not game.is_over else ():
            for prompt in running.wait.prompts:
                key = game.id, running.id, running.wait.key, prompt.name
                self._answers[key] = prompt.answered
                people = places.behind(prompt.question.to) & places.accepted
                if earlier.get(key) and not prompt.answered and people and not game.paused_at:
                    ways = (prompt.token, f"choose-own:{game.id}:{running.id}:")
                    asked = (each for each in changed if any(w in str(each.source) for w in ways))
                    assert any(each.reader in {None, *people} for each in asked), (
                        f"the answer to {prompt.question} went in silence"
                    )
