"""Note the time that an outage has taken from each game, so that each gets it back in turn."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "time_owed",
        sa.Column("game_id", sa.BigInteger, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_time_owed"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_time_owed_game_id", ondelete="CASCADE"
        ),
    )
