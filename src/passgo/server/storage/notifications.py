"""Notifications between servers that share PostgreSQL. They only save time: any of them may be lost."""

import contextlib
import json
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, text

from passgo.server.storage.postgres import Postgres

Notification = dict[str, Any]

_NOTIFY = text("SELECT pg_notify('passgo', :payload)")


def send(connection: Connection, notification: Notification) -> None:
    """Tells every server, this one too, when the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"payload": json.dumps(notification, separators=(",", ":"))})


class Listener(threading.Thread):
    """Hears notifications. It is a thread because psycopg's asyncio does not work with the event loop of Windows."""

    def __init__(self, postgres: Postgres, hear: Callable[[Notification], object]) -> None:
        super().__init__(name="passgo-listener", daemon=True)
        self._postgres, self._hear = postgres, hear
        self._stopping = threading.Event()

    def run(self) -> None:
        import psycopg  # noqa: PLC0415 - it is an extra

        while not self._stopping.is_set():
            try:
                with self._postgres.connect(autocommit=True) as connection:
                    connection.execute("LISTEN passgo")
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            with contextlib.suppress(ValueError):  # anyone may use the channel
                                self._hear(json.loads(notice.payload))
            except psycopg.Error:
                self._stopping.wait(1)

    def stop(self) -> None:
        self._stopping.set()
        self.join()
