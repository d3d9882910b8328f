"""A stand-in for Discord on loopback, for the unchanged bot in a process of its own.

async with StandIn() as discord:
    channel = discord.add_channel(discord.add_server())
    alice = Player(discord, channel, "Alice")
    async with BotProcess(discord, folder):
        print((await alice.type("roll", dice="2d6")).text)
"""

from tests.standin.exchange import Exchange, NoReply
from tests.standin.faults import Fault
from tests.standin.messages import Channel, Message
from tests.standin.player import Player, reply_to, until
from tests.standin.process import BotProcess
from tests.standin.server import StandIn

__all__ = [
    "BotProcess",
    "Channel",
    "Exchange",
    "Fault",
    "Message",
    "NoReply",
    "Player",
    "StandIn",
    "reply_to",
    "until",
]
