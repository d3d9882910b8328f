"""Answering a question with typed places: the form, any question about a name, and the preview."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import field, replace
from typing import Any, TypeVar

from bot.engine import GameView, PromptView
from bot.errors import Refused
from bot.features.campaign.places import which_place
from bot.gateway import Call, route, submitted
from bot.i18n import _
from bot.message import Button, Form, Note, Tone, explain
from bot.screens import Mode, PanelAsking, Scene, asked, asking, correct_it, take_answer
from rules.campaign.books.places import Gazetteer, Place, PlaceKind
from rules.refusals import Refusal
from rules.table import A, Question
from rules.value import Value

Q = TypeVar("Q", bound=Question[Any])
ReadPlace = Callable[[str], Place]


class TypedPlaces(Value, stored_as="campaign.TypedPlaces"):
    text: str
    meant: dict[str, Place] = field(default_factory=dict)
    """For the label of each new place that he has been asked about, his answer."""


class _Doubt(Exception):
    def __init__(self, *options: Place) -> None:
        self.options = options


class PlacesAsking(PanelAsking[Q, A], ABC):
    """Puts a question whose answer is a text with places in it."""

    @abstractmethod
    def form(self) -> Form:
        """Return a form of one field."""

    @abstractmethod
    def gazetteer(self) -> Gazetteer: ...

    @abstractmethod
    def read(self, text: str, read_place: ReadPlace) -> A: ...

    def new_kind(self) -> PlaceKind:
        """What a new name is, if it is typed without its kind."""
        return PlaceKind.SEA

    def preview(self, answer: A, game: GameView, send_id: Callable[[bool], str]) -> Note | None:
        """Show an answer before it is sent. With None, it is sent at once."""
        return None

    def finishing(self, answer: A) -> A:
        """Return the answer that also ends the turn."""
        return answer

    def form_button(self, game: GameView, prompt: PromptView, mode: Mode) -> Button:
        return Button(self.form().title, open_form.id(game.id, prompt.token, mode, "-"), Tone.MAIN)

    def answer(self, typed: TypedPlaces) -> A:
        gazetteer = self.gazetteer()

        def read_place(text: str) -> Place:
            place = gazetteer.read(text, self.new_kind())
            if place.label not in typed.meant and (near := gazetteer.near(place)):
                raise _Doubt(*near, place)
            return typed.meant.get(place.label, place)

        answer = self.read(typed.text, read_place)
        self.question.check(answer)
        return answer

    def fits(self, typed: TypedPlaces) -> bool:
        """Whether a text could be sent, once any doubt about a name is settled."""
        try:
            self.question.check(self.read(typed.text, self.gazetteer().read))
        except Refusal:
            return False
        return True


async def _opened(
    call: Call, game_id: int, token: str, mode: Mode
) -> tuple[GameView, PlacesAsking[Any, Any]]:
    game, _wait, prompt = await asked(call, game_id, token, mode)
    words = asking(prompt.question, Scene(game))
    assert isinstance(words, PlacesAsking)
    return game, words


@asynccontextmanager
async def _kept_if_closed(
    call: Call, game_id: int, token: str, typed: TypedPlaces
) -> AsyncIterator[None]:
    """Offer a text again if it fits a newer prompt. An ally's move replaces everyone's prompt."""
    try:
        yield
    except Refused:
        game = await call.games.view(game_id)
        for _wait, prompt in () if game.prompt(token) else game.my_prompts():
            words = prompt.question and asking(prompt.question, Scene(game))
            if isinstance(words, PlacesAsking) and words.fits(typed):
                draft = await call.games.drafts.save(typed)
                again = correct_it(open_form.id(game_id, prompt.token, Mode.OWN, draft))
                stale = _("Play has moved on since you typed that. Check it and send it again.")
                raise Refused(stale, Note(again)) from None
        raise


@route("places-form")
async def open_form(call: Call, game_id: int, token: str, mode: Mode, draft: str) -> Form:
    _game, words = await _opened(call, game_id, token, mode)
    form = replace(words.form(), id=submit.id(game_id, token, mode))
    kept = await call.games.drafts.find(draft, TypedPlaces)
    return replace(form, fields=(replace(form.fields[0], value=kept.text),)) if kept else form


@route("places-typed")
async def submit(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    [text] = submitted(call).values()
    async with _kept_if_closed(call, game_id, token, TypedPlaces(text)):
        return await _review(call, game_id, token, mode, TypedPlaces(text))


@route("places-meant")
async def settle(call: Call, game_id: int, token: str, mode: Mode, draft: str, index: int) -> Note:
    _game, words = await _opened(call, game_id, token, mode)
    typed = await call.games.drafts.load(draft, TypedPlaces)
    try:
        words.answer(typed)
    except _Doubt as doubt:
        typed = replace(typed, meant=typed.meant | {doubt.options[-1].label: doubt.options[index]})
    return await _review(call, game_id, token, mode, typed)


async def _review(call: Call, game_id: int, token: str, mode: Mode, typed: TypedPlaces) -> Note:
    game, words = await _opened(call, game_id, token, mode)
    # A new draft each time, so that an older preview's button sends what that preview showed.
    address = (game_id, token, mode, await call.games.drafts.save(typed))
    correct = correct_it(open_form.id(*address))
    try:
        preview = words.preview(words.answer(typed), game, lambda done: send.id(*address, done))
    except _Doubt as doubt:
        return which_place(doubt.options, lambda index: settle.id(*address, index))
    except Refusal as refusal:
        raise Refused(explain(refusal), Note(correct)) from None
    if preview is None:
        return await take_answer(call, game_id, token, mode, lambda now, _game: now.answer(typed))
    return Note(preview, replace(correct, tone=Tone.PLAIN))


@route("places-send")
async def send(call: Call, game_id: int, token: str, mode: Mode, draft: str, done: bool) -> Note:
    typed = await call.games.drafts.load(draft, TypedPlaces)

    def read(words: PlacesAsking[Any, Any], _game: GameView) -> object:
        return words.finishing(words.answer(typed)) if done else words.answer(typed)

    async with _kept_if_closed(call, game_id, token, typed):
        return await take_answer(call, game_id, token, mode, read)
