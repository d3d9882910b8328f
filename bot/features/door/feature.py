"""What the front door brings to the bot."""

from bot.feature import Feature
from bot.features.door import home
from bot.i18n import N_

DOOR = Feature(
    kind="door",
    title=N_("Getting started"),
    help=N_("`/play` shows your games and what you owe, and begins any game."),
    commands=[home.play],
    modules=[home],
)
