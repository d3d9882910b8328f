"""The modules that a naval turn brings to the campaign's feature."""

from bot.features.campaign.sea import (
    battle_questions,
    intercepting,
    orders,
    report,
    typed_places,
    words,
)

SEA_MODULES = (battle_questions, intercepting, orders, report, typed_places, words)
