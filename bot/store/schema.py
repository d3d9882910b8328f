"""The tables. Times are seconds since 1970; documents are JSON with a format version."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _game_id(*, primary_key: bool = True) -> Column[int]:
    return Column(
        "game_id",
        BigInteger,
        ForeignKey("games.id", ondelete="CASCADE"),
        primary_key=primary_key,
        nullable=False,
    )


servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("games_begun", Integer, nullable=False),
    Column("is_dm", Boolean, nullable=False),
    Column("umpire_role_id", BigInteger),
    Column("removed_at", Double),
)

games = Table(
    "games",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("server_id", BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    # The other columns repeat what is in the document, for searching.
    Column("channel_id", BigInteger, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("wake_at", Double, index=True),
    Column("document", Text, nullable=False),
    Column("one_off", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("server_id", "number"),
)

people = Table(
    "people",
    metadata,
    _game_id(),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("has_place", Boolean, nullable=False, server_default=false()),
    Column("accepted", Boolean, nullable=False, server_default=false()),
)

entries = Table(
    "entries",
    metadata,
    _game_id(),
    Column("number", Integer, primary_key=True),
    Column("audience", Text, nullable=False),
    Column("is_edit", Boolean, nullable=False, server_default=false()),
    Column("document", Text, nullable=False),
)

secrets = Table(
    "secrets",
    metadata,
    _game_id(),
    Column("commitment", Text, primary_key=True),
    Column("secret", LargeBinary, nullable=False),
)

links = Table(
    "links",
    metadata,
    _game_id(),
    Column("stream", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("document", Text, nullable=False),
)

snapshots = Table(
    "snapshots",
    metadata,
    _game_id(),
    Column("step", Integer, primary_key=True),
    Column("document", LargeBinary, nullable=False),
    Column("state_digest", Text),
)

states = Table(
    "states",
    metadata,
    _game_id(),
    Column("digest", Text, primary_key=True),
    Column("document", LargeBinary, nullable=False),
)

archive = Table(
    "archive",
    metadata,
    _game_id(),
    Column("number", Integer, primary_key=True),
    Column("document", Text, nullable=False),
)

status_posts = Table(
    "cards",
    metadata,
    _game_id(),
    Column("procedure_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("message_id", BigInteger, nullable=False),
)

prompt_dms = Table(
    "prompt_dms",
    metadata,
    _game_id(),
    Column("message_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("token", Text, nullable=False),
    Column("person", Integer, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _game_id(primary_key=False),
    Column("lane", Text, nullable=False),
    Column("letter", Text, nullable=False),
    Column("nonce", Text, nullable=False),
    Column("pages_sent", Integer, nullable=False, default=0),
    Column("attempts", Integer, nullable=False, default=0),
    Column("failed", Boolean, nullable=False, default=False),
    Column("cause", Text),
    Index(None, "lane", "failed", "id"),
    Index(None, "game_id"),
    sqlite_autoincrement=True,
)

pictures = Table(
    "pictures",
    metadata,
    _game_id(),
    Column("name", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

drafts = Table(
    "drafts",
    metadata,
    Column("token", Text, primary_key=True),
    Column("user_id", BigInteger, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("document", Text, nullable=False),
    Column("game_id", BigInteger),
    Index(None, "user_id", "game_id"),
)

heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", Double, nullable=False),
)

time_owed = Table("time_owed", metadata, _game_id(), Column("seconds", Double, nullable=False))

library = Table(
    "library",
    metadata,
    Column("server_id", BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True),
    Column("key", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("saver_id", BigInteger, index=True),
    Column("saver_name", Text, nullable=False),
)

# A row for each side of a finished game. It is not tied to the game's row, which it outlives.
results = Table(
    "results",
    metadata,
    Column("server_id", BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("side", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("side_name", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("points", Integer),
    Column("user_id", BigInteger, index=True),
    Column("user_name", Text, nullable=False),
)
