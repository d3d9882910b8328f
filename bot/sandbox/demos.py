"""`umpire demo`: scripted players, using only commands and buttons."""

import re
import textwrap
from datetime import UTC, datetime

from bot.sandbox.simulator import Seen, Server, scratch_server


async def naval(server: Server) -> None:
    alice, bob = server.alice, server.bob
    await alice.type("naval battle", opponent=bob)
    await bob.press("Accept")
    await alice.fill(
        "Give the fleet", alice.dms[-1], nation="britain", admiral="Nelson", ships="20S 7H 4f"
    )
    await bob.fill(
        "Give the fleet",
        bob.dms[-1],
        nation="france",
        admiral="Villeneuve",
        ships="29 SoL, 4 heavy, 5 frigates",
    )
    await alice.press("Melee", alice.dms[-1])
    await bob.press("Line of Battle", bob.dms[-1])


_SCRIPTS = {"naval": naval}


async def play_demo(name: str) -> None:
    async with scratch_server() as server:
        await _SCRIPTS[name](server)
        for player in server.players:
            _print(server, f"DMs to {player.name}, as they stand now", player.dms)
        _print(server, f"#{server.channel.name}", server.posts)


def _print(server: Server, heading: str, messages: list[Seen]) -> None:
    if messages:
        print(f"===== {heading} =====\n")
    for seen in messages:
        print(textwrap.indent(_readable(seen.text, server), "│ "), end="\n\n")


def _readable(text: str, server: Server) -> str:
    """Without the markup that Discord would have rendered."""
    for player in server.players:
        text = text.replace(player.member.mention, f"@{player.name}")
    text = text.replace(server.channel.mention, f"#{server.channel.name}")
    text = re.sub(
        r"<t:(\d+):R>", lambda m: f"{datetime.fromtimestamp(int(m[1]), UTC):%d %b %H:%M} UTC", text
    )
    return re.sub(r"\*\*|^(-#|#+) |\\(?=\W)", "", text, flags=re.MULTILINE)
