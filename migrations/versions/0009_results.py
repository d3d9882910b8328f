"""Keep each server's results, which outlive their games."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "results",
        sa.Column("server_id", sa.BigInteger, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("side", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("side_name", sa.Text, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("points", sa.Integer),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("user_name", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("server_id", "number", "side", name="pk_results"),
        sa.ForeignKeyConstraint(
            ["server_id"], ["servers.id"], name="fk_results_server_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_results_user_id", "results", ["user_id"])
