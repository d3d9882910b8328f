"""The `umpire` command. Exit 1 means that a case or check failed, and 2 a wrong call or setting."""

import asyncio
import importlib.util
import io
import re
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import CannotStart, log, log_unexpected

# Each command imports what it needs: `run` must never load the simulator.
app = typer.Typer(
    help="Umpire: a Discord bot that umpires Napoleonic wargames.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


class Demo(StrEnum):
    NAVAL = "naval"
    LAND = "land"
    DICE = "dice"
    CCN = "ccn"
    ORDERS = "orders"
    CAMPAIGN = "campaign"
    BOARD = "board"


@app.command()
def run() -> None:
    """Run the bot. Reads DISCORD_TOKEN and DATABASE_URL from the environment or .env."""
    from bot.cli.logs import start_logging
    from bot.cli.serve import serve
    from bot.settings import load_settings

    settings = load_settings()
    start_logging(settings)
    try:
        asyncio.run(serve(settings))
    except CannotStart as error:  # Through the log, which withholds passwords.
        log.error("%s", error)
        raise typer.Exit(2) from None


@app.command()
def check(
    channel: Annotated[
        str | None, typer.Argument(help="A channel's link or id, to try a message there.")
    ] = None,
    sync: Annotated[
        bool, typer.Option("--sync", help="Replace Discord's slash commands even if they differ.")
    ] = False,
) -> None:
    """Check the token, the settings and the database, even while the bot runs. Exit 1 if wrong."""
    channel_id = None if channel is None else _channel_id(channel)
    from bot.cli.check.checklist import run_checks
    from bot.cli.logs import start_logging
    from bot.settings import load_settings

    settings = load_settings()
    start_logging(settings)  # Libraries' warnings then pass the filter for passwords.
    raise typer.Exit(0 if asyncio.run(run_checks(settings, channel_id, sync=sync)) else 1)


@app.command()
def health() -> None:
    """Say whether the bot that runs from this folder is well. Exit 1 if not."""
    from bot.cli.health import read_health
    from bot.settings import load_settings

    found = read_health(load_settings().health_file)
    print(found)
    raise typer.Exit(0 if found.is_good else 1)


@app.command()
def sandbox(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page at once.")] = True,
    language: Annotated[str, typer.Option(help="Of the bot's replies: en or fr.")] = "en",
) -> None:
    """Try the real bot on a simulated server, in the browser. No token is needed."""
    _require_simulator()
    from bot.sandbox.browser import serve_sandbox

    asyncio.run(serve_sandbox(port, language, open_browser=browser))


@app.command()
def demo(
    game: Annotated[Demo, typer.Argument()] = Demo.NAVAL,
    export: Annotated[
        Path | None, typer.Option(help="Write its record here, for `verify`.")
    ] = None,
) -> None:
    """Watch scripted players use the real bot, with fresh dice."""
    _require_simulator()
    from bot.sandbox.demos import play_demo

    asyncio.run(play_demo(game, export))


@app.command()
def resolve(file: Annotated[Path, typer.Argument(help="JSON cases; - is standard input.")]) -> None:
    """Resolve combats or rolls from JSON, and print one JSON line for each."""
    from bot.cli.cases import resolve_file

    raise typer.Exit(0 if asyncio.run(resolve_file(file)) else 1)


@app.command()
def odds(file: Annotated[Path, typer.Argument(help="JSON cases; - is standard input.")]) -> None:
    """Work out the exact odds of combats or rolls from JSON, and print one JSON line for each."""
    from bot.cli.cases import reckon_file

    raise typer.Exit(0 if asyncio.run(reckon_file(file)) else 1)


@app.command()
def oob(file: Annotated[Path, typer.Argument(help="CSV or xlsx; - is standard input.")]) -> None:
    """Read an order of battle and print it as clean CSV, or say what is wrong."""
    from bot.cli.oob import print_oob

    raise typer.Exit(0 if print_oob(file) else 1)


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="From /dice verify or /game export.")],
) -> None:
    """Recompute every die of a record whose secret is published, and its chain."""
    from bot.cli.verify import verify_file

    raise typer.Exit(0 if verify_file(file) else 1)


@app.command()
def backup(file: Path) -> None:
    """Make a consistent copy of the database, even while the bot runs."""
    from bot.cli.restore import back_up
    from bot.settings import load_settings

    asyncio.run(back_up(load_settings(), file))


@app.command(name="move")
def move_to_postgres(file: Path) -> None:
    """Move a SQLite file's games to the PostgreSQL database in DATABASE_URL. Stop the bot first."""
    from bot.cli.restore import move
    from bot.settings import load_settings

    asyncio.run(move(load_settings(), file))


@app.command(name="restore")
def restore_backup(file: Path) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    from bot.cli.restore import restore
    from bot.settings import load_settings

    asyncio.run(restore(load_settings(), file))


def _channel_id(text: str) -> int:
    """Read an id, or the link of a channel or of a message in it."""
    found = re.fullmatch(r"(?:https://[\w.]+/channels/[^/]+/)?([0-9]{1,20})(?:/[0-9]*)?", text)
    if not found:
        raise CannotStart("That is not a channel: right-click one in Discord, and use Copy Link.")
    return int(found[1])


def _require_simulator() -> None:
    if importlib.util.find_spec("simcord") is None:
        raise CannotStart('This needs the sandbox extra: in the project, pip install ".[sandbox]".')


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        app()
    except CannotStart as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        log_unexpected(error, "running a command", where=False)
        sys.exit(1)
