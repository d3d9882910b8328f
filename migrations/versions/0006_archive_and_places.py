"""Give games an archive, store each snapshot's state once, and note who plays what.

A game moves its old parts to the archive by itself, when it is next changed.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_UNFINISHED = "SELECT id FROM games WHERE status IN ('open', 'paused', 'gathering')"


def upgrade() -> None:
    for table, key, key_type, document_type in (
        ("archive", "number", sa.Integer(), sa.Text()),
        ("states", "digest", sa.Text(), sa.LargeBinary()),
    ):
        op.create_table(
            table,
            sa.Column("game_id", sa.BigInteger, nullable=False),
            sa.Column(key, key_type, nullable=False),
            sa.Column("document", document_type, nullable=False),
            sa.PrimaryKeyConstraint("game_id", key, name=f"pk_{table}"),
            sa.ForeignKeyConstraint(
                ["game_id"], ["games.id"], name=f"fk_{table}_game_id", ondelete="CASCADE"
            ),
        )
    op.add_column("snapshots", sa.Column("state_digest", sa.Text))
    for table, flag in (("games", "one_off"), ("people", "has_place"), ("people", "accepted")):
        op.add_column(table, sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))

    db = op.get_bind()
    db.execute(sa.text(f"DELETE FROM snapshots WHERE game_id NOT IN ({_UNFINISHED})"))
    for game_id in db.scalars(sa.text(_UNFINISHED)).all():
        try:
            _describe(db, game_id)
        except (ValueError, LookupError, TypeError):  # An unreadable game must not stop the rest.
            continue


def _describe(db: sa.Connection, game_id: int) -> None:
    def run(statement: str, **values: object) -> sa.Result[Any]:
        return db.execute(sa.text(statement), {"id": game_id, **values})

    game = json.loads(run("SELECT document FROM games WHERE id = :id").scalar_one())
    run("UPDATE games SET one_off = :one_off WHERE id = :id", one_off=game["one_off"])
    seated = {seat["holder"] for seat in game["seats"]}
    for person in (each for each in game["people"] if each["user_id"]):
        run(
            "UPDATE people SET has_place = :has_place, accepted = :accepted "
            "WHERE game_id = :id AND user_id = :user",
            has_place=person["umpire"] or person["number"] in seated,
            accepted=person["accepted"],
            user=person["user_id"],
        )
    for step in game["undone"]:
        run("DELETE FROM snapshots WHERE game_id = :id AND step = :step", step=step)
