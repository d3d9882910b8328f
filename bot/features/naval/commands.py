"""/naval."""

import discord
from discord import app_commands

from bot.engine.model.people import Member
from bot.engine.play import procedures
from bot.errors import Refused
from bot.feature import Founding
from bot.features.naval.chart import chart
from bot.features.naval.sheets.games import game_meant, house_of
from bot.features.naval.words import CHIT_WORDS
from bot.gateway.call import Call, Interaction, player
from bot.gateway.options import choices
from bot.i18n import N_, _
from bot.screens.authority import require_umpire_role
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command
from bot.screens.match import match
from rules.naval import Chit, HouseRules
from rules.naval.engagement import Engagement
from rules.naval.standings import Standings
from rules.sides import BySide, Side

KIND = "naval"
FOUNDING = Founding(Standings(), HouseRules())
OPEN_FORCES = N_("Show both fleets before the chits are picked")


@game_command(
    "battle",
    N_("Challenge someone to a naval battle"),
    opponent=N_("Who defends"),
    open_forces=OPEN_FORCES,
)
async def battle(
    interaction: Interaction,
    opponent: discord.Member,
    open_forces: bool = False,
    game: GameNumber = None,
) -> None:
    call = Call(interaction)
    members = BySide[Member](call.caller, player(opponent))
    async with match(call, KIND, members, game, FOUNDING) as (action, players):
        house = house_of(action.game)
        await procedures.begin(action, Engagement(players, (Side.DEFENDER,), house, open_forces))
    await call.reply(_("Challenge sent. I will ask for your fleet once it is accepted."))


@game_command(
    "umpire",
    N_("Umpire a naval battle between two other players"),
    attacker=N_("Who attacks"),
    defender=N_("Who defends"),
    enter_forces=N_("Enter both fleets yourself"),
    open_forces=OPEN_FORCES,
)
async def umpire(
    interaction: Interaction,
    attacker: discord.Member,
    defender: discord.Member,
    enter_forces: bool = False,
    open_forces: bool = False,
    game: GameNumber = None,
) -> None:
    call = Call(interaction)
    if call.caller.user_id in (attacker.id, defender.id):
        raise Refused(_("An umpire takes neither side. To fight yourself, use `/naval battle`."))
    members = BySide(player(attacker), player(defender))
    async with match(call, KIND, members, game, FOUNDING) as (action, players):
        if action.game.one_off:
            await require_umpire_role(call)
            action.actor.umpire = True
        if not (action.actor.is_neutral_umpire if enter_forces else action.actor.umpire):
            raise Refused(
                _(
                    "That is for this game's umpire, and entering fleets for one who has never "
                    "had a seat."
                )
            )
        house = house_of(action.game)
        await procedures.begin(
            action, Engagement(players, tuple(Side), house, open_forces, enter_forces)
        )
    await call.reply(_("Both players are invited. The battle begins when they accept."))


@game_command(
    "chart",
    N_("Show the tables for a pair of chits"),
    yours=N_("Your chit"),
    his=N_("The enemy's chit"),
)
@app_commands.choices(yours=choices(CHIT_WORDS), his=choices(CHIT_WORDS))
async def show_chart(
    interaction: Interaction, yours: str, his: str, game: GameNumber = None
) -> None:
    call = Call(interaction)
    house = house_of(await game_meant(call, game))
    await call.reply(chart(BySide(Chit(yours), Chit(his)), house.charts))
