"""Applying the migrations at start-up."""

from importlib import resources
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import CannotStart
from bot.store.upkeep.backup import back_up_before_upgrade


def migrate(connection: Connection, file: Path | None, to: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(resources.files("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current == scripts.get_current_head():
        return
    if current not in {None, *(script.revision for script in scripts.walk_revisions())}:
        raise CannotStart("This database was written by a newer release of Umpire: upgrade Umpire.")
    if file and current:
        back_up_before_upgrade(file)
    if file:  # Python's sqlite3 opens no transaction for DDL, and half a migration is no use.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, to)
