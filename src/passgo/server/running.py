"""Listening on a port, and telling the user where."""

import contextlib
import errno
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence

import segno
import uvicorn

from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.server.addresses import Addresses, is_local, public_url
from passgo.server.app import create_app
from passgo.server.limits import MAX_SOCKET_MESSAGE

USUAL_PORT = 8321
_SPARE_PORTS = 10
_BACKLOG = 2048
_EVERYWHERE = ("0.0.0.0", "::")


def serve(
    host: str, port: int | None, database: str, editions: Sequence[str], public: str | None, *, browser: bool
) -> None:
    """With no `port`, the usual one, or the next that is free."""
    public = public and public_url(public)
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        here = _url("127.0.0.1" if bound == "0.0.0.0" else "::1" if bound == "::" else bound, port)
        network = _network_address() if bound in _EVERYWHERE else None if is_local(here) else bound
        addresses = Addresses(public, network and _url(network, port))
        app = create_app(database, editions, addresses=addresses)
        _announce(here, addresses, app.state.venue.database.name)
        if browser:  # a browser in the terminal does not return, and would wait for us for ever
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            backlog=_BACKLOG,
            ws_max_size=MAX_SOCKET_MESSAGE,
            ws_per_message_deflate=False,  # it takes some 100 KB for each socket
            ws_ping_interval=None,
            timeout_keep_alive=65,  # longer than a proxy's, so that the proxy closes first
            timeout_graceful_shutdown=3,
        )
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    host = host.strip().strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS) if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=_BACKLOG)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = os.strerror(error.errno).lower() if (error.errno or 0) > 0 else "there is no such host"
                raise PassgoError(f"It cannot listen on {quote(host)}, port {candidate}: {cause}.") from None
        except (TypeError, ValueError):
            raise PassgoError(f"The host must be a name or an address, not {quote(host)}.") from None
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
            return listener
    raise PassgoError(f"Port {port or USUAL_PORT} is in use, perhaps by another passgo. Choose another with --port.")


def _network_address() -> str | None:
    """This machine's address on its network. Connecting a UDP socket only looks up the route: nothing is sent."""
    with contextlib.suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _announce(here: str, addresses: Addresses, database: str) -> None:
    print(f"passgo is at {here}")
    if friends := addresses.public or addresses.network:
        print(f"Friends{'' if addresses.public else ' on the same Wi-Fi'} can open {friends}")
        segno.make_qr(friends).terminal(compact="utf" in (sys.stdout.encoding or "").lower(), border=2)
    print(f"Games are kept in {database}. Press Ctrl+C to stop.", flush=True)
