"""/board."""

import discord
from discord import app_commands

from bot.engine.model.game import Game
from bot.features.ccn.board.hand import KIND, hand_page, turn_page
from bot.features.ccn.board.setup import preview
from bot.gateway.call import Call, Interaction, player
from bot.gateway.files import read_upload
from bot.i18n import N_, _
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant


@app_commands.command(description=N_("Choose a scenario and begin a game"))
@app_commands.describe(
    opponent=N_("Whom you play. Without one you run both sides"), file=N_("A scenario of your own")
)
async def start(
    interaction: Interaction,
    opponent: discord.Member | None = None,
    file: discord.Attachment | None = None,
) -> None:
    call = Call(interaction)
    data = await read_upload(file, 2**20) if file else None
    await call.reply(await preview(call, player(opponent) if opponent else None, data))


async def _game(call: Call, number: int | None) -> Game:
    none = _("There is no game on the board in this channel. `/board start` begins one.")
    return await meant(call, number, KIND, if_none=none)


@game_command("turn", N_("Take your turn, or see what the game waits for"))
async def turn(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(turn_page(await _game(call, game), call.caller.user_id))


@game_command("hand", N_("See your cards and the board, and leave standing instructions"))
async def hand(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(hand_page(await _game(call, game), call.caller.user_id))
