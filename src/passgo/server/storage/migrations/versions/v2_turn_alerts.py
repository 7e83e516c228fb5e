"""Subscriptions to turn alerts, and the key that signs them."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, String, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("visitor", String(64), primary_key=True),
        Column("content", Text, nullable=False),
        Column("alerted_in_turn", Integer, nullable=False),
    )
    op.create_table("server_keys", Column("name", String(32), primary_key=True), Column("key", Text, nullable=False))
