"""/naval."""

from dataclasses import fields, replace

import discord
from discord import app_commands

from bot.engine import Member, NewGame
from bot.errors import Refused
from bot.feature import Founding
from bot.features.empires.finding import find_lasting, house_of
from bot.features.naval.chart import chart
from bot.features.naval.words import CHIT_WORDS, club_note
from bot.gateway import Call, choices, player
from bot.i18n import N_, _
from bot.message import Note
from bot.screens import GameNumber, game_command, match
from rules.naval import Chit, HouseRules
from rules.naval.engagement import Engagement
from rules.naval.standings import Standings
from rules.refusals import Refusal
from rules.sides import BySide, Side

KIND = "naval"
FOUNDING = Founding(Standings(), HouseRules())
OPEN_FORCES = N_("Show both fleets before the chits are picked")


async def one_off(call: Call) -> NewGame:
    """A game for one battle, under the house rules that `/naval odds` would use here."""
    try:
        house = house_of(await find_lasting(call, None, HouseRules), HouseRules)
    except Refusal:  # Several games here have rules of their own.
        house = HouseRules()
    naval = HouseRules(**{each.name: getattr(house, each.name) for each in fields(HouseRules)})
    return NewGame(KIND, (), FOUNDING.state, naval, one_off=True)


@game_command(
    "battle",
    N_("Challenge someone to a naval battle"),
    opponent=N_("Who defends"),
    open_forces=OPEN_FORCES,
)
async def battle(
    call: Call, opponent: discord.Member, open_forces: bool = False, game: GameNumber = None
) -> str:
    members = BySide[Member](call.caller, player(opponent))
    async with match(call, members, game, await one_off(call)) as (edit, players):
        house = house_of(edit.view, HouseRules)
        await edit.begin(Engagement(players, (Side.DEFENDER,), house, open_forces))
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
    if call.caller.user_id in (attacker.id, defender.id):
        raise Refused(_("An umpire takes neither side. To fight yourself, use `/naval battle`."))
    members = BySide(player(attacker), player(defender))
    new = replace(await one_off(call), umpired=True)
    async with match(call, members, game, new) as (edit, players):
        me = edit.view.me
        if edit.view.one_off:
            await call.games.require_umpire_role()
        if not (me and (me.is_neutral_umpire if enter_forces else me.umpire)):
            raise Refused(
                _(
                    "That is for this game's umpire, and entering fleets for one who has never "
                    "had a seat."
                )
            )
        house = house_of(edit.view, HouseRules)
        await edit.begin(Engagement(players, tuple(Side), house, open_forces, enter_forces))
    return _("Both players are invited. The battle begins when they accept.")


@game_command(
    "chart",
    N_("Show the tables for a pair of chits"),
    yours=N_("Your chit"),
    his=N_("The enemy's chit"),
)
@app_commands.choices(yours=choices(CHIT_WORDS), his=choices(CHIT_WORDS))
async def show_chart(call: Call, yours: str, his: str, game: GameNumber = None) -> Note:
    house = house_of(await find_lasting(call, game, HouseRules), HouseRules)
    return Note(chart(BySide(Chit(yours), Chit(his)), house.charts), club_note(bool(house.sheets)))
