"""The /board commands."""

import discord

from bot.engine import GameView
from bot.features.ccn.board.hand import hand_panel, turn_panel
from bot.features.ccn.board.matches.results import Tab, results_page
from bot.features.ccn.board.setup.founding import Unnamed
from bot.features.ccn.board.setup.panel import preview
from bot.features.ccn.board.setup.reading import MAX_UPLOAD
from bot.features.ccn.kinds import BOARD
from bot.gateway import Call, player, read_upload, slash
from bot.i18n import N_, _
from bot.message import Note
from bot.screens import GameNumber, game_command, require_game


@slash(
    "start",
    N_("Choose a scenario and begin a game"),
    opponent=N_("Whom you play. You can also choose afterwards: the computer, or anyone"),
    file=N_("A scenario of your own"),
)
async def start(
    call: Call, opponent: discord.Member | None = None, file: discord.Attachment | None = None
) -> Note:
    data = await read_upload(file, MAX_UPLOAD) if file else None
    return await preview(call, player(opponent) if opponent else Unnamed.ONESELF, data)


async def _game(call: Call, number: int | None) -> GameView:
    none = _(
        "There is no game on the board in this channel. Press **Play** to begin one, or use "
        "`/board start`."
    )
    return await require_game(call, number, BOARD, if_none=none)


@game_command("turn", N_("Take your turn, or see what the game waits for"))
async def turn(call: Call, game: GameNumber = None) -> Note:
    return turn_panel(await _game(call, game))


@game_command("hand", N_("See your cards and the board, and leave standing instructions"))
async def hand(call: Call, game: GameNumber = None) -> Note:
    return hand_panel(await _game(call, game))


@slash("results", N_("See this server's ratings, and each scenario's wins by side"))
async def results(call: Call) -> Note:
    return await results_page.show(call, 0, Tab.PLAYERS, 0)
