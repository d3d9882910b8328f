"""/game rollback: choose a step, see what would be undone, confirm."""

from typing import Literal

from bot.engine import GameView, StepView
from bot.engine.rulings.lifecycle import RollBack
from bot.errors import Refused
from bot.gateway import Call, route
from bot.i18n import N_, _, ngettext
from bot.message import Button, Divider, Note, Offer, Paging, Tone, countdown, moment, small
from bot.screens import Scene, describe, describes, duty_of, game_command, rule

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
    return " ".join([back, dice, *[_private_work()] * ruling.private_work])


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
    offers = (
        Offer(
            f"{_line(step, game)}\n{small(countdown(step.at))}",
            Button(_("Preview"), preview.id(game.id, step.number)),
        )
        for step in reversed(steps)
    )
    return Note(
        _("### Undo from which step?"),
        *offers,
        paging.footer(lambda page: turn_page.id(game.id, page)),
    )


@route("preview-rollback")
async def preview(call: Call, game_id: int, first: int) -> Note:
    game = await _game(call, game_id)
    steps = await call.games.records.steps(game, [n for n in game.undoable if n >= first])
    if not steps:
        raise Refused(_("There is no step to undo."))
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
        _private_work() if game.has_private_work else None,
        small(_("Open prompts are sent again. Seats, settings and the log stay as they are.")),
        *(reversed(buttons) if reopens else buttons),
    )


@route("rollback")
async def confirm(
    call: Call, game_id: int, first: int, last: int, dice: Literal["stand", "void"]
) -> Note:
    game = await _game(call, game_id)
    [step] = await call.games.records.steps(game, [first])
    steps = sum(number >= step.number for number in game.undoable)
    return await rule(
        call,
        game.id,
        RollBack(step.number, last, steps, step.at, dice == "stand", game.has_private_work),
    )


def _line(step: StepView, game: GameView) -> str:
    scene = Scene(game)
    subject = describe(step.subject, scene)
    if not step.answered:
        return subject
    return _("{subject}, once asked to {duty}", subject=subject, duty=duty_of(step.answered[0]))
