"""What a naval campaign brings to the bot."""

from bot.feature import Feature
from bot.features.campaign import (
    command_log,
    commands,
    entrance,
    giving_battle,
    house,
    news,
    pages,
    report,
    words,
)
from bot.features.campaign.book_forms import fleet_forms, forms, treasury_forms, umpire_forms
from bot.features.campaign.month import economy, politics, standing, turns, umpiring
from bot.features.campaign.month import words as month_words
from bot.features.campaign.navy_list import pages as navy_list
from bot.features.campaign.open_navy import KIND
from bot.features.campaign.overview import own_points
from bot.features.campaign.overview import page as overview
from bot.features.campaign.overview import umpire_forms as public_forms
from bot.features.campaign.overview import words as overview_words
from bot.features.campaign.sea.modules import SEA_MODULES
from bot.gateway import group
from bot.i18n import N_
from rules.campaign.house import CampaignRules

CAMPAIGN = Feature(
    kind=KIND,
    title=N_("Naval campaign (Empires in Arms, club rules)"),
    help=N_(
        "`/campaign start` begins one. The umpire then has `/campaign control`, `/campaign "
        "government` and `/campaign advance`.\n"
        "`/campaign navy` opens your fleets and books, `/campaign map` shows everyone's markers, "
        "and `/campaign battle` sets them fighting."
    ),
    short_title=N_("Campaign"),
    ways=entrance.ways,
    buttons=entrance.status_buttons,
    commands=[
        group(
            "campaign",
            N_("A naval campaign"),
            commands.start,
            commands.navy,
            commands.show_map,
            commands.battle,
            commands.advance,
            commands.control,
            commands.government,
        )
    ],
    modules=[
        commands,
        entrance,
        fleet_forms,
        forms,
        navy_list,
        overview,
        own_points,
        public_forms,
        overview_words,
        treasury_forms,
        umpire_forms,
        giving_battle,
        *SEA_MODULES,
        house,
        news,
        pages,
        report,
        command_log,
        words,
        economy,
        politics,
        standing,
        turns,
        umpiring,
        month_words,
    ],
    house_rules=CampaignRules,
    hosts=("land",),
    begun_by=N_("`/campaign start`"),
)
