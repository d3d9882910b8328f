"""The page behind a status's **More**: what is done seldom, in any game."""

from typing import Literal

from bot.engine import GameView, Status
from bot.engine.rulings.lifecycle import Pause, Resume
from bot.features.manage import house, rollback
from bot.features.manage.lifecycle import concession_warning, ending_warning
from bot.features.manage.pacing import unstick
from bot.features.manage.people import substitutes
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, Tone, small
from bot.screens import Scene, rule, settings_of
from bot.screens.links import STATUS, seats_button


@route("game-more")
async def more(call: Call, game_id: int) -> Note:
    game = await call.games.view(game_id)
    game.require_unfinished()
    return Note(
        f"### {Scene(game).title}",
        None if game.is_umpired else small(_("No umpire: the players decide together.")),
        _rulings(game) if game.has_say(call.caller) else None,
        Button(_("House rules"), house.show.id(game_id)) if settings_of(game.house) else None,
        Button(_("Concede"), act.id(game_id, "concede")) if may_concede(game) else None,
        Button(_("Back"), STATUS.id(game_id)),
        substitutes.menu(game) if game.has_say(call.caller) else None,
    )


def may_concede(game: GameView) -> bool:
    return game.is_mine and any(seat.side not in game.conceded for seat in game.my_seats)


def resume_button(game: GameView) -> Button:
    return Button(_("Resume"), act.id(game.id, "resume"), Tone.MAIN)


def _rulings(game: GameView) -> Note:
    is_open = game.status is Status.OPEN
    return Note(
        seats_button(game) if game.one_off else None,  # A lasting game has it on its status.
        Button(_("Someone is late"), unstick.id(game.id)) if game.waits else None,
        Button(_("Roll back"), rollback.turn_page.id(game.id, 0)) if game.undoable else None,
        Button(_("Pause"), act.id(game.id, "pause")) if is_open else None,
        Button(_("End it"), act.id(game.id, "end")),
    )


@route("game-act")
async def act(call: Call, game_id: int, what: Literal["pause", "resume", "end", "concede"]) -> Note:
    game, back = await call.games.view(game_id), Button(_("Back"), STATUS.id(game_id))
    if what == "end":
        return Note(ending_warning(call, game), back)
    if what == "concede":
        return Note(concession_warning(game), back)
    return Note(await rule(call, game_id, Pause() if what == "pause" else Resume()), back)
