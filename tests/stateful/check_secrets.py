"""No view and no message holds a secret of someone else's, and no sealed answer is known."""

from dataclasses import dataclass, field

from bot.engine import Status
from bot.engine.play.viewing import view_of
from rules.campaign.books.state import MAJORS
from tests.stateful.places import Places


@dataclass
class Secret:
    word: str
    owner: str
    """The party whose side, or who in person, may know it. So may a neutral umpire."""
    sealed_in: int | None = None
    """The procedure whose end reveals it, if any does."""
    knowers: set = field(default_factory=set)
    """Who might know it after the step before."""


class SecretCheck:
    def __init__(self, club):
        self._club, self._witnesses, self._viewed = club, {}, {}

    async def __call__(self, changed):
        club = self._club
        if club.game.status in (Status.ENDED, Status.ARCHIVED):
            return
        under_way = {None, *(running.id for running in club.game.running)}
        club.secrets = [secret for secret in club.secrets if secret.sealed_in in under_way]
        for secret in club.secrets:
            now = set().union(*(self._may_know(game, secret.owner) for game in club.games))
            allowed, secret.knowers = now | secret.knowers, now
            for message in (each for each in changed if each.reader not in allowed):
                assert secret.word not in message.text, f"{secret} is in {message}"
        for game in club.games:
            if self._viewed.get(game.id) != game:
                self._viewed[game.id] = game
                for user_id in (None, *(each.user_id for each in game.people if each.user_id)):
                    self._check_view(game, user_id)
        self._check_sealed_answers()

    def _may_know(self, game, party):
        places = Places(game)
        willing = self._club.willing[game.id]
        if party.startswith("person"):
            is_known = int(party.partition(":")[2]) <= len(game.people)
            return (places.behind(party) if is_known else set()) | places.neutral
        is_known = party.startswith("side") or party in {f"seat:{s.number}" for s in game.seats}
        side = places.on_side(places.side_of(party)) if is_known else set()
        return (side | places.neutral) & willing

    def _check_view(self, game, user_id):
        view = view_of(game, user_id)
        shown = repr(view) if self._club.secrets else ""
        for secret in self._club.secrets:
            assert user_id in secret.knowers or secret.word not in shown, f"{secret} is in a view"
        for party, what in _secrets_in(view):
            assert user_id in self._may_know(game, party), f"{user_id} sees {what} of {party}"

    def _check_sealed_answers(self):
        """Nobody who has seen a sealed answer sits on another side while it stands."""
        club, places = self._club, self._club.places
        earlier, self._witnesses = self._witnesses, {}
        for running in club.game.running if not club.game.is_over else ():
            for prompt in running.wait.prompts:
                side = places.side_of(prompt.question.to)
                if not (prompt.answered and prompt.question.secret and side):
                    continue
                key = running.id, running.wait.key, prompt.name, str(prompt.stored_answer)
                own = places.on_side(side)
                seen = places.behind(prompt.question.to) & places.accepted | {club.has_looked}
                self._witnesses[key] = earlier.get(key, set()) | seen
                enemies = self._witnesses[key] & places.players & places.accepted - own
                assert not enemies, f"{enemies} saw the answer to {prompt.question}"
        club.has_looked = None


def _secrets_in(view):
    """Each thing in a view that is some party's secret, with that party."""
    for _wait, prompt in view.prompts():
        shows_question = prompt.visible and not prompt.kind.open_to_invitee
        if prompt.kind.secret and (shows_question or prompt.answer is not None):
            yield prompt.to, "a secret question"
    yield from ((party, "the standing instructions") for party in view.standing)
    if view.kind == "orders":
        yield from ((side, "the army") for side in view.own.armies)
    elif view.kind == "campaign":
        majors = (nation for nation in view.own.navies if nation in MAJORS)
        yield from ((f"side:{MAJORS.index(nation) + 1}", "the books") for nation in majors)
    elif view.kind == "board" and view.own:
        yield from ((view.own.parties[side], "the hand") for side in view.own.hands)
