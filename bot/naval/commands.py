"""/naval."""

import discord
from discord import app_commands

import bot.naval.words  # noqa: F401  (names the chits)
from bot.errors import Refused
from bot.games import play
from bot.games.action import Action
from bot.games.people import Member, side_party
from bot.i18n import N_, _
from bot.naval.chart import chart
from bot.ui.call import Call, Interaction, player
from bot.ui.lexicon import choices
from rules.naval import Chit, HouseRules
from rules.naval.engagement import Engagement
from rules.sides import BySide, Side, by_side
from rules.table import Party

KIND = "naval"
OPEN_FORCES = N_("Show both fleets before the chits are picked")

naval = app_commands.Group(name="naval", description=N_("Naval battles"), guild_only=True)


@naval.command(description=N_("Challenge someone to a naval battle"))
@app_commands.describe(opponent=N_("Who defends"), open_forces=OPEN_FORCES)
async def battle(
    interaction: Interaction, opponent: discord.Member, open_forces: bool = False
) -> None:
    call = Call(interaction)
    call.require_postable()
    members = BySide[Member](call.caller, player(opponent))
    async with call.club.found(call.caller, KIND) as action:
        players = _seat(action, members)
        await play.begin(action, Engagement(players, (Side.DEFENDER,), HouseRules(), open_forces))
    await call.reply(_("Challenge sent. I will ask for your fleet once it is accepted."))


@naval.command(description=N_("Umpire a naval battle between two other players"))
@app_commands.describe(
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
) -> None:
    call = Call(interaction)
    call.require_postable()
    if call.caller.user_id in (attacker.id, defender.id):
        raise Refused(_("An umpire takes neither side. To fight yourself, use `/naval battle`."))
    members = BySide(player(attacker), player(defender))
    async with call.club.found(call.caller, KIND) as action:
        action.actor.umpire = True
        players = _seat(action, members)
        await play.begin(
            action, Engagement(players, tuple(Side), HouseRules(), open_forces, enter_forces)
        )
    await call.reply(_("Both players are invited. The battle begins when they accept."))


@naval.command(name="chart", description=N_("Show the tables for a pair of chits"))
@app_commands.describe(yours=N_("Your chit"), his=N_("The enemy's chit"))
@app_commands.choices(yours=choices(Chit), his=choices(Chit))
async def show_chart(interaction: Interaction, yours: str, his: str) -> None:
    await Call(interaction).reply(chart(BySide(Chit(yours), Chit(his))))


def _seat(action: Action, members: BySide[Member]) -> BySide[Party]:
    if members.attacker.user_id == members.defender.user_id:
        raise Refused(_("A battle takes two different players."))
    game = action.game
    game.one_off = True
    seats = by_side(lambda side: game.add_seat(game.add_side(), game.enrol(members[side])))
    return by_side(lambda side: side_party(seats[side].side))
