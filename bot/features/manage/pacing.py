"""Pace and deadlines."""

from datetime import timedelta
from enum import StrEnum

from discord import app_commands

from bot.engine.model.events import Overdue
from bot.engine.model.game import AtDeadline, Game
from bot.engine.model.letters import StatusPost
from bot.engine.model.running import Running
from bot.engine.play import deadlines, procedures, waits
from bot.engine.play.action import Action
from bot.engine.play.answers import may_stand_in
from bot.engine.rulings.deciding import Ruling, require_say
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.gateway.options import choices
from bot.gateway.router import route
from bot.i18n import N_, _, ngettext
from bot.message import Button, Divider, Note, Words, lexicon, listed, small
from bot.screens.absentees import absentees
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant
from bot.screens.prompts import waiting_for
from bot.screens.rulings import rule, rule_on
from bot.screens.scene import Scene
from bot.screens.wording import describe, describes, reports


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


class SetPace(Ruling, stored_as="desk.SetPace"):
    pace: timedelta | None
    at_deadline: AtDeadline

    async def apply(self, action: Action) -> None:
        game = action.game
        game.pace, game.at_deadline = self.pace, self.at_deadline
        for running in game.running:
            if not running.wait.expires_after:
                waits.allow(action, running.wait, self.pace)
                action.post(StatusPost(running.id))


class Extend(Ruling, stored_as="desk.Extend"):
    by: timedelta

    def check(self, action: Action) -> None:
        if not any(running.wait.due for running in action.game.running):
            raise Refused(_("No deadline is running."))

    async def apply(self, action: Action) -> None:
        now = action.game.paused_at or action.now
        for running in action.game.running:
            if due := running.wait.due:
                waits.allow(action, running.wait, max(due - now, timedelta()) + self.by)
                action.post(StatusPost(running.id))


class TakeDefaults(Ruling, stored_as="desk.TakeDefaults"):
    token: str
    """Of a prompt in the wait, so that an old button cannot answer a later one."""

    def _running(self, game: Game) -> Running:
        found = game.prompt(self.token)
        if found is None or not _has_defaults(found[0]):
            raise Refused(_("No question with a default is waiting there now."))
        return found[0]

    def check(self, action: Action) -> None:
        procedures.require_open(action.game)
        self._running(action.game)

    async def apply(self, action: Action) -> None:
        await deadlines.take_defaults(action, self._running(action.game))


def _has_defaults(running: Running) -> bool:
    return any(p.question.defaults() and not p.question.personal for p in running.wait.owed)


def span_text(span: timedelta) -> str:
    minutes = round(span.total_seconds() / 60)
    if minutes % 1440 == 0:
        return ngettext("{n} day", "{n} days", minutes // 1440)
    if minutes % 60 == 0:
        return ngettext("{n} hour", "{n} hours", minutes // 60)
    return ngettext("{n} minute", "{n} minutes", minutes)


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
    interaction: Interaction,
    amount: app_commands.Range[int, 0, 365],
    unit: str = "days",
    at_deadline: str = "wait",
    game: GameNumber = None,
) -> None:
    await rule_on(
        interaction, game, SetPace(timedelta(**{unit: amount}) or None, AtDeadline(at_deadline))
    )


@game_command(
    "extend",
    N_("Give more time for what is waiting"),
    amount=N_("How many"),
    unit=N_("Days, unless you say otherwise"),
)
@app_commands.choices(unit=choices(UNIT_WORDS))
async def extend(
    interaction: Interaction,
    amount: app_commands.Range[int, 1, 365],
    unit: str = "days",
    game: GameNumber = None,
) -> None:
    await rule_on(interaction, game, Extend(timedelta(**{unit: amount})))


@game_command("answer", N_("Answer for an absentee, on the record, or take the default"))
async def answer(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(_ways_on(call, await meant(call, game)))


@route("unstick")
async def unstick(call: Call, game_id: str) -> Note:
    return _ways_on(call, await call.engine.read(int(game_id), call.caller))


@route("defaults")
async def take_defaults(call: Call, game_id: str, token: str) -> Note:
    return await rule(call, int(game_id), TakeDefaults(token))


def _ways_on(call: Call, game: Game) -> Note:
    require_say(game, call.caller)
    scene, sections = Scene(game), []
    for running in game.running:
        may_answer = any(may_stand_in(game, call.caller, running, p) for p in running.wait.owed)
        default = _has_defaults(running) and take_defaults.id(game.id, running.wait.owed[0].token)
        sections.append(
            Note(
                Divider(),
                f"**{describe(running.procedure, scene)}**",
                waiting_for(game, running),
                Button(_("Answer for them"), absentees.id(game.id, running.id))
                if may_answer
                else None,
                Button(_("Take the default"), default) if default else None,
            )
        )
    if not sections:
        return Note(_("Nothing is waiting."))
    warning = _("Answering a secret question shows it to you, and the players are told so.")
    return Note(f"### {scene.title}", small(warning), *sections)
