"""Keep the scenarios that each server's members save."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "library",
        sa.Column("server_id", sa.BigInteger, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("saver_id", sa.BigInteger),
        sa.Column("saver_name", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("server_id", "key", name="pk_library"),
        sa.ForeignKeyConstraint(
            ["server_id"], ["servers.id"], name="fk_library_server_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_library_saver_id", "library", ["saver_id"])
