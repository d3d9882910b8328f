"""One interaction, as the features see it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import discord
from discord import app_commands

from bot.engine import Caller, Games, Member, Unavailable
from bot.errors import Refused, log_unexpected
from bot.feature import Feature
from bot.gateway.layout import Page, pages_of
from bot.gateway.permissions import missing_permissions
from bot.i18n import _
from bot.message import Note, explain, listed
from rules.refusals import Refusal

UNKNOWN_MESSAGE = 10008
_ALREADY_ACKNOWLEDGED = 40060


class Host(discord.Client):
    """What a handler may use of the bot."""

    features: Sequence[Feature]
    games_of: Callable[[Caller], Games]
    handlers: set[asyncio.Task[object]]

    def note_handler(self) -> None:
        """Have shutdown wait for the current task, so that its player is not left guessing."""
        if task := asyncio.current_task():
            self.handlers.add(task)
            task.add_done_callback(self.handlers.discard)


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
            name=user.display_name,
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

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and (self.in_dm or message.flags.ephemeral)

    async def acknowledge(self) -> None:
        """Tell Discord that a private reply is coming. It must be done within three seconds."""
        thinking = not self.on_private_message
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=thinking)
        except discord.HTTPException as error:
            # discord.py asks again after a 502, though Discord may have taken the first request.
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise

    async def reply(self, note: Note | str, *, in_place: bool = True) -> None:
        """Reply in private. A private message that was clicked is replaced, if `in_place`."""
        interaction = self.interaction
        if not interaction.response.is_done():
            await self.acknowledge()
        for number, page in enumerate(await pages_of(Note(note))):
            replaces = number == 0 and (in_place or not self.on_private_message)
            if not (replaces and await self._replace_original(page)):
                await interaction.followup.send(view=page.view, files=page.files, ephemeral=True)

    async def _replace_original(self, page: Page) -> bool:
        """Edit the message that was clicked. Return False if it has been deleted since."""
        try:
            await self.interaction.edit_original_response(view=page.view, attachments=page.files)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            for file in page.files:
                file.reset()
            return False
        return True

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
        if missing := missing_permissions(self.interaction):
            raise Refused(
                _("I need these permissions in this channel: {names}.", names=listed(missing))
            )


def player(user: discord.Member | discord.User) -> Member:
    if user.bot:
        raise Refused(_("A bot cannot play. Choose a person."))
    return Member(user.id, user.display_name)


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
