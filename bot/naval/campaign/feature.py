"""What a naval campaign gives the bot."""

import bot.naval.campaign.house
import bot.naval.campaign.report  # noqa: F401  (these register their wording)
from bot.i18n import N_
from bot.naval.campaign.books import KIND
from bot.naval.campaign.commands import campaign
from bot.ui.feature import Feature, Onward

CAMPAIGN = Feature(
    kind=KIND,
    title=N_("Naval campaign (Empires in Arms, club rules)"),
    help=N_(
        "`/campaign start` begins one. The umpire then has `/campaign control`, `/campaign "
        "government` and `/campaign advance`.\n"
        "`/campaign navy` opens your fleets and books, `/campaign map` shows everyone's markers, "
        "and `/campaign battle` sets them fighting."
    ),
    commands=[campaign],
    begun_by=N_("`/campaign start`"),
    onward=Onward(
        umpire=N_("`/campaign navy` opens the books, and `/campaign advance` ends the month."),
        player=N_("`/campaign navy` opens your fleets and books."),
    ),
)
