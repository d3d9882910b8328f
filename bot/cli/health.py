"""`umpire health`, and the file through which the running bot answers it."""

import time
from enum import StrEnum
from pathlib import Path

STALE_SECONDS = 30


class Health(StrEnum):
    WELL = "Well."
    STANDING_BY = "Standing by: waiting for the database."
    NO_GATEWAY = "Not connected to Discord."
    NO_DATABASE = "The database cannot be read or written."
    SILENT = "Silent: the bot has hung or been killed."
    ABSENT = "Not running."

    @property
    def is_good(self) -> bool:
        return self in (Health.WELL, Health.STANDING_BY)


def write_health(file: Path, health: Health) -> None:
    partial = file.with_name(f"{file.name}.partial")
    partial.write_text(health.name)
    partial.replace(file)


def read_health(file: Path) -> Health:
    try:
        health, age = Health[file.read_text()], time.time() - file.stat().st_mtime
    except (OSError, KeyError, UnicodeDecodeError):
        return Health.ABSENT
    return health if age < STALE_SECONDS else Health.SILENT
