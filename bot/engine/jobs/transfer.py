"""A game as a file: exporting it, and taking it in again."""

import hashlib
import json
from base64 import b64encode
from typing import Any

from pydantic import AwareDatetime, Base64Bytes, Field, model_validator

from bot.engine.dice import rolling
from bot.engine.dice.record import Record, record_of
from bot.engine.engine import Engine
from bot.engine.events import Retired
from bot.engine.loading import Unreadable
from bot.engine.model import CHANNEL_DICE, Entry, Game, Status
from bot.engine.play import past, reapplying, waits
from bot.engine.play.action import Action
from bot.engine.rulings.lifecycle import retire
from bot.errors import Refused
from bot.i18n import _
from bot.store import dice as stored_dice
from bot.store import entries, games, pictures
from rules.dice.audit import audit
from rules.dice.source import Stream
from rules.table import EVERYONE, Party


class Export(Record):
    exported_at: AwareDatetime
    kind: str
    name: str
    names: dict[Party, str]
    log: list[Entry]
    game: Game | None
    """Only in a full export: it holds every secret but those of the dice."""
    pictures: dict[str, Base64Bytes] = Field(default_factory=dict)
    checksum: str = ""

    def to_json(self) -> str:
        data = self.model_dump(mode="json")
        return json.dumps(data | {"checksum": _checksum(data)}, ensure_ascii=False)


class CheckedExport(Export):
    """An uploaded export, whose checksum and parts must be checked."""

    @model_validator(mode="before")
    @classmethod
    def _unchanged(cls, data: dict[str, Any]) -> dict[str, Any]:
        if "log" not in data:
            raise Refused(
                _("That is a record of dice, not a game. Use the file from `/game export`.")
            )
        if data.get("checksum") != _checksum(data):
            raise Refused(_("The file is damaged: it has been changed since it was exported."))
        return data

    def resumable(self) -> Game:
        game = self.game
        if game is None or game.kind == CHANNEL_DICE:
            raise Refused(_("That export leaves out the secrets. An umpire must make a full one."))
        audited = {stream: audit(stream, record).chain for stream, record in self.dice.items()}
        people, sides = range(1, len(game.people) + 1), range(1, len(game.sides) + 1)
        user_ids = [person.user_id for person in game.people if person.user_id]
        consistent = (
            audited == game.chains
            and audited.keys() == set(Stream)
            and [person.number for person in game.people] == list(people)
            and len(set(user_ids)) == len(user_ids)
            and all(seat.side in sides and seat.holder in (None, *people) for seat in game.seats)
            and [entry.number for entry in self.log] == list(range(1, game.entries + 1))
        )
        if not consistent:
            raise Refused(_("The file is damaged: its parts do not agree."))
        return game.model_copy(deep=True)


async def export(action: Action, *, full: bool) -> Export:
    """Build the export inside the action's transaction, so that its parts agree."""
    game = action.game
    stored = await entries.visible(action.tx, game.id, None if full else [EVERYONE])
    log = [*map(Entry.load, stored), *(e.model_copy() for e in action.stamped_entries())]
    if not full:  # Gaps in the numbers would show where the secrets lie.
        log = [e.model_copy(update={"number": n, "step": None}) for n, e in enumerate(log, 1)]
    copy = (await past.whole(action.tx, game)).model_copy(deep=True)
    maps = await pictures.read(action.tx, game.id) if full else {}
    return Export(
        dice=(await record_of(action.tx, game, with_secrets=full)).dice,
        exported_at=action.now,
        kind=game.kind,
        name=game.name,
        names={person.party: person.name for person in game.people},
        log=log,
        game=copy if full else None,
        pictures={name: b64encode(data) for name, data in maps.items()},
    )


async def take_in(action: Action, exported: Export) -> None:
    """Fill a game that was founded from the export's own. It waits for its players to accept."""
    game = action.game
    await entries.add(action.tx, game.id, [entry.row() for entry in exported.log])
    await pictures.add(action.tx, game.id, exported.pictures)
    for stream, record in exported.dice.items():
        rows = [(link.number, rolling.document_of(link)) for link in record.links]
        await stored_dice.add_links(action.tx, game.id, stream, rows)
    for person in game.people:
        person.accepted = person.umpire = False
    game.accept(action.actor)
    action.actor.umpire = action.actor.has_looked = True
    game.first_step, game.motions, game.moved_to = game.steps + 1, [], None
    for running in game.running:
        waits.replace_tokens(action, running)
    if not game.secrets_are_open:
        game.status, game.paused_at = Status.GATHERING, game.paused_at or exported.exported_at
        await rolling.seal(action, *Stream)


async def retire_originals(
    engine: Engine, action: Action, game_id: int | None, exported: Export
) -> list[Action]:
    """Retire the live copy of the game being imported, if this installation has one.

    Otherwise ending that copy, or its deadlines, would open this one's secrets. Returns an action
    for it, and for each retired game that leads to it.
    """
    assert action.caller
    originals: list[Action] = []
    kept = {(entry.number, entry.at) for entry in exported.log}
    while game_id and await games.server_of(action.tx, game_id) and game_id != action.game.id:
        try:
            original = await engine.locked(action.tx, game_id)
        except Unreadable:  # Which opens no secret, and may be why the file is imported.
            break
        old, key = original.game, action.game.export_key
        person = old.find(action.caller.user_id)
        may_retire = (key and key == old.export_key) or (person and person.umpire)
        if not (old.is_over or may_retire or old.is_managed_by(action.caller)):
            raise Refused(
                _(
                    "That game is still being played here. Its umpire must make a new full "
                    "export, or import this one."
                )
            )
        if old.secrets_are_open or not (may_retire or old.is_managed_by(action.caller)):
            break
        game_id, old.moved_to = old.moved_to, action.game.id
        if not old.is_over or old.entries_exported > len(kept):  # Or retiring it told them.
            await reapplying.report_left_behind(original, lambda e: (e.number, e.at) in kept)
        if not old.is_over:
            original.tell(Retired())
            retire(original)
        await original.save()
        originals.append(original)
    return originals


def _checksum(data: dict[str, Any]) -> str:
    """Hash the content. It catches accidents and not forgery, since anyone can compute it."""
    content = {key: value for key, value in data.items() if key != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
