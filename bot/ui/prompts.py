"""Showing a question, and taking its answer."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from bot.games import answers
from bot.games.game import Game, Status
from bot.games.running import Prompt, Running
from bot.i18n import _
from bot.ui.call import Call, Rebuff
from bot.ui.lexicon import explain
from bot.ui.note import Button, Divider, Form, Note, Tone
from bot.ui.router import route, submitted
from bot.ui.scene import Scene
from bot.ui.text import countdown, listed, plain, small
from bot.ui.wording import Asking, FormAsking, asking, describe
from rules.refusals import Refusal


def prompt_note(game: Game, running: Running, prompt: Prompt) -> Note:
    """For the eyes of the party asked."""
    scene = Scene(game)
    words = asking(prompt.question, scene)
    standing = prompt.answered and _(
        "✅ **{answer}** is recorded. You can change it until everyone has answered.",
        answer=plain(words.label(prompt.answer)),
    )
    due = running.wait.due
    return Note(
        f"### {describe(running.procedure, scene)}",
        small(f"{scene.title} · {scene.channel}"),
        words.text(),
        controls(game, prompt, prompt.answer if prompt.answered else None),
        standing or None,
        _("Due {when}.", when=countdown(due)) if due and not prompt.answered else None,
    )


def controls(game: Game, prompt: Prompt, chosen: object = None) -> Note:
    words = asking(prompt.question, Scene(game))
    if isinstance(words, FormAsking):
        label = words.form().title if chosen is None else _("Change")
        tone = Tone.MAIN if chosen is None else Tone.PLAIN
        return Note(Button(label, open_form.id(game.id, prompt.token), tone))
    hints, buttons = [], []
    for index, choice in enumerate(prompt.question.choices()):
        label, tone = words.label(choice), Tone.CHOSEN if choice == chosen else Tone.PLAIN
        buttons.append(Button(label, choose.id(game.id, prompt.token, index), tone))
        if hint := words.hint(choice):
            hints.append(_("**{label}**: {hint}", label=plain(label), hint=hint))
    return Note(*hints, *buttons)


def waiting_for(game: Game, running: Running) -> str:
    """What anyone may know of a wait."""
    if running.stuck:
        return _("Stopped until the umpire looks at it.")
    scene = Scene(game)
    by_duty: dict[str, dict[str, None]] = defaultdict(dict)
    for prompt in running.wait.owed:
        by_duty[_(asking(prompt.question, scene).duty)][scene.who(prompt.question.to)] = None
    owed = (_("{who} to {duty}", who=listed(names), duty=duty) for duty, names in by_duty.items())
    return _("Waiting for {owed}.", owed=listed(owed))


def next_step(game: Game, user_id: int, procedure_id: int | None = None) -> Note:
    """This user's own questions if there are any, or else what the game waits for."""
    if game.status is Status.ENDED:
        return Note(
            _(
                "Game {number} is over: see {channel}.",
                number=game.number,
                channel=Scene(game).channel,
            )
        )
    running = [each for each in game.running if procedure_id in (None, each.id)]
    mine = [
        found for found in game.prompts_for(user_id) if found[0] in running and not found[0].stuck
    ]
    if mine:
        parts = [Note(Divider(), prompt_note(game, *found)) for found in mine]
        return Note(*Note(*parts).blocks[1:])
    waits = [waiting_for(game, each) for each in running]
    return Note(*waits) or Note(
        _("Nothing is waiting: see {channel}.", channel=Scene(game).channel)
    )


@route("open")
async def open_prompts(call: Call, game_id: str, procedure_id: str) -> Note:
    game = await call.club.read(int(game_id), call.caller)
    user_id = call.caller.user_id
    if any(running.id == int(procedure_id) for running, _prompt in game.prompts_for(user_id)):
        return next_step(game, user_id, int(procedure_id))
    raise Rebuff(Note(_("There is no question for you in this."), next_step(game, user_id)))


@route("choose")
async def choose(call: Call, game_id: str, token: str, index: str) -> Note:
    return await _answer(call, game_id, token, lambda words: words.question.choices()[int(index)])


@route("form", opens_form=True)
async def open_form(call: Call, game_id: str, token: str) -> Form:
    game = await call.club.read(int(game_id), call.caller)
    with old_buttons_explained(call):
        _running, prompt = answers.own_prompt(game, token, call.caller.user_id)
    words, person = asking(prompt.question, Scene(game)), game.find(call.caller.user_id)
    assert isinstance(words, FormAsking)
    assert person
    form, draft = words.form(), prompt.drafts.get(person.number, {})
    fields = tuple(
        replace(field, value=draft.get(field.name, field.value)) for field in form.fields
    )
    return Form(form.title, fields, submit_form.id(game_id, token))


@route("filled")
async def submit_form(call: Call, game_id: str, token: str) -> Note:
    typed = submitted(call)
    with old_buttons_explained(call):
        async with call.club.act(int(game_id), call.caller) as action:
            _running, prompt = answers.own_prompt(action.game, token, call.caller.user_id)
            prompt.drafts[action.actor.number] = typed
    try:
        return await _answer(call, game_id, token, lambda words: words.read(typed))
    except Refusal as refusal:
        again = Button(_("Correct it"), open_form.id(game_id, token), Tone.MAIN)
        raise Rebuff(Note(f"⚠️ {explain(refusal)}", again)) from None


@contextmanager
def old_buttons_explained(call: Call) -> Iterator[None]:
    try:
        yield
    except answers.ClosedPrompt as closed:
        now = next_step(closed.game, call.caller.user_id)
        raise Rebuff(Note(_("That question is closed, and nothing has changed."), now)) from None


async def _answer(call: Call, game_id: str, token: str, read: Callable[[Any], object]) -> Note:
    user_id = call.caller.user_id
    with old_buttons_explained(call):
        async with call.club.act(int(game_id), call.caller) as action:
            game = action.game
            running, prompt = answers.own_prompt(game, token, user_id)
            words: Asking[Any, Any] = asking(prompt.question, Scene(game))
            answer = read(words)
            action.actor.accepted = True
            is_news = await answers.give(action, running, prompt, answer)
    if game.prompt(token) and not running.stuck:
        again = None if is_news else _("That was your answer already.")
        mine = (
            prompt_note(game, running, prompt)
            if call.in_dm
            else next_step(game, user_id, running.id)
        )
        return Note(mine, again, small(waiting_for(game, running)))
    recorded = _("✅ **{answer}** is recorded.", answer=plain(words.label(answer)))
    if call.in_dm and running in game.running:  # A next question comes as a DM of its own.
        return Note(recorded, waiting_for(game, running))
    return Note(recorded, next_step(game, user_id, running.id))
