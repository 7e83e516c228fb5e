"""Opening the database, bringing its schema up to date, and using it from the event loop."""

import contextlib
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
from passgo.hosting.log_once import LogOnce
from passgo.hosting.refusals import Damaged, Refusal, Unavailable
from passgo.server.storage.batches import Batches
from passgo.server.storage.postgres import Postgres

P = ParamSpec("P")
T = TypeVar("T")

POSTGRES_CONNECTIONS = 8
SQLITE_BATCH = 64
PATIENCE = 10  # seconds
_MIGRATION_LOCK = int.from_bytes(b"passgo", "big")
_EXAMPLES = "sqlite:///games.db or postgresql+psycopg://user@host/name"
_POSTGRES_SCHEMES = ("postgres", "postgresql", "postgresql+psycopg")
# By SQLite's name for the error, or PostgreSQL's code.
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
_CAUSES = {
    ("SQLITE_FULL", "53100"): "its disk is full",
    ("SQLITE_IOERR", "58030"): "its disk is failing or full",
    ("SQLITE_READONLY", "25006"): "it is read-only",
    ("SQLITE_BUSY", "SQLITE_LOCKED"): "another program has locked it",
}


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


class Database:
    """SQLite or PostgreSQL, with its schema up to date. `name` is fit to print."""

    def __init__(self, address: str) -> None:
        address = address.strip()
        is_postgres = address.partition("://")[0].lower() in _POSTGRES_SCHEMES
        self.postgres = Postgres(address, PATIENCE) if is_postgres else None
        self.shared = is_postgres
        self.name = self.postgres.name if self.postgres else _read_sqlite_url(address).database or "memory"
        self.engine = self._open(address)
        self._only_connection = None if self.shared else self.engine.connect()
        if kept := self._only_connection:
            # SQLite takes one writer at a time, and a queue here is quicker and fairer than its own retries.
            self._batches = Batches(lambda: contextlib.nullcontext(kept), threads=1, size=SQLITE_BATCH)
        else:
            self._batches = Batches(self.engine.connect, threads=POSTGRES_CONNECTIONS, size=1)
        self._errors = (SQLAlchemyError, self.engine.dialect.loaded_dbapi.Error, TimeoutError)
        self._log_once = LogOnce()

    def _open(self, address: str) -> Engine:
        try:
            engine = _postgres(self.postgres) if self.postgres else _sqlite(_read_sqlite_url(address))
            try:
                migrate(engine)
            except BaseException:
                engine.dispose()
                raise
        except PassgoError:
            raise
        except ImportError:
            raise PassgoError("PostgreSQL needs psycopg: install passgo with its postgres extra.") from None
        except CommandError:
            raise PassgoError(f"The games in {self.name} are from a newer version of passgo. Upgrade passgo.") from None
        except Exception as error:  # each driver has errors of its own, and a traceback could show the password
            raise PassgoError(
                f"Games cannot be kept in {self.name}: {_cause(error)}. Name another place with --database."
            ) from None
        return engine

    async def run(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Does all of the work or none. It is on disk when this returns."""
        try:
            return await self._batches.run(lambda connection: work(connection, *args, **kwargs), PATIENCE)
        except self._errors as error:
            self._log_once(f"The database failed: {_cause(error)}.")
            raise _refusal_for(error) from None

    def close(self) -> None:
        self._batches.close()
        if self._only_connection:
            self._only_connection.close()
        self.engine.dispose()


def _read_sqlite_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise PassgoError(f"The database must be a URL, such as {_EXAMPLES}.") from None
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise PassgoError(f"The database must be SQLite or PostgreSQL, such as {_EXAMPLES}.")
    if url.username or url.password or url.host or url.port:
        raise PassgoError("A SQLite URL has three slashes and then the file, such as sqlite:///games.db.")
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
        # So that a garbled byte spoils its own game, and not every query that meets it.
        connection.text_factory = lambda stored: stored.decode(errors="replace")
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}").close()

    return engine


def _postgres(postgres: Postgres) -> Engine:
    postgres.check()
    return create_engine(
        "postgresql+psycopg://", creator=postgres.connect, pool_size=POSTGRES_CONNECTIONS, hide_parameters=True
    )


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


def _refusal_for(error: BaseException) -> Refusal:
    """What a player is told. The driver's own words may name hosts and files, so only the log has those."""
    original = getattr(error, "orig", error)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    if code.startswith(_DAMAGE):
        return Damaged("The server's database is damaged. Whoever runs the server can restore it from a backup.")
    unknown = "it is not answering" if isinstance(error, TimeoutError) else "the server's log says why"
    cause = next((cause for codes, cause in _CAUSES.items() if code.startswith(codes)), unknown)
    return Unavailable(f"The server cannot use its database just now: {cause}. The game is safe; try again soon.")


def _cause(error: BaseException) -> str:
    """The driver's first line: later ones can quote stored data."""
    text = getattr(error, "strerror", None) or str(getattr(error, "orig", None) or error) or "it did not answer in time"
    line = tidy(text.splitlines()[0]).rstrip(".")
    return line[:1].lower() + line[1:]
