"""`umpire run`, unchanged, against a stand-in for Discord on the loopback port given."""

import sys


def _only_loopback(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
        raise RuntimeError(f"refused to look up {arguments[0]}")


async def _at_once(_client, _shard_id, *, initial=False):
    """Discord wants 5 s between two shards' logins. The stand-in does not."""


def point_at_stand_in():
    """Send all of discord.py's traffic to the port that is the process's first argument."""
    import discord  # Not above: each worker imports this module, and should be no larger for it.
    import yarl

    sys.addaudithook(_only_loopback)
    address = f"127.0.0.1:{sys.argv[1]}"
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    discord.Client.before_identify_hook = _at_once


def run():
    from bot.cli.main import main  # Not above: a launcher of another bot must not pay for it.

    point_at_stand_in()
    sys.argv[1:] = ["run"]
    main()


if __name__ == "__main__":
    run()
