"""Errors that people are told of, and the logging of those that they are not."""

import logging
import secrets
import traceback

log = logging.getLogger("umpire")

# Other exceptions may quote a value, and the value may be a player's secret.
_SAFE_TO_QUOTE = ("discord.errors", "sqlalchemy.", "sqlite3", "aiohttp.")


class Refused(Exception):
    """A request that changes nothing. Its text is for the person who made it."""


class CannotStart(Exception):
    """A wrong setting, in one sentence for the host."""


def log_unexpected(error: BaseException, doing: str, *, where: bool = True) -> str:
    """Log where an error arose, and return the reference that finds it in the log."""
    reference = secrets.token_hex(4)
    kind = type(error)
    safe = isinstance(error, OSError | ImportError | CannotStart) or kind.__module__.startswith(
        _SAFE_TO_QUOTE
    )
    frames = "".join(traceback.format_tb(error.__traceback__)) if where else ""
    cause = f"{kind.__name__}: {error}" if safe else kind.__name__
    log.error("Error %s while %s\n%s%s", reference, doing, frames, cause)
    return reference
