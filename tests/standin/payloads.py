"""The least of Discord's JSON that discord.py accepts."""

from typing import Any

import discord

Json = dict[str, Any]

APPLICATION_ID = 42
TIMESTAMP = "2026-01-01T00:00:00+00:00"
EPHEMERAL = discord.MessageFlags.ephemeral.flag
PERMITTED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
).value


def user(user_id: int, name: str) -> Json:
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user(7, "Umpire") | {"bot": True}
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Umpire",
    "description": "",
    "icon": None,
    "owner": BOT,
    "bot_public": True,
    "bot_require_code_grant": False,
    "verify_key": "",
    "flags": 0,
}


def member(person: Json, *, manages_server: bool = False) -> Json:
    permissions = PERMITTED | discord.Permissions(manage_guild=manages_server).value
    return {
        "user": person,
        "roles": [],
        "joined_at": TIMESTAMP,
        "flags": 0,
        "permissions": str(permissions),
    }


def guild(server_id: int, channels: list[Json]) -> Json:
    everyone = {"id": str(server_id), "name": "@everyone", "permissions": str(PERMITTED)}
    return {
        "id": str(server_id),
        "name": "Wargames club",
        "unavailable": False,
        "member_count": 1,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": channels,
    }
