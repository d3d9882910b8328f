"""Saying hello to a new server."""

import discord

from bot.sandbox.simulator import Seen


async def joins(world, guild):
    await world.env.settle()
    await world.gateway_event("guild_join", world.env.bot.get_guild(guild.id))


async def test_a_server_is_greeted_once(world):
    await joins(world, world.guild)
    await world.restart(days=1)
    await joins(world, world.guild)
    [greeting] = world.posts
    assert "Hello, I am Umpire" in greeting.text
    assert (await world.alice.press("Play", greeting)).message.flags.ephemeral


async def test_the_greeting_goes_where_the_bot_may_post_or_nowhere(world):
    club = world.env.create_guild("Cercle", preferred_locale="fr")
    closed = {club.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = club.create_text_channel("règles", overwrites=closed)
    games = club.create_text_channel("jeux")
    await joins(world, club)
    assert not rules.history()
    assert [Seen(each).buttons for each in games.history()] == [["Jouer"]]

    bare = world.env.create_guild("No channels")
    await joins(world, bare)
    refusing = world.env.create_guild("Refusing")
    channel = refusing.create_text_channel("general")
    world.break_sends(channel, status=403, code=50013)
    await joins(world, refusing)
    assert not channel.history()
