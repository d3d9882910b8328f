"""What the front door brings to the bot."""

from bot.feature import Feature
from bot.features.door import home, new_game, seats
from bot.i18n import N_

DOOR = Feature(
    kind="door",
    title=N_("Getting started"),
    help=N_(
        "`/play` shows your games and what you owe, and begins any game. For a first battle, "
        "choose **Naval battle** and then **Fight now**.\n"
        "Secret questions come by DM. If yours are closed, press **Open my prompt** in the "
        "channel, and only you will see it.\n"
        "You can stop at any time: `/play` takes you back to where you were."
    ),
    commands=[home.play],
    modules=[home, new_game, seats],
)
