"""The words for what the engine does so that no work is lost and no game is stranded."""

from collections.abc import Iterable
from datetime import timedelta

from bot.engine import events
from bot.i18n import _
from bot.message import Note, abridged, listed, small, span_text
from bot.screens.scene import Scene
from bot.screens.wording import describe, reports
from rules.command import Command


@reports
def _work_undone(event: events.WorkUndone, scene: Scene) -> Note:
    heading = _("↩️ A rollback has undone this. Enter again whatever you still want.")
    return _work_lost(heading, event.commands, scene)


@reports
def _work_left_behind(event: events.WorkLeftBehind, scene: Scene) -> Note:
    heading = _(
        "📦 The game has moved, from an export made before this. Enter again whatever you still "
        "want."
    )
    return _work_lost(heading, event.commands, scene)


def _work_lost(heading: str, commands: Iterable[Command], scene: Scene) -> Note:
    lines = [f"- {describe(command, scene)}" for command in commands]
    return Note(
        heading,
        abridged(lines, 2500, "undone.md"),
        small(f"{scene.title} · {scene.channel}"),
    )


@reports
def _done_for(event: events.DoneFor, scene: Scene) -> Note:
    return Note(
        _("⚖️ **{who}**, umpire, has done this for you:", who=scene.person(event.by)),
        describe(event.command, scene),
        small(f"{scene.title} · {scene.channel}"),
    )


@reports
def _result_stands(event: events.ResultStands, scene: Scene) -> Note:
    return Note(
        _(
            "{title}: its result has been reported, so it stands. What was still to be decided "
            "gets the default.",
            title=describe(event.procedure, scene),
        )
    )


@reports
def _asked_again(event: events.AskedAgain, scene: Scene) -> Note:
    return Note(
        _(
            "🔁 Sealed answers may have been seen by someone who could use them, so I ask again: "
            "{who}.",
            who=listed(map(scene.who, event.parties)),
        )
    )


@reports
def _went_without(event: events.WentWithout, scene: Scene) -> Note:
    title = describe(event.procedure, scene)
    return Note(small(_("{title}: nobody waits for the former player.", title=title)))


@reports
def _motion_lapsed(event: events.MotionLapsed, scene: Scene) -> Note:
    return Note(
        _("Play has moved on, so this proposal has lapsed:")
        if event.by_play
        else _("The game or its people have changed, so this proposal has lapsed:"),
        f"> {describe(event.ruling, scene)}",
    )


@reports
def _given_back(event: events.TimeGivenBack, scene: Scene) -> Note:
    minutes = round(event.lost / timedelta(minutes=1))
    return Note(
        _(
            "⏱️ I was out of reach for {span}, so the deadlines of {game} are that much later.",
            span=span_text(
                timedelta(minutes=minutes if minutes < 180 else round(minutes / 60) * 60)
            ),
            game=scene.title,
        )
    )


@reports
def _abandoned(event: events.Abandoned, scene: Scene) -> Note:
    return Note(
        _(
            "⏸️ Everyone has missed several deadlines in a row, so I have paused {game}. "
            "`/game resume` carries on.",
            game=scene.title,
        ),
        scene.mention(*scene.sides),
    )


@reports
def _nudged(event: events.Nudged, scene: Scene) -> Note:
    late = listed(map(scene.who, event.late))
    return Note(_("**{by}** nudges {who}.", by=scene.person(event.by), who=late))


@reports
def _computer_failed(event: events.ComputerFailed, scene: Scene) -> Note:
    return Note(
        _(
            "⚠️ The computer could not work out its answer for {who}, and takes the default. "
            "Whoever hosts me can find the cause in the log.",
            who=scene.who(event.party),
        )
    )


@reports
def _umpire_needed(event: events.UmpireNeeded, scene: Scene) -> Note:
    return Note(
        _(
            "⚠️ {game} cannot go on without an umpire who has never had a seat. `/game umpire` "
            "names one.",
            game=scene.title,
        ),
        scene.mention(*scene.sides),
    )


@reports
def _retired(event: events.Retired, scene: Scene) -> Note:
    return Note(
        _(
            "📦 {game} has been imported elsewhere, and goes on there. Its secrets stay closed "
            "here.",
            game=scene.title,
        )
    )
