"""/naval."""

import discord
from discord import app_commands

from bot.features.empires.battles import Battles, computers
from bot.features.empires.words import club_note
from bot.features.naval.chart import chart
from bot.features.naval.words import CHIT_WORDS
from bot.gateway import Call, choices, player
from bot.i18n import N_, _
from bot.message import Note
from bot.screens import GameNumber, game_command, suggesting
from rules.naval import Chit, HouseRules
from rules.naval.engagement import Engagement
from rules.naval.standings import Standings
from rules.sides import BySide

KIND = "naval"
BATTLES = Battles(
    KIND,
    Standings(),
    HouseRules,
    Engagement,
    N_("An umpire takes neither side. To fight yourself, use `/naval battle`."),
    N_(
        "Only this game's umpire can set up a battle between others. To enter their fleets too, he "
        "must never have had a seat."
    ),
)
OPEN_FORCES = N_("Show both fleets before the chits are picked")


@game_command(
    "battle",
    N_("Challenge someone to a naval battle"),
    opponent=N_("Who defends"),
    open_forces=OPEN_FORCES,
)
async def battle(
    call: Call, opponent: discord.Member, open_forces: bool = False, game: GameNumber = None
) -> str:
    await BATTLES.challenge(call, player(opponent), game, open_forces=open_forces)
    return _("Challenge sent. I will ask for your fleet once it is accepted.")


@game_command(
    "umpire",
    N_("Umpire a naval battle between two other players"),
    attacker=N_("Who attacks"),
    defender=N_("Who defends"),
    enter_forces=N_("Enter both fleets yourself"),
    open_forces=OPEN_FORCES,
)
async def umpire(
    call: Call,
    attacker: discord.Member,
    defender: discord.Member,
    enter_forces: bool = False,
    open_forces: bool = False,
    game: GameNumber = None,
) -> str:
    return await BATTLES.umpire(
        call, BySide(attacker, defender), game, enter_forces=enter_forces, open_forces=open_forces
    )


@game_command(
    "solo",
    N_("Fight the computer admiral"),
    defending=N_("You are the defender"),
    side=N_("Which of its sides, if it has several in this game"),
)
@app_commands.autocomplete(side=suggesting(lambda game, _interaction: computers(game)))
async def solo(
    call: Call, defending: bool = False, side: str = "", game: GameNumber = None
) -> Note:
    return await BATTLES.solo(call, side, game, defending=defending)


@game_command(
    "chart",
    N_("Show the tables for a pair of chits"),
    yours=N_("Your chit"),
    his=N_("The enemy's chit"),
)
@app_commands.choices(yours=choices(CHIT_WORDS), his=choices(CHIT_WORDS))
async def show_chart(call: Call, yours: str, his: str, game: GameNumber = None) -> Note:
    house = await BATTLES.house(call, game)
    return Note(chart(BySide(Chit(yours), Chit(his)), house.charts), club_note(bool(house.sheets)))
