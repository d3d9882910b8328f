"""Pausing, resuming, moving, conceding, ending and archiving."""

from bot.engine import GameView, side_party
from bot.engine.rulings.lifecycle import Archive, Concede, End, Move, Pause, Resume
from bot.errors import Refused
from bot.features.manage.records.exporting import moving_offer
from bot.gateway import Call, route
from bot.i18n import N_, _
from bot.message import Note
from bot.screens import (
    SET_ASIDE,
    Number,
    Scene,
    confirmation,
    describes,
    game_command,
    require_game,
    rule,
)


@describes
def _pause(ruling: Pause, scene: Scene) -> str:
    return _("The game is paused, and its deadlines with it.")


@describes
def _resume(ruling: Resume, scene: Scene) -> str:
    return _("The game goes on.")


@describes
def _move(ruling: Move, scene: Scene) -> str:
    return _("The game moves to <#{channel}>.", channel=ruling.channel_id)


@describes
def _end(ruling: End, scene: Scene) -> str:
    return _("The game ends.")


@describes
def _archive(ruling: Archive, scene: Scene) -> str:
    return _("The game is archived.")


@describes
def _concede(ruling: Concede, scene: Scene) -> str:
    return _("{side} concedes.", side=scene.who(side_party(ruling.side)))


@game_command("pause", N_("Stop the game and its deadlines for now"))
async def pause(call: Call, game: GameView) -> Note:
    return await rule(call, game.id, Pause())


@game_command("resume", N_("Carry on with a paused game"))
async def resume(call: Call, game: GameView) -> Note:
    return await rule(call, game.id, Resume())


@game_command("move", N_("Bring a game to the channel that you are in"))
async def move(call: Call, game: Number) -> Note:
    call.require_postable()
    return await rule(call, (await require_game(call, game)).id, Move(call.caller.channel_id))


@game_command("archive", N_("Take an ended game off the list"))
async def archive(call: Call, game: GameView) -> Note:
    return await rule(call, game.id, Archive())


@game_command("end", N_("End the game for good"))
async def end(call: Call, game: GameView) -> Note:
    return ending_warning(call, game)


def ending_warning(call: Call, game: GameView) -> Note:
    game.require_say(call.caller)
    return _for_good(game, _("End the game"), really_end.id(game.id))


@game_command("concede", N_("Give up the game for your side"))
async def concede(call: Call, game: GameView) -> Note:
    return concession_warning(game)


def concession_warning(game: GameView) -> Note:
    if not game.my_seats:
        raise Refused(_("Only a player can concede."))
    side = game.my_seats[0].side
    return _for_good(game, _("Concede"), really_concede.id(game.id, side))


def _for_good(game: GameView, label: str, button_id: str) -> Note:
    warning = _(
        "This cannot be undone. When a game ends, everyone can read its secrets and "
        "it cannot be rolled back."
    )
    return Note(
        confirmation(f"### {Scene(game).title}", warning, label=label, id=button_id),
        moving_offer(game) if game.was_exported and game.is_umpire else None,
    )


@route("end")
async def really_end(call: Call, game_id: int) -> Note:
    return await rule(call, game_id, End())


@route("concede")
async def really_concede(call: Call, game_id: int, side: int) -> Note:
    return await rule(call, game_id, Concede(side))


@SET_ASIDE.route
async def set_aside(call: Call, game_id: int) -> Note:
    await call.games.set_aside(game_id)
    return Note(_("✅ Done."))
