"""`umpire run`, unchanged, against a stand-in for Discord on the loopback port given."""

import sys

import discord
import yarl

from bot.cli.main import main


def _only_loopback(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
        raise RuntimeError(f"refused to look up {arguments[0]}")


if __name__ == "__main__":
    sys.addaudithook(_only_loopback)
    address = f"127.0.0.1:{sys.argv[1]}"
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    sys.argv[1:] = ["run"]
    main()
