"""One person's changes to one game, which are committed together or not at all."""

from dataclasses import dataclass
from typing import Any

from bot.engine.access.drafts import SavedDraft, token_in, used_up
from bot.engine.events import Look, Looked, WentOn
from bot.engine.model import (
    ClosedPost,
    GameView,
    HiddenRoll,
    Member,
    Person,
    Prompt,
    Running,
    Status,
)
from bot.engine.play import answers, commands, deadlines, procedures, waits
from bot.engine.play.action import Action
from bot.engine.play.answers import Outcome
from bot.engine.play.presenters import presenter_of
from bot.engine.play.viewing import Sight, view_of
from bot.engine.rulings import deciding, seating, settings
from bot.engine.rulings.deciding import Ruling
from bot.errors import Refused
from bot.i18n import _
from bot.limits import GAME_PICTURES, SERVER_PICTURES, SIDE_PICTURES, UMPIRE_PICTURES
from bot.store import drafts, outbox, pictures, prompt_dms
from rules.command import Command, CommandFault
from rules.dice.requests import FreeRoll, Rolled
from rules.refusals import Illegal
from rules.state import Figure
from rules.table import UMPIRES, Party, Procedure
from rules.value import Value


@dataclass(frozen=True)
class Answered:
    outcome: Outcome
    procedure_id: int
    """Of the procedure answered, or of the one that has followed on from it."""
    closed: ClosedPost | None
    """What the channel is shown of the procedure, if it has finished."""


class GameEdit:
    def __init__(self, action: Action, own_drafts: dict[str, Value], sight: Sight) -> None:
        assert action.caller
        self._action, self._caller = action, action.caller
        self._drafts, self._sight = own_drafts, sight
        self._view: GameView | None = None

    @property
    def view(self) -> GameView:
        """The game as it now stands. It can still be read after the commit."""
        game = self._action.game
        self._view = self._view or view_of(
            game,
            self._caller.user_id,
            manages=game.is_managed_by(self._caller),
            sight=self._sight,
            drafts=self._drafts,
        )
        return self._view

    def _changing(self) -> Action:
        self._view = None
        return self._action

    def enrol(self, member: Member) -> Person:
        """Enter someone among the game's people, which gives him no seat."""
        return self._changing().game.enrol(member)

    def join_in(self) -> Person:
        """Enter the caller, as someone who has chosen to take part and may be sent DMs."""
        return answers.join_in(self._changing())

    async def run(self, command: Command, seen: str | None = None) -> Any:
        return await commands.run(self._changing(), command, seen)

    async def begin(self, procedure: Procedure, *, in_reply: bool = False) -> int | None:
        """Return its id if it is left waiting. `in_reply` spares the caller a DM of his prompt."""
        action = self._changing()
        action.answering = action.actor if in_reply else None
        if action.game.takes_part(self._caller.user_id):
            answers.join_in(action)
        running = await procedures.begin(action, procedure)
        return running.id if running else None

    async def roll(self, roll: FreeRoll) -> Rolled | int | None:
        """Return the result, or the id of the procedure that waits for real dice."""
        waiting = await self.begin(roll)
        told = (event for entry in self._action.entries for event in entry.events)
        rolled = next((event for event in told if isinstance(event, Rolled)), None)
        if rolled and roll.hidden:
            self._action.game.hidden_rolls[rolled.throws[0].number] = HiddenRoll(by=roll.by)
        return rolled or waiting

    async def answer(self, token: str, answer: object) -> Answered:
        running, prompt = self._answerable(token)
        action = self._changing()
        answers.sign(action, running, prompt, standing_in=self._sight is Sight.STANDING_IN)
        earlier = {each.id for each in action.game.running}
        outcome = await answers.give(action, running, prompt, answer)
        now = next((each for each in action.game.running if each.id not in earlier), running)
        await self._note_dm(running, prompt, now)
        letters = (envelope.letter for envelope in action.envelopes)
        return Answered(
            outcome, now.id, next((x for x in letters if isinstance(x, ClosedPost)), None)
        )

    async def _note_dm(self, running: Running, prompt: Prompt, now: Running) -> None:
        """Note what the reply will make of the DM that he clicked, in case a deadline changes."""
        action, caller = self._action, self._caller
        if caller.server_id or not caller.message_id:
            return
        if action.showed_deadline(prompt):  # Or refreshing it would overwrite the reply.
            await prompt_dms.forget(action.tx, action.game.id, caller.message_id)
        goes_on = action.game.procedure(now.id) and presenter_of(now.procedure).in_private
        parties = action.game.parties_of(caller.user_id)
        shown = now.wait.owed if goes_on else [prompt] if prompt in running.wait.owed else []
        for each in [each for each in shown if each.question.to in parties][:1]:
            dm = prompt_dms.Dm(
                each.token, action.actor.number, caller.channel_id, caller.message_id
            )
            await prompt_dms.remember(action.tx, action.game.id, dm)

    async def withdraw(self, token: str) -> None:
        running, prompt = self._answerable(token)
        answers.withdraw(self._changing(), running, prompt)
        await self._note_dm(running, prompt, running)

    async def amend(self, token: str, procedure: Procedure) -> None:
        """As the one whom a procedure asks, correct what it began from."""
        running, _prompt = self._answerable(token)
        answers.join_in(self._action)
        await procedures.amend(self._changing(), running, procedure)

    def nudge(self, procedure_id: int) -> None:
        waits.nudge(self._changing(), procedure_id)

    def _answerable(self, token: str) -> tuple[Running, Prompt]:
        self.view.answerable(token, standing_in=self._sight is Sight.STANDING_IN)
        found = self._action.game.prompt(token)
        assert found
        return found

    async def go_on(self, token: str) -> None:
        """As the neutral umpire, end this prompt's wait with what the late players have saved."""
        action = self._changing()
        action.game.require_open()
        found = action.game.prompt(token)
        if found is None or not action.actor.is_neutral_umpire:
            raise Illegal(CommandFault.STALE)
        action.tell(WentOn(tuple(prompt.question.to for prompt in found[0].wait.owed)))
        await deadlines.take_defaults(action, found[0], announced=True)

    async def decide(self, ruling: Ruling) -> bool:
        """Make a ruling, or put it to the players. Returns whether it was made."""
        return await deciding.decide(self._changing(), ruling)

    async def vote(self, token: str, *, agrees: bool) -> bool:
        return await deciding.vote(self._changing(), token, agrees=agrees)

    async def correct(self, figure: Figure, value: int, reason: str) -> bool:
        return await settings.correct(self._changing(), figure, value, reason)

    def answer_invitation(self, *, accepts: bool) -> None:
        seating.answer_invitation(self._changing(), accepts=accepts)

    def look(self, look: Look) -> None:
        """Tell the players that the umpire looks. With `Look.ALL`, `view` then holds all."""
        record_look(self._changing(), look)
        if look is Look.ALL:
            self._sight = Sight.ALL

    async def retry_letters(self) -> None:
        action = self._action
        action.game.require_say(self._caller)
        action.lanes |= await outbox.revive(action.tx, action.game.id)

    async def use_up(self, token: str) -> None:
        """Delete the draft that this change comes from, so that a double tap acts once."""
        if not await drafts.remove(self._action.tx, token):
            raise used_up()

    async def keep_draft(self, name: str, draft: Value) -> None:
        self._drafts[name] = draft
        action, user_id = self._changing(), self._caller.user_id
        token, document = token_in(action.game.id, user_id, name), SavedDraft(draft=draft).dump()
        await drafts.save(
            action.tx, token, user_id, action.now.timestamp(), document, action.game.id
        )

    def new_key(self) -> str:
        """A random name for something new. A number would tell how many came before it."""
        return self._action.chance.token()

    async def keep_picture(self, data: bytes) -> str:
        """Store a picture out of the caller's own allowance, and return its name."""
        action, game = self._action, self._action.game
        folder = await self._folder_with_room(len(data))
        on_server = await pictures.size_on_server(action.tx, game.server_id, Status.unfinished())
        SERVER_PICTURES.check(on_server + len(data))
        name = f"{folder}/{self.new_key()}"
        await pictures.add(action.tx, action.game.id, {name: data})
        return name

    async def _folder_with_room(self, size: int) -> Party:
        """The caller's folder of pictures. Refuses if it has no room for this many more bytes.

        A side's seats have equal shares, so that a refusal tells a player of nobody else's.
        """
        action, game = self._action, self._action.game

        async def total(prefix: str) -> int:
            return await pictures.size(action.tx, game.id, prefix) + size

        if action.actor.is_neutral_umpire:
            UMPIRE_PICTURES.check(await total(f"{UMPIRES}/"))
            GAME_PICTURES.check(await total(""))
            return UMPIRES
        for seat in game.seats_of(action.actor):
            shares = sum(each.side == seat.side for each in game.seats)
            SIDE_PICTURES.check(await total(f"{seat.party}/") * shares)
            return seat.party
        raise Illegal(CommandFault.NOT_YOURS)


def record_look(action: Action, look: Look) -> None:
    if not action.actor.is_neutral_umpire:
        raise Refused(
            _("Only an umpire of this game who has never had a seat in it can see its secrets.")
        )
    action.actor.has_looked = True
    action.tell(Looked(action.actor.number, look))
