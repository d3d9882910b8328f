"""What the umpire does with a letter on the road: set its distance, delay, lose or capture it."""

from bot.engine import GameView
from bot.features.orders.letters import words
from bot.features.orders.letters.forms import distance_field, read_distance
from bot.features.orders.letters.links import DISTANCE, PAPER
from bot.features.orders.letters.news import distance_button
from bot.features.orders.open_army import battle_of, require_umpire
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Form, Note, unescaped
from bot.screens import Scene, keeping_text, refilled
from rules.orders.letter_commands import DoomLetter, MeasureRide, RetimeLetter, RuleOnLetter
from rules.orders.model.correspondence import Letter
from rules.orders.model.dispatch import Stage


def ride_controls(game: GameView, letter: Letter) -> Note:
    address, due, turn = (game.id, letter.key), letter.due, battle_of(game).turn
    if letter.doom:
        return Note(Button(_("Let him ride"), doom.id(*address)))
    timing = (
        Note(Button(_("It arrives this turn"), retime.id(*address, turn)))
        if due is None
        else Note(
            Button(_("A turn later"), retime.id(*address, due + 1)),
            Button(_("A turn sooner"), retime.id(*address, due - 1)) if due > turn else None,
        )
    )
    return Note(
        distance_button(game.id, letter),
        timing,
        Button(_("Turn it back") if letter.truce else _("Lose him"), doom.id(*address, Stage.LOST)),
        None if letter.truce else Button(_("Capture him"), doom.id(*address, Stage.CAPTURED)),
    )


async def _ruled(call: Call, game_id: int, ruling: RuleOnLetter) -> Note:
    async with call.games.editing(game_id) as edit:
        await edit.run(ruling)
    return await PAPER.show(call, game_id, ruling.key)


@route("letter-due")
async def retime(call: Call, game_id: int, key: str, due: int) -> Note:
    return await _ruled(call, game_id, RetimeLetter(key, due))


@route("letter-doom")
async def doom(call: Call, game_id: int, key: str, fate: Stage | None = None) -> Note:
    return await _ruled(call, game_id, DoomLetter(key, fate))


@DISTANCE.route
async def ask_distance(call: Call, game_id: int, key: str, token: str = "") -> Form:
    game = await call.games.view(game_id)
    require_umpire(game)
    about = unescaped(words.title(battle_of(game).correspondence.paper(key), Scene(game)))
    form = Form(_("Set the distance"), (distance_field(game, about),), measure.id(game_id, key))
    return await refilled(call, form, token)


@route("letter-distance")
async def measure(call: Call, game_id: int, key: str) -> Note:
    async with keeping_text(call, lambda token: DISTANCE.id(game_id, key, token)):
        return await _ruled(call, game_id, MeasureRide(key, read_distance(call)))
