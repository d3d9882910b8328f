"""Showing a question, and taking its answer."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.engine.model.game import Game, Status
from bot.engine.model.running import Prompt, Running
from bot.engine.play import answers
from bot.gateway.call import Call, Rebuff
from bot.gateway.router import chosen, route, submitted
from bot.i18n import _, ngettext
from bot.message import (
    Button,
    Divider,
    Form,
    Note,
    Tone,
    countdown,
    explain,
    labelled,
    listed,
    menus,
    plain,
    small,
)
from bot.screens.scene import Scene
from bot.screens.wording import FormAsking, PanelAsking, asking, describe, story
from rules.refusals import Refusal

Mode = tuple[str, ...]
STANDING_IN: Mode = ("for",)
_MOST_BUTTONS = 15


def prompt_note(game: Game, running: Running, prompt: Prompt, panel: Note | None = None) -> Note:
    """For the eyes of the party asked."""
    return Note(_heading(game, running), _question(game, running, prompt, panel))


def _heading(game: Game, running: Running) -> Note:
    scene = Scene(game)
    return Note(
        f"### {describe(running.procedure, scene)}", small(f"{scene.title} · {scene.channel}")
    )


def _question(game: Game, running: Running, prompt: Prompt, panel: Note | None = None) -> Note:
    scene = Scene(game)
    words = asking(prompt.question, scene)
    standing = prompt.answered and _(
        "✅ Recorded: **{answer}**. You can change it until everyone has answered.",
        answer=plain(words.label(prompt.answer)),
    )
    return Note(
        story(running.procedure, running.told, running.published, scene, prompt.question),
        words.text(),
        panel or controls(game, prompt, prompt.answer if prompt.answered else None),
        standing or None,
        None if prompt.answered else due_text(game, running),
    )


def controls(game: Game, prompt: Prompt, chosen: object = None, mode: Mode = ()) -> Note:
    words = asking(prompt.question, Scene(game))
    if isinstance(words, PanelAsking):
        return words.panel(game, prompt, mode)
    if isinstance(words, FormAsking):
        label = words.form().title if chosen is None else _("Change")
        tone = Tone.MAIN if chosen is None else Tone.PLAIN
        return Note(Button(label, open_form.id(game.id, prompt.token, *mode), tone))
    if len(choices := prompt.question.choices()) > _MOST_BUTTONS:
        options = [(str(index), words.label(choice)) for index, choice in enumerate(choices)]
        return Note(
            *menus(
                lambda number: choose_from.id(game.id, prompt.token, number, *mode),
                options,
                hint=_("Choose"),
            )
        )
    hints: list[str | Note] = []
    buttons = []
    for index, choice in enumerate(prompt.question.choices()):
        label, tone = words.label(choice), Tone.CHOSEN if choice == chosen else Tone.PLAIN
        buttons.append(Button(label, choose.id(game.id, prompt.token, index, *mode), tone))
        if hint := words.hint(choice):
            hints.append(labelled(f"**{plain(label)}**", hint))
        hints.append(words.prospects(choice))
    return Note(*hints, *buttons)


def lock_button(game: Game, prompt: Prompt, mode: Mode, label: str) -> Button:
    if prompt.answered:
        return Button(_("Unlock"), unlock.id(game.id, prompt.token))
    return Button(label, choose.id(game.id, prompt.token, 0, *mode), Tone.CHOSEN)


def due_text(game: Game, running: Running) -> str:
    due = running.wait.due
    if game.paused_at:
        return _("Paused")
    if due is None:
        return ""
    return (
        _("Overdue: was due {when}", when=countdown(due))
        if running.wait.overdue
        else _("Due {when}", when=countdown(due))
    )


def waiting_for(game: Game, running: Running) -> str:
    """What anyone may know of a wait."""
    if running.stuck:
        return _("Stopped until the umpire looks at it.")
    scene = Scene(game)
    by_duty: dict[str, dict[str, None]] = defaultdict(dict)
    for prompt in running.wait.owed:
        by_duty[_(asking(prompt.question, scene).duty)][scene.who(prompt.question.to)] = None
    owed = (
        ngettext("{who} to {duty}", "{who} to {duty}", len(names), who=listed(names), duty=duty)
        for duty, names in by_duty.items()
    )
    return _("Waiting for {owed}.", owed=listed(owed))


def next_step(game: Game, user_id: int, procedure_id: int | None = None) -> Note:
    """This user's own questions if there are any, or else what the game waits for."""
    if game.status not in Status.unfinished():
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
        parts, headed = [], None
        for each, prompt in mine:
            heading = None if each is headed else _heading(game, each)
            parts.append(Note(Divider(), heading, _question(game, each, prompt)))
            headed = each
        return Note(*Note(*parts).blocks[1:])
    waits = [waiting_for(game, each) for each in running]
    return Note(*waits) or Note(
        _("Nothing is waiting: see {channel}.", channel=Scene(game).channel)
    )


@route("open")
async def open_prompts(call: Call, game_id: str, procedure_id: str) -> Note:
    game = await call.engine.read(int(game_id), call.caller)
    user_id = call.caller.user_id
    if any(running.id == int(procedure_id) for running, _prompt in game.prompts_for(user_id)):
        return next_step(game, user_id, int(procedure_id))
    raise Rebuff(Note(_("There is no question for you in this."), next_step(game, user_id)))


# Each of these ids ends in STANDING_IN when an umpire is answering for an absentee.


@route("choose")
async def choose(call: Call, game_id: str, token: str, index: str, *mode: str) -> Note:
    return await take_answer(
        call, game_id, token, mode, lambda words: words.question.choices()[int(index)]
    )


@route("choose-from")
async def choose_from(call: Call, game_id: str, token: str, _menu: str, *mode: str) -> Note:
    index = int(chosen(call)[0])
    return await take_answer(
        call, game_id, token, mode, lambda words: words.question.choices()[index]
    )


@route("unlock")
async def unlock(call: Call, game_id: str, token: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        running, prompt = answerable(call, action.game, token, ())
        answers.withdraw(action, running, prompt)
    return prompt_note(action.game, running, prompt)


@route("form", opens_form=True)
async def open_form(call: Call, game_id: str, token: str, *mode: str) -> Form:
    game = await call.engine.read(int(game_id), call.caller)
    _running, prompt = answerable(call, game, token, mode)
    words, person = asking(prompt.question, Scene(game)), game.find(call.caller.user_id)
    assert isinstance(words, FormAsking)
    assert person
    form, draft = words.form(), prompt.drafts.get(person.number, {})
    fields = tuple(
        replace(field, value=draft.get(field.name, field.value)) for field in form.fields
    )
    return Form(form.title, fields, submit_form.id(game_id, token, *mode))


@route("filled")
async def submit_form(call: Call, game_id: str, token: str, *mode: str) -> Note:
    typed = submitted(call)
    async with call.engine.act(int(game_id), call.caller) as action:
        _running, prompt = answerable(call, action.game, token, mode)
        prompt.drafts[action.actor.number] = typed
    try:
        return await take_answer(call, game_id, token, mode, lambda words: words.read(typed))
    except Refusal as refusal:
        again = Button(_("Correct it"), open_form.id(game_id, token, *mode), Tone.MAIN)
        raise Rebuff(Note(f"⚠️ {explain(refusal)}", again)) from None


def answerable(call: Call, game: Game, token: str, mode: Mode) -> tuple[Running, Prompt]:
    try:
        return answers.answerable(game, token, call.caller, standing_in=mode == STANDING_IN)
    except answers.ClosedPrompt:
        now = next_step(game, call.caller.user_id)
        raise Rebuff(Note(_("That question is closed, and nothing has changed."), now)) from None


async def take_answer(
    call: Call, game_id: str, token: str, mode: Mode, read: Callable[[Any], object]
) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        game = action.game
        running, prompt = answerable(call, game, token, mode)
        words = asking(prompt.question, Scene(game))
        answer = read(words)
        answers.sign(action, running, prompt, standing_in=mode == STANDING_IN)
        earlier = {each.id for each in game.running}
        is_news = await answers.give(action, running, prompt, answer)
    now = next((sequel for sequel in game.running if sequel.id not in earlier), running)
    user_id = call.caller.user_id
    if game.prompt(token) and not now.stuck and not mode:
        again = None if is_news else _("That was your answer already.")
        mine = prompt_note(game, now, prompt) if call.in_dm else next_step(game, user_id, now.id)
        return Note(mine, again, small(waiting_for(game, now)))
    if now.procedure.chronicled and not mode:
        if game.prompts_for(user_id):
            return next_step(game, user_id, now.id)
        told = story(
            running.procedure, running.told, running.published, Scene(game), prompt.question
        )
        return Note(told, _sequel(call, game, now))
    recorded = _("✅ Recorded: **{answer}**.", answer=plain(words.label(answer)))
    return (mode and _stands_in_again(game, now, prompt)) or Note(
        recorded, _sequel(call, game, now), words.afterwards()
    )


def _stands_in_again(game: Game, running: Running, last: Prompt) -> Note:
    """He plays a long turn on. A secret goes through `absentees`, which puts the look on record."""
    if running.procedure.chronicled and running in game.running and not running.stuck:
        for each in running.wait.owed:
            if each.question.to == last.question.to and not each.question.secret:
                return prompt_note(game, running, each, controls(game, each, mode=STANDING_IN))
    return Note()


def _sequel(call: Call, game: Game, running: Running) -> Note | str:
    if game.status not in Status.unfinished():
        return next_step(game, call.caller.user_id)
    if running not in game.running:
        return _("That settles it: see {channel}.", channel=Scene(game).channel)
    # A next question comes by itself: in a DM as a new message, and an open one on the card.
    if call.in_dm or not any(each.question.secret for each in running.wait.prompts):
        return waiting_for(game, running)
    return next_step(game, call.caller.user_id, running.id)
