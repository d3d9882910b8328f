"""A process that sets up the bot's log, then fails in every way that could quote a secret."""

import asyncio
import logging
import os
import sqlite3
import threading
import warnings
from contextlib import closing
from types import SimpleNamespace

import discord
from sqlalchemy.exc import DBAPIError

from bot.cli.logs import start_logging
from bot.errors import CannotStart, log, log_unexpected
from bot.settings import load_settings

SECRET = os.environ["PLAYERS_SECRET"]


def fail(secret=SECRET):
    raise KeyError(secret)


def refused_by_discord():
    errors = {"content": {"_errors": [{"code": "BAD", "message": f'"{SECRET}" is not valid'}]}}
    response = SimpleNamespace(status=400, reason="Bad Request")
    raise discord.HTTPException(response, {"code": 50035, "message": "Invalid", "errors": errors})


def refused_by_the_database():
    try:
        with closing(sqlite3.connect(":memory:")) as db:
            db.execute(f"SELECT {SECRET}")
    except sqlite3.Error as error:
        raise DBAPIError("SELECT", None, error, hide_parameters=True) from error


def refused_by_the_system():
    raise OSError(28, SECRET)


class BadlyFinalised:
    def __del__(self):
        fail()


async def fail_unwatched():
    async def task():
        fail()

    asyncio.get_running_loop().call_soon(fail, SECRET)
    asyncio.create_task(task())  # noqa: RUF006
    await asyncio.sleep(0.01)


def main():
    settings = load_settings()
    start_logging(settings)
    for mishap in (fail, refused_by_discord, refused_by_the_database, refused_by_the_system):
        try:
            mishap()
        except Exception as error:
            log_unexpected(error, "playing")
            logging.getLogger("discord.client").exception("Ignoring exception in %s", SECRET)
    logging.getLogger("discord.http").warning("%s got 429. Retrying in %.2f s", SECRET, 1.5)
    logging.getLogger("discord.http").warning("A number: %d", SECRET)
    logging.getLogger("discord.gateway").debug(SECRET)
    logging.getLogger("sqlalchemy.pool").error(SECRET)
    asyncio.run(fail_unwatched())
    warnings.warn(SECRET, stacklevel=1)
    BadlyFinalised()
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()
    log_unexpected(CannotStart(f"{settings.database_url} cannot be opened"), "starting")
    log.debug("Sent %s and %s", settings.discord_token.get_secret_value(), os.environ["PASSWORD"])


if __name__ == "__main__":
    main()
