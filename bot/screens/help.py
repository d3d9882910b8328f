"""/help."""

from discord import app_commands

from bot.gateway.call import Call, Interaction
from bot.i18n import N_, _
from bot.message import Divider, Note, small


@app_commands.command(name="help", description=N_("What Umpire does, and how to start"))
async def help_command(interaction: Interaction) -> None:
    sections = (
        Note(Divider(), f"**{_(feature.title)}**", _(feature.help))
        for feature in interaction.client.features
    )
    await Call(interaction).reply(
        Note(
            _("## Umpire"),
            _(
                "I umpire Napoleonic wargames: I keep your secrets, roll dice that anyone can "
                "check, and apply the rules. Secret questions come by DM. If yours are closed, "
                "press **Open my prompt** in the channel, and only you will see it."
            ),
            *sections,
            small(_("Umpire is not affiliated with the makers of these games.")),
        )
    )
