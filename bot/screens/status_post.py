"""The channel's message about a procedure: who is ready, and the way to one's own prompt."""

from collections.abc import Sequence
from functools import singledispatch

from bot.engine.model.game import Game
from bot.engine.model.letters import ClosedPost
from bot.engine.model.people import person_party
from bot.engine.model.running import Closing, Prompt, Running
from bot.i18n import N_, _
from bot.message import Button, Note, Tone, Words, lexicon, small
from bot.screens.absentees import absentees
from bot.screens.prompts import controls, due_text, open_prompts, waiting_for
from bot.screens.rulings import call_off
from bot.screens.scene import Scene
from bot.screens.wording import asking, describe, dice_stamp, story
from rules.table import Procedure

_ROOM_FOR_BUTTONS = 24

CLOSING_WORDS = Words(
    {
        Closing.FINISHED: N_("Over."),
        Closing.CALLED_OFF: N_("Called off."),
        Closing.ROLLED_BACK: N_("Rolled back."),
        Closing.EXPIRED: N_("Expired."),
    }
)


def card(game: Game, running: Running, pings: Sequence[int] = ()) -> Note:
    scene, wait = Scene(game), running.wait
    first = asking(wait.prompts[0].question, scene)
    stop = _("Withdraw") if wait.is_withdrawable else _("Call off")
    due = due_text(game, running)
    # Questions with nothing to hide are answered on the card itself.
    in_the_open = (
        not (running.stuck or running.procedure.chronicled)
        and not any(prompt.question.secret for prompt in wait.prompts)
        and sum(2 + max(len(p.question.choices()), 1) for p in wait.prompts) <= _ROOM_FOR_BUTTONS
    )
    lines = [
        Note(
            _line(prompt, scene),
            controls(game, prompt) if in_the_open and not prompt.answered else None,
        )
        for prompt in wait.prompts
    ]
    if not in_the_open:  # One person may owe two questions alike.
        lines = list(map(Note, dict.fromkeys(_line(prompt, scene) for prompt in wait.prompts)))
    return Note(
        f"### {describe(running.procedure, scene)}",
        scene.mention(*map(person_party, pings)),
        story(running.procedure, running.told, running.published, scene, None),
        first.text() if in_the_open else None,
        *([waiting_for(game, running)] if running.stuck else lines),
        small(f"{scene.title} · {due}" if due else scene.title),
        None if in_the_open else open_button(game, running),
        Button(_(first.for_absentee), absentees.id(game.id, running.id))
        if first.for_absentee
        else None,
        Button(stop, call_off.id(game.id, running.id))
        if running.procedure.may_be_called_off
        else None,
    )


@singledispatch
def keeps_card(procedure: Procedure) -> bool:
    """Whether its card stays once it is finished. Those of short, frequent ones are clutter."""
    return True


def closed_card(game: Game, closed: ClosedPost) -> Note:
    scene = Scene(game)
    title = describe(closed.procedure, scene)
    if closed.chain:
        told = story(closed.procedure, closed.told, closed.published, scene, None)
        stamp = dice_stamp(closed.chain, scene) if closed.chain.length else scene.title
        return Note(f"### {title}", told, small(stamp))
    return Note(f"**{title}** · {lexicon.name(closed.closing)}", small(scene.title))


def open_button(game: Game, running: Running) -> Button:
    return Button(_("Open my prompt"), open_prompts.id(game.id, running.id), Tone.MAIN)


def _line(prompt: Prompt, scene: Scene) -> str:
    who = scene.who(prompt.question.to)
    if prompt.answered:
        return _("✅ **{who}** is ready", who=who)
    return _("⏳ **{who}** to {duty}", who=who, duty=_(asking(prompt.question, scene).duty))
