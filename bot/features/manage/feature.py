"""What the desk gives the bot."""

from bot.feature import Feature, Founding, IdleHint
from bot.features.manage import (
    checkup,  # noqa: F401  (each adds its commands to the group)
    corrections,  # noqa: F401  (each adds its commands to the group)
    exporting,  # noqa: F401  (each adds its commands to the group)
    founding,  # noqa: F401  (each adds its commands to the group)
    house,  # noqa: F401  (each adds its commands to the group)
    importing,  # noqa: F401  (each adds its commands to the group)
    language,  # noqa: F401  (each adds its commands to the group)
    lifecycle,  # noqa: F401  (each adds its commands to the group)
    log,  # noqa: F401  (each adds its commands to the group)
    looking,  # noqa: F401  (each adds its commands to the group)
    pacing,  # noqa: F401  (each adds its commands to the group)
    rollback,  # noqa: F401  (each adds its commands to the group)
    seating,  # noqa: F401  (each adds its commands to the group)
    status,  # noqa: F401  (each adds its commands to the group)
    umpires,  # noqa: F401  (each adds its commands to the group)
)
from bot.features.manage.group import group
from bot.features.manage.privacy import privacy
from bot.features.manage.todo import todo
from bot.features.manage.umpires import umpire_role
from bot.i18n import N_

DESK = Feature(
    kind="other",
    title=N_("Any game"),
    help=N_(
        "`/todo` lists what you owe. `/game status`, `/game log` and `/game list` show where "
        "things stand.\n"
        "**Begin:** `/game create`, `/game seat`, `/game rules`, `/game pace`, `/game dice`, "
        "`/game language`.\n"
        "**Late or gone:** `/game extend`, `/game answer`, `/game replace`, `/game umpire`.\n"
        "**Mend:** `/game correct`, `/game rollback`, `/game look`, `/game check`.\n"
        "**Stop or move:** `/game pause`, `/game resume`, `/game concede`, `/game end`, "
        "`/game archive`, `/game move`, `/game export`, `/game import`.\n"
        "`/umpire-role` says who may umpire, and `/privacy` what I keep."
    ),
    commands=[group, todo, umpire_role, privacy],
    founding=Founding(),
    idle_hint=IdleHint(
        umpire=N_("`/roll` rolls dice, and `/dice request` asks a player for a roll."),
        player=N_("`/roll` rolls dice."),
    ),
)
