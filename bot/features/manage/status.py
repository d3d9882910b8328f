"""/game status."""

from collections.abc import Iterator

from bot.engine import GameView, Status, WaitView, side_party
from bot.features.manage.actions import may_concede, more, resume_button
from bot.features.manage.pacing import pace_text
from bot.features.manage.records import log
from bot.gateway import Call, route
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, listed, name, small
from bot.screens import (
    Scene,
    describe,
    due_text,
    game_buttons,
    game_command,
    idle_text,
    invitation,
    open_button,
    waiting_for,
)
from bot.screens.afterwards import afterwards
from bot.screens.links import PLAY, STATUS, seats_button


@game_command("status", N_("See what the game waits for, from whom and until when"))
async def status(call: Call, game: GameView) -> Note:
    return _page(call, game)


@STATUS.route
async def show(call: Call, game_id: int) -> Note:
    return _page(call, await call.games.view(game_id))


def _page(call: Call, game: GameView) -> Note:
    is_idle = game.status is Status.OPEN and game.is_mine and not game.waits
    next_steps = Note(
        idle_text(call, game) if is_idle else None,
        invitation(game.id) if _must_accept(game) else None,
        game_buttons(call, game),
        afterwards(game) if game.secrets_are_open else None,
    )
    return Note(status_note(game, next_steps), _usual_buttons(call, game))


def status_note(game: GameView, next_steps: Note | None = None) -> Note:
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
        if value or (value == 0 and figure.shown_at_zero)
    )
    return Note(
        f"### {scene.title}",
        small(f"{name(game.status)} · {scene.channel}"),
        Note(*waits) or _("Nothing is waiting."),
        next_steps,
        Divider(),
        *_people(game, scene),
        Divider(),
        *figures,
        small(pace_text(game.pace, game.at_deadline)),
        small(_("Open dice are rolled on the table.")) if game.physical_dice else None,
    )


def _must_accept(game: GameView) -> bool:
    """A challenge is accepted at its own prompt."""
    return game.is_invited and not game.is_over and not game.my_prompts()


def _usual_buttons(call: Call, game: GameView) -> Note:
    """Those of every kind of game."""
    has_say = game.has_say(call.caller) and not (game.is_over or game.is_invited)
    is_here = call.caller.server_id == game.server_id
    has_more = has_say or (may_concede(game) and not game.is_over)
    return Note(
        resume_button(game) if has_say and game.status is Status.PAUSED else None,
        seats_button(game) if has_say and is_here and not game.one_off else None,
        Button(_("Log"), log.turn_page.id(game.id, 0)),
        Button(_("More…"), more.id(game.id)) if has_more else None,
        Button(_("My games"), PLAY.id(0)),
    )


def _people(game: GameView, scene: Scene) -> Iterator[str]:
    umpires = listed(scene.person(person.number) for person in game.umpires)
    yield (
        _("Umpire: {who}", who=umpires) if umpires else _("No umpire: the players decide together.")
    )
    for number in range(1, len(game.sides) + 1):
        side = scene.who(side_party(number))
        yield _("- {side}, conceded", side=side) if number in game.conceded else f"- {side}"
    yield yet_to_accept(game)


def yet_to_accept(game: GameView) -> str:
    people = (p for p in game.people if p.user_id and game.takes_part(p.user_id) and not p.accepted)
    invited = listed(Scene(game).person(person.number) for person in people)
    return invited and _("Yet to accept: {who}", who=invited)


def _may_nudge(game: GameView, wait: WaitView) -> bool:
    late = (each for each in wait.owed if game.addresses(each.to) and not each.is_mine)
    return game.is_mine and game.status is Status.OPEN and game.pace is None and any(late)


@route("nudge")
async def nudge(call: Call, game_id: int, procedure_id: int) -> Note:
    async with call.games.editing(game_id) as edit:
        edit.nudge(procedure_id)
    return Note(_("✅ I have sent them a reminder."))
