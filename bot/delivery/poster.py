"""Every request that delivery makes of Discord, at a pace that it allows."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.delivery.marks import line_mark, page_mark
from bot.delivery.pacing import Pacer
from bot.gateway.layout import Page
from bot.gateway.reply import UNKNOWN_MESSAGE
from bot.store.status_posts import Place

_THREAD_ARCHIVED = 50083


@dataclass(frozen=True)
class Sent:
    place: Place
    is_whole: bool
    """If not, it is still only the line that alerts a phone."""


class Poster:
    def __init__(self, client: discord.Client, rate: int) -> None:
        self._client, self._pacer, self.rate = client, Pacer(rate), rate

    async def open_dm(self, user_id: int) -> int:
        """Return the id of someone's DM channel."""
        for known in self._client.private_channels:
            readers = known.recipients if isinstance(known, discord.DMChannel) else ()
            if any(each.id == user_id for each in readers):
                return known.id
        async with self._pacer.slot():
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def post(self, channel_id: int, page: Page, nonce: str, line: str = "") -> Sent:
        """Post a page, or only a `line` in its place. Discord drops a repeated nonce."""
        channel = self._client.get_partial_messageable(channel_id)
        page.view.children[0].id = page_mark(nonce)
        async with self._pacer.slot():
            if line:
                message = await channel.send(
                    line + line_mark(nonce), allowed_mentions=page.mentions, nonce=nonce
                )
            else:
                message = await channel.send(
                    view=page.view, files=page.files, allowed_mentions=page.mentions, nonce=nonce
                )
        return Sent(Place(channel_id, message.id), not message.content)

    async def complete(self, line: Sent, page: Page, nonce: str) -> Sent:
        """Turn a line into its page. If it has been deleted meanwhile, post the page anew."""
        page.view.children[0].id = page_mark(nonce)
        if await self.edit(line.place, page):
            return Sent(line.place, is_whole=True)
        return await self.post(line.place.channel_id, page, f"{nonce}+")

    async def find(self, channel_id: int, nonce: str) -> Sent | None:
        """Look among a channel's latest messages for one that was posted with this nonce."""
        channel = self._client.get_partial_messageable(channel_id)
        async with self._pacer.slot():
            latest = [each async for each in channel.history(limit=100)]
        for message in (each for each in latest if each.author == self._client.user):
            is_page = any(
                isinstance(each, discord.Container) and each.id == page_mark(nonce)
                for each in message.components
            )
            if is_page or message.content.endswith(line_mark(nonce)):
                return Sent(Place(channel_id, message.id), is_page)
        return None

    async def edit(self, place: Place, page: Page) -> bool:
        """Return False if the message is gone, or cannot be edited until something is posted."""
        try:
            async with self._pacer.slot():
                await self._message(place).edit(
                    content=None,
                    view=page.view,
                    attachments=page.files,
                    allowed_mentions=page.mentions,
                )
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, _THREAD_ARCHIVED):
                return False
            raise
        return True

    async def delete(self, place: Place) -> None:
        with suppress(discord.HTTPException):  # Its buttons are dead in any case.
            async with self._pacer.slot():
                await self._message(place).delete()

    def _message(self, place: Place) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(place.channel_id)
        return channel.get_partial_message(place.message_id)
