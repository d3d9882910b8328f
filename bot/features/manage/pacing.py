"""Pace and deadlines."""

from datetime import timedelta
from enum import StrEnum

from discord import app_commands

from bot.engine import AtDeadline, GameView
from bot.engine.events import Overdue
from bot.engine.rulings.pacing import Extend, SetPace, TakeDefaults
from bot.features.manage.people.computer import stand_in_buttons
from bot.gateway import Call, choices, route
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, Words, lexicon, listed, small, span_text
from bot.screens import (
    Scene,
    absentees,
    describe,
    describes,
    game_command,
    reports,
    rule,
    waiting_for,
)


class Unit(StrEnum):
    MINUTES = "minutes"
    HOURS = "hours"
    DAYS = "days"


UNIT_WORDS = Words({Unit.MINUTES: N_("minutes"), Unit.HOURS: N_("hours"), Unit.DAYS: N_("days")})
AT_DEADLINE_WORDS = Words(
    {
        AtDeadline.WAIT: N_("wait and tell the umpire"),
        AtDeadline.DEFAULT: N_("take the question's default"),
    }
)


def pace_text(pace: timedelta | None, at_deadline: AtDeadline) -> str:
    if pace is None:
        return _("There are no deadlines.")
    return _(
        "Each question allows {span}. Then I {act}.",
        span=span_text(pace),
        act=lexicon.name(at_deadline),
    )


@describes
def _set_pace(ruling: SetPace, scene: Scene) -> str:
    return pace_text(ruling.pace, ruling.at_deadline)


@describes
def _extend(ruling: Extend, scene: Scene) -> str:
    return _("The deadlines are extended by {span}.", span=span_text(ruling.by))


@describes
def _take_defaults(ruling: TakeDefaults, scene: Scene) -> str:
    return _("Those who have not answered get the default.")


@reports
def _overdue(event: Overdue, scene: Scene) -> Note:
    return Note(
        _("⏰ The deadline has passed for {who}.", who=listed(map(scene.who, event.late))),
        describe(event.procedure, scene),
        small(
            _(
                "{game} · {channel} · `/game extend` gives more time.",
                game=scene.title,
                channel=scene.channel,
            )
        ),
        Button(_("Deal with it"), unstick.id(scene.game_id)),
    )


@game_command(
    "pace",
    N_("Set how long each question may take"),
    amount=N_("How many; 0 for no deadlines"),
    unit=N_("Days, unless you say otherwise"),
    at_deadline=N_("What I do when time is up"),
)
@app_commands.choices(unit=choices(UNIT_WORDS), at_deadline=choices(AT_DEADLINE_WORDS))
async def pace(
    call: Call,
    game: GameView,
    amount: app_commands.Range[int, 0, 365],
    unit: str = "days",
    at_deadline: str = "",
) -> Note:
    return await rule(
        call,
        game.id,
        SetPace(timedelta(**{unit: amount}) or None, AtDeadline(at_deadline or game.at_deadline)),
    )


@game_command(
    "extend",
    N_("Give more time for what is waiting"),
    amount=N_("How many"),
    unit=N_("Days, unless you say otherwise"),
)
@app_commands.choices(unit=choices(UNIT_WORDS))
async def extend(
    call: Call, game: GameView, amount: app_commands.Range[int, 1, 365], unit: str = "days"
) -> Note:
    return await rule(call, game.id, Extend(timedelta(**{unit: amount})))


@game_command("answer", N_("Answer for an absentee, on the record, or take the default"))
async def answer(call: Call, game: GameView) -> Note:
    return _ways_on(call, game)


@route("unstick")
async def unstick(call: Call, game_id: int) -> Note:
    return _ways_on(call, await call.games.view(game_id))


@route("defaults")
async def take_defaults(call: Call, game_id: int, token: str) -> Note:
    return await rule(call, game_id, TakeDefaults(token))


def _ways_on(call: Call, game: GameView) -> Note:
    game.require_say(call.caller)
    scene, sections = Scene(game), []
    for wait in game.waits:
        may_answer = any(prompt.may_stand_in for prompt in wait.owed)
        has_default = any(prompt.has_default for prompt in wait.owed)
        default = has_default and take_defaults.id(game.id, wait.owed[0].token)
        sections.append(
            Note(
                Divider(),
                f"**{describe(wait.procedure, scene)}**",
                waiting_for(game, wait),
                Button(_("Answer for them"), absentees.id(game.id, wait.id))
                if may_answer
                else None,
                Button(_("Take the default"), default) if default else None,
                *stand_in_buttons(game, wait),
            )
        )
    if not sections:
        return Note(_("Nothing is waiting."))
    warning = _(
        "The default is the answer that the rules give for someone who is late, drawn at "
        "random if there are several. Answering a secret question shows it to you, and "
        "the players are told so."
    )
    return Note(f"### {scene.title}", small(warning), *sections)
