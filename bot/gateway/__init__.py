"""All that talks to Discord: interactions, routes, the command tree and the layout."""

from bot.gateway.call import Call, Interaction, player
from bot.gateway.inputs import (
    chosen,
    chosen_member,
    read_upload,
    reselected,
    submitted,
    ticks,
    uploaded,
    uploads,
)
from bot.gateway.options import choices, matching, pick
from bot.gateway.router import Address, route
from bot.gateway.slash_commands import SlashCommand, SlashHandler, group, slash

__all__ = [
    "Address",
    "Call",
    "Interaction",
    "SlashCommand",
    "SlashHandler",
    "choices",
    "chosen",
    "chosen_member",
    "group",
    "matching",
    "pick",
    "player",
    "read_upload",
    "reselected",
    "route",
    "slash",
    "submitted",
    "ticks",
    "uploaded",
    "uploads",
]
