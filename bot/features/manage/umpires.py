"""Who may umpire on a server, and who does in a game."""

import discord
from discord import app_commands

from bot.engine.play import waits
from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Authority, Ruling
from bot.errors import Refused
from bot.features.manage.seating import invite
from bot.gateway.call import Call, Interaction, player
from bot.i18n import N_, _
from bot.screens.authority import require_umpire_role
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command
from bot.screens.rulings import rule_on
from bot.screens.scene import Scene
from bot.screens.wording import describes
from bot.store import servers


class Appoint(Ruling, stored_as="desk.Appoint"):
    person: int
    is_umpire: bool

    def authority(self, action: Action) -> Authority | None:
        """A manager always can, since an umpire too may vanish."""
        assert action.caller
        managing = Authority.MANAGER if action.game.is_managed_by(action.caller) else None
        return super().authority(action) or managing

    def check(self, action: Action) -> None:
        person = action.game.person(self.person)
        if person.umpire == self.is_umpire or person.user_id is None:
            raise Refused(_("That would change nothing."))

    async def apply(self, action: Action) -> None:
        person = action.game.person(self.person)
        if self.is_umpire:
            invite(action, person)
        person.umpire = self.is_umpire
        if person.is_neutral_umpire and person.accepted:
            waits.brief(action, person)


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
    interaction: Interaction,
    person: discord.Member | discord.User,
    remove: bool = False,
    game: GameNumber = None,
) -> None:
    call = Call(interaction)
    if not remove:
        roles = [role.id for role in getattr(person, "roles", ())]
        await require_umpire_role(call, None if person.id == call.caller.user_id else roles)
    await rule_on(
        interaction,
        game,
        lambda action: Appoint(action.game.enrol(player(person)).number, not remove),
    )


@app_commands.command(
    name="umpire-role", description=N_("Say which role may umpire on this server")
)
@app_commands.describe(role=N_("Leave it out to let anyone umpire"))
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def umpire_role(interaction: Interaction, role: discord.Role | None = None) -> None:
    call = Call(interaction)
    if not call.caller.manages_server:  # A server can override the default above.
        raise Refused(_("Only someone who manages the server can decide that."))
    async with call.engine.database.write() as tx:
        await servers.set_umpire_role(tx, call.caller.place, role.id if role else None)
    await call.reply(
        _("From now on, a new umpire needs the role {role}.", role=role.mention)
        if role
        else _("Anyone may umpire.")
    )
