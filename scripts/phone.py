"""What scripts/screenshots runs: a person with a phone, in the sandbox's page."""

import asyncio
import re
import shutil
import sys
from contextlib import AsyncExitStack
from pathlib import Path

from playwright.async_api import Page, async_playwright

from bot.sandbox.campaign_demo import Club
from bot.sandbox.page import page_for
from bot.sandbox.simulator import Server, scratch_server

WIDTH, HEIGHT = 390, 2400
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Phone:
    def __init__(self, page: Page, folder: Path) -> None:
        self.page, self.folder = page, folder

    async def _settle(self) -> None:
        await self.page.wait_for_timeout(400)
        await self.page.wait_for_function("() => window.simcordPreview.ready")

    async def be(self, name: str) -> None:
        """Become this person, in the channel."""
        option = self.page.locator("#viewer-picker option", has_text=name)
        await self.page.select_option("#viewer-picker", await option.get_attribute("value"))
        await self._settle()

    async def open_dms(self) -> None:
        await self.page.click("#dms-tab")
        await self._settle()

    async def open_channel(self) -> None:
        await self.page.click("#channel-tab")
        await self._settle()

    async def type(self, command: str, **options: str) -> None:
        await self.page.click("#channel-composer-input")
        await self.page.keyboard.type(f"/{command}")
        await self._settle()
        await self.page.keyboard.press("Tab")
        for name, value in options.items():
            await self._settle()
            field = self.page.locator(".command-option-input").and_(self.page.get_by_label(name))
            if not await field.count():
                option = self.page.get_by_role("option", name=name).locator("visible=true")
                if not await option.count():
                    await self.page.get_by_text(re.compile(r"^\+\d+ more$")).click()
                await option.first.click()
            await field.first.fill(value)
            await self._settle()
            suggested = self.page.get_by_role("option", name=value).locator("visible=true")
            if await suggested.count():
                await suggested.last.click()
        await self.page.locator("#channel-composer button[type=submit]:visible").click()
        await self._settle()

    async def press(self, label: str, nth: int = -1) -> None:
        await self.page.get_by_role("button", name=label, exact=True).nth(nth).click()
        await self._settle()

    async def choose(self, showing: str, label: str) -> None:
        await self.page.get_by_role("combobox").filter(has_text=showing).last.click()
        await self.page.get_by_role("option", name=label).last.click()
        await self._settle()

    async def fill(self, choose: str = "", **fields: str) -> None:
        form = self.page.locator("#modal-root")
        if choose:
            await form.get_by_role("combobox").first.click()
            await self.page.get_by_role("option", name=choose).click()
        for label, value in fields.items():
            await form.get_by_label(label).fill(value)
        await self.press("Submit")

    async def shoot(self, name: str, message_with: str, *, only_above: bool = False) -> None:
        await self.page.mouse.move(0, 0)
        messages = self.page.locator("#channel-message-list > *")
        target = messages.filter(has_text=message_with).last
        await target.scroll_into_view_if_needed()
        await self._settle()
        box = await target.bounding_box()
        assert box
        if only_above:
            cut = await target.get_by_text(message_with).last.bounding_box()
            assert cut
            box["height"] = cut["y"] - box["y"]
        await self.page.screenshot(path=self.folder / f"{name}.png", clip=box)


async def naval(phone: Phone) -> None:
    await phone.be("Alice")
    await phone.type("naval battle", opponent="Bob")
    await phone.be("Bob")
    await phone.press("Accept")
    await phone.press("Give the fleet")
    await phone.fill("France", Ships="29 SoL, 4 heavy, 5 frigates", Admiral="Villeneuve")
    await phone.be("Alice")
    await phone.press("Open my prompt")
    await phone.press("Give the fleet")
    await phone.fill("Britain", Ships="20S 7H 4f", Admiral="Nelson")
    await phone.shoot("naval-chits", "Pick your chit")
    await phone.press("Melee")
    await phone.be("Bob")
    await phone.press("Open my prompt")
    await phone.press("Doubling")
    await phone.shoot("naval-report", "Chits and forces")
    await phone.shoot("naval-result", "Chits and forces", only_above=True)


async def land(phone: Phone) -> None:
    await phone.be("Alice")
    await phone.type("land battle", opponent="Bob")
    await phone.be("Bob")
    await phone.press("Accept")
    await phone.press("Give the army")
    await phone.fill(Nation="Austria", Troops="28I 5C 6M 2A", Corps="3")
    await phone.be("Alice")
    await phone.press("Open my prompt")
    await phone.press("Give the army")
    french = {"Troops": "30I 6C 4G; Bavaria 6I", "Leader, if any": "Napoleon 556A"}
    await phone.fill(Nation="France", Corps="4", **french)
    await phone.shoot("land-chits", "Pick your chit")
    await phone.press("Outflank")
    await phone.be("Bob")
    await phone.press("Open my prompt")
    await phone.press("Defend")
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
    for player, own in (("Alice", -2), ("Bob", -1)):
        await phone.be(player)
        await phone.press("Accept", own)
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
    for scene in (naval, land, odds, dice, desk, ccn, orders, letters, campaign, board)
}


async def main(folder: Path, names: list[str]) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET
        )
        for name in names or SCENES:
            async with scratch_server() as server, AsyncExitStack() as stack:
                if name == "campaign":
                    await first_quarter(server)
                sandbox = await stack.enter_async_context(page_for(server))
                page = await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
                page.set_default_timeout(10_000)
                await page.goto(sandbox.url)
                try:
                    await SCENES[name](Phone(page, folder))
                except Exception:
                    await page.screenshot(path=folder / "failure.png")
                    raise


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
