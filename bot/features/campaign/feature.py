"""What a naval campaign gives the bot."""

import bot.features.campaign.house
import bot.features.campaign.report  # noqa: F401  (these register their wording)
from bot.feature import Feature, IdleHint
from bot.features.campaign.books import KIND
from bot.features.campaign.commands import campaign
from bot.i18n import N_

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
    idle_hint=IdleHint(
        umpire=N_("`/campaign navy` opens the books, and `/campaign advance` ends the month."),
        player=N_("`/campaign navy` opens your fleets and books."),
    ),
)
