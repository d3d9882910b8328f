"""What scripts/screenshots runs: the scenes that are pictured in the docs."""

import asyncio
import re
import sys
from pathlib import Path

from PIL import Image

from bot.sandbox.campaign_demo import Club
from bot.sandbox.simulator import Server, scratch_server
from scripts.phone import Phone, phone_in

BACKGROUND = "#323339"
"""That of the sandbox's page."""


async def play(phone: Phone) -> None:
    await phone.press("Play")
    await phone.shoot("play", "Begin a game")


async def up_to_the_chits(phone: Phone) -> None:
    """Begin a naval battle, and leave the phone on Alice's DMs, where her chit is asked."""
    await phone.be("Alice")
    await phone.type("naval battle", opponent="Bob")
    await phone.be("Bob")
    await phone.press("Accept")
    await phone.open_dms()
    await phone.press("Give the fleet")
    await phone.fill("France", Ships="29 SoL, 4 heavy, 5 frigates", Admiral="Villeneuve")
    await phone.be("Alice")
    await phone.open_dms()
    await phone.press("Give the fleet")
    await phone.fill("Britain", Ships="20S 7H 4f", Admiral="Nelson")


async def pick_the_chits(phone: Phone) -> None:
    await phone.press("Melee")
    await phone.be("Bob")
    await phone.open_dms()
    await phone.press("Doubling")
    await phone.open_channel()


async def readme(phone: Phone) -> None:
    await up_to_the_chits(phone)
    chit = await phone.headed("Pick your chit")
    await pick_the_chits(phone)
    report = await phone.headed("Chits and forces")
    side_by_side(chit, report).save(phone.folder / "chit-and-report.png", optimize=True)


def side_by_side(left: Image.Image, right: Image.Image) -> Image.Image:
    """Two screens with a clear gap between them. The right one is cut to the left one's height."""
    gap, height = 16, left.height + 8
    both = Image.new("RGBA", (left.width + gap + right.width, height))
    for x, screen in ((0, left), (left.width + gap, right)):
        both.paste(BACKGROUND, (x, 0, x + screen.width, height))
        both.paste(screen, (x, 0))
    return both


async def naval(phone: Phone) -> None:
    await up_to_the_chits(phone)
    await phone.shoot("naval-chits", "Pick your chit")
    await pick_the_chits(phone)
    await phone.shoot("naval-report", "Chits and forces")


async def land(phone: Phone) -> None:
    await phone.be("Alice")
    await phone.type("land battle", opponent="Bob")
    await phone.be("Bob")
    await phone.press("Accept")
    await phone.press("Give the army")
    await phone.fill(Nation="Austria", Troops="28I 5C 6M 2A", Corps="3")
    await phone.be("Alice")
    await phone.open_dms()
    await phone.press("Give the army")
    french = {"Troops": "30I 6C 4G; Bavaria 6I", "Leader, if any": "Napoleon 556A"}
    await phone.fill(Nation="France", Corps="4", **french)
    await phone.shoot("land-chits", "Pick your chit")
    await phone.press("Outflank")
    await phone.be("Bob")
    await phone.open_dms()
    await phone.press("Defend")
    await phone.open_channel()
    await phone.shoot("land-report", "Chits and forces")
    ours = {"nation": "Austria", "troops": "28I 5C 6M"}
    await phone.type("land odds", **ours, enemy_nation="France", enemy_troops="24I 3C")
    await phone.shoot("land-odds", "Best mix")


async def odds(phone: Phone) -> None:
    await phone.be("Alice")
    ours = {"nation": "Britain", "ships": "20S 7H 4f", "admiral": "Nelson"}
    theirs = {"enemy_nation": "France", "enemy_ships": "29S 4H 5f", "enemy_admiral": "Villeneuve"}
    await phone.type("naval odds", **ours, **theirs)
    await phone.shoot("naval-odds", "Nelson")


async def dice(phone: Phone) -> None:
    await phone.be("Alice")
    await phone.type("roll", dice="60d6 5+ # a volley")
    await phone.type("dice request", dice="2d6>=7 # morale of 1/16L", player="Bob")
    await phone.shoot("dice-request", "asks for")
    await phone.type("dice stats")
    await phone.shoot("dice-stats", "uneven")


async def desk(phone: Phone) -> None:
    await phone.be("Uma")
    await phone.type("game create", kind="Naval battles", name="1805", sides="Britain, France")
    await phone.type("game pace", amount="2")
    for player, side in (("Alice", "Britain"), ("Bob", "France")):
        await phone.type("game seat", player=player, side=side)
        await phone.be(player)
        await phone.press("Accept")
        await phone.be("Uma")
    await phone.type("naval umpire", attacker="Alice", defender="Bob")
    for player in ("Alice", "Bob"):
        await phone.be(player)
        await phone.press("Accept")
    await phone.be("Uma")
    await phone.type("roll", dice="2d6 # weather")
    await phone.type("game status")
    await phone.shoot("desk-status", "In play")
    await phone.type("game rollback")
    await phone.press("Preview")
    await phone.shoot("desk-rollback", "would be undone")


async def ccn(phone: Phone) -> None:
    await phone.be("Alice")
    await phone.type(
        "ccn melee", attacker="French cuirassiers", defender="British line", opponent="Bob"
    )
    await phone.press("Change", 0)
    await phone.choose("no card bonus", "Cavalry Charge")
    await phone.press("Back")
    await phone.choose("Add guns", "French horse artillery")
    await phone.press("Back")
    await phone.shoot("ccn-panel", "This begins")
    await phone.press("Attack")
    await phone.be("Bob")
    await phone.press("Form square")
    await phone.shoot("ccn-report", "On the table")


async def begin_the_ridge(phone: Phone, *, blind: bool = False) -> None:
    """Begin a battle of orders, and hand the phone to Alice, who has France."""
    await phone.be("Uma")
    await phone.type("game create", kind="orders", name="The ridge", sides="France, Britain")
    if blind:
        await phone.type("game rules", setting="Blind game", value="on")
    await phone.type("game seat", player="Alice", side="France")
    await phone.type("orders desk")
    for label in ("Use the example armies", "Begin the battle", "Go on to turn 1"):
        await phone.press(label)
    await phone.be("Alice")
    await phone.press("Accept")


async def orders(phone: Phone) -> None:
    await begin_the_ridge(phone)
    await phone.type("orders give", unit="Brigade Morel")
    await phone.press("Attack")
    await phone.fill(Direction="north", far="the ridge")
    await phone.press("In person")
    await phone.type("orders markers")
    await phone.press("Type a line")
    await phone.fill(Who="guns fire; cavalry charge; 1/27 form")
    await phone.shoot("orders-markers", "Pick units")


async def letters(phone: Phone) -> None:
    await begin_the_ridge(phone, blind=True)
    await phone.type("orders letters")
    await phone.press("Write a letter")
    await phone.press("Flag of truce")
    await phone.fill(letter="Will you grant an hour for the wounded?")
    await phone.be("Uma")
    await phone.type("orders desk")
    await phone.choose("Open a letter", "wounded")
    await phone.shoot("orders-letter", "Set the distance")


async def campaign(phone: Phone) -> None:
    await phone.be("Alice")
    await phone.type("campaign map")
    await phone.shoot("campaign-map", "victory points")
    await phone.type("campaign navy")
    await phone.shoot("campaign-navy", "Reserve")


async def first_quarter(server: Server) -> None:
    club = Club(server)
    for part in (club.set_up, club.january, club.february, club.march):
        await part()


async def board(phone: Phone) -> None:
    await phone.be("Alice")
    card = phone.page.get_by_role("button", name=re.compile("^(Attack|Assault), centre|^Forward"))
    while not await card.count():  # A new game, until the hand can order the centre.
        await phone.type("board start")
        await phone.press("Begin")
    await card.last.click()
    await phone.press("Type a line")
    await phone.fill(Hexes="G3-G4 H3")
    await phone.shoot("board-turn", "Ordered")
    await phone.choose("Move a unit", "H3")
    await phone.shoot("board-move", "Where does")


SCENES = {
    scene.__name__: scene
    for scene in (
        play,
        readme,
        naval,
        land,
        odds,
        dice,
        desk,
        ccn,
        orders,
        letters,
        campaign,
        board,
    )
}


async def main(folder: Path, names: list[str]) -> None:
    for name in names or SCENES:
        async with scratch_server() as server:
            if name == "campaign":
                await first_quarter(server)
            async with phone_in(server, folder) as phone:
                await SCENES[name](phone)


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
