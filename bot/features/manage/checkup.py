"""/game check: what the bot lacks in a channel, and what it could not deliver."""

from collections import Counter

from bot.engine.model.game import Game
from bot.engine.model.letters import Envelope
from bot.engine.rulings.deciding import has_say, require_say
from bot.gateway.call import Call, Interaction
from bot.gateway.permissions import missing_permissions
from bot.gateway.router import route
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, listed
from bot.screens.finding import GameNumber, listings, numbered
from bot.screens.game_commands import game_command
from bot.screens.notices import undelivered
from bot.screens.scene import Scene
from bot.store import outbox


@game_command("check", N_("See what I lack in this channel, and what I could not deliver"))
async def check(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    missing = missing_permissions(interaction)
    async with call.engine.database.read() as db:
        troubled = await outbox.troubled(db, call.caller.place)
    if game is None:
        game_ids = [each.id for each in await listings(call) if each.id in troubled]
    else:
        game_ids = [(await numbered(call, game)).id]
    games = [await call.engine.read(game_id, call.caller) for game_id in game_ids]
    failures = [
        _failures(g, troubled[g.id]) for g in games if g.id in troubled and has_say(g, call.caller)
    ]
    await call.reply(
        Note(
            _("I need these permissions in this channel: {names}.", names=listed(missing))
            if missing
            else _("✅ I have the permissions that I need in this channel."),
            Note(*failures) or _("No message is undelivered in the games that you run."),
        )
    )


def _failures(game: Game, letters: list[tuple[str, str]]) -> Note:
    scene = Scene(game)
    lines = Counter(
        undelivered(scene, Envelope.load(letter).to, cause) for letter, cause in letters
    )
    return Note(
        Divider(),
        f"**{scene.title}**",
        *(line if times == 1 else f"{line} (×{times})" for line, times in lines.items()),
        Button(_("Try again"), retry.id(game.id)),
    )


@route("retry")
async def retry(call: Call, game_id: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        require_say(action.game, call.caller)
        action.lanes |= await outbox.revive(action.tx, action.game.id)
    return Note(_("Trying again. `/game check` shows how it went."))
