"""/help."""

from bot.gateway import Call, route, slash
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, Tone, small
from bot.screens.links import WAYS, play_button


@slash("help", N_("What Umpire does, and how to start"))
async def help_command(call: Call) -> Note:
    return await page.show(call)


@route("help")
async def page(call: Call, kind: str = "") -> Note:
    """One feature's topic, or else the list of them."""
    feature = call.feature(kind)
    if feature is None:
        return _topics(call)
    may_begin = feature.ways and not call.in_dm
    return Note(
        f"### {_(feature.title)}",
        _(feature.help),
        Button(_("Begin a game"), WAYS.id(kind), Tone.MAIN) if may_begin else None,
        Button(_("Back"), page.id()),
    )


def _topics(call: Call) -> Note:
    features = call.interaction.client.features
    return Note(
        _("## Umpire"),
        _(
            "I umpire Napoleonic wargames: I keep your secrets, roll dice that anyone can "
            "check, and apply the rules. `/play` is the only command that you need."
        ),
        play_button(),
        Divider(),
        _("Read about:"),
        *(Button(_(each.label), page.id(each.kind)) for each in features),
        small(_("Umpire is not affiliated with the makers of these games.")),
    )
