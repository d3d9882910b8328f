"""Sending one letter, once."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.delivery.alerts import alert_line
from bot.delivery.compose import compose, refreshed
from bot.delivery.poster import Poster, Sent
from bot.engine import ClosedPost, Closing, Person
from bot.engine.access.records import with_pictures
from bot.engine.engine import Engine
from bot.engine.model import Ask, Envelope, Game, Letter, Refresh, StatusPost
from bot.engine.play.action import deadlines_shown
from bot.engine.play.presenters import presenter_of
from bot.gateway.layout import Page, pages_of
from bot.i18n import speaking
from bot.store import outbox, prompt_dms, status_posts
from bot.workers import serving
from rules.table import EVERYONE


@dataclass(frozen=True)
class _Parcel:
    """A letter that has been put into words."""

    posted: outbox.Posted
    channel_id: int
    pages: list[Page]
    line: str
    """Is posted first and then edited into the first page, if that should alert someone."""


class Sender:
    def __init__(self, poster: Poster, engine: Engine) -> None:
        self._poster, self._engine = poster, engine
        # By letter, each page posted. While the database cannot note that a letter has gone,
        # which may be for longer than Discord keeps a nonce, only this prevents repeats.
        self._sent: dict[str, dict[int, Sent]] = {}

    def forget(self, posted: outbox.Posted) -> None:
        """Drop the note of a letter's pages, once the database holds what became of it."""
        self._sent.pop(posted.nonce, None)

    async def send(self, posted: outbox.Posted, envelope: Envelope, *, in_doubt: bool) -> None:
        """A letter is `in_doubt` if an earlier try may have posted it, unknown to the bot."""
        game, letter = await self._engine.read(posted.game_id), envelope.letter
        if isinstance(letter, Refresh):
            await self._refresh(game, letter.token)
            return
        reader = game.addresses(envelope.to).get(envelope.to)
        if envelope.to != EVERYONE and not (reader and reader.user_id and reader.accepted):
            return
        is_status_post = isinstance(letter, StatusPost | ClosedPost)
        if is_status_post and posted.pages_sent:
            return
        with speaking(reader.locale if reader else game.locale), serving(game.server_id):
            note = await compose(self._engine, game, envelope, reader)
            if in_doubt and _is_answered(game, letter):
                note = None  # He has evidently had it.
            note = note and await with_pictures(self._engine, note)
            pages = await pages_of(note, just_one=is_status_post) if note else []
            line = alert_line(game, envelope, note) if note else ""
        if not (pages or in_doubt):
            return
        user_id = reader.user_id if reader else None
        channel_id = await self._poster.open_dm(user_id) if user_id else game.channel_id
        parcel = _Parcel(posted, channel_id, pages, line)
        if in_doubt:
            await self._look_for(parcel)
        if isinstance(letter, StatusPost | ClosedPost):
            await self._show_status(game, letter, parcel)
            return
        sent = await self._send_pages(parcel)
        if sent and reader and isinstance(letter, Ask) and letter.token in deadlines_shown(game):
            await self._remember(game, letter.token, reader, sent, parcel)

    async def _look_for(self, parcel: _Parcel) -> None:
        """Note the page that an earlier try posted. Remove a line whose page is out of date."""
        posted, number = parcel.posted, parcel.posted.pages_sent
        sent = self._sent.setdefault(posted.nonce, {})
        nonce = f"{posted.nonce}.{number}"
        if found := sent.get(number) or await self._poster.find(parcel.channel_id, nonce):
            if found.is_whole or parcel.line:
                sent[number] = found
            else:
                await self._poster.delete(found.place)

    async def _remember(
        self, game: Game, token: str, reader: Person, sent: Sent, parcel: _Parcel
    ) -> None:
        """Note where a deadline is shown. If it has changed meanwhile, have that DM edited now."""
        async with self._engine.database.write() as tx:
            await prompt_dms.remember(tx, game.id, prompt_dms.Dm(token, reader.number, *sent.place))
            # From now on it may be edited, which removes its mark.
            await outbox.note_progress(tx, parcel.posted.id, len(parcel.pages))
        now = await self._engine.read(game.id)
        if deadlines_shown(now).get(token, "closed") != deadlines_shown(game)[token]:
            await self._refresh(now, token)

    async def _refresh(self, game: Game, token: str) -> None:
        async with self._engine.database.read() as db:
            dms = await prompt_dms.showing(db, game.id, token)
        for dm in dms:
            reader = game.person(dm.person)
            with speaking(reader.locale), serving(game.server_id):
                note = await refreshed(self._engine, game, token, reader)
                [page] = await pages_of(await with_pictures(self._engine, note), just_one=True)
            with suppress(discord.Forbidden):  # He has closed his DMs since.
                await self._poster.edit(status_posts.Place(dm.channel_id, dm.message_id), page)
            if token not in deadlines_shown(game):
                async with self._engine.database.write() as tx:
                    await prompt_dms.forget(tx, game.id, dm.message_id)

    async def _send_pages(self, parcel: _Parcel) -> Sent | None:
        """Return the last of them."""
        sent = None
        for number in range(parcel.posted.pages_sent, len(parcel.pages)):
            sent = await self._post(parcel, number)
            if number + 1 < len(parcel.pages):
                async with self._engine.database.write() as tx:
                    await outbox.note_progress(tx, parcel.posted.id, number + 1)
        return sent

    async def _show_status(
        self, game: Game, letter: StatusPost | ClosedPost, parcel: _Parcel
    ) -> None:
        database = self._engine.database
        # One that was posted before a crash must be noted even if out of date, to be closed.
        fresh = self._sent.get(parcel.posted.nonce, {}).get(0)
        if not (parcel.pages or fresh):
            return
        async with database.read() as db:
            place = await status_posts.find(db, game.id, letter.procedure_id)
        if isinstance(letter, ClosedPost):
            goes = (
                letter.closing is Closing.FINISHED and not presenter_of(letter.procedure).keeps_post
            )
        else:
            goes = letter.moves
        in_place = place if place and place.channel_id == game.channel_id and not goes else None
        edited = in_place and not fresh and await self._poster.edit(in_place, parcel.pages[0])
        if edited and isinstance(letter, StatusPost):
            return
        if parcel.pages and not edited and (isinstance(letter, StatusPost) or letter.told):
            fresh = await self._post(parcel, 0)
        # The old post goes before its place is forgotten, or a crash would leave it for good.
        if place and goes:
            await self._poster.delete(place)
        async with database.write() as tx:
            if fresh and isinstance(letter, StatusPost):
                await status_posts.remember(tx, game.id, letter.procedure_id, fresh.place)
            else:
                await status_posts.forget(tx, game.id, letter.procedure_id)
            # With the change of place, or a second try would post it again.
            await outbox.note_progress(tx, parcel.posted.id, 1)

    async def _post(self, parcel: _Parcel, number: int) -> Sent:
        sent, page = self._sent.setdefault(parcel.posted.nonce, {}), parcel.pages[number]
        nonce = f"{parcel.posted.nonce}.{number}"
        if number not in sent:
            if number:  # One alert is enough.
                page.mentions = discord.AllowedMentions.none()
            line = "" if number else parcel.line
            sent[number] = await self._poster.post(parcel.channel_id, page, nonce, line)
        if not sent[number].is_whole:
            sent[number] = await self._poster.complete(sent[number], page, nonce)
        return sent[number]


def _is_answered(game: Game, letter: Letter) -> bool:
    found = game.prompt(letter.token) if isinstance(letter, Ask) else None
    return bool(found and found[1].answered)
