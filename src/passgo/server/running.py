"""Listening on a port, and telling the user where."""

import contextlib
import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence

import segno
import uvicorn
from starlette.types import ASGIApp

from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.hosting.limits import MAX_SOCKET_MESSAGE
from passgo.server.addresses import Addresses, is_local, network_address, public_url
from passgo.server.app import create_app

_BACKLOG = 2048
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(host: str, port: int, database: str, editions: Sequence[str], public: str | None, *, browser: bool) -> None:
    public = public_url(public) if public else None
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        here = _url(_from_here(bound), port)
        network = network_address() if bound == "0.0.0.0" else None if is_local(here) else bound
        addresses = Addresses(public, network and _url(network, port))
        app = create_app(database, editions, addresses=addresses)
        announce(here, addresses, app.state.service.database.name)
        if browser:  # a browser in the terminal does not return, and would wait for us for ever
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        _collect_seldom()
        with contextlib.suppress(KeyboardInterrupt):
            server_for(app).run([listener])


def _collect_seldom() -> None:
    """A full collection walks every socket and stops every table. At Python's own rate it is a third of the work."""
    gc.freeze()
    gc.set_threshold(20_000)


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        backlog=_BACKLOG,
        ws_max_size=MAX_SOCKET_MESSAGE,
        ws_per_message_deflate=False,  # it keeps large buffers for each socket
        ws_ping_interval=None,
        timeout_keep_alive=65,  # longer than a proxy's, so that the proxy closes first
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def _listen(host: str, port: int) -> socket.socket:
    """It never moves to another port: a browser keeps its list of games for one address only."""
    host = host.strip().strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PassgoError(
                f"Port {port} is in use. If passgo is running already, it is at {_url(_from_here(host), port)}. "
                "Otherwise choose another port: passgo serve --port NUMBER."
            ) from None
        cause = os.strerror(error.errno).lower() if error.errno and error.errno > 0 else "there is no such host"
        raise PassgoError(f"It cannot listen on {quote(host)}, port {port}: {cause}.") from None
    except (TypeError, ValueError):
        raise PassgoError(f"The host must be a name or an address, not {quote(host)}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def _from_here(host: str) -> str:
    return _EVERYWHERE.get(host, host)


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def announce(here: str, addresses: Addresses, database: str) -> None:
    print(f"passgo is at {here}")
    if friends := addresses.public or addresses.network:
        print(f"Friends{'' if addresses.public else ' on the same Wi-Fi'} can open {friends}")
        segno.make_qr(friends).terminal(compact="utf" in (sys.stdout.encoding or "").lower(), border=2)
    print(f"Games are kept in {database}. Press Ctrl+C to stop.", flush=True)
