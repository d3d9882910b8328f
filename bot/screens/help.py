"""/help."""

from bot.gateway import Call, slash
from bot.i18n import N_, _
from bot.message import Divider, Note, small


@slash("help", N_("What Umpire does, and how to start"))
async def help_command(call: Call) -> Note:
    sections = (
        Note(Divider(), f"**{_(feature.title)}**", _(feature.help))
        for feature in call.interaction.client.features
    )
    return Note(
        _("## Umpire"),
        _(
            "I umpire Napoleonic wargames: I keep your secrets, roll dice that anyone can "
            "check, and apply the rules. Secret questions come by DM. If yours are closed, "
            "press **Open my prompt** in the channel, and only you will see it."
        ),
        *sections,
        small(_("Umpire is not affiliated with the makers of these games.")),
    )
