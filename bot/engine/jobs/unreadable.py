"""The little that can be done to a game whose document cannot be loaded."""

import json
from typing import Any

from bot.engine.engine import Engine
from bot.engine.model import Caller, Status
from bot.errors import Refused
from bot.i18n import _
from bot.store import dice, games, prompt_dms
from rules.dice.source import Stream


async def set_aside(engine: Engine, game_id: int, caller: Caller) -> None:
    """End it in the lists, and stop waking it. Its document stays, with its secrets closed."""
    async with engine.database.write() as tx:
        manages = caller.manages_server and await games.server_of(tx, game_id) == caller.server_id
        document = await games.read(tx, game_id) or ""
        umpires = [each.get("user_id") for each in _people(document)[1] if each.get("umpire")]
        if not (manages or caller.user_id in umpires):
            raise Refused(_("Only its umpire, or someone who manages the server, can decide that."))
        if any(engine.loader.readable({game_id: document})):
            raise Refused(_("That game can be read again. `/game end` ends it."))
        await games.overwrite(tx, game_id, status=Status.ENDED, wake_at=None)


async def erase_from(engine: Engine, game_id: int, user_id: int, rolls_at_once: int) -> None:
    """Remove a person's id and name wherever they can still be found."""
    for stream in Stream:
        done = 0
        while True:
            async with engine.database.write() as tx:
                rows = await dice.links_naming(
                    tx, game_id, stream, user_id, after=done, limit=rolls_at_once
                )
                unlabelled = [
                    (n, json.dumps(json.loads(link) | {"label": None})) for n, link in rows
                ]
                await dice.rewrite_links(tx, game_id, stream, unlabelled)
            if not rows:
                break
            done = rows[-1][0]
    async with engine.database.write() as tx:
        data, people = _people(await games.read(tx, game_id) or "")
        for person in (each for each in people if each.get("user_id") == user_id):
            person |= {"user_id": None, "name": "", "accepted": False, "umpire": False}
            await games.overwrite(tx, game_id, document=json.dumps(data))
            await prompt_dms.forget_person(tx, game_id, person.get("number", 0))
        await games.remove_person(tx, game_id, user_id)
        await games.remove_if_deserted(tx, game_id)


def _people(document: str) -> tuple[Any, list[dict[str, Any]]]:
    """The document as plain JSON, and its people, as far as either can be made out."""
    try:
        data = json.loads(document)
        return data, [each for each in data["people"] if isinstance(each, dict)]
    except (ValueError, LookupError, TypeError):
        return None, []
