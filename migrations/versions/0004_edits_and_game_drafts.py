"""Mark private edits in the log, and move what people were composing out of the games."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Json = dict[str, Any]


def upgrade() -> None:
    op.add_column(
        "entries", sa.Column("is_edit", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("drafts", sa.Column("game_id", sa.BigInteger))
    op.create_index("ix_drafts_user_id_game_id", "drafts", ["user_id", "game_id"])

    db = op.get_bind()
    now = db.scalar(sa.text("SELECT alive_at FROM heartbeat")) or 0
    unfinished = sa.text("SELECT id FROM games WHERE status IN ('open', 'paused', 'gathering')")
    read = sa.text("SELECT document FROM games WHERE id = :id")
    add = sa.text(
        "INSERT INTO drafts (token, user_id, game_id, saved_at, document) "
        "VALUES (:token, :user, :game, :now, :document)"
    )
    for game_id in db.scalars(unfinished).all():
        try:
            game = json.loads(db.scalars(read, {"id": game_id}).one())
            found = [*_kept_texts(game), *_selections(game)]
        except (ValueError, LookupError, TypeError):  # An unreadable game must not stop the rest.
            continue
        for person, name, kind, value in found:
            if user := person["user_id"]:
                document = json.dumps({"format": 2, "draft": {"type": kind, "value": value}})
                row = {"token": f"{game_id}/{user}/{name}", "user": user, "game": game_id}
                db.execute(add, row | {"now": now, "document": document})


def _kept_texts(game: Json) -> Iterator[tuple[Json, str, str, Json]]:
    for running in game["running"]:
        for prompt in running["wait"]["prompts"]:
            name = f"form/{running['id']}/{running['wait']['key']}/{prompt['name']}"
            for number, typed in prompt["drafts"].items():
                yield game["people"][int(number) - 1], name, "screens.KeptText", {"typed": typed}


def _selections(game: Json) -> Iterator[tuple[Json, str, str, Json]]:
    """Everyone who shared a selection gets a copy of his own."""
    if game["kind"] != "orders":
        return
    battle = game["state"]["value"]
    for side, army in battle["armies"].items():
        for party, places in army["picked"].items():
            picked = {"turn": battle["turn"], "phase": battle["phase"], "places": places}
            for person in _behind(game, party) if places else ():
                yield person, f"picked/{side}/{party}", "orders.Picked", picked


def _behind(game: Json, party: str) -> list[Json]:
    holders = {
        seat["holder"]
        for seat in game["seats"]
        if party in (f"side:{seat['side']}", f"seat:{seat['number']}")
    }
    return [
        person
        for person in game["people"]
        if person["number"] in holders or (party == "umpires" and person["umpire"])
    ]
