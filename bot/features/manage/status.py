"""/game status."""

from collections.abc import Iterator

from bot.engine import GameView, Status, WaitView, side_party
from bot.features.manage.pacing import pace_text
from bot.gateway import Call, route
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, listed, name, small
from bot.screens import Scene, describe, due_text, game_command, idle_hint, open_button, waiting_for


@game_command("status", N_("See what the game waits for, from whom and until when"))
async def status(call: Call, game: GameView) -> Note:
    is_idle = game.status is Status.OPEN and game.is_mine and not game.waits
    return status_note(game, idle_hint(call, game) if is_idle else None)


def status_note(game: GameView, next_step: Note | None = None) -> Note:
    scene = Scene(game)
    waits = (
        Note(
            f"**{describe(wait.procedure, scene)}**",
            waiting_for(game, wait),
            due_text(game, wait),
            open_button(game, wait) if any(each.is_mine for each in wait.prompts) else None,
            Button(_("Nudge"), nudge.id(game.id, wait.id)) if _may_nudge(game, wait) else None,
        )
        for wait in game.waits
    )
    figures = (
        f"{describe(figure, scene)} **{value}**"
        for figure, value in game.figures.items()
        if value is not None
    )
    return Note(
        f"### {scene.title}",
        small(f"{name(game.status)} · {scene.channel}"),
        Note(*waits) or _("Nothing is waiting."),
        next_step,
        Divider(),
        *_people(game, scene),
        Divider(),
        *figures,
        small(pace_text(game.pace, game.at_deadline)),
        small(_("Open dice are rolled on the table.")) if game.physical_dice else None,
    )


def _people(game: GameView, scene: Scene) -> Iterator[str]:
    umpires = listed(scene.person(person.number) for person in game.umpires)
    yield (
        _("Umpire: {who}", who=umpires) if umpires else _("No umpire: the players decide together.")
    )
    for number in range(1, len(game.sides) + 1):
        side = scene.who(side_party(number))
        yield _("- {side}, conceded", side=side) if number in game.conceded else f"- {side}"
    invited = [
        p for p in game.people if p.user_id and game.takes_part(p.user_id) and not p.accepted
    ]
    if invited:
        yield _(
            "Yet to accept: {who}", who=listed(scene.person(person.number) for person in invited)
        )


def _may_nudge(game: GameView, wait: WaitView) -> bool:
    late = (each for each in wait.owed if not (each.is_mine or game.is_computers(each.to)))
    return game.is_mine and game.status is Status.OPEN and game.pace is None and any(late)


@route("nudge")
async def nudge(call: Call, game_id: int, procedure_id: int) -> Note:
    async with call.games.editing(game_id) as edit:
        edit.nudge(procedure_id)
    return Note(_("✅ I have sent them a reminder."))
