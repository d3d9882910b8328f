"""People using the bot on simcord's simulated Discord."""

import contextvars
import functools
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest import mock

import discord
import simcord
from simcord import interactions

from bot.app import Umpire
from bot.clock import Alarm, Clock
from bot.i18n import ENGLISH
from bot.store.database import Database


@dataclass
class Seen:
    """A message as it stood when someone looked."""

    message: discord.Message

    def _walk(self) -> Iterator[Any]:
        stack = list(reversed(self.message.components))
        while stack:
            component = stack.pop()
            yield component
            accessory = [component.accessory] if hasattr(component, "accessory") else []
            stack += reversed([*getattr(component, "children", ()), *accessory])

    @property
    def buttons(self) -> list[str]:
        return [each.label or "" for each in self._walk() if isinstance(each, discord.Button)]

    @property
    def menus(self) -> list[discord.SelectMenu]:
        return [each for each in self._walk() if isinstance(each, discord.SelectMenu)]

    @property
    def options(self) -> list[str]:
        return [option.label for menu in self.menus for option in menu.options]

    def button_id(self, label: str, nth: int) -> str | None:
        buttons = (each for each in self._walk() if isinstance(each, discord.Button))
        return [each.custom_id for each in buttons if each.label == label][nth]

    @property
    def text(self) -> str:
        lines = []
        for each in self._walk():
            if isinstance(each, discord.TextDisplay):
                lines.append(each.content)
            elif isinstance(each, discord.Button):
                lines.append(f"[{each.label}]")
            elif isinstance(each, discord.SelectMenu):
                picked = ", ".join(option.label for option in each.options if option.default)
                lines.append(f"[{picked or each.placeholder} ▾]")
            elif isinstance(each, discord.MediaGalleryComponent):
                lines += [f"(picture: {item.description})" for item in each.items]
            elif isinstance(each, discord.FileComponent):
                lines.append("(a file)")
        return "\n".join(lines).replace("]\n[", "] [")


class Player:
    """Each verb returns the private reply that it got."""

    def __init__(
        self, env: simcord.Env, member: simcord.MemberActor, channel: simcord.ChannelHandle
    ) -> None:
        self.env, self.member, self.channel = env, member, channel
        self.user = simcord.UserHandle(env, env.backend.get_user(member.id))
        self.id, self.name = member.id, member.name

    @property
    def dms(self) -> list[Seen]:
        return [Seen(message) for message in self.user.dm_channel.history(viewer=self.user)]

    @property
    def screen(self) -> list[Seen]:
        """The channel, with this player's own ephemeral messages."""
        return [Seen(message) for message in self.channel.history(viewer=self.member)]

    async def type(self, command: str, /, **options: Any) -> Seen:
        given = {name: v.member if isinstance(v, Player) else v for name, v in options.items()}
        return reply_to(await self.member.slash(self.channel, command, **given))

    async def click(
        self, label: str, on: Seen | None = None, nth: int = 0
    ) -> simcord.InteractionResult:
        """Press a button: on the newest message that has it, unless told which."""
        if on is None:
            offered = [seen for seen in self.screen + self.dms if label in seen.buttons]
            if not offered:
                raise LookupError(f"{self.name} sees no button {label!r}")
            on = max(offered, key=lambda seen: seen.message.id)
        return await self._actor(on.message.channel.id).click(
            on.message, custom_id=on.button_id(label, nth)
        )

    async def press(self, label: str, on: Seen | None = None, nth: int = 0) -> Seen:
        return reply_to(await self.click(label, on, nth))

    async def choose(self, on: Seen, *labels: str, nth: int = 0) -> Seen:
        return reply_to(await self.select(on, *labels, nth=nth))

    async def select(self, on: Seen, *labels: str, nth: int = 0) -> simcord.InteractionResult:
        """Pick from the menu that has these options."""
        offered = [{option.label: option.value for option in menu.options} for menu in on.menus]
        having = [index for index, values in enumerate(offered) if values.keys() >= set(labels)]
        if not having:
            raise LookupError(f"{self.name} sees no menu with {labels}")
        index, actor = having[nth], self._actor(on.message.channel.id)
        values = [offered[index][label] for label in labels]
        return await actor.select(on.message, values, custom_id=on.menus[index].custom_id)

    async def fill(self, label: str, on: Seen | None = None, /, **fields: Any) -> Seen:
        """Press a button that opens a form, and send the form."""
        return await self.submit(await self.click(label, on), **fields)

    async def submit(self, shown: simcord.InteractionResult, /, **fields: Any) -> Seen:
        assert shown.modal, reply_to(shown).text
        values: dict[str, Any] = {}
        for field in (label["component"] for label in shown.modal["components"]):
            name = field["custom_id"]
            if "options" in field:
                chosen = [option["value"] for option in field["options"] if option.get("default")]
                picked = fields.get(name, chosen)
                values[name] = picked if isinstance(picked, list) else [picked]
            elif field["type"] == discord.ComponentType.file_upload.value:
                files = fields.get(name, [])
                values[name] = files if isinstance(files, list) else [files]
            else:
                values[name] = fields.get(name, field.get("value", ""))
        return reply_to(
            await self._actor(shown._interaction.channel_id).submit_modal(shown, values)
        )

    def _actor(self, channel_id: int) -> simcord.MemberActor | simcord.UserHandle:
        return self.member if self.env.backend.get_channel(channel_id).guild_id else self.user


def reply_to(result: simcord.InteractionResult) -> Seen:
    reply = result.followups[-1] if result.followups else result.response
    assert reply
    return Seen(reply.message)


class Server:
    """A server with one channel. Uma manages it."""

    def __init__(
        self, env: simcord.Env, name: str = "Wargames club", locale: str | None = None
    ) -> None:
        self.env, self.guild = env, env.create_guild(name, preferred_locale=locale)
        self.channel = self.guild.create_text_channel("wargames")
        managers = self.guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.uma = self.join("Uma", managers)
        self.alice, self.bob, self.carol, self.dave = map(
            self.join, ("Alice", "Bob", "Carol", "Dave")
        )
        self.guests: list[Player] = []
        """Any further players that a script needs."""

    def join(self, who: str | Player, *roles: simcord.RoleHandle) -> Player:
        user = self.env.create_user(who) if isinstance(who, str) else who.user
        return Player(self.env, self.guild.add_member(user, roles=roles), self.channel)

    def add_guests(self) -> None:
        """Bring the server up to eight people: an umpire, and a campaign's seven powers."""
        self.guests = self.guests or [self.join(name) for name in ("Erin", "Frank", "Grace")]

    def speaking(self, locale: str) -> AbstractContextManager[object]:
        """Set everyone's language. simcord puts en-US into every interaction."""
        build = interactions.base_payload

        def localised(*args: Any, **kwargs: Any) -> tuple[object, dict[str, Any]]:
            record, payload = build(*args, **kwargs)
            return record, payload | {"locale": locale}

        return mock.patch.object(interactions, "base_payload", localised)

    def download(self, seen: Seen, index: int = 0) -> bytes:
        data = self.env.backend.cdn.get(seen.message.attachments[index].url)
        assert data is not None
        return data

    @property
    def players(self) -> list[Player]:
        return [self.uma, self.alice, self.bob, self.carol, self.dave, *self.guests]

    @property
    def posts(self) -> list[Seen]:
        """What everyone sees in the channel."""
        return [Seen(message) for message in self.channel.history() if not message.flags.ephemeral]


def catch_up(env: simcord.Env) -> None:
    """Move simcord's clock on to the bot's."""
    assert isinstance(env.bot, Umpire)
    env.backend.advance_clock(max((env.bot.clock.now() - env.now()).total_seconds(), 0))


@asynccontextmanager
async def simulate(bot: Umpire) -> AsyncIterator[simcord.Env]:
    env = simcord.Env(bot, settle_timeout=20, shard_count=bot.shard_count or 1)
    # simcord otherwise sleeps 50 ms between looks at whether the bot is done.
    env._settle_internal = functools.partial(env._settle_internal, idle=0.001)  # type: ignore[method-assign]
    env.backend.bot_user.name = "Umpire"
    catch_up(env)  # simcord starts at a fixed date, against which deadlines would read wrongly.
    await env.start()
    try:
        yield env
    finally:
        assert isinstance(env.bot, Umpire)
        await env.bot.stop_work()
        await env.shutdown()


class _UnwatchedClock(Clock):
    """simcord waits for any timer that is nearly due, so it must not see the heartbeat's."""

    def call_at(self, when: datetime, callback: Callable[[], object]) -> Alarm:
        as_the_bot = functools.partial(contextvars.copy_context().run, callback)
        return contextvars.Context().run(super().call_at, when, as_the_bot)


@asynccontextmanager
async def scratch_server(language: str = ENGLISH) -> AsyncIterator[Server]:
    """The simulated server lives in memory, so its database is not kept either."""
    with tempfile.TemporaryDirectory(prefix="umpire-") as folder:
        bot = Umpire(Database(f"sqlite:///{Path(folder) / 'umpire.db'}"), clock=_UnwatchedClock())
        async with simulate(bot) as env:
            # simcord would take a refused command for a crash, and its page then jams the composer.
            del bot.tree.on_error
            server = Server(env, locale=None if language == ENGLISH else language)
            await env.settle()
            yield server
