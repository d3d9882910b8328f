"""/play."""

from bot.features.manage.todo import owed
from bot.gateway import Call, slash
from bot.i18n import N_, _
from bot.message import Note
from bot.screens.links import PLAY


@slash("play", N_("Begin a game, or go on with yours"))
async def play(call: Call) -> Note:
    return await PLAY.show(call)


@PLAY.route
async def home(call: Call) -> Note:
    return owed(call, await call.games.mine()) or Note(_("You owe nothing."))
