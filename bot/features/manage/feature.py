"""What the commands for any game bring to the bot."""

from bot.feature import Feature, Founding, IdleHint
from bot.features.manage import (
    actions,
    checkup,
    corrections,
    founding,
    house,
    lifecycle,
    pacing,
    rollback,
    status,
    todo,
)
from bot.features.manage.people import computer, seating, substitutes, umpires
from bot.features.manage.records import exporting, importing, log, looking, privacy
from bot.gateway import group
from bot.i18n import N_

MANAGE = Feature(
    kind=founding.ANY_GAME,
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
    ways=founding.ways,
    commands=[
        group(
            "game",
            N_("Run a game"),
            checkup.check,
            corrections.correct,
            log.log,
            looking.look,
            exporting.export,
            founding.create,
            founding.list_games,
            house.rules,
            house.dice,
            lifecycle.pause,
            lifecycle.resume,
            lifecycle.move,
            lifecycle.archive,
            lifecycle.end,
            lifecycle.concede,
            seating.seat,
            seating.replace,
            pacing.pace,
            pacing.extend,
            pacing.answer,
            status.status,
            importing.import_game,
            house.set_language,
            rollback.choose_step,
            umpires.umpire,
        ),
        todo.todo,
        umpires.umpire_role,
        privacy.privacy,
    ],
    modules=[
        actions,
        checkup,
        exporting,
        status,
        corrections,
        founding,
        computer,
        house,
        importing,
        lifecycle,
        log,
        pacing,
        privacy,
        rollback,
        seating,
        substitutes,
        umpires,
    ],
    founding=Founding(),
    idle_hint=IdleHint(
        umpire=N_("`/roll` rolls dice, and `/dice request` asks a player for a roll."),
        player=N_("`/roll` rolls dice."),
    ),
)
