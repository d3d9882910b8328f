"""Downloading a sheet, previewing an uploaded one, and confirming it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Any

import discord

from bot.engine import GameView
from bot.features.empires.finding import find_lasting, house_of
from bot.features.empires.sheets import files
from bot.features.empires.sheets.differences import differences
from bot.features.empires.sheets.rulings import ReplaceSheet, require_lasting
from bot.gateway import Address, Call, read_upload
from bot.i18n import _, ngettext
from bot.message import Attachment, Button, Note, Tone, abridged, name, small, within
from bot.screens import Scene, ruling_reply
from bot.sheets import MAX_BYTES, encoding_note
from bot.workers import off_the_loop
from rules.empires.sheets import ClubRules, Rows

_ROOM, _ROOM_IN_RULING, _ROOM_FOR_NOTES = 1500, 800, 300


@dataclass(frozen=True)
class SheetPages:
    """The pages behind one game's `sheet` command."""

    ruling: type[ReplaceSheet]
    restore_route: Address[int, Any]
    confirm_route: Address[int, str]
    """The game's own routes to `restore` and `confirm`."""
    how_to_replace: str

    async def show(
        self, call: Call, topic: StrEnum, file: discord.Attachment | None, number: int | None
    ) -> Note:
        """Preview the uploaded file, or with no file offer the sheet in force as a download."""
        game = await find_lasting(call, number, self.ruling.house_rules)
        if file is None:
            return self._download(call, game, topic)
        game = _changeable(call, game)
        data = await read_upload(file, MAX_BYTES)
        house = house_of(game, self.ruling.house_rules)
        reading = await off_the_loop(partial(_read, self.ruling, topic, data, house))
        preview = await self._preview(call, game, topic, reading.rows)
        skipped = [
            _("Row {row}: {text}", row=row, text=_("Skipped a total.")) for row in reading.totals
        ]
        return Note(
            encoding_note(reading.guessed_encoding), within(skipped, _ROOM_FOR_NOTES), preview
        )

    async def restore(self, call: Call, game_id: int, topic: StrEnum) -> Note:
        """Preview going back to the shipped sheet."""
        game = _changeable(call, await call.games.view(game_id))
        return await self._preview(call, game, topic, self.ruling.house_rules.shipped(topic))

    async def confirm(self, call: Call, game_id: int, token: str) -> Note:
        """Make the ruling that a preview showed."""
        ruling = await call.games.drafts.load(token, self.ruling)
        async with call.games.editing(game_id) as edit:
            await edit.use_up(token)
            made = await edit.decide(ruling)
        return ruling_reply(call, edit.view, made)

    def _download(self, call: Call, game: GameView | None, topic: StrEnum) -> Note:
        house = house_of(game, self.ruling.house_rules)
        own = house.rows(topic) != house.shipped(topic)
        back = None
        if own and game and not game.is_over and game.has_say(call.caller):
            back = Button(_("Go back to the shipped sheet"), self.restore_route.id(game.id, topic))
        return Note(
            f"### {name(topic)}",
            _("This is the club's own sheet.") if own else _("This is the shipped sheet."),
            Attachment(f"{topic}.csv", files.write(self.ruling.layouts[topic], house.rows(topic))),
            _(self.how_to_replace),
            small(Scene(game).title) if game else None,
            back,
        )

    async def _preview(self, call: Call, game: GameView, topic: StrEnum, rows: Rows) -> Note:
        house = house_of(game, self.ruling.house_rules)
        ruling = self.ruling(topic, house.rows(topic), rows, house.for_campaign)
        lines = [f"- {line}" for line in _changes(ruling)]
        if not lines:
            return Note(_("No row differs from the sheet in force."))
        await call.games.try_out(game.id, ruling)  # Refuse now, and not at the button.
        token = await call.games.drafts.save(ruling)
        return Note(
            f"### {name(topic)}",
            ngettext("{n} row differs:", "{n} rows differ:", len(lines)),
            abridged(lines, _ROOM, "differences.md"),
            _consequences(ruling),
            small(Scene(game).title),
            Button(_("Use this sheet"), self.confirm_route.id(game.id, token), Tone.MAIN),
        )


def _read(
    ruling: type[ReplaceSheet], topic: StrEnum, data: bytes, house: ClubRules
) -> files.Reading:
    """Read an upload in a worker, which looks the layout up since a layout does not pickle."""
    return files.read(topic, ruling.layouts[topic], data, house)


def _changeable(call: Call, found: GameView | None) -> GameView:
    game = require_lasting(found)
    game.require_say(call.caller)
    game.require_unfinished()
    return game


def _changes(ruling: ReplaceSheet) -> list[str]:
    return list(differences(ruling.layouts[ruling.topic], ruling.before, ruling.after))


def _consequences(ruling: ReplaceSheet) -> str:
    if ruling.bars_rollback:
        return _("Nothing done before this can be rolled back.")
    return _("A battle already begun keeps its rules.")


def replacement_text(ruling: ReplaceSheet) -> str:
    facts = {
        "sheet": name(ruling.topic),
        "changes": within(_changes(ruling), _ROOM_IN_RULING, "; "),
        "consequences": _consequences(ruling),
    }
    if ruling.after == ruling.house_rules.shipped(ruling.topic):
        return _("**{sheet}**: back to the shipped sheet ({changes}). {consequences}", **facts)
    return _("**{sheet}**: the club's own sheet ({changes}). {consequences}", **facts)
