"""Keep the place of each DM that shows a deadline."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "prompt_dms",
        sa.Column("game_id", sa.BigInteger, nullable=False),
        sa.Column("message_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("token", sa.Text, nullable=False),
        sa.Column("person", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "message_id", name="pk_prompt_dms"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_prompt_dms_game_id", ondelete="CASCADE"
        ),
    )
