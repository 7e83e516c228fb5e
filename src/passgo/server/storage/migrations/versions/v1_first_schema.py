"""The first schema."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def _game() -> Column[str]:
    return Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table("editions", Column("digest", String(64), primary_key=True), Column("content", Text, nullable=False))
    op.create_table(
        "games",
        Column("id", String(32), primary_key=True),
        Column("edition", String(64), ForeignKey("editions.digest"), nullable=False),
        Column("revision", Integer, nullable=False),
        Column("version", Integer, nullable=False),
        Column("room", Text, nullable=False),
        Column("position", Text),
        Column("due", Double, index=True),
        Column("updated", Double, nullable=False),
    )
    op.create_table("beginnings", _game(), Column("document", Text, nullable=False))
    op.create_table(
        "moves",
        _game(),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("seat", Integer, nullable=False),
        Column("action", Text, nullable=False),
        Column("events", Text, nullable=False),
    )
    op.create_table(
        "chat",
        _game(),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("seat", Integer),
        Column("name", Text),
        Column("text", Text, nullable=False),
    )
