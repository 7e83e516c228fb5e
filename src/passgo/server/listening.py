"""Taking a port, and taking connections on it only while the process has files to spare for them."""

import asyncio
import contextlib
import errno
import os
import socket
import sys

import uvicorn
from starlette.types import ASGIApp

from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.hosting.limits import MAX_SOCKET_MESSAGE
from passgo.hosting.log_once import LogOnce
from passgo.hosting.tasks import Tasks
from passgo.server.addresses import from_here, url_of

_BACKLOG = 2048
_FILES_WANTED = (65_536, 24_576, 10_240)  # macOS refuses more than one of the last two, whatever its hard limit says
_FILES_ON_WINDOWS = 512  # all that select() can watch there
_FILES_KEPT_BACK = 64  # for the database, the workers' pipes and imports
_SECONDS_TO_ANSWER = 0.25  # Windows takes two seconds to refuse a connection
_SECONDS_BETWEEN_TRIES = 0.05


def listen(host: str, port: int) -> socket.socket:
    """Takes the port. It never moves to another: a browser keeps its list of games for one address only."""
    host = host.strip().strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if port and _is_answered(host, port, family):
            raise OSError(errno.EADDRINUSE, "in use")
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PassgoError(
                f"Port {port} is in use. If passgo is running already, it is at {url_of(from_here(host), port)}. "
                "Otherwise choose another port: passgo serve --port NUMBER."
            ) from None
        cause = os.strerror(error.errno).lower() if error.errno and error.errno > 0 else "there is no such host"
        raise PassgoError(f"It cannot listen on {quote(host)}, port {port}: {cause}.") from None
    except (TypeError, ValueError):
        raise PassgoError(f"The host must be a name or an address, not {quote(host)}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def _is_answered(host: str, port: int, family: socket.AddressFamily) -> bool:
    """macOS and Windows let one server bind 127.0.0.1 while another has 0.0.0.0, so binding proves nothing."""
    with socket.socket(family) as probe:
        probe.bind((host, 0))  # this fails, before anything is sent, unless the address is this machine's
        address, _, *scope = probe.getsockname()
        probe.settimeout(_SECONDS_TO_ANSWER)
        return probe.connect_ex((from_here(address), port, *scope)) == 0


def make_room_for_connections() -> int:
    """Raises the soft limit on open files as far as is useful, and gives how many connections then fit."""
    if sys.platform == "win32":
        return _FILES_ON_WINDOWS - _FILES_KEPT_BACK
    import resource  # noqa: PLC0415 - Windows has none

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return sys.maxsize
    for wanted in _FILES_WANTED:
        files = max(soft, wanted if hard == resource.RLIM_INFINITY else min(wanted, hard))
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
            soft = files
            break
    return max(soft // 2, soft - _FILES_KEPT_BACK)


def new_event_loop() -> asyncio.AbstractEventLoop:
    """uvloop's, which costs less, where there is one.

    It is never Windows' usual proactor, which closes the listener after one reset connection (python/cpython 93821).
    """
    try:
        import uvloop  # noqa: PLC0415 - Windows has none
    except ImportError:
        return asyncio.SelectorEventLoop()
    loop: asyncio.AbstractEventLoop = uvloop.new_event_loop()
    return loop


class Server(uvicorn.Server):
    """Uvicorn, but past `most_connections` newcomers wait in the port's queue, so those who are playing can go on."""

    def __init__(self, app: ASGIApp, most_connections: int = sys.maxsize) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=MAX_SOCKET_MESSAGE,
            ws_per_message_deflate=False,  # it keeps large buffers for each socket
            ws_ping_interval=None,
            timeout_keep_alive=65,  # longer than a proxy's, so that the proxy closes first
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._most_connections = most_connections
        self._accepting, self._connecting, self._log_once = Tasks(), Tasks(), LogOnce()

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(self.serve(sockets))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        for listener in sockets or []:
            self._accepting.start(self._accept(listener))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._accepting.close()
        await self._connecting.close()
        await super().shutdown(sockets)

    async def _accept(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            if len(self.server_state.connections) + len(self._connecting) >= self._most_connections:
                await self._wait_for_room(f"it has {self._most_connections} connections, all that its open files allow")
                continue
            try:
                connection, _ = await loop.sock_accept(listener)
            except ConnectionError:  # they gave up while they waited
                continue
            except OSError as error:
                await self._wait_for_room(str(error.strerror).lower())
            else:
                self._connecting.start(self._connect(connection))

    async def _wait_for_room(self, cause: str) -> None:
        self._log_once(f"Newcomers are waiting for the server: {cause}. See the limit on open files in docs/limits.md.")
        await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def _connect(self, connection: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(self._protocol, connection)
        except OSError:
            connection.close()

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
