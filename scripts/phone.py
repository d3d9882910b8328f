"""A person with a phone, in the sandbox's page."""

import io
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from PIL import Image
from playwright.async_api import FloatRect, Page, async_playwright

from bot.i18n import ENGLISH
from bot.sandbox.page import page_for
from bot.sandbox.simulator import Server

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

    async def shoot(self, name: str, message_with: str) -> None:
        """Save a picture of the last message that has these words."""
        picture = await self._picture(await self._find(message_with))
        picture.save(self.folder / f"{name}.png", optimize=True)

    async def headed(self, message_with: str) -> Image.Image:
        """Picture such a message under the heading that says whether it is a DM."""
        message = await self._picture(await self._find(message_with))
        box = await self.page.locator(".channel-header").bounding_box()
        assert box
        heading = await self._picture(box)
        both = Image.new("RGB", (WIDTH, heading.height + message.height))
        both.paste(heading)
        both.paste(message, (0, heading.height))
        return both

    async def _find(self, message_with: str) -> FloatRect:
        await self.page.mouse.move(0, 0)
        messages = self.page.locator("#channel-message-list > *")
        target = messages.filter(has_text=message_with).last
        await target.scroll_into_view_if_needed()
        await self._settle()
        box = await target.bounding_box()
        assert box
        return box

    async def _picture(self, box: FloatRect) -> Image.Image:
        return Image.open(io.BytesIO(await self.page.screenshot(clip=box)))


@asynccontextmanager
async def phone_in(server: Server, folder: Path, language: str = ENGLISH) -> AsyncIterator[Phone]:
    """Open this server's page in Chromium. A failure leaves a picture of it in the folder."""
    async with async_playwright() as playwright, page_for(server, language=language) as sandbox:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET
        )
        page = await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.set_default_timeout(60_000)
        await page.goto(sandbox.url)
        try:
            yield Phone(page, folder)
        except Exception:
            await page.screenshot(path=folder / "failure.png")
            raise
        finally:
            await browser.close()
