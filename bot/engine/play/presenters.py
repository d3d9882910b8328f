"""How a procedure reaches people: a message for each step, or one post that tells it all."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.declaration import Declaration
from bot.engine.events import AnsweredFor
from bot.engine.model import (
    Ask,
    ClosedPost,
    Closing,
    Game,
    Person,
    Prompt,
    Recap,
    Running,
    StatusPost,
)
from bot.engine.play.action import Action
from rules.dice.source import Stream
from rules.table import EVERYONE, Event, Party, Procedure
from rules.view import Viewer


@dataclass(frozen=True)
class Presenter:
    """Each event is a message, and a question with no secret is answered on the status post."""

    keeps_post: bool = True
    """Whether the status post stays afterwards. Those of short, frequent procedures are clutter."""

    in_private: ClassVar[bool] = False

    def tell(
        self, action: Action, told: list[Event], event: Event, audience: tuple[Party, ...]
    ) -> None:
        action.tell(event, *audience)

    def tell_stand_in(self, action: Action, party: Party, *, again: bool) -> None:
        action.tell(AnsweredFor(party, action.actor.number))

    def announce(
        self, action: Action, running: Running, prompts: Iterable[Prompt], *, is_new: bool
    ) -> None:
        """Give each question a DM or a fresh mention, since an edit does not notify a phone."""
        pings, messages, moves = [], [], False
        for prompt in prompts:
            secret = prompt.question.secret
            moves |= not (secret or is_new)
            for address, person in action.game.addresses(prompt.question.to).items():
                if secret and _plays_on_in_reply(action, person):
                    continue
                if secret and (person.accepted or not is_new):
                    messages.append((prompt, address, person))
                elif secret or not _is_watching(action, person):
                    pings.append(person.number)
        action.post(StatusPost(running.id, tuple(pings), moves))
        for prompt, address, person in messages:
            action.ask(Ask(prompt.token), address, person)

    def close(self, action: Action, running: Running, closing: Closing) -> None:
        action.post(self.closed_post(action.game, running, closing))

    def closed_post(self, game: Game, running: Running, closing: Closing) -> ClosedPost:
        return ClosedPost(running.id, running.procedure.in_public(), closing)


class OnePost(Presenter):
    """For a procedure of many steps. Its status post tells them, and it asks in private."""

    in_private = True

    def tell(
        self, action: Action, told: list[Event], event: Event, audience: tuple[Party, ...]
    ) -> None:
        action.tell(event, *audience, quiet=not event.headline)
        if not (event.headline or audience):
            told.append(event)

    def tell_stand_in(self, action: Action, party: Party, *, again: bool) -> None:
        if not again:  # Or each tap of a turn would be a post.
            super().tell_stand_in(action, party, again=again)

    def announce(
        self, action: Action, running: Running, prompts: Iterable[Prompt], *, is_new: bool
    ) -> None:
        """Whoever has just answered gets no DM: the reply shows him his next question."""
        action.post(StatusPost(running.id))
        for prompt in prompts:
            for address, person in action.game.addresses(prompt.question.to).items():
                if person is not action.answering:
                    ask = Ask(prompt.token, recap=_take_recap(action, address))
                    action.ask(ask, address, person)

    def close(self, action: Action, running: Running, closing: Closing) -> None:
        """Each player gets a recap by DM, but for the one whose reply will show the end."""
        super().close(action, running, closing)
        if closing is not Closing.FINISHED:
            return
        recap = Recap(running.procedure.in_public(), tuple(running.told))
        for party in running.procedure.parties():
            for address, person in action.game.addresses(party).items():
                if person.accepted and person is not action.answering:
                    action.post(recap, address)

    def closed_post(self, game: Game, running: Running, closing: Closing) -> ClosedPost:
        closed = super().closed_post(game, running, closing)
        if closing is Closing.ROLLED_BACK or game.state is None:
            return closed
        shown = game.state.view(Viewer(frozenset({EVERYONE})), game.context())
        return replace(
            closed, told=tuple(running.told), shown=shown, chain=game.chains[Stream.OPEN]
        )


_CHOSEN: dict[type, Presenter] = {}


@dataclass(frozen=True)
class Presented(Declaration):
    """Chooses the presenter of a kind of procedure, and of the kinds below it."""

    kind: type
    presenter: Presenter

    def install(self) -> None:
        _CHOSEN[self.kind] = self.presenter


def presenter_of(procedure: Procedure) -> Presenter:
    return next((_CHOSEN[kind] for kind in type(procedure).__mro__ if kind in _CHOSEN), Presenter())


def _take_recap(action: Action, address: Party) -> Recap | None:
    """Withdraw the recap that this action was to send there, if any, and return it."""
    for envelope in action.envelopes:
        if envelope.to == address and isinstance(envelope.letter, Recap):
            action.envelopes.remove(envelope)
            return envelope.letter
    return None


def _plays_on_in_reply(action: Action, person: Person) -> bool:
    """Whether he fights a single battle against the computer, in a panel that shows what is next.

    A DM that he answers is not such a panel: his next question follows it as a new message.
    """
    game, in_dm = action.game, action.caller and not action.caller.server_id
    is_solo = game.one_off and any(seat.computer for seat in game.seats)
    return is_solo and person is action.answering and not in_dm


def _is_watching(action: Action, person: Person) -> bool:
    caller, game = action.caller, action.game
    return bool(caller and (caller.user_id, caller.channel_id) == (person.user_id, game.channel_id))
