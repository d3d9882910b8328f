"""The channel's message about a procedure: who is ready, and the way to one's own prompt."""

from collections.abc import Sequence

from bot.engine import ClosedPost, Closing, GameView, PromptView, PublicGame, WaitView, person_party
from bot.i18n import N_, _
from bot.message import Button, Note, Tone, Words, name, small
from bot.screens.questions.answering import absentees, is_put_once
from bot.screens.questions.prompts import CHOOSE_OWN, OPEN, controls, due_text, waiting_for
from bot.screens.rulings import call_off
from bot.screens.scene import Scene
from bot.screens.wording import asking, asking_of, describe, dice_stamp, duty_of, story

_ROOM_FOR_BUTTONS = 24

CLOSING_WORDS = Words(
    {
        Closing.FINISHED: N_("Over."),
        Closing.CALLED_OFF: N_("Called off."),
        Closing.ROLLED_BACK: N_("Rolled back."),
        Closing.MOVED: N_("Moved."),
        Closing.EXPIRED: N_("Expired."),
    }
)


def status_post(game: GameView, wait: WaitView, pings: Sequence[int] = ()) -> Note:
    """`game` must be the channel's view."""
    scene, due, first = Scene(game), due_text(game, wait), wait.prompts[0]
    in_the_open = (
        not (wait.stuck or wait.in_private or wait.has_secret_question)
        and sum(2 + max(len(p.question.choices()), 1) for p in wait.prompts) <= _ROOM_FOR_BUTTONS
    )
    if in_the_open and (shared := _shared_buttons(game, wait)):
        lines = [*(Note(_line(prompt, scene)) for prompt in wait.prompts), shared]
    elif in_the_open:
        lines = [
            Note(_line(prompt, scene), None if prompt.answered else controls(game, prompt))
            for prompt in wait.prompts
        ]
    else:  # One person may owe two questions alike.
        lines = list(map(Note, dict.fromkeys(_line(prompt, scene) for prompt in wait.prompts)))
    for_absentee = asking_of(first.kind).for_absentee
    stop = _("Withdraw") if all(p.kind.withdrawable for p in wait.prompts) else _("Call off")
    return Note(
        f"### {describe(wait.procedure, scene)}",
        scene.mention(*map(person_party, pings)),
        story(wait.procedure, wait.told, game.own, scene, None),
        asking(first.question, scene).text() if in_the_open else None,
        *([waiting_for(game, wait)] if wait.stuck else lines),
        small(f"{scene.title} · {due}" if due else scene.title),
        None if in_the_open else open_button(game, wait),
        Button(_(for_absentee), absentees.id(game.id, wait.id)) if for_absentee else None,
        Button(stop, call_off.id(game.id, wait.id)) if wait.procedure.may_be_called_off else None,
    )


def _shared_buttons(game: GameView, wait: WaitView) -> Note:
    """One set of buttons for several people who are asked alike. Each answers for himself."""
    if len(wait.prompts) < 2 or not all(is_put_once(each.kind) for each in wait.prompts):
        return Note()
    question = wait.prompts[0].question
    labels = map(asking(question, Scene(game)).label, question.choices())
    return Note(
        *(Button(label, CHOOSE_OWN.id(game.id, wait.id, n)) for n, label in enumerate(labels))
    )


def closed_post(game: PublicGame, closed: ClosedPost) -> Note:
    scene = Scene(game)
    title = describe(closed.procedure, scene)
    if closed.chain:
        told = story(closed.procedure, closed.told, closed.shown, scene, None)
        stamp = dice_stamp(closed.chain, scene) if closed.chain.length else scene.title
        return Note(f"### {title}", told, small(stamp))
    return Note(f"**{title}** · {name(closed.closing)}", small(scene.title))


def open_button(game: GameView, wait: WaitView) -> Button:
    return Button(_("Open my prompt"), OPEN.id(game.id, wait.id), Tone.MAIN)


def _line(prompt: PromptView, scene: Scene) -> str:
    who = scene.who(prompt.to)
    if prompt.answered:
        return _("✅ **{who}** is ready", who=who)
    return _("⏳ **{who}** to {duty}", who=who, duty=duty_of(prompt.kind))
