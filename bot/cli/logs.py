"""The running bot's log. Everything passes one formatter, which keeps secrets out of it."""

import json
import logging
import re
import sys
import threading
import warnings
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote

from bot.errors import log, log_unexpected, trace
from bot.settings import Settings

WITHHELD = "[withheld]"
_PASSWORDS = (r"://[^:/]*:(.+)@", r"[?&](?:ssl)?password=([^&]+)")


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(settings))
    # Libraries stay at WARNING: below it they log every payload and query.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    log.setLevel(settings.log_level)
    # Python would print these itself, with the values that they quote.
    warnings.showwarning = _log_warning
    sys.unraisablehook = threading.excepthook = _log_stray_error


class _Formatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._as_json = settings.log_format == "json"
        self._credentials = sorted(filter(None, credentials(settings)), key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        text = self._text(record)
        if not self._as_json:
            return f"{time} {record.levelname} {record.name}: {text}"
        message, *rest = text.split("\n")
        entry = {
            "time": time,
            "level": record.levelname,
            "logger": record.name,
            "message": message,
            "reference": getattr(record, "reference", None),
            "trace": [line.strip() for line in rest],
        }
        return json.dumps({key: value for key, value in entry.items() if value})

    def _text(self, record: logging.LogRecord) -> str:
        text = record.getMessage() if record.name == log.name else _library_message(record)
        if record.exc_info and record.exc_info[1]:
            text += f"\n{trace(record.exc_info[1])}"
        for credential in self._credentials:
            text = text.replace(credential, WITHHELD)
        return text


def _library_message(record: logging.LogRecord) -> str:
    """Return a library's message without its values, any of which could be a secret."""
    if record.name.partition(".")[0] == "discord" and isinstance(record.args, tuple):
        values = tuple(each if isinstance(each, int | float) else WITHHELD for each in record.args)
        try:
            return str(record.msg) % values if values else str(record.msg)
        except (TypeError, ValueError):  # Left to escape, logging would print the values.
            return str(record.msg)
    return f"{WITHHELD} at {record.pathname}:{record.lineno}"


def credentials(settings: Settings) -> Iterator[str]:
    yield settings.discord_token.get_secret_value().strip()
    for pattern in _PASSWORDS:
        for password in re.findall(pattern, settings.database_url):
            yield from (password, unquote(password))


def _log_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: object = None,
    line: str | None = None,
) -> None:
    log.warning("%s at %s:%s", category.__name__, filename, lineno)


def _log_stray_error(raised: Any) -> None:
    log_unexpected(raised.exc_value, "running a thread or a finaliser")
