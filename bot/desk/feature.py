"""What the desk gives the bot."""

from bot.desk import (  # noqa: F401  (each adds its commands to the group)
    checkup,
    corrections,
    exporting,
    founding,
    house,
    importing,
    language,
    lifecycle,
    log,
    looking,
    pacing,
    rollback,
    seating,
    status,
    umpires,
)
from bot.desk.group import group
from bot.desk.privacy import privacy
from bot.desk.todo import todo
from bot.desk.umpires import umpire_role
from bot.i18n import N_
from bot.ui.feature import Feature, Founding, Onward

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
    onward=Onward(
        umpire=N_("`/roll` rolls dice, and `/dice request` asks a player for a roll."),
        player=N_("`/roll` rolls dice."),
    ),
)
