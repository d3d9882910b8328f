"""From the URL that a PostgreSQL provider gives, written for libpq, to asyncpg's arguments."""

from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL

from bot.errors import CannotStart

# SQLAlchemy reads these itself, or hands them to asyncpg under the same name.
_LEFT_IN_URL = ("host", "port", "user", "password", "ssl", "prepared_statement_cache_size")
# They tune libpq's own socket. The server is told to send keepalives instead.
_NOT_NEEDED = ("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count")
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")


def for_asyncpg(url: URL) -> tuple[URL, dict[str, Any]]:
    """Return SQLAlchemy's URL, and the arguments that go with it."""
    kept = {name: value for name, value in url.query.items() if name in _LEFT_IN_URL}
    parameters = {
        name: values[-1]
        for name, values in url.normalized_query.items()
        if name not in (*_LEFT_IN_URL, *_NOT_NEEDED)
    }
    if parameters.pop("gssencmode", "disable") not in ("disable", "prefer"):
        raise _wrong("gssencmode", "can only be disable or prefer")
    arguments = _take_timeout(parameters) | _take_certificate_check(parameters)
    for name in _FILES:
        if parameters.get(name) and not Path(parameters[name]).is_file():
            raise _wrong(name, f"names {parameters[name]}, and there is no such file")
    # asyncpg reads libpq's names only from a DSN. It sends those that it does not know, such as
    # `options`, to the server, which names any that it does not know either.
    arguments["dsn"] = f"postgresql://?{urlencode(parameters)}"
    return url.set(drivername="postgresql+asyncpg", query=kept), arguments


def _take_timeout(parameters: dict[str, str]) -> dict[str, Any]:
    if (seconds := parameters.pop("connect_timeout", None)) is None:
        return {}
    if not seconds.isdecimal():
        raise _wrong("connect_timeout", "must be a whole number of seconds")
    return {"timeout": int(seconds) or None}


def _take_certificate_check(parameters: dict[str, str]) -> dict[str, Any]:
    binding = parameters.pop("channel_binding", "prefer")
    if binding not in ("disable", "prefer", "require"):
        raise _wrong("channel_binding", "must be disable, prefer or require")
    # asyncpg has no channel binding. Checking the certificate also keeps out a false server.
    roots = parameters.get("sslrootcert") or ("system" if binding == "require" else None)
    if roots != "system":
        return {"ssl": "verify-full"} if binding == "require" else {}
    if unusable := sorted(parameters.keys() & {"sslcert", "sslkey", "sslcrl"}):
        raise _wrong(unusable[0], "needs sslrootcert to name a file")
    parameters.pop("sslrootcert", None)
    return {"ssl": True}  # The system's authorities, and the host's name.


def _wrong(name: str, fault: str) -> CannotStart:
    return CannotStart(f"In DATABASE_URL, {name} {fault}.")
