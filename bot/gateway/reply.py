"""Answering an interaction in private: in one trip if the work is quick, and otherwise in two."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from datetime import timedelta
from typing import Any

import aiohttp
import discord

from bot.clock import Alarm, Clock
from bot.gateway.layout import Page, pages_of
from bot.i18n import N_, _
from bot.message import Note

UNKNOWN_MESSAGE = 10008
_ALREADY_ACKNOWLEDGED = 40060
UNDER_WAY = N_("⏳ I am working on it. There is no need to ask again.")

PATIENCE = timedelta(seconds=1)
"""How long work may take before Discord is told to wait. It allows 3 s, journey included."""
LONG = timedelta(seconds=2.5)
"""How long work may take before its user is told that it is under way."""
_QUICK_UPLOAD = 256 * 1024
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
_NOBODY = discord.AllowedMentions.none()


class Reply:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        self._alarms: list[Alarm] = []
        self._telling: asyncio.Task[discord.WebhookMessage | None] | None = None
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
        """If the work is slow, defer. If it is long, also say that it is under way."""
        now, text = clock.now(), _(UNDER_WAY)

        def tell() -> None:
            self._telling = asyncio.create_task(self._tell_under_way(text))

        self._alarms = [clock.call_at(now + PATIENCE, self.defer), clock.call_at(now + LONG, tell)]

    async def _tell_under_way(self, text: str) -> discord.WebhookMessage | None:
        """Return the notice if it is a message of its own, which the reply will not replace."""
        [page] = await pages_of(Note(text))
        with suppress(*FAILURES):  # The reply matters more.
            await self.defer()
            if self._is_on_private_message or self._is_from_menu:
                # The panel is left alone, so that it can still be used after a refusal.
                return await self._interaction.followup.send(
                    view=page.view, ephemeral=True, wait=True
                )
            await self._interaction.edit_original_response(view=page.view)
        return None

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
        for alarm in self._alarms:
            alarm.cancel()
        telling, self._telling = self._telling, None
        notice = await telling if telling else None
        if self._deferring or first.size > _QUICK_UPLOAD:
            await self.defer()
        replaces = in_place and self._is_on_private_message
        if self._is_from_menu and not replaces:
            await self._reset_menu()
        if not await self._show(first, replaces=replaces):
            others.insert(0, first)
        for page in others:
            await self._interaction.followup.send(view=page.view, files=page.files, ephemeral=True)
        if notice:
            with suppress(*FAILURES):
                await notice.delete()

    async def _show(self, page: Page, *, replaces: bool) -> bool:
        """Make a page the interaction's own answer. Return False if it must follow that instead."""
        interaction, response = self._interaction, self._interaction.response
        if replaces:
            self._keep_mark(page)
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

    def _keep_mark(self, page: Page) -> None:
        """Keep the id by which delivery knows a DM again, or a crash could have it sent twice."""
        message = self._interaction.message
        for old in message.components[:1] if message else ():
            page.view.children[0].id = old.id if isinstance(old, discord.Container) else None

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
