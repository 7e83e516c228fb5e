"""The tables as they are now. A change to them comes with a file in `migrations/versions`."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()


def _game() -> Column[str]:
    return Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


editions = Table(
    "editions",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("content", Text, nullable=False),
)

# Only this row is ever rewritten, so a late action costs what an early one did.
games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("edition", String(64), ForeignKey("editions.digest"), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("room", Text, nullable=False),
    Column("position", Text),
    Column("due", Double, index=True),  # when a bot or a clock next acts, for whichever server is alive then
    Column("updated", Double, nullable=False),
)

# The saved game as it was before its first action, less its edition.
beginnings = Table("beginnings", metadata, _game(), Column("document", Text, nullable=False))

moves = Table(
    "moves",
    metadata,
    _game(),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
    Column("action", Text, nullable=False),
    Column("events", Text, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer),
    Column("name", Text),
    Column("text", Text, nullable=False),
)

# A device that has asked for turn alerts, known by the digest of its token.
subscriptions = Table(
    "subscriptions",
    metadata,
    _game(),
    Column("visitor", String(64), primary_key=True),
    Column("content", Text, nullable=False),
    Column("alerted_in_turn", Integer, nullable=False),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("key", Text, nullable=False),
)
