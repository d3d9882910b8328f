"""Whether the bot could start on its database."""

import asyncio

from bot.cli.check.findings import Finding, failed, ok
from bot.errors import CannotStart
from bot.store.database import Database
from bot.store.upkeep.inspection import Condition, Unreadable, condition_of


async def check_database(url: str) -> Finding:
    try:
        database = Database(url)
    except CannotStart as error:
        return failed("DATABASE_URL cannot be used.", str(error))
    if database.path:
        name = str(await asyncio.to_thread(database.path.resolve))
        if_unreadable = "Correct DATABASE_URL, or put a backup in its place with `umpire restore`."
        if_read_only = "Let this user write to the file and its folder, or run as the bot's user."
    else:
        name = "The PostgreSQL database"
        if_unreadable = "Check that the server is up, and each part of DATABASE_URL."
        if_read_only = "Connect to the primary server, as the database's owner."
    try:
        condition = await condition_of(database)
    except Unreadable as error:
        return failed(f"{name} cannot be read: {str(error).rstrip('.')}.", if_unreadable)
    match condition:
        case Condition.CURRENT:
            return ok(f"{name} is up to date.")
        case Condition.EMPTY:
            return ok(f"{name} will be set up at the first start.")
        case Condition.OLDER:
            return ok(f"{name} will be upgraded at the next start.")
        case Condition.NEWER:
            return failed(f"{name} was written by a newer release.", "Upgrade Umpire.")
        case Condition.READ_ONLY:
            return failed(f"{name} cannot be written.", if_read_only)
        case Condition.NO_FOLDER:
            return failed(f"{name} has no folder.", "Make the folder, or correct DATABASE_URL.")
