"""Deadlines, and what is done for those who miss them."""

from datetime import timedelta

from bot.engine.model import AtDeadline, Game, Prompt, Running, StatusPost
from bot.engine.play import deadlines, waits
from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Ruling
from bot.errors import Refused
from bot.i18n import _
from rules.table import Party


class SetPace(Ruling, stored_as="desk.SetPace"):
    pace: timedelta | None
    at_deadline: AtDeadline

    async def apply(self, action: Action) -> None:
        game = action.game
        game.pace, game.at_deadline = self.pace, self.at_deadline
        for running in game.running:
            if not running.wait.expires_after:
                waits.allow(action, running.wait, self.pace)
                action.post(StatusPost(running.id))


class Extend(Ruling, stored_as="desk.Extend"):
    by: timedelta

    def require_possible(self, game: Game) -> None:
        if not any(running.wait.due for running in game.running):
            raise Refused(
                _("No deadline is running. `/game pace` sets how long each question may take.")
            )

    async def apply(self, action: Action) -> None:
        now = action.game.paused_at or action.now
        for running in action.game.running:
            if due := running.wait.due:
                waits.allow(action, running.wait, max(due - now, timedelta()) + self.by)
                action.post(StatusPost(running.id))


class TakeDefaults(Ruling, stored_as="desk.TakeDefaults"):
    token: str
    """Of a prompt in the wait, so that an old button cannot answer a later one."""

    positional = True

    def _running(self, game: Game) -> Running:
        found = game.prompt(self.token)
        if found is None or not _has_defaults(found[0]):
            raise Refused(_("No question with a default is waiting there now."))
        return found[0]

    def require_possible(self, game: Game) -> None:
        game.require_open()
        self._running(game)

    async def apply(self, action: Action) -> None:
        await deadlines.take_defaults(action, self._running(action.game))


def _has_defaults(running: Running) -> bool:
    return any(p.question.defaults() and not p.question.personal for p in running.wait.owed)


class LeaveToComputer(Ruling, stored_as="desk.LeaveToComputer"):
    """Have the computer answer for an absentee until the procedure under way ends."""

    party: Party
    token: str
    """Of the prompt that he owes, so that an old button cannot reach a later turn."""

    positional = True

    def _owed(self, game: Game) -> tuple[Running, Prompt]:
        found = game.prompt(self.token)
        if found is None or found[1].answered or found[1].question.to != self.party:
            raise Refused(_("That is already over. `/game status` shows where the game stands."))
        return found

    def require_possible(self, game: Game) -> None:
        game.require_open()
        if self._owed(game)[1].delegated:
            raise Refused(_("The computer is playing for them already."))

    async def apply(self, action: Action) -> None:
        running, prompt = self._owed(action.game)
        prompt.delegated = True
        running.left_to_computer.append(self.party)


class DelegatePick(Ruling, stored_as="naval.DelegatePick"):
    """Have the computer answer some of an absentee's questions."""

    party: Party
    tokens: tuple[str, ...]
    """Of the prompts meant, so that a proposal agreed to late cannot reach a later battle."""

    positional = True

    def _prompts(self, game: Game) -> list[Prompt]:
        return [p for _running, p in game.prompts() if p.token in self.tokens and not p.answered]

    def require_possible(self, game: Game) -> None:
        game.require_open()
        if not self._prompts(game):
            raise Refused(_("No chit is waiting to be picked there."))

    async def apply(self, action: Action) -> None:
        for prompt in self._prompts(action.game):
            prompt.delegated = True
