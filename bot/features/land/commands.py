"""/land: beginning a battle."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.engine import GameView
from bot.features.empires.battles import Battles
from bot.features.land.wording.names import TERRAIN_WORDS
from bot.gateway import Call, choices, player, slash
from bot.i18n import N_, _
from bot.message import Note
from bot.screens import ComputerName, GameNumber, game_command
from rules.empires.challenge import Battle
from rules.land import Ground, HouseRules, Terrain
from rules.land.engagement import Engagement
from rules.land.veterans import Standings, WithVeterans
from rules.sides import BySide

KIND = "land"
BATTLES = Battles(
    KIND,
    Standings(),
    HouseRules,
    Engagement,
    N_("An umpire takes neither side. To fight yourself, use `/land battle`."),
    N_(
        "Only this game's umpire can set up a battle between others. To enter their armies too, he "
        "must never have had a seat."
    ),
)
COMPUTER = ComputerName(KIND, N_("the computer general"))
TERRAIN = N_("The terrain of the battle")
RIVER = N_("The attacker crosses a river")
_OPEN_FORCES = N_("Show both armies before the chits are picked")


def battles_on(ground: Ground) -> Battles[HouseRules]:
    def completed(battle: Battle, game: GameView) -> Battle:
        assert isinstance(battle, Engagement)
        assert isinstance(game.own, WithVeterans)
        veterans = {p: own for p, own in game.own.veterans.items() if p in battle.parties()}
        return replace(battle, ground=ground, veterans=veterans)

    return replace(BATTLES, completed=completed)


@game_command(
    "battle",
    N_("Challenge someone to a land battle"),
    opponent=N_("Who defends"),
    terrain=TERRAIN,
    river=RIVER,
    open_forces=_OPEN_FORCES,
)
@app_commands.choices(terrain=choices(TERRAIN_WORDS))
async def battle(
    call: Call,
    opponent: discord.Member,
    terrain: str = Terrain.CLEAR.value,
    river: bool = False,
    open_forces: bool = False,
    game: GameNumber = None,
) -> str:
    battles = battles_on(Ground(Terrain(terrain), river))
    await battles.challenge(call, player(opponent), game, open_forces=open_forces)
    return _("Challenge sent. I will ask for your army once it is accepted.")


@game_command(
    "umpire",
    N_("Umpire a land battle between two other players"),
    attacker=N_("Who attacks"),
    defender=N_("Who defends"),
    terrain=TERRAIN,
    river=RIVER,
    enter_forces=N_("Enter both armies yourself"),
    open_forces=_OPEN_FORCES,
)
@app_commands.choices(terrain=choices(TERRAIN_WORDS))
async def umpire(
    call: Call,
    attacker: discord.Member,
    defender: discord.Member,
    terrain: str = Terrain.CLEAR.value,
    river: bool = False,
    enter_forces: bool = False,
    open_forces: bool = False,
    game: GameNumber = None,
) -> str:
    return await battles_on(Ground(Terrain(terrain), river)).umpire(
        call, BySide(attacker, defender), game, enter_forces=enter_forces, open_forces=open_forces
    )


@slash(
    "solo",
    N_("Fight the computer general"),
    defending=N_("You are the defender"),
    terrain=TERRAIN,
    river=RIVER,
)
@app_commands.choices(terrain=choices(TERRAIN_WORDS))
async def solo(
    call: Call, defending: bool = False, terrain: str = Terrain.CLEAR.value, river: bool = False
) -> Note:
    return await battles_on(Ground(Terrain(terrain), river)).solo(
        call, "", None, defending=defending
    )
