"""The first schema."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "heartbeat",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("seconds", Double, nullable=False),
        Column("since", Double, nullable=False),
    )
    op.create_table(
        "processes",
        Column("id", String, primary_key=True),
        Column("seen", Double, nullable=False),
    )
    op.create_table(
        "presence",
        Column("game", String, primary_key=True),
        Column("process", String, primary_key=True),
        Column("attendance", JSON, nullable=False),
        Column("listed", String),
        Column("addresses", Text, nullable=False),
    )
    op.create_table(
        "people",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("account", String, unique=True),
        Column("password", String),
        Column("email", String),
        Column("rating", Double),
        Column("deviation", Double),
        Column("rated_at", Double),
    )
    op.create_table(
        "sessions",
        Column("hash", String, primary_key=True),
        Column("person", String, ForeignKey("people.id"), nullable=False, index=True),
    )
    op.create_table(
        "games",
        Column("id", String, primary_key=True),
        Column("terms", JSON, nullable=False),
        Column("start", Text, nullable=False),
        Column("simul", String, index=True),
        Column("status", String, nullable=False, index=True),
        Column("turn", Boolean, nullable=False),
        Column("due", Double, index=True),
        Column("updated", Double, nullable=False),
        Column("summary", JSON, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("keeper", String, nullable=False),
    )
    op.create_table(
        "log",
        Column("game", String, ForeignKey("games.id"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("kind", String, nullable=False),
        Column("side", Boolean),
        Column("request", String),
        Column("body", JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "claims",
        Column("game", String, ForeignKey("games.id"), primary_key=True),
        Column("holder", String, primary_key=True, index=True),
        Column("side", Boolean, primary_key=True),
        Column("kind", String, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("id", String, primary_key=True),
        Column("game", String, ForeignKey("games.id"), nullable=False, index=True),
        Column("person", String, ForeignKey("people.id"), nullable=False),
        Column("subject", String, nullable=False),
        Column("text", Text, nullable=False),
        Column("tries", Integer, nullable=False),
        Column("due", Double, nullable=False),
    )
    op.create_table(
        "studies",
        Column("id", String, primary_key=True),
        Column("person", String, ForeignKey("people.id"), nullable=False, index=True),
        Column("title", String, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Column("pgn", Text, nullable=False),
    )
    op.create_table(
        "clubs",
        Column("id", String, primary_key=True),
        Column("person", String, ForeignKey("people.id"), nullable=False, index=True),
        Column("name", String, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "tournaments",
        Column("id", String, primary_key=True),
        Column("person", String, ForeignKey("people.id"), nullable=False, index=True),
        Column("revision", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Column("due", Double, index=True),
        Column("listing", JSON, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "arbiters",
        Column("tournament", String, ForeignKey("tournaments.id"), primary_key=True),
        Column("person", String, ForeignKey("people.id"), primary_key=True, index=True),
    )
    op.create_table(
        "passes",
        Column("tournament", String, ForeignKey("tournaments.id"), primary_key=True),
        Column("player", Integer, primary_key=True, autoincrement=False),
        Column("token", String, nullable=False),
    )
    op.create_table(
        "entrants",
        Column("tournament", String, ForeignKey("tournaments.id"), primary_key=True),
        Column("person", String, ForeignKey("people.id"), primary_key=True, index=True),
        Column("player", Integer, nullable=False),
    )
    op.create_table(
        "unscored",
        Column("game", String, ForeignKey("games.id"), primary_key=True),
        Column("tournament", String, ForeignKey("tournaments.id"), nullable=False),
    )
    op.execute("INSERT INTO heartbeat VALUES (1, 0, 0)")
