"""/game rollback: choose a step, see what would be undone, confirm."""

from datetime import datetime

from bot.engine.model.game import Game
from bot.engine.model.step import Step
from bot.engine.play import rollback
from bot.engine.play.action import Action
from bot.engine.play.procedures import require_unfinished
from bot.engine.rulings.deciding import Ruling, require_say
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.gateway.router import route
from bot.i18n import N_, _, ngettext
from bot.message import Button, Divider, Note, Offer, Paging, Tone, countdown, moment, small
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant
from bot.screens.rulings import rule
from bot.screens.scene import Scene
from bot.screens.wording import asking, describe, describes

PAGE = 6
PREVIEWED = 10


class RollBack(Ruling, stored_as="desk.RollBack"):
    first: int
    last: int
    """The game's latest step when the preview was made."""
    steps: int
    to: datetime
    dice_stand: bool
    private_work: bool = False

    def check(self, action: Action) -> None:
        if self.last != action.game.steps or self.first not in rollback.undoable(action.game):
            raise Refused(
                _("The game has moved on since that preview. Use `/game rollback` again.")
            )

    async def apply(self, action: Action) -> None:
        await rollback.roll_back(action, self.first, dice_stand=self.dice_stand)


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
async def choose_step(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(await _steps(call, str((await meant(call, game)).id), "0"))


async def _game(call: Call, game_id: str) -> Game:
    game = await call.engine.read(int(game_id), call.caller)
    require_say(game, call.caller)
    require_unfinished(game)
    return game


async def _steps(call: Call, game_id: str, page: str) -> Note:
    game = await _game(call, game_id)
    numbers = rollback.undoable(game)[::-1]
    if not numbers:
        raise Refused(_("There is no step to undo."))
    paging = Paging(len(numbers), PAGE, int(page))
    async with call.engine.database.read() as db:
        steps = await rollback.read_steps(db, game, numbers[paging.skip : paging.skip + PAGE])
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


turn_page = route("steps")(_steps)


@route("preview-rollback")
async def preview(call: Call, game_id: str, first: str) -> Note:
    game = await _game(call, game_id)
    async with call.engine.database.read() as db:
        steps = await rollback.steps_from(db, game, int(first))
    if not steps:
        raise Refused(_("There is no step to undo."))
    reopens = any(step.closed_a_secret for step in steps)
    ids = {
        dice: confirm.id(game.id, steps[0].number, game.steps, dice) for dice in ("stand", "void")
    }
    buttons = [
        Button(_("Roll back, dice stand"), ids["stand"], Tone.PLAIN if reopens else Tone.MAIN),
        Button(_("Roll back, void the dice"), ids["void"], Tone.MAIN if reopens else Tone.PLAIN),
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
        _private_work() if game.state and game.state.edited_in_private else None,
        small(_("Open prompts are sent again. Seats, settings and the log stay as they are.")),
        *(reversed(buttons) if reopens else buttons),
    )


@route("rollback")
async def confirm(call: Call, game_id: str, first: str, last: str, dice: str) -> Note:
    game = await _game(call, game_id)
    async with call.engine.database.read() as db:
        [step] = await rollback.read_steps(db, game, [int(first)])
    steps = sum(number >= step.number for number in rollback.undoable(game))
    return await rule(
        call,
        game.id,
        RollBack(
            step.number,
            int(last),
            steps,
            step.at,
            dice == "stand",
            bool(game.state and game.state.edited_in_private),
        ),
    )


def _line(step: Step, game: Game) -> str:
    scene = Scene(game)
    subject = describe(step.subject, scene)
    if step.closed is None:
        return subject
    duty = _(asking(step.closed.wait.prompts[0].question, scene).duty)
    return _("{subject}, once asked to {duty}", subject=subject, duty=duty)
