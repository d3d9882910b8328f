"""/privacy."""

from discord import app_commands

from bot.engine.jobs import erasure
from bot.gateway.call import Call, Interaction
from bot.gateway.router import route
from bot.i18n import N_, _, ngettext
from bot.message import Button, Note, Tone


@app_commands.command(description=N_("What I keep about you, and how to erase it"))
async def privacy(interaction: Interaction) -> None:
    kept = _(
        "For each game that you are in, I keep your Discord id, display name and language, and "
        "what you answered, typed and rolled. I read no messages. Whoever hosts me can read all "
        "of it. A server's games are deleted 30 days after I am removed from it."
    )
    await Call(interaction).reply(Note(kept, Button(_("Erase my data"), ask.id())))


@route("erase")
async def ask(call: Call) -> Note:
    warning = _(
        "You will leave every game on every server, for good. Your id and name go; your moves and "
        "what you typed stay in the games' logs, under “a former player”. Messages already posted "
        "stay on Discord."
    )
    return Note(warning, Button(_("Erase for good"), erase.id(), Tone.DANGER))


@route("really-erase")
async def erase(call: Call) -> Note:
    games = await erasure.erase(call.engine, call.caller.user_id)
    return Note(ngettext("You are erased from {n} game.", "You are erased from {n} games.", games))
