"""Taking a player's answer, or an umpire's for an absentee."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.engine import (
    Answered,
    ClosedPost,
    ClosedPrompt,
    GameView,
    Look,
    NotAccepted,
    Outcome,
    PromptView,
    WaitView,
    token_in,
)
from bot.errors import Refused
from bot.gateway import Call, chosen, route, submitted
from bot.i18n import _
from bot.message import Button, Form, Note, PanelStart, plain, small, unescaped
from bot.screens.kit import KeptText, keeping_text, refilled
from bot.screens.links import play_button
from bot.screens.questions.invitations import invitation
from bot.screens.questions.prompts import (
    CHOOSE,
    CHOOSE_FROM,
    CHOOSE_OWN,
    OPEN,
    OPEN_FORM,
    UNLOCK,
    controls,
    next_step,
    prompt_note,
    question_note,
    waiting_for,
)
from bot.screens.questions.solo import solo_report
from bot.screens.scene import Scene
from bot.screens.wording import FormAsking, Mode, asking, describe, duty_of, recap, story
from rules.dice.requests import RollNow
from rules.questions import Invitation
from rules.table import Question


@OPEN.route
async def open_prompts(call: Call, game_id: int, procedure_id: int) -> Note:
    game = await call.games.view(game_id)
    if any(w.id == procedure_id and (p.is_mine or p.is_invited) for w, p in game.prompts()):
        return next_step(game, procedure_id)
    raise Refused(_("Nothing here is waiting for your answer."), next_step(game), sign="")


@CHOOSE.route
async def choose(call: Call, game_id: int, token: str, index: int, mode: Mode = Mode.OWN) -> Note:
    return await take_answer(
        call, game_id, token, mode, lambda words, _game: words.question.choices()[index]
    )


def is_put_once(kind: type[Question[Any]]) -> bool:
    """Whether a procedure asks it of a person only once, so that a button needs no token."""
    return issubclass(kind, Invitation | RollNow)


@CHOOSE_OWN.route
async def choose_own(call: Call, game_id: int, procedure_id: int, index: int) -> Note:
    game = await call.games.view(game_id)
    wait = game.wait(procedure_id)
    prompts = [each for each in wait.prompts if is_put_once(each.kind)] if wait else []
    own = [prompt for prompt in prompts if prompt.is_mine or prompt.is_invited]
    if not own:
        text = _("Nothing here is waiting for your answer.") if prompts else ClosedPrompt().text
        raise Refused(text, next_step(game), sign="")
    prompt = next((each for each in own if not each.answered), own[0])
    return await CHOOSE.show(call, game_id, prompt.token, index, Mode.OWN)


@CHOOSE_FROM.route
async def choose_from(
    call: Call, game_id: int, token: str, _menu: int, mode: Mode = Mode.OWN
) -> Note:
    return await CHOOSE.show(call, game_id, token, int(chosen(call)[0]), mode)


@UNLOCK.route
async def unlock(call: Call, game_id: int, token: str) -> Note:
    async with call.games.editing(game_id) as edit:
        answerable(edit.view, token, Mode.OWN)
        await edit.withdraw(token)
    return prompt_note(edit.view, *answerable(edit.view, token, Mode.OWN))


@OPEN_FORM.route
async def open_form(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Form:
    game, wait, prompt = await asked(call, game_id, token, mode)
    words = asking(prompt.question, Scene(game))
    assert isinstance(words, FormAsking)
    form = replace(words.form(), id=submit_form.id(game_id, token, mode))
    return await refilled(call, form, _text_token(call, game, wait, prompt))


@route("filled")
async def submit_form(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    # Kept even if it is accepted, since an answer can be changed until the wait is over.
    kept = _text_token(call, *await asked(call, game_id, token, mode))
    await call.games.drafts.save(KeptText(submitted(call)), kept, game_id=game_id)
    async with keeping_text(call, lambda _kept: OPEN_FORM.id(game_id, token, mode), kept) as typed:
        return await take_answer(
            call, game_id, token, mode, lambda words, game: words.read(typed, game)
        )


def _text_token(call: Call, game: GameView, wait: WaitView, prompt: PromptView) -> str:
    """Where a person's text for a prompt is kept. A rollback changes the prompt's own token."""
    return token_in(game.id, call.caller.user_id, f"form/{wait.id}/{wait.key}/{prompt.name}")


@route("absentees")
async def absentees(call: Call, game_id: int, procedure_id: int, token: str = "") -> Note:
    """Show someone in charge the questions that he may answer for those who have not.

    Of several secret ones he picks one, so that he sees no more than he needs, and mistakes none.
    """
    async with call.games.editing(game_id, standing_in=True) as edit:
        game, scene = edit.view, Scene(edit.view)
        found = [
            (wait, prompt)
            for wait, prompt in game.prompts()
            if wait.id == procedure_id and prompt.may_stand_in and token in ("", prompt.token)
        ]
        if not found:
            raise Refused(_("There is nobody here that you may answer for."))
        is_secret = any(prompt.kind.secret for _wait, prompt in found)
        if is_secret and len(found) > 1:
            names = (
                Button(unescaped(scene.who(p.to)), absentees.id(game_id, procedure_id, p.token))
                for _wait, p in found
            )
            return Note(_("For whom will you answer?"), *names)
        if is_secret:
            edit.look(Look.QUESTION)
    offered = (
        Note(
            PanelStart(),
            question_note(game, wait, prompt, controls(game, prompt, Mode.STANDING_IN)),
        )
        for wait, prompt in found
    )
    return Note(*offered, small(_("The channel will be told that you answered for them.")))


def answerable(game: GameView, token: str, mode: Mode) -> tuple[WaitView, PromptView]:
    """Return a prompt that the viewer may answer. If it is closed, refuse with the next step."""
    try:
        return game.answerable(token, standing_in=mode is Mode.STANDING_IN)
    except ClosedPrompt as closed:
        raise Refused(closed.text, next_step(game), sign="") from None
    except NotAccepted as refused:
        raise Refused(refused.text, invitation(game.id)) from None


async def asked(
    call: Call, game_id: int, token: str, mode: Mode
) -> tuple[GameView, WaitView, PromptView]:
    game = await call.games.view(game_id, standing_in=mode is Mode.STANDING_IN)
    return game, *answerable(game, token, mode)


async def take_answer(
    call: Call, game_id: int, token: str, mode: Mode, read: Callable[[Any, GameView], object]
) -> Note:
    """Give the answer that `read` makes of the `Asking` and the game, and say what came of it."""
    async with call.games.editing(game_id, standing_in=mode is Mode.STANDING_IN) as edit:
        wait, prompt = answerable(edit.view, token, mode)
        words = asking(prompt.question, Scene(edit.view))
        answer = read(words, edit.view)
        answered = await edit.answer(token, answer)
    game, now = edit.view, edit.view.wait(answered.procedure_id)
    recorded = _("✅ Recorded: **{answer}**.", answer=plain(words.label(answer)))

    def settled() -> Note:
        return Note(recorded, _what_follows(call, game, now), words.afterwards())

    if mode is Mode.STANDING_IN:
        return _next_for_absentee(game, now, prompt) or settled()
    if now and answered.outcome in (Outcome.RECORDED, Outcome.UNCHANGED):
        again = answered.outcome is Outcome.UNCHANGED and _("That was your answer already.")
        still = game.answerable(token, standing_in=False)
        mine = prompt_note(game, *still) if call.in_dm else next_step(game, now.id)
        return Note(mine, again or None, small(_who_is_left(call, game, now)))
    if not (now or wait).in_private:
        if report := await solo_report(call, game):
            return Note(recorded, report, play_button() if game.is_over else next_step(game))
        return settled()
    return await _turn_so_far(call, game, wait, prompt, answered)


async def _turn_so_far(
    call: Call, game: GameView, wait: WaitView, prompt: PromptView, answered: Answered
) -> Note:
    """The reply in a procedure that is played in private: what happened, and the next question."""
    game, since = await call.games.wait_for_computer(game)
    ended, scene = [each for each in (answered.closed, *since) if each], Scene(game)
    now = game.wait(answered.procedure_id) or next(iter(game.waits), None)
    if game.my_prompts():
        recaps = Note(*(recap(each.procedure, each.told, each.shown, scene) for each in ended))
        return Note(recaps, next_step(game, now.id if now else None, after_recap=bool(recaps)))
    last = ended[-1] if ended else now or wait
    view = last.shown if isinstance(last, ClosedPost) else game.own
    so_far = story(last.procedure, last.told, view, scene, prompt.question)
    heading = f"### {describe(last.procedure, scene)}" if so_far else None
    return Note(heading, so_far, _what_follows(call, game, now))


def _next_for_absentee(game: GameView, now: WaitView | None, last: PromptView) -> Note:
    """A stand-in plays a long turn on. For a secret he goes through `absentees`, on the record."""
    for prompt in now.owed if now and now.in_private and not now.stuck else ():
        if now and prompt.to == last.to and not prompt.kind.secret:
            return prompt_note(game, now, prompt, controls(game, prompt, Mode.STANDING_IN))
    return Note()


def _what_follows(call: Call, game: GameView, now: WaitView | None) -> Note | str:
    if game.is_over:
        return next_step(game)
    if now is None:
        return _("That settles it: see {channel}.", channel=Scene(game).channel)
    # A next question comes by itself: in a DM as a new message, and an open one on the status post.
    own = next((prompt for prompt in now.owed if prompt.is_mine), None)
    if own and not (call.in_dm or now.has_secret_question or now.stuck):
        duty, channel = duty_of(own.kind), Scene(game).channel
        return _("It is now for you to {duty}: see {channel}.", duty=duty, channel=channel)
    if call.in_dm or not now.has_secret_question:
        return _who_is_left(call, game, now)
    return next_step(game, now.id)


def _who_is_left(call: Call, game: GameView, wait: WaitView) -> str:
    """A DM stays on the phone after play has moved on, so it only points to the status post."""
    if call.in_dm and not wait.stuck:
        return _("{channel} shows who has yet to answer.", channel=Scene(game).channel)
    return waiting_for(game, wait)
