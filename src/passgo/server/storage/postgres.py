"""Reading a PostgreSQL URL and connecting to it. No message here repeats any part of a URL that could be a password."""

import logging
import re
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, unquote

from passgo.core.errors import PassgoError

if TYPE_CHECKING:
    import psycopg

log = logging.getLogger("passgo")

_QUERY = re.compile(r"\?(?=\w+=|$)")
_HOST_AND_PORT = re.compile(r"(?:\[([\w:.%]+)\]|([\w.%/~-]*))(?::([0-9]{0,5}))?")
_UNREADABLE = (
    "The database's URL cannot be read. It should be like postgresql://user:password@host:5432/name?sslmode=require, "
    "with any ? or & in the password written as %3F or %26."
)


class Postgres:
    """Where a PostgreSQL database is. It reads libpq's URLs and SQLAlchemy's, and a password need not escape its @."""

    def __init__(self, url: str, patience: int) -> None:
        given = _read_options(url.partition("://")[2])
        defaults = {"connect_timeout": "3", "tcp_user_timeout": f"{patience}000", "keepalives_idle": str(patience)}
        if "," in given.get("host", ""):
            defaults["target_session_attrs"] = "read-write"
        self._options: dict[str, Any] = defaults | given
        self.name = _name_of(given)

    def check(self) -> None:
        """Refuses options that libpq does not know, and a database that would garble names."""
        import psycopg  # noqa: PLC0415 - it is an extra

        try:
            psycopg.conninfo.make_conninfo(**self._options)
        except psycopg.ProgrammingError:  # its message would quote what may be the end of a password
            raise PassgoError(_UNREADABLE) from None
        with self.connect() as connection:
            ours, its = (connection.info.parameter_status(f"{side}_encoding") for side in ("client", "server"))
        remedy = "Make one with: createdb --encoding=UTF8 --template=template0 NAME"
        if ours == "SQL_ASCII":
            raise PassgoError(f"The database {self.name} is SQL_ASCII, and passgo needs UTF8. {remedy}")
        if its not in ("UTF8", "SQL_ASCII"):
            log.warning("The database is %s, so it cannot keep names and chat in every script. %s", its, remedy)

    def connect(self, *, autocommit: bool = False) -> "psycopg.Connection[Any]":
        import psycopg  # noqa: PLC0415 - it is an extra

        return psycopg.connect(**self._options, autocommit=autocommit)


def _read_options(url: str) -> dict[str, str]:
    """libpq's options, from what follows the scheme."""
    place, *rest = _QUERY.split(url, maxsplit=1)
    login, _, place = place.rpartition("@")
    user, _, password = login.partition(":")
    hosts, _, name = place.partition("/")
    try:
        query = parse_qsl("".join(rest).rstrip("&"), strict_parsing=True)
    except ValueError:
        raise PassgoError(_UNREADABLE) from None
    hosts = ",".join(value for key, value in query if key == "host") or hosts
    options = {"user": unquote(user), "password": unquote(password), "dbname": unquote(name), **_read_hosts(hosts)}
    options |= {key: value for key, value in query if key != "host"}
    # A mistyped separator leaves "password=" in a part that is shown.
    if any("=" in options.get(shown, "") for shown in ("user", "port", "dbname")):
        raise PassgoError(_UNREADABLE)
    return {key: value for key, value in options.items() if value.strip(",")}


def _read_hosts(text: str) -> dict[str, str]:
    hosts, ports = [], []
    for entry in text.split(","):
        if entry.startswith("/") or (entry.count(":") > 1 and re.fullmatch("[0-9a-f:]+", entry)):
            host, port = entry, ""  # a folder, or a bare IPv6 address
        elif found := _HOST_AND_PORT.fullmatch(entry):
            host, port = unquote(found[1] or found[2]), found[3] or ""
        else:
            raise PassgoError(_UNREADABLE)
        hosts.append(host)
        ports.append(port)
    return {"host": ",".join(hosts), "port": ",".join(ports)}


def _name_of(options: dict[str, str]) -> str:
    hosts, ports = options.get("host", "").split(","), options.get("port", "").split(",")
    places = [
        (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
        for host, port in zip(hosts, ports * len(hosts), strict=False)
    ]
    user = f"{options['user']}@" if "user" in options else ""
    return f"postgresql://{user}{','.join(places)}/{options.get('dbname', '')}"
