"""Sending one letter."""

from contextlib import suppress

import discord

from bot.delivery.compose import compose, refreshed
from bot.engine import ClosedPost, Closing, Person
from bot.engine.engine import Engine
from bot.engine.model import Ask, Envelope, Game, Refresh, StatusPost
from bot.engine.play.action import deadlines_shown
from bot.engine.play.presenters import presenter_of
from bot.gateway.call import UNKNOWN_MESSAGE
from bot.gateway.layout import Page, pages_of
from bot.i18n import speaking
from bot.store import outbox, prompt_dms, status_posts
from rules.table import EVERYONE

_THREAD_ARCHIVED = 50083


class Sender:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client, self._engine = client, engine
        # By letter, the id of each page posted. While the database cannot note that a letter has
        # gone, which may be for longer than Discord keeps a nonce, only this prevents repeats.
        self._posted: dict[str, dict[int, int]] = {}

    def forget(self, posted: outbox.Posted) -> None:
        """Drop the note of a letter's pages, once the database holds what became of it."""
        self._posted.pop(posted.nonce, None)

    async def send(self, posted: outbox.Posted, envelope: Envelope) -> None:
        game = Game.load(posted.game)
        if isinstance(envelope.letter, Refresh):
            await self._refresh(game, envelope.letter.token)
            return
        reader = game.addresses(envelope.to).get(envelope.to)
        if envelope.to != EVERYONE and not (reader and reader.user_id and reader.accepted):
            return
        with speaking(reader.locale if reader else game.locale):
            note = await compose(self._engine, game, envelope, reader)
            if note is None:
                return
            is_status_post = isinstance(envelope.letter, StatusPost | ClosedPost)
            pages = await pages_of(note, just_one=is_status_post)
        if isinstance(envelope.letter, StatusPost | ClosedPost):
            if not posted.pages_sent:
                await self._show_status(game, envelope.letter, pages[0], posted)
        elif reader and reader.user_id:
            await self._send_pages(
                dm := await self._client.create_dm(discord.Object(reader.user_id)), pages, posted
            )
            if isinstance(envelope.letter, Ask) and envelope.letter.token in deadlines_shown(game):
                await self._remember(game, envelope.letter.token, reader, dm.id, posted)
        else:
            await self._send_pages(
                self._client.get_partial_messageable(game.channel_id), pages, posted
            )

    async def _remember(
        self, game: Game, token: str, reader: Person, channel_id: int, posted: outbox.Posted
    ) -> None:
        """Note where a deadline is shown. If it has changed meanwhile, have that DM edited now."""
        message_id = list(self._posted[posted.nonce].values())[-1]
        async with self._engine.database.write() as tx:
            dm = prompt_dms.Dm(token, reader.number, channel_id, message_id)
            await prompt_dms.remember(tx, game.id, dm)
        now = await self._engine.read(game.id)
        if deadlines_shown(now).get(token) != deadlines_shown(game)[token]:
            await self._refresh(now, token)

    async def _refresh(self, game: Game, token: str) -> None:
        async with self._engine.database.read() as db:
            dms = await prompt_dms.showing(db, game.id, token)
        for dm in dms:
            reader = game.person(dm.person)
            with speaking(reader.locale):
                note = await refreshed(self._engine, game, token, reader)
                [page] = await pages_of(note, just_one=True)
            with suppress(discord.Forbidden):  # He has closed his DMs since.
                await self._edit(status_posts.Place(dm.channel_id, dm.message_id), page)
            if token not in deadlines_shown(game):
                async with self._engine.database.write() as tx:
                    await prompt_dms.forget(tx, game.id, dm.message_id)

    async def _send_pages(
        self, channel: discord.abc.Messageable, pages: list[Page], posted: outbox.Posted
    ) -> None:
        for number in range(posted.pages_sent, len(pages)):
            await self._post(channel, pages[number], posted.nonce, number)
            if number + 1 < len(pages):
                async with self._engine.database.write() as tx:
                    await outbox.note_progress(tx, posted.id, number + 1)

    async def _show_status(
        self, game: Game, letter: StatusPost | ClosedPost, page: Page, posted: outbox.Posted
    ) -> None:
        database = self._engine.database
        async with database.read() as db:
            place = await status_posts.find(db, game.id, letter.procedure_id)
        if isinstance(letter, ClosedPost):
            goes = (
                letter.closing is Closing.FINISHED and not presenter_of(letter.procedure).keeps_post
            )
        else:
            goes = letter.moves
        in_place = place if place and place.channel_id == game.channel_id and not goes else None
        edited = in_place and await self._edit(in_place, page)
        fresh = None
        if not edited and (isinstance(letter, StatusPost) or letter.told):
            channel = self._client.get_partial_messageable(game.channel_id)
            fresh = status_posts.Place(
                game.channel_id, await self._post(channel, page, posted.nonce)
            )
        # The old post goes before its place is forgotten, or a crash would leave it for good.
        if place and goes:
            with suppress(discord.HTTPException):  # Its buttons are dead in any case.
                await self._message(place).delete()
        if edited and isinstance(letter, StatusPost):
            return
        async with database.write() as tx:
            if fresh and isinstance(letter, StatusPost):
                await status_posts.remember(tx, game.id, letter.procedure_id, fresh)
            else:
                await status_posts.forget(tx, game.id, letter.procedure_id)
            # With the change of place, or a second try would post it again.
            await outbox.note_progress(tx, posted.id, 1)

    def _message(self, place: status_posts.Place) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(place.channel_id)
        return channel.get_partial_message(place.message_id)

    async def _edit(self, place: status_posts.Place, page: Page) -> bool:
        try:
            await self._message(place).edit(view=page.view, attachments=page.files)
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, _THREAD_ARCHIVED):
                return False
            raise
        return True

    async def _post(
        self, channel: discord.abc.Messageable, page: Page, nonce: str, number: int = 0
    ) -> int:
        """Post a page once. Discord drops a repeated nonce, so a lost response does no harm."""
        ids = self._posted.setdefault(nonce, {})
        if number not in ids:
            for file in page.files:  # A failed edit has read them.
                file.reset()
            message = await channel.send(
                view=page.view,
                files=page.files,
                allowed_mentions=page.mentions,
                nonce=f"{nonce}.{number}",
            )
            ids[number] = message.id
        return ids[number]
