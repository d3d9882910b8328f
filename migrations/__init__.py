"""Alembic migrations, applied at start-up by bot/store/upkeep/migrate.py."""
