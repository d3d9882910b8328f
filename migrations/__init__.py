"""Alembic migrations, applied at start-up by bot/store/migrate.py."""
