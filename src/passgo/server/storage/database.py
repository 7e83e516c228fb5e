"""Opening the database, bringing its schema up to date, and using it from the event loop."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from passgo.core.errors import PassgoError
from passgo.core.text import tidy
from passgo.hosting.refusals import Unavailable
from passgo.server.storage.batches import Batches

log = logging.getLogger("passgo")
P = ParamSpec("P")
T = TypeVar("T")

POSTGRES_CONNECTIONS = 8
SQLITE_BATCH = 64
PATIENCE = 10  # seconds
_MIGRATION_LOCK = int.from_bytes(b"passgo", "big")
_EXAMPLES = "sqlite:///games.db or postgresql+psycopg://user@host/name"


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


class Database:
    def __init__(self, address: str) -> None:
        url = _read_url(address)
        self.shared = url.get_backend_name() == "postgresql"
        self.name = url.render_as_string() if self.shared else url.database or "memory"
        self.engine = self._open(url)
        # SQLite takes one writer at a time, and a queue here is quicker and fairer than its own retries.
        self._batches = Batches(self.engine, *((POSTGRES_CONNECTIONS, 1) if self.shared else (1, SQLITE_BATCH)))
        self._failing = False

    def _open(self, url: URL) -> Engine:
        try:
            engine = _postgres(url) if self.shared else _sqlite(url)
            try:
                migrate(engine)
            except BaseException:
                engine.dispose()
                raise
        except ImportError:
            raise PassgoError(
                "PostgreSQL needs psycopg: install passgo with its postgres extra, and use postgresql+psycopg://."
            ) from None
        except CommandError:
            raise PassgoError(f"The games in {self.name} are from a newer version of passgo. Upgrade passgo.") from None
        except (SQLAlchemyError, OSError, ValueError) as error:
            raise PassgoError(
                f"Games cannot be kept in {self.name}: {_cause(error)}. Name another place with --database."
            ) from None
        return engine

    async def run(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All of the work or none, and on disk when this returns."""
        done = self._batches.submit(lambda connection: work(connection, *args, **kwargs))
        try:
            async with asyncio.timeout(PATIENCE):
                result = await asyncio.wrap_future(done)
        except (SQLAlchemyError, TimeoutError) as error:
            if not self._failing:
                log.warning("The database failed: %s.", _cause(error))
            self._failing = True
            raise Unavailable(
                "The server cannot use its database just now: its disk may be full. The game is safe; try again soon."
            ) from None
        self._failing = False
        return result

    def close(self) -> None:
        self._batches.close()
        self.engine.dispose()


def _read_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise PassgoError(f"The database must be a URL, such as {_EXAMPLES}.") from None
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername not in ("sqlite", "sqlite+pysqlite", "postgresql+psycopg"):
        raise PassgoError(f"The database must be SQLite or PostgreSQL, such as {_EXAMPLES}.")
    return url


def _sqlite(url: URL) -> Engine:
    if url.database and url.database != ":memory:" and "uri" not in url.query:
        path = Path(url.database).expanduser()
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds every game's secrets. Opening it here also gives the real cause if it cannot be written.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
        url = url.set(database=str(path))
    engine = create_engine(url, poolclass=StaticPool, hide_parameters=True, connect_args={"check_same_thread": False})

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}").close()

    return engine


def _postgres(url: URL) -> Engine:
    timeouts = {"connect_timeout": "3", "tcp_user_timeout": f"{PATIENCE}000", "keepalives_idle": str(PATIENCE)}
    url = url.set(query=timeouts | dict(url.query))
    return create_engine(url, pool_size=POSTGRES_CONNECTIONS, hide_parameters=True)


def migrate(engine: Engine) -> None:
    """All of it or none, and one server at a time."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with engine.begin() as connection:
        on_sqlite = engine.dialect.name == "sqlite"
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if on_sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _cause(error: Exception) -> str:
    """The driver's first line: later ones can quote stored data."""
    text = getattr(error, "strerror", None) or str(getattr(error, "orig", None) or error) or "it did not answer in time"
    line = tidy(text.splitlines()[0]).rstrip(".")
    return line[:1].lower() + line[1:]
