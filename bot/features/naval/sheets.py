"""/naval sheet: declares the naval sheets to the shared upload."""

import discord
from discord import app_commands

from bot.features.empires.sheets.pages import SheetPages, replacement_text
from bot.features.empires.sheets.rulings import ReplaceSheet
from bot.features.naval.layouts import LAYOUTS
from bot.features.naval.words import TOPIC_WORDS
from bot.gateway import Call, choices, route
from bot.i18n import N_
from bot.message import Note
from bot.screens import GameNumber, Scene, describes, game_command
from rules.naval import HouseRules
from rules.naval.sheet_checks import drops_an_admiral
from rules.naval.sheets import Topic


class ReplaceNavalSheet(ReplaceSheet, stored_as="naval.ReplaceSheet"):
    topic: Topic

    house_rules = HouseRules
    layouts = LAYOUTS

    @property
    def bars_rollback(self) -> bool:
        if self.topic is Topic.ADMIRALS:
            return self.in_campaign and drops_an_admiral(self.before, self.after)
        return self.in_campaign and self.topic is Topic.NAVIES


@describes
def _replaced(ruling: ReplaceNavalSheet, scene: Scene) -> str:
    return replacement_text(ruling)


@route("sheet-restore")
async def restore(call: Call, game_id: int, topic: Topic) -> Note:
    return await PAGES.restore(call, game_id, topic)


@route("sheet-confirm")
async def confirm(call: Call, game_id: int, token: str) -> Note:
    return await PAGES.confirm(call, game_id, token)


PAGES: SheetPages = SheetPages(
    ReplaceNavalSheet,
    restore,
    confirm,
    N_("To replace it, edit it in a spreadsheet and give it to `/naval sheet` as the `file`."),
)


@game_command(
    "sheet",
    N_("Download a chart or list, or replace it with your club's own"),
    which=N_("Which sheet"),
    file=N_("Your own, as CSV or .xlsx"),
)
@app_commands.choices(which=choices(TOPIC_WORDS))
async def sheet(
    call: Call, which: str, file: discord.Attachment | None = None, game: GameNumber = None
) -> Note:
    return await PAGES.show(call, Topic(which), file, game)
