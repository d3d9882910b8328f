"""/game rollback: choose a step, see what would be undone, confirm."""

from collections.abc import Iterator, Sequence
from typing import Literal

from bot.engine import GameView, StepView, Undoing
from bot.engine.rulings.lifecycle import RollBack
from bot.errors import Refused
from bot.gateway import Call, route
from bot.i18n import N_, _, ngettext
from bot.message import Button, Divider, Note, Offer, Paging, Tone, countdown, moment, small
from bot.screens import Scene, describe, describes, duty_of, game_command, rule
from rules.table import UMPIRES

PAGE = 6
PREVIEWED = 10


@describes
def _roll_back(ruling: RollBack, scene: Scene) -> str:
    back = ngettext(
        "The game goes back {n} step, to {when}.",
        "The game goes back {n} steps, to {when}.",
        ruling.steps,
        when=moment(ruling.to),
    )
    dice = (
        _("The dice rolled since then stand: the same roll will get the same faces.")
        if ruling.dice_stand
        else _("The dice rolled since then are voided.")
    )
    undone = ruling.subject and _("Undone from: {what}.", what=describe(ruling.subject, scene))
    date = ruling.date and _("It stands at {date}.", date=describe(ruling.date, scene))
    private = _private_work() if ruling.private_work else ""
    return " ".join(
        each for each in (back, undone, date, dice, private) if isinstance(each, str) and each
    )


def _private_work() -> str:
    return _("Whatever anyone has written in private since then is undone too.")


@game_command("rollback", N_("Take the game back to an earlier step, after a preview"))
async def choose_step(call: Call, game: GameView) -> Note:
    return await turn_page.show(call, game.id, 0)


async def _game(call: Call, game_id: int) -> GameView:
    game = await call.games.view(game_id)
    game.require_say(call.caller)
    game.require_unfinished()
    return game


@route("steps")
async def turn_page(call: Call, game_id: int, page: int) -> Note:
    game = await _game(call, game_id)
    numbers = game.undoable[::-1]
    if not numbers:
        raise Refused(_("There is no step to undo."))
    paging = Paging(len(numbers), PAGE, page)
    steps = await call.games.records.steps(game, numbers[paging.skip : paging.skip + PAGE])
    return Note(
        _("### Undo from which step?"),
        *_rows(game, steps[::-1]),
        paging.footer(lambda page: turn_page.id(game.id, page)),
    )


@route("preview-rollback")
async def preview(call: Call, game_id: int, first: int) -> Note:
    game = await _game(call, game_id)
    undoing = await call.games.records.undoing(game_id, first)
    steps = undoing.steps
    reopens = any(kind.secret for step in steps for kind in step.answered)
    steps_meant = game.id, steps[0].number, game.steps
    buttons = [
        Button(
            _("Roll back, dice stand"),
            confirm.id(*steps_meant, "stand"),
            Tone.PLAIN if reopens else Tone.MAIN,
        ),
        Button(
            _("Roll back, void the dice"),
            confirm.id(*steps_meant, "void"),
            Tone.MAIN if reopens else Tone.PLAIN,
        ),
    ]
    more = len(steps) - PREVIEWED
    return Note(
        _("### This would be undone"),
        *(f"- {_line(step, game)}" for step in steps[:PREVIEWED]),
        ngettext("…and {n} later step.", "…and {n} later steps.", more) if more > 0 else None,
        Divider(),
        _("A secret choice would be made again, so voiding the dice is the fair default.")
        if reopens
        else _("By default the dice already rolled stand."),
        *_work_lost(game, undoing),
        small(_("Open prompts are sent again. Seats, settings and the log stay as they are.")),
        *(reversed(buttons) if reopens else buttons),
    )


@route("rollback")
async def confirm(
    call: Call, game_id: int, first: int, last: int, dice: Literal["stand", "void"]
) -> Note:
    game = await _game(call, game_id)
    if last != game.steps or first not in game.undoable:
        raise Refused(_("The game has moved on since that preview. Use `/game rollback` again."))
    undoing = await call.games.records.undoing(game_id, first)
    step = undoing.steps[0]
    ruling = RollBack(
        first,
        last,
        len(undoing.steps),
        step.at,
        dice_stand=dice == "stand",
        private_work=undoing.has_unlogged_work,
        subject=step.subject,
        date=undoing.date,
        redeals=any(each.deals for each in undoing.steps),
    )
    return await rule(call, game.id, ruling)


def _line(step: StepView, game: GameView) -> str:
    scene = Scene(game)
    subject = describe(step.subject, scene)
    if not step.answered:
        return subject
    return _("{subject}, once asked to {duty}", subject=subject, duty=duty_of(step.answered[0]))


def _rows(game: GameView, steps: Sequence[StepView]) -> Iterator[Offer]:
    """A row for each step, newest first, and above a battle's or a turn's a row for all of it."""
    offered: set[int] = set()
    for step in steps:
        first = step.first_of_whole
        if step.whole and first != step.number and first in game.undoable and first not in offered:
            offered.add(first)
            whole = _("**The whole of: {what}**", what=describe(step.whole, Scene(game)))
            yield Offer(whole, Button(_("Preview all"), preview.id(game.id, first), Tone.MAIN))
        yield Offer(
            f"{_line(step, game)}\n{small(countdown(step.at))}",
            Button(_("Preview"), preview.id(game.id, step.number)),
        )


def _work_lost(game: GameView, undoing: Undoing) -> Iterator[str]:
    if undoing.has_unlogged_work:
        yield _private_work()
    elif game.has_private_work:
        yield _("Private work of the same turn or month is kept, if it is still legal.")
    for person, count in undoing.lost.items():
        yield ngettext(
            "⚠️ **{who}** loses {n} private entry, and is told.",
            "⚠️ **{who}** loses {n} private entries, and is told.",
            count,
            who=Scene(game).person(person),
        )
    if game.has_private_work and UMPIRES not in game.parties:
        yield small(_("Others may lose some too. Only they, and a neutral umpire, are told."))
