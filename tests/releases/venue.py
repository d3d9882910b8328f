"""A simulated server whose ids are the same in every release, and where old controls are used."""

import zlib
from unittest import mock

import discord
from simcord.actors import _dispatch_actor_interaction
from simcord.enums import InteractionType

from bot.sandbox.simulator import Player, Seen, Server


class Venue(Server):
    """Stored games name these ids, while simcord's own depend on the order of creation."""

    def __init__(self, world, name):
        self.world, self.env, self.name = world, world.env, name
        self.guild = self.env.create_guild(name, id=self._id("server"))
        self.channel = self._pinned(self.guild.create_text_channel, "wargames")
        managers = self.guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.guests = []
        self.uma = self.join("Uma", managers)
        self.alice, self.bob, self.carol, self.dave = map(
            self.join, ("Alice", "Bob", "Carol", "Dave")
        )

    def _id(self, name):
        return 10**17 + zlib.crc32(f"{self.name}:{name}".encode())

    def _pinned(self, create, name):
        with mock.patch.object(self.env.backend, "snowflake", return_value=self._id(name)):
            return create(name)

    def join(self, who, *roles):
        user = self._pinned(self.env.create_user, who)
        return Player(self.env, self.guild.add_member(user, roles=roles), self.channel)

    def named(self, name):
        return next(player for player in self.players if player.name == name)

    @property
    def said(self):
        return "\n".join(post.text for post in self.posts)

    def mail(self):
        """The text of each post and DM by its id: the channel's first, then each player's."""
        messages = self.posts + [dm for player in self.players for dm in player.dms]
        return {seen.message.id: seen.text for seen in messages}

    def games(self):
        """The number, kind and status of each game stored for this server."""
        return self.world.sql(
            "SELECT number, kind, status FROM games WHERE server_id = ? ORDER BY number",
            self.guild.id,
        )

    async def use(self, control):
        """Press a button, pick from a menu or send a form that today's code did not draw."""
        player = self.named(control["player"])
        place = player.user.dm_channel if control["in_dm"] else self.channel
        if "fields" in control:
            labels = [{"type": 18, "component": field} for field in control["fields"]]
            data = {"custom_id": control["id"], "components": labels}
            return await self._send(player, place, InteractionType.MODAL_SUBMIT, data)
        if "member" in control:
            posted = await self._post(place, discord.ui.UserSelect(custom_id=control["id"]))
            picked = [self.named(control["member"]).member]
            return await player.member.select(posted.message, picked, custom_id=control["id"])
        if "picked" in control:
            options = [discord.SelectOption(label=value) for value in control["offered"]]
            menu = discord.ui.Select(
                custom_id=control["id"],
                options=options,
                required=False,
                min_values=0,
                max_values=len(options),
            )
            return await player.select(await self._post(place, menu), *control["picked"])
        button = discord.ui.Button(label="Old", custom_id=control["id"])
        return await player.click("Old", await self._post(place, button))

    async def press_id(self, player, button_id):
        """Press a button without posting it first, which is quicker."""
        data = {"custom_id": button_id, "component_type": discord.ComponentType.button.value}
        return await self._send(player, self.channel, InteractionType.MESSAGE_COMPONENT, data)

    async def _post(self, place, item):
        view = discord.ui.LayoutView().add_item(discord.ui.ActionRow(item))
        view.stop()
        return Seen(await self.env.bot.get_partial_messageable(place.id).send(view=view))

    async def _send(self, player, place, kind, data):
        """simcord's public methods take only a form or a button that it has seen."""
        return await _dispatch_actor_interaction(player._actor(place.id), kind, place, data)
