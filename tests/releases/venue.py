"""A server for one kind of game, whose ids are the same in every release."""

import zlib
from typing import NamedTuple
from unittest import mock

import discord

from bot.engine.model.game import Game
from bot.sandbox.simulator import Player, Seen, Server


class OldButton(NamedTuple):
    player: str
    in_dm: bool
    label: str
    id: str


class Venue(Server):
    """Stored games name these ids, while simcord's own depend on the order of creation."""

    def __init__(self, world, kind):
        self.world, self.env, self._kind = world, world.env, kind
        self.guild = self.env.create_guild(kind, id=self._id("server"))
        self.channel = self._pinned(self.guild.create_text_channel, "wargames")
        self.uma, self.alice, self.bob, self.carol, self.dave = map(
            self.join, ("Uma", "Alice", "Bob", "Carol", "Dave")
        )

    def _id(self, name):
        return 10**17 + zlib.crc32(f"{self._kind}:{name}".encode())

    def _pinned(self, create, name):
        with mock.patch.object(self.env.backend, "snowflake", return_value=self._id(name)):
            return create(name)

    def join(self, who):
        user = self._pinned(self.env.create_user, who)
        return Player(self.env, self.guild.add_member(user), self.channel)

    def named(self, name):
        return next(player for player in self.players if player.name == name)

    @property
    def said(self):
        return "\n".join(post.text for post in self.posts)

    @property
    def game(self):
        [(document,)] = self.world.sql(
            "SELECT document FROM games WHERE server_id = ?", self.guild.id
        )
        return Game.load(document)

    def buttons_of(self, player):
        """Oldest first."""
        return [
            OldButton(player.name, seen.message.guild is None, part.label, part.custom_id)
            for seen in sorted(player.screen + player.dms, key=lambda seen: seen.message.id)
            for part in seen._walk()
            if isinstance(part, discord.Button) and part.custom_id and not part.disabled
        ]

    def newest_button(self, player, label):
        return [each for each in self.buttons_of(player) if each.label == label][-1]

    async def click(self, button):
        """On a message that today's code did not write."""
        player = self.named(button.player)
        place = player.user.dm_channel if button.in_dm else self.channel
        row = discord.ui.ActionRow(discord.ui.Button(label="Old", custom_id=button.id))
        view = discord.ui.LayoutView().add_item(row)
        view.stop()
        message = await self.env.bot.get_partial_messageable(place.id).send(view=view)
        return await player.click("Old", Seen(message))
