"""/play: what someone owes, his games, and the games that he can begin."""

from bot.engine import CHANNEL_DICE, GameView, Status
from bot.errors import Refused
from bot.features.manage.todo import owed
from bot.gateway import Call, slash
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, Offer, name, small
from bot.screens import Scene
from bot.screens.links import PLAY, STATUS, WAYS


@slash("play", N_("Begin a game, or go on with yours"))
async def play(call: Call) -> Note:
    return await PLAY.show(call)


@PLAY.route
async def home(call: Call) -> Note:
    games = await call.games.mine()
    lines = [_game_line(call, game) for game in games if game.kind != CHANNEL_DICE]
    own = Note(owed(call, games), Note(_("### Your games"), *lines) if lines else None)
    if call.in_dm:
        elsewhere = _("To begin a game, use `/play` in a server's channel.")
        return Note(own or _("You are in no game."), elsewhere)
    features = call.interaction.client.features
    return Note(
        own,
        Divider() if own else None,
        _("### Begin a game"),
        None if lines else _("New here? Choose **Naval battle**, and then **Fight now**."),
        *(Button(_(each.label), WAYS.id(each.kind)) for each in features if each.ways),
    )


def _game_line(call: Call, game: GameView) -> Offer:
    scene, feature = Scene(game), call.feature(game.kind)
    facts = (
        _(feature.label) if feature else "",
        "" if game.status is Status.OPEN else name(game.status),
        scene.channel,
    )
    text = f"**{scene.title}**\n{small(' · '.join(filter(None, facts)))}"
    return Offer(text, Button(_("Show"), STATUS.id(game.id)))


@WAYS.route
async def ways(call: Call, kind: str) -> Note:
    feature = call.feature(kind)
    if feature is None or feature.ways is None:
        raise Refused(_("That game cannot be begun here any more."))
    return Note(await feature.ways(call), Button(_("Back"), PLAY.id()))
