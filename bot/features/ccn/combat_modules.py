"""The modules that declare the routes and words of a combat. Both games install them."""

from bot.features.ccn import dice_report, questions, standing, words

COMBAT_MODULES = (dice_report, questions, standing, words)
