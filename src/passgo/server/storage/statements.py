"""Statements that SQLite and PostgreSQL spell differently."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, Insert, Table, Update
from sqlalchemy.dialects import postgresql, sqlite


def insert_into(table: Table, connection: Connection) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class Precompiled:
    """A statement that every action runs. It goes straight to the driver, where it costs a fraction as much."""

    def __init__(self, statement: Insert | Update, columns: Sequence[str]) -> None:
        dialects = (sqlite.dialect(paramstyle="named"), postgresql.dialect(paramstyle="pyformat"))  # type: ignore[no-untyped-call]
        self._sql = {each.name: str(statement.compile(dialect=each, column_keys=list(columns))) for each in dialects}

    def run(self, connection: Connection, rows: Sequence[Mapping[str, object]]) -> int:
        """Runs it for each of the rows, and gives how many it changed."""
        cursor, sql = connection.connection.cursor(), self._sql[connection.dialect.name]
        try:
            if len(rows) == 1:
                cursor.execute(sql, rows[0])
            else:
                cursor.executemany(sql, rows)
            return cursor.rowcount
        finally:
            cursor.close()
