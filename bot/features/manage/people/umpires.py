"""Who may umpire on a server, and who does in a game."""

import discord
from discord import app_commands

from bot.engine import GameView
from bot.engine.rulings.seating import Appoint
from bot.gateway import Call, player, slash
from bot.i18n import N_, _
from bot.message import Note
from bot.screens import Scene, describes, game_command, rule


@describes
def _appoint(ruling: Appoint, scene: Scene) -> str:
    who = scene.person(ruling.person)
    return (
        _(
            "{who} is an umpire, and unless they have had a seat is handed the hidden rolls "
            "and all else that umpires are told.",
            who=who,
        )
        if ruling.is_umpire
        else _("{who} is no longer an umpire.", who=who)
    )


@game_command(
    "umpire",
    N_("Name an umpire of the game, or remove one"),
    person=N_("Who"),
    remove=N_("True to remove them"),
)
async def umpire(
    call: Call, game: GameView, person: discord.Member | discord.User, remove: bool = False
) -> Note:
    if not remove:
        roles = [role.id for role in getattr(person, "roles", ())]
        await call.games.require_umpire_role(None if person.id == call.caller.user_id else roles)
    return await rule(
        call, game.id, lambda edit: Appoint(edit.enrol(player(person)).number, not remove)
    )


@slash(
    "umpire-role",
    N_("Say which role may umpire on this server"),
    role=N_("Leave it out to let anyone umpire"),
)
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def umpire_role(call: Call, role: discord.Role | None = None) -> str:
    await call.games.set_umpire_role(role.id if role else None)
    return (
        _("From now on, a new umpire needs the role {role}.", role=role.mention)
        if role
        else _("Anyone may umpire.")
    )
