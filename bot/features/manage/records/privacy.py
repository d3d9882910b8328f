"""/privacy."""

from bot.gateway import Call, route, slash
from bot.i18n import N_, _, ngettext
from bot.message import Button, Note
from bot.screens import confirmation


@slash("privacy", N_("What I keep about you, and how to erase it"))
async def privacy(call: Call) -> Note:
    kept = _(
        "For each game that you are in, I keep your Discord id, display name and language, and "
        "what you answered, typed and rolled. A server's results keep your id and name with each "
        "win and loss. I read no messages. Whoever hosts me can read all of it. A server's "
        "games and results are deleted 30 days after I am removed from it."
    )
    saved = _("A scenario that you save is kept with your id and name, and goes with the games.")
    return Note(kept, saved, Button(_("Erase my data"), ask.id()))


@route("erase")
async def ask(call: Call) -> Note:
    warning = _(
        "You will leave every game on every server, for good. Your id and name go; your moves and "
        "what you typed stay in the games' logs, under “a former player”. Messages already posted "
        "stay on Discord."
    )
    saved = _("Scenarios that you saved stay with their servers, without your name.")
    return confirmation(warning, saved, label=_("Erase for good"), id=erase.id())


@route("really-erase")
async def erase(call: Call) -> Note:
    games = await call.games.erase_me()
    return Note(ngettext("You are erased from {n} game.", "You are erased from {n} games.", games))
