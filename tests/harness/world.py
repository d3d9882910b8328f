"""The real bot and a real database on a simulated server, with every simulator work-around."""

import asyncio
import logging
import re
import time
from collections import defaultdict
from contextlib import ExitStack, asynccontextmanager
from datetime import timedelta
from unittest import mock

import discord

from bot.app import Umpire
from bot.catalogue import FEATURES
from bot.engine.model import Game
from bot.sandbox.simulator import Player, Server, reply_to, simulate
from bot.store.database import Database
from rules.dice.source import Stream
from tests.harness import checks, databases
from tests.harness.doubles import ManualClock, SeededChance

_OF_A_NONCE = re.compile(r"'nonce': '[^']*'|'id': \d+|\\u200[bc]")


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


class World(Server):
    def __init__(self, env, url, make_bot, errors):
        super().__init__(env)
        self.url, self._make_bot, self._errors = url, make_bot, errors
        self.clock, self.chance = env.bot.engine.clock, env.bot.engine.chance

    @property
    def last_post(self):
        return self.posts[-1].text

    @property
    def said(self):
        return "\n".join(post.text for post in self.posts)

    @property
    def buttons(self):
        """The labels of all the buttons that are left in the channel."""
        return [label for post in self.posts for label in post.buttons]

    def post_with(self, text):
        return next(post for post in reversed(self.posts) if text in post.text)

    def load_dice(self, *faces, stream=Stream.OPEN):
        self.chance.loaded[stream].extend(faces)

    @property
    def path(self):
        return Database(self.url).path

    def sql(self, statement, *parameters):
        return databases.sql(self.url, statement, *parameters)

    def game(self, number=1):
        found = "SELECT document FROM games WHERE server_id = ? AND number = ?"
        return Game.load(self.sql(found, self.guild.id, number)[0][0])

    def prompts_for(self, player):
        game = self.game()
        parties = game.parties_of(player.id)
        return [prompt for _running, prompt in game.prompts() if prompt.question.to in parties]

    def stored(self):
        """Everything that a refused request must leave alone."""
        tables = ("games", "entries", "links", "snapshots")
        return {table: sorted(self.sql(f"SELECT * FROM {table}")) for table in tables}

    def expect_error(self):
        """Take the newest ERROR off the log, so that it does not fail the test."""
        return self._errors.records.pop().getMessage()

    def expect_errors(self):
        return [self.expect_error() for _each in list(self._errors.records)]

    async def restart(self, cleanly=True, **down_for):
        last_beat = self.sql("SELECT alive_at FROM heartbeat")[0][0]
        await self.env.bot.stop_work()
        if not cleanly:
            self.sql("UPDATE heartbeat SET alive_at = ?", last_beat)
        self.clock.time += timedelta(**down_for)
        await self.env.restart_bot(self._make_bot(self.url))

    async def wait(self, **span):
        self.clock.time += timedelta(**span)
        while self.clock.ring_next():
            await self.env.settle()

    async def gateway_event(self, name, *arguments):
        with self.env._bot_scope():
            self.env.bot.dispatch(name, *arguments)
        await self.env.settle()

    async def remove_bot_from(self, server):
        """Until the next restart: simcord cannot remove the bot itself."""
        guild = self.env.bot.get_guild(server.guild.id)
        self.env.bot._connection._remove_guild(guild)
        await self.gateway_event("guild_remove", guild)

    async def press_by_id(self, player, button_id):
        """Press a button that this player was never shown, or is shown no longer."""
        view = discord.ui.View().add_item(discord.ui.Button(label="Found", custom_id=button_id))
        view.stop()
        message = await self.env.bot.get_partial_messageable(player.channel.id).send(view=view)
        return reply_to(await player.member.click(message, custom_id=button_id))

    async def other_server(self):
        other = Server(self.env, "Another club")
        await self.env.settle()
        return other

    async def thread(self):
        thread = self.env.backend.create_thread(self.channel.id, "Trafalgar", self.uma.id)
        await self.env.settle()
        return next(handle for handle in self.channel.threads if handle.id == thread.id)

    def moved(self, player, channel):
        return Player(self.env, player.member, channel)

    def close_dms(self, player, code=50007):
        self.break_sends(player.user.dm_channel, status=403, code=code)

    def break_sends(self, channel, *, status, code=0, times=None, method="POST"):
        path = f"/channels/{channel.id}/messages*"
        self.env.inject_error(method, path, status=status, code=code, times=times, message="No")

    def mend(self):
        self.env.backend.faults.clear()

    async def delete(self, seen):
        self.env.backend.delete_message(seen.message.channel.id, seen.message.id)
        await self.env.settle()

    def pinged(self, seen):
        return set(
            self.env.backend.get_message(seen.message.channel.id, seen.message.id).ping_user_ids
        )

    async def at_once(self, *clicks):
        """Send these clicks before the bot has handled any of them."""
        with mock.patch.object(self.env, "_settle_internal", mock.AsyncMock()):
            results = [await click for click in clicks]
        await self.env.settle()
        return [reply_to(result) for result in results]

    def slow_first_reply(self):
        """simcord answers in no time, which hides what a slow request does to the order."""
        edit, delays = discord.InteractionResponse.edit_message, [0.1]

        async def slowly(response, **options):
            await asyncio.to_thread(time.sleep, delays.pop() if delays else 0)
            return await edit(response, **options)

        return mock.patch.object(discord.InteractionResponse, "edit_message", slowly)

    def traffic(self, *, apart_from):
        """Every request of the bot's, by destination, but for what only these players receive."""
        insiders = {player.id for player in apart_from}
        owners = {i.token: i.user_id for i in self.env.backend.interactions.values()}
        owners |= {str(player.user.dm_channel.id): player.id for player in self.players}
        names = {player.id: player.name for player in self.players}
        sent = defaultdict(list)
        for request in self.env.http_requests:
            steps = request.path.split("/")
            owner = next((owners[step] for step in steps if step in owners), None)
            if owner not in insiders and steps[1] in ("channels", "webhooks", "interactions"):
                body = _OF_A_NONCE.sub("", repr(request.json))
                sent[names.get(owner, "everyone"), steps[1]].append((request.method, body))
        return dict(sent)


@asynccontextmanager
async def new_world(folder, *, features=FEATURES, seed=0, url=None, **options):
    await asyncio.to_thread(folder.mkdir, exist_ok=True)
    clock, chance, scratch = ManualClock(), SeededChance(seed), ExitStack()
    url = url or scratch.enter_context(databases.quick_url(folder))

    picks = {}

    class Watched(Umpire):
        def receive(self, interaction):
            # An old release's menu is posted without our layout, and is past mending.
            parts = interaction.message.components if "values" in interaction.data else ()
            if any(isinstance(each, discord.Container) for each in parts):
                picks[interaction.id] = interaction.data["custom_id"]
            return super().receive(interaction)

    def compare_with_stored(action):
        """The bot plays on from memory, which would hide a game that does not load as it was."""
        if Game.load(action.document) != action.game:
            errors.records.append(logging.makeLogRecord({"msg": "a game changes when stored"}))

    def make_bot(url):
        bot = Watched(Database(url), features=features, clock=clock, chance=chance, **options)
        bot.engine.after_commit.append(compare_with_stored)
        return bot

    errors = _Errors()
    logging.getLogger().addHandler(errors)
    try:
        async with simulate(make_bot(url)) as env:
            world = World(env, url, make_bot, errors)
            await env.settle()
            yield world
            found = list(checks.problems(env, errors.records, picks))
            assert not found, "\n".join(found)
    finally:
        logging.getLogger().removeHandler(errors)
        scratch.close()
