"""/game check: what the bot lacks in a channel, and what it could not deliver."""

from collections import Counter

from bot.engine import GameView
from bot.gateway import Call, route
from bot.gateway.permissions import obstacle
from bot.i18n import N_, _
from bot.message import Button, Divider, Note
from bot.screens import GameNumber, Scene, game_command, numbered
from bot.screens.words.notices import undelivered
from rules.table import Party


@game_command("check", N_("See what I lack in this channel, and what I could not deliver"))
async def check(call: Call, game: GameNumber = None) -> Note:
    troubled = await call.games.undelivered()
    if game is None:
        game_ids = [each.id for each in await call.games.listed() if each.id in troubled]
    else:
        game_ids = [(await numbered(call, game)).id]
    games = [await call.games.view(game_id) for game_id in game_ids]
    failures = [
        _failures(g, troubled[g.id]) for g in games if g.id in troubled and g.has_say(call.caller)
    ]
    return Note(
        obstacle(call.interaction) or _("✅ I have the permissions that I need in this channel."),
        Note(*failures) or _("No message is undelivered in the games that you run."),
    )


def _failures(game: GameView, messages: list[tuple[Party, str]]) -> Note:
    scene = Scene(game)
    lines = Counter(undelivered(scene, recipient, cause) for recipient, cause in messages)
    return Note(
        Divider(),
        f"**{scene.title}**",
        *(line if times == 1 else f"{line} (×{times})" for line, times in lines.items()),
        Button(_("Try again"), retry.id(game.id)),
    )


@route("retry")
async def retry(call: Call, game_id: int) -> Note:
    async with call.games.editing(game_id) as edit:
        await edit.retry_messages()
    return Note(_("Trying again. `/game check` shows how it went."))
