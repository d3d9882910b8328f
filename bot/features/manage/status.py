"""/game status."""

from collections.abc import Iterator

from bot.engine.model.game import Game, Status
from bot.engine.model.people import side_party
from bot.features.manage.pacing import pace_text
from bot.gateway.call import Call, Interaction
from bot.i18n import N_, _
from bot.message import Divider, Note, listed, name, small
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant
from bot.screens.idle_hint import idle_hint
from bot.screens.prompts import due_text, waiting_for
from bot.screens.scene import Scene
from bot.screens.status_post import open_button
from bot.screens.wording import describe


@game_command("status", N_("See what the game waits for, from whom and until when"))
async def status(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    found, user_id = await meant(call, game), call.caller.user_id
    is_idle = found.status is Status.OPEN and found.takes_part(user_id) and not found.running
    await call.reply(status_note(found, user_id, idle_hint(call, found) if is_idle else None))


def status_note(game: Game, user_id: int, next_step: Note | None = None) -> Note:
    scene, parties = Scene(game), game.parties_of(user_id)
    mine = {running.id for running, _prompt in game.prompts_for(user_id)}
    waits = (
        Note(
            f"**{describe(running.procedure, scene)}**",
            waiting_for(game, running),
            due_text(game, running),
            open_button(game, running) if running.id in mine else None,
        )
        for running in game.running
    )
    figures = (
        f"{describe(figure, scene)} **{figure.read(game.state)}**"
        for figure in game.figures()
        if not figure.secret or figure.side in parties or game.status not in Status.unfinished()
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


def _people(game: Game, scene: Scene) -> Iterator[str]:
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
