"""One interaction, as the features see it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property

import discord
from discord import app_commands

from bot.clock import Clock
from bot.decoding import cleaned
from bot.engine import Caller, Games, Member, Unavailable
from bot.errors import Refused, log_unexpected
from bot.feature import Feature
from bot.gateway.layout import mentioned_in, without_buttons
from bot.gateway.permissions import obstacle
from bot.gateway.reply import FAILURES, Reply
from bot.i18n import _, speaking
from bot.message import Note, explain
from bot.workers import serving
from rules.refusals import Refusal

BACKLOG = 150
"""With more interactions than this in hand, a new one will not be answered within a second."""


class Host(discord.Client):
    """What a handler may use of the bot."""

    features: Sequence[Feature]
    games_of: Callable[[Caller], Games]
    clock: Clock
    handlers: set[asyncio.Task[object]]

    def receive(self, interaction: "Interaction") -> "Call":
        """Take an interaction in hand. Shutdown waits for it, so nobody is left guessing."""
        if task := asyncio.current_task():
            self.handlers.add(task)
            task.add_done_callback(self.handlers.discard)
        interaction.data = cleaned(interaction.data)
        interaction.extras[Reply] = Reply(interaction)
        return Call(interaction)


Interaction = discord.Interaction[Host]


@dataclass
class Call:
    interaction: Interaction

    @cached_property
    def games(self) -> Games:
        return self.interaction.client.games_of(self.caller)

    def feature(self, kind: str) -> Feature | None:
        return next((each for each in self.interaction.client.features if each.kind == kind), None)

    @cached_property
    def caller(self) -> Caller:
        interaction, user = self.interaction, self.interaction.user
        assert interaction.channel_id
        return Caller(
            user_id=user.id,
            name=cleaned(user.display_name),
            server_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            locale=interaction.locale.value,
            server_locale=self._server_locale.value,
            manages_server=interaction.permissions.manage_guild,
            message_id=interaction.message.id if interaction.message else None,
            role_ids=frozenset(role.id for role in getattr(user, "roles", ()) if role),
        )

    @property
    def _server_locale(self) -> discord.Locale:
        """The server's language if it is a Community, which chooses one; else the caller's."""
        interaction = self.interaction
        chose = interaction.guild and "COMMUNITY" in interaction.guild.features
        return (interaction.guild_locale if chose else None) or interaction.locale

    @contextmanager
    def context(self) -> Iterator[None]:
        """Speak the caller's language, and put long work in his server's queue."""
        interaction = self.interaction
        server = interaction.guild_id or interaction.channel_id
        with speaking(interaction.locale.value), serving(server, can_ask_again=True):
            yield

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def _reply(self) -> Reply:
        reply: Reply = self.interaction.extras[Reply]
        return reply

    async def keep_waiting(self) -> None:
        """See that Discord does not give up on this interaction, however long its work takes."""
        host = self.interaction.client
        if len(host.handlers) > BACKLOG:
            await self._reply.defer()
        else:
            self._reply.defer_if_slow(host.clock)

    async def reply(self, note: Note | str, *, in_place: bool = True) -> None:
        """Reply in private. A private message that was clicked is replaced, if `in_place`."""
        shown = await self.games.records.with_pictures(Note(note))
        await self._reply.send(shown, in_place=in_place)

    async def close_own_post(self) -> None:
        """Take the buttons off the channel's post that was clicked, if it mentions only him."""
        message = self.interaction.message
        if message is None or message.flags.ephemeral or self.in_dm:
            return
        view = without_buttons(message)
        if mentioned_in(view) == {self.caller.user_id}:
            with suppress(*FAILURES):  # Pressed again, they do no harm.
                await message.edit(view=view, allowed_mentions=discord.AllowedMentions.none())

    async def guarded(self, work: Callable[[], Awaitable[object]]) -> None:
        """Run a handler. Whatever goes wrong, the person hears of it and nobody else does."""
        try:
            await work()
        except Exception as error:
            await self.fail(error)

    async def fail(self, error: BaseException) -> None:
        try:
            await self.reply(_apology(error), in_place=False)
        except discord.HTTPException as failure:
            log_unexpected(failure, "reporting an error")

    def require_postable(self) -> None:
        """Refuse to begin what could not be posted."""
        if reason := obstacle(self.interaction):
            raise Refused(reason)


def player(user: discord.Member | discord.User) -> Member:
    if user.bot:
        raise Refused(_("A bot cannot play. Choose a person."))
    return Member(user.id, cleaned(user.display_name))


def _apology(error: BaseException) -> Note:
    match error:
        case app_commands.CommandInvokeError():
            return _apology(error.original)
        case app_commands.TransformerError():
            return Note(_("⚠️ One of the options names someone or something not on this server."))
        case Refused():
            return Note(f"{error.sign}{error.text}", error.offer)
        case Refusal():
            return Note(f"⚠️ {explain(error)}")
        case _ if isinstance(error, Unavailable):
            return Note(
                _(
                    "⚠️ I cannot use my database just now, so that may not be saved. Try again "
                    "later. Whoever hosts me can find the cause in the log as `{reference}`.",
                    reference=log_unexpected(error, "answering an interaction", where=False),
                )
            )
        case _:
            reference = log_unexpected(error, "answering an interaction")
            return Note(
                _(
                    "Sorry, something went wrong on my side. Whoever hosts me can find it in the "
                    "log as `{reference}`.",
                    reference=reference,
                )
            )
