"""`umpire demo`: scripted players, using only commands and buttons."""

import io
import re
import textwrap
from pathlib import Path

from PIL import Image, ImageDraw

from bot.errors import CannotStart
from bot.message import spelt_out, unescaped
from bot.sandbox.board_demo import board
from bot.sandbox.campaign_demo import Club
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


async def land(server: Server) -> None:
    alice, bob = server.alice, server.bob
    await alice.type("land battle", opponent=bob, terrain="forest")
    await bob.press("Accept")
    french = {"troops": "30I 6C 4G; Bavaria 6I", "corps": "4", "leader": "Napoleon 556A"}
    await alice.fill("Give the army", alice.dms[-1], nation="France", **french)
    austrian = {"troops": "28 infantry, 5 cavalry, 6 militia", "leader": "Charles 446B"}
    await bob.fill("Give the army", bob.dms[-1], nation="Austria", corps="3", **austrian)
    await alice.fill(
        "Chit with orders", alice.dms[-1], chit="outflank", flank="12I 4C", guard="3-2"
    )
    await bob.fill(
        "Chit with orders", bob.dms[-1], chit="defend", reinforcements="9I 1C, strategy 2"
    )


async def dice(server: Server) -> None:
    uma, alice, bob = server.uma, server.alice, server.bob
    await alice.type("roll", dice="2d6+1 # French morale")
    await bob.type("roll", dice="4d6kh3; 6d6 5+; 5cc")
    await alice.type("roll", dice="d66", reason="Where the scouts are", hidden=True)
    await uma.type(
        "dice request", dice="2d6>=7", reason="morale of 1/16L", player=alice, player2=bob
    )
    await alice.press("Roll")
    await uma.press("Roll", await uma.press("Roll for someone"))
    await uma.type(
        "dice request", dice="1d6", reason="initiative", sealed=True, player=alice, player2=bob
    )
    await alice.press("Roll")
    await bob.press("Roll")
    await uma.type(
        "dice choice", question="Which flank?", options="Left, Right", player=alice, player2=bob
    )
    await alice.press("Left", alice.dms[-1])
    await bob.press("Right", bob.dms[-1])
    await alice.press("Reveal")
    await bob.type("roll", dice="30d6 4+ # a long volley")
    asked = [await bob.type(f"dice {command}") for command in ("history", "stats", "verify")]
    _print(server, "Bob's private replies", asked)


async def ccn(server: Server) -> None:
    alice, bob = server.alice, server.bob
    panel = await alice.type(
        "ccn melee", attacker="French cuirassiers", defender="British line", opponent=bob
    )
    panel = await alice.choose(await alice.press("Change", panel), "Cavalry Charge")
    panel = await alice.press("Back", await alice.press("Leader", panel))
    panel = await alice.press("Back", await alice.choose(panel, "French horse artillery"))
    _print(server, "Alice's private panel", [panel])
    await alice.press("Attack", panel)
    await bob.press("Form square")


async def orders(server: Server) -> None:
    umpire, alice, bob, dave = server.uma, server.alice, server.bob, server.dave
    await umpire.type("game create", kind="orders", name="The ridge", sides="France, Britain")
    await umpire.type("game rules", setting="Order test", value="no test")
    for player, side in ((alice, "France"), (bob, "Britain"), (dave, "France")):
        await umpire.type("game seat", player=player, side=side)
        await player.press("Accept")
    await umpire.press("Use the example armies", await umpire.type("orders desk"))
    for player, general in ((dave, "Brigade Morel"), (alice, "France")):
        await umpire.type("orders command", player=player, general=general)
    await umpire.press("Begin the battle")

    draft = await alice.press("Hold", await alice.type("orders give", unit="Brigade Morel"))
    draft = await alice.fill(
        "Attack",
        await alice.press("Add an alternative", draft),
        direction="north",
        limit="the ridge",
        event="the guns open fire",
    )
    await alice.press("Give the order", draft)
    for player in (alice, bob, dave):
        await player.press("I am ready", player.dms[-1])

    async def play_turn(*lines: str) -> Seen:
        for player, line in zip((alice, dave, bob), lines, strict=True):
            panel = await player.type("orders markers")
            _print(server, f"{player.name}'s private panel", [panel])
            await player.press("Lock", await player.fill("Type a line", panel, line=line))
        return await umpire.type("orders desk")

    page = await alice.type("orders give", unit="14e Dragons")
    await alice.press(
        "In person", await alice.fill("Attack", page, direction="east", limit="the ford")
    )
    page = await bob.type("orders give", unit="16th Light Dragoons")
    await bob.fill("Send an aide", await bob.fill("Defend", page, position="the ford"), paces="400")
    generals = await dave.press("Write a letter", await dave.type("orders letters"))
    await dave.fill("Write", generals, text="The ridge looks thinly held. May I go now?")
    checklist = await play_turn("guns fire", "all rest", "guns fire; cavalry rest")
    readers = await umpire.press("Write a report", checklist)
    seen = "Redcoats are lying down behind the crest."
    sent = await umpire.fill("Dave", readers, text=seen, pictures=_ridge())
    await umpire.press("End the turn", await umpire.press("Desk", sent))

    await alice.fill("Reply", text="Wait for the guns, then go straight up.")
    checklist = await play_turn("guns fire; 14e Dragons move", "all rest", "guns fire; 1/52 form")
    for carried in (checklist.options[0], checklist.options[-1]):  # An order, and the reply.
        aide = await umpire.choose(checklist, carried)
        checklist = await umpire.press("Desk", await umpire.press("Capture him", aide))
    checklist = await umpire.choose(checklist, checklist.options[-2])
    _print(server, "The umpire's checklist", [checklist])
    await umpire.press("End the turn", checklist)

    await play_turn("14e Dragons charge", "Morel move", "infantry fire; guns fire")
    _print(server, "Dave asks why", [await dave.type("orders why", unit="1/27")])


def _ridge() -> tuple[str, bytes]:
    """A drawing, in place of a photograph of the table."""
    picture, file = Image.new("RGB", (480, 270), "olivedrab"), io.BytesIO()
    ImageDraw.Draw(picture).line((90, 90, 390, 70), "firebrick", 12)
    picture.save(file, "PNG")
    return "ridge.png", file.getvalue()


async def campaign(server: Server) -> None:
    club = Club(server)
    await club.play()
    for heading, page in club.pages.items():
        _print(server, heading, [page])


_SCRIPTS = {script.__name__: script for script in (naval, land, dice, ccn, orders, campaign, board)}


async def play_demo(name: str, export: Path | None) -> None:
    async with scratch_server() as server:
        await _SCRIPTS[name](server)
        # A board's DMs repeat the channel, and a campaign's players are asked much the same.
        readers = {"board": [], "campaign": [server.uma, server.alice]}
        for player in readers.get(name, server.players):
            _print(server, f"DMs to {player.name}, as they stand now", player.dms)
        _print(server, f"#{server.channel.name}", server.posts)
        if export:
            _write(
                export,
                server.download(
                    await server.alice.type(
                        "dice verify" if name == "dice" else "game export", game=1
                    )
                ),
            )


def _write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise CannotStart(f"{path} cannot be written: {error.strerror}.") from None
    print(f"Wrote {path}. Check it with: umpire verify {path}")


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
    return unescaped(re.sub(r"\*\*|^(-#|#+) ", "", spelt_out(text), flags=re.MULTILINE))
