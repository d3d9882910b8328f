"""Running a command. Every private edit of every game comes through `run`."""

from typing import Annotated, Any

from bot.engine.events import Commanded, DoneFor
from bot.engine.formats.codec import Tagged
from bot.engine.model import ClosedPrompt
from bot.engine.play import answers, procedures
from bot.engine.play.action import Action
from rules.command import Applied, Command, CommandFault
from rules.refusals import Illegal
from rules.table import UMPIRES, Instructions, Party
from rules.view import Context, Viewer


class Instruct(Command, stored_as="games.Instruct"):
    """Replace a party's standing instructions."""

    party: Party
    instructions: Annotated[Instructions, Tagged]

    outside_play = True

    def owner(self) -> Party:
        return self.party

    def apply(self, state: Any, by: Viewer, context: Context) -> Applied:
        if self.party not in by.parties:
            raise Illegal(CommandFault.NOT_YOURS)
        return Applied(state, instructions={self.party: self.instructions})


async def run(action: Action, command: Command, seen: str | None = None) -> Any:
    """Check a command, apply it and log it. Returns its receipt.

    `seen` is the edition of the state that the caller's page showed. The second of two taps is then
    refused, if the first has changed the edition.
    """
    game, actor = action.game, answers.join_in(action)
    assert actor.user_id
    if command.outside_play:
        game.require_unfinished()
    else:
        game.require_open()
    by = Viewer(frozenset(game.parties_of(actor.user_id)))
    if command.prepares:
        _sign_for_prompt(action, command, by)
    if seen is not None and seen != command.edition(game.state):
        raise Illegal(command.when_stale)

    applied = command.apply(game.state, by, game.context())
    period, first_entry = command.period(game.state), game.entries
    game.state = applied.state
    game.standing |= applied.instructions
    for event, audience in applied.told:
        action.tell(event, audience)
    for party in applied.on_behalf_of:
        action.tell(DoneFor(command, actor.number), party)
    if applied.begins:  # Which is a step, and so is on record already.
        await procedures.begin(action, applied.begins)
    else:
        parties, reports = tuple(sorted(by.parties)), game.entries - first_entry
        logged = Commanded(command, actor.number, parties, period, applied.made, reports)
        action.log_edit(logged, *_readers(action, command, by))
        await procedures.refresh(action)
    return applied.receipt


def _sign_for_prompt(action: Action, command: Command, by: Viewer) -> None:
    """Refuse unless its question is open and unlocked, and put a stand-in on record."""
    for running, prompt in action.game.prompts():
        party = prompt.question.to
        if type(prompt.question) is not command.prepares or party != command.owner():
            continue
        if not (party in by.parties or by.sees_all):
            raise Illegal(CommandFault.NOT_YOURS)
        if prompt.answered:
            raise Illegal(command.when_locked)
        if running.journal.proxies.get(party) != action.actor.party:
            answers.sign(action, running, prompt, standing_in=party not in by.parties)
        return
    raise ClosedPrompt


def _readers(action: Action, command: Command, by: Viewer) -> list[Party]:
    """Who sees it in the log. That is a seat, not a person, so that a substitute does."""
    seats = [seat.party for seat in action.game.seats_of(action.actor)]
    owner = command.owner()
    return [*([owner] if owner else seats), *[UMPIRES] * by.sees_all] or [action.actor.party]
