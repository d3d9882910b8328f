"""Showing a question, and what a game waits for."""

from collections import defaultdict

from bot.engine import GameView, PromptView, Status, WaitView
from bot.gateway import Address
from bot.i18n import _, ngettext
from bot.message import (
    Button,
    Divider,
    Note,
    PanelStart,
    Tone,
    countdown,
    labelled,
    listed,
    menus,
    plain,
    small,
    unescaped,
)
from bot.screens.afterwards import afterwards
from bot.screens.questions.invitations import invitation
from bot.screens.scene import Scene
from bot.screens.wording import (
    ChoiceOrFormAsking,
    FormAsking,
    Mode,
    PanelAsking,
    asking,
    describe,
    duty_of,
    story,
)
from rules.dice.requests import RollNow

OPEN = Address[int, int]("open")
CHOOSE = Address[int, str, int, Mode]("choose")
CHOOSE_OWN = Address[int, int, int]("choose-own")
CHOOSE_FROM = Address[int, str, int, Mode]("choose-from")
UNLOCK = Address[int, str]("unlock")
OPEN_FORM = Address[int, str, Mode]("form")


def prompt_note(
    game: GameView,
    wait: WaitView,
    prompt: PromptView,
    panel: Note | None = None,
    *,
    after_recap: bool = False,
) -> Note:
    """A question with its heading and controls, for the eyes of the party asked."""
    question = question_note(game, wait, prompt, panel, after_recap=after_recap)
    return Note(PanelStart(), _heading(game, wait), question)


def _heading(game: GameView, wait: WaitView) -> Note:
    scene = Scene(game)
    return Note(f"### {describe(wait.procedure, scene)}", small(f"{scene.title} · {scene.channel}"))


def question_note(
    game: GameView,
    wait: WaitView,
    prompt: PromptView,
    panel: Note | None = None,
    *,
    after_recap: bool = False,
) -> Note:
    scene = Scene(game, after_recap=after_recap)
    words = asking(prompt.question, scene)
    standing = prompt.answered and _(
        "✅ Recorded: **{answer}**. You can change it until everyone has answered.",
        answer=plain(words.label(prompt.answer)),
    )
    is_evident = prompt.is_mine and all(p.to == prompt.to for p in wait.prompts if p.is_mine)
    return Note(
        None if is_evident else _("For **{who}**:", who=scene.who(prompt.to)),
        story(wait.procedure, wait.told, game.own, scene, prompt.question),
        words.text(),
        panel or controls(game, prompt),
        standing or None,
        None if prompt.answered else due_text(game, wait),
    )


_MOST_BUTTONS = 15


def controls(game: GameView, prompt: PromptView, mode: Mode = Mode.OWN) -> Note:
    words, chosen = asking(prompt.question, Scene(game)), prompt.answer
    if isinstance(words, PanelAsking):
        return words.panel(game, prompt, mode)
    form = OPEN_FORM.id(game.id, prompt.token, mode)
    if isinstance(words, FormAsking) and not isinstance(words, ChoiceOrFormAsking):
        label = words.form().title if chosen is None else _("Change")
        tone = Tone.MAIN if chosen is None else Tone.PLAIN
        return Note(Button(_told_apart(label, game, prompt), form, tone))
    if len(choices := prompt.question.choices()) > _MOST_BUTTONS:
        options = [(str(index), words.label(choice)) for index, choice in enumerate(choices)]
        return Note(
            *menus(
                lambda number: CHOOSE_FROM.id(game.id, prompt.token, number, mode),
                options,
                hint=_("Choose"),
            )
        )
    hints: list[str | Note] = []
    buttons = []
    is_one_of_many_rolls = mode is Mode.STANDING_IN and _others_must_roll(game, prompt)
    for index, choice in enumerate(prompt.question.choices()):
        label, tone = words.label(choice), Tone.CHOSEN if choice == chosen else Tone.PLAIN
        shown = _for_absentee(label, game, prompt) if is_one_of_many_rolls else label
        if words.names_its_side():
            shown = _told_apart(shown, game, prompt)
        buttons.append(Button(shown, CHOOSE.id(game.id, prompt.token, index, mode), tone))
        if hint := words.hint(choice):
            hints.append(labelled(f"**{plain(label)}**", hint))
        hints.append(words.prospects(choice))
    if isinstance(words, ChoiceOrFormAsking):
        buttons.append(Button(words.form().title, form, Tone.MAIN))
    return Note(*hints, *buttons, words.beside(game, prompt, mode))


def _told_apart(label: str, game: GameView, prompt: PromptView) -> str:
    """Add whose it is to a button's label, if the viewer can see another question of its kind."""
    scene, found = Scene(game), game.prompt(prompt.token)
    alike = [p for p in found[0].prompts if p.visible and p.kind is prompt.kind] if found else []
    if len(alike) < 2:
        return label
    return labelled(label, unescaped(scene.side(asking(prompt.question, scene).whose())))


def _others_must_roll(game: GameView, prompt: PromptView) -> bool:
    found = game.prompt(prompt.token)
    return bool(found and issubclass(prompt.kind, RollNow) and len(found[0].owed) > 1)


def _for_absentee(label: str, game: GameView, prompt: PromptView) -> str:
    return _("{label}, for {who}", label=label, who=unescaped(Scene(game).who(prompt.to)))


def lock_button(game: GameView, prompt: PromptView, mode: Mode, label: str) -> Button:
    if prompt.answered:
        return Button(_("Unlock"), UNLOCK.id(game.id, prompt.token))
    if mode is Mode.STANDING_IN:
        label = _for_absentee(label, game, prompt)
    return Button(label, CHOOSE.id(game.id, prompt.token, 0, mode), Tone.CHOSEN)


def due_text(game: GameView, wait: WaitView) -> str:
    due = wait.due
    if game.paused_at:
        return _("Paused")
    if wait.held:
        return _("The clock waits for a player to take his seat")
    if due is None:
        return ""
    return (
        _("Overdue: was due {when}", when=countdown(due))
        if wait.overdue
        else _("Due {when}", when=countdown(due))
    )


def waiting_for(game: GameView, wait: WaitView) -> str:
    """What anyone may know of a wait."""
    if wait.stuck:
        return _("Stopped until the umpire looks at it: `/game resume` tries again.")
    scene = Scene(game)
    by_duty: dict[str, dict[str, None]] = defaultdict(dict)
    for prompt in wait.owed:
        by_duty[duty_of(prompt.kind)][scene.who(prompt.to)] = None
    owed = (
        ngettext("{who} to {duty}", "{who} to {duty}", len(names), who=listed(names), duty=duty)
        for duty, names in by_duty.items()
    )
    return _("Waiting for {owed}.", owed=listed(owed))


def next_step(
    game: GameView, procedure_id: int | None = None, *, after_recap: bool = False
) -> Note:
    """The viewer's own questions if there are any, or else what the game waits for."""
    channel = Scene(game).channel
    if game.status is Status.MOVED:
        return Note(_("Game {number} has moved, and goes on elsewhere.", number=game.number))
    if game.is_over:
        over = _("Game {number} is over: see {channel}.", number=game.number, channel=channel)
        return Note(over, afterwards(game))
    waits = [wait for wait in game.waits if procedure_id in (None, wait.id)]
    parts: list[Note] = []
    for wait in (wait for wait in waits if not wait.stuck):
        for index, prompt in enumerate(each for each in wait.prompts if each.is_mine):
            heading = None if index else _heading(game, wait)
            divider = Divider() if parts else None
            question = question_note(game, wait, prompt, after_recap=after_recap)
            parts.append(Note(PanelStart(), divider, heading, question))
    return (
        Note(*parts)
        or (invitation(game.id) if game.is_invited else Note())
        or Note(*(waiting_for(game, wait) for wait in waits))
        or Note(_("Nothing is waiting: see {channel}.", channel=channel))
    )
