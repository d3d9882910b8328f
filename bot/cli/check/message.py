"""One trial message, sent as the bot sends an alert: a plain line, then edited into its layout."""

import secrets

import discord

from bot.cli.check.findings import Finding, ok
from bot.cli.check.sample import sample
from bot.gateway.layout import Page, pages_of


class TrialMessage:
    def __init__(self, bot: discord.Client, channel_id: int) -> None:
        assert bot.user
        self._channel = bot.get_partial_messageable(channel_id)
        self._user_id = bot.user.id  # It mentions itself, so as to disturb nobody.

    async def post(self) -> Finding:
        page = await self._page("Umpire's check")
        self._message = await self._channel.send(
            f"<@{self._user_id}> is checking this channel.",
            allowed_mentions=page.mentions,
            nonce=secrets.token_hex(8),
        )
        return ok("Posted a plain line, as for a phone's notification.")

    async def lay_out(self) -> Finding:
        await self._edit(await self._page("Umpire's check"))
        return ok("Edited it into text, buttons, menus, pictures and files.")

    async def edit_again(self) -> Finding:
        await self._edit(await self._page("Umpire's check, edited"))
        return ok("Replaced its text, pictures and files, as in a status post.")

    async def delete(self) -> Finding:
        await self._message.delete()
        return ok("Deleted it.")

    async def _page(self, heading: str) -> Page:
        [page] = await pages_of(sample(heading, self._user_id))
        return page

    async def _edit(self, page: Page) -> None:
        await self._channel.get_partial_message(self._message.id).edit(
            content=None, view=page.view, attachments=page.files, allowed_mentions=page.mentions
        )
