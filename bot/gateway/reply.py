"""Answering an interaction in private: in one trip if the work is quick, and otherwise in two."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from datetime import timedelta
from typing import Any

import discord

from bot.clock import Alarm, Clock
from bot.gateway.layout import Page, pages_of
from bot.message import Note

UNKNOWN_MESSAGE = 10008
_ALREADY_ACKNOWLEDGED = 40060

PATIENCE = timedelta(seconds=1)
"""How long work may take before Discord is told to wait. It allows 3 s, journey included."""
_QUICK_UPLOAD = 256 * 1024
_NOBODY = discord.AllowedMentions.none()


class Reply:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        self._alarm: Alarm | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._is_acknowledged = False

    @property
    def _is_on_private_message(self) -> bool:
        message = self._interaction.message
        return message is not None and (not self._interaction.guild_id or message.flags.ephemeral)

    @property
    def _is_from_menu(self) -> bool:
        return "values" in (self._interaction.data or {})

    def defer_if_slow(self, clock: Clock) -> None:
        self._alarm = clock.call_at(clock.now() + PATIENCE, self.defer)

    def defer(self) -> asyncio.Task[None]:
        """Tell Discord, once, that a private reply is coming."""
        self._deferring = self._deferring or asyncio.create_task(self._defer())
        return self._deferring

    async def _defer(self) -> None:
        # A menu's message must stay within reach, so that it can be reset.
        thinking = not (self._is_on_private_message or self._is_from_menu)
        await self._first_answer(
            self._interaction.response.defer(ephemeral=True, thinking=thinking)
        )

    async def send(self, note: Note, *, in_place: bool = True) -> None:
        """Show a note. A private message that was clicked is replaced by it, if `in_place`."""
        first, *others = await pages_of(note)
        if self._alarm:
            self._alarm.cancel()
        if self._deferring or first.size > _QUICK_UPLOAD:
            await self.defer()
        replaces = in_place and self._is_on_private_message
        if self._is_from_menu and not replaces:
            await self._reset_menu()
        if not await self._show(first, replaces=replaces):
            others.insert(0, first)
        for page in others:
            await self._interaction.followup.send(view=page.view, files=page.files, ephemeral=True)

    async def _show(self, page: Page, *, replaces: bool) -> bool:
        """Make a page the interaction's own answer. Return False if it must follow that instead."""
        interaction, response = self._interaction, self._interaction.response
        if replaces:
            try:
                if self._is_acknowledged or not await self._first_answer(
                    response.edit_message(view=page.view, attachments=page.files)
                ):
                    await interaction.edit_original_response(view=page.view, attachments=page.files)
                return True
            except discord.NotFound as error:  # The message has been deleted since the click.
                if error.code != UNKNOWN_MESSAGE:
                    raise
        if not self._is_acknowledged and await self._first_answer(
            response.send_message(view=page.view, files=page.files, ephemeral=True)
        ):
            return True
        if self._is_on_private_message or self._is_from_menu:
            return False
        await interaction.edit_original_response(view=page.view, attachments=page.files)
        return True

    async def _reset_menu(self) -> None:
        """Edit the menu's message, or Discord would ignore the same choice if picked again."""
        interaction = self._interaction
        with suppress(discord.HTTPException):  # The reply itself matters more.
            if self._is_acknowledged:
                await interaction.edit_original_response(allowed_mentions=_NOBODY)
            else:
                await self._first_answer(
                    interaction.response.edit_message(allowed_mentions=_NOBODY)
                )

    async def _first_answer(self, request: Awaitable[object]) -> bool:
        """Return False if Discord had one already, as when discord.py asks again after a 502."""
        try:
            await request
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            self._is_acknowledged = True
            return False
        self._is_acknowledged = True
        return True
