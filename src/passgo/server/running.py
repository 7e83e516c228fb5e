"""Starting a server, and telling the user where it is."""

import contextlib
import dataclasses
import gc
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence

import segno

from passgo.hosting.limits import Limits
from passgo.server.addresses import Addresses, from_here, is_local, network_address, public_url, url_of
from passgo.server.app import create_app
from passgo.server.listening import Server, listen, make_room_for_connections

# The rest are left for requests, without which those who have a socket could not play.
_SHARE_OF_CONNECTIONS_FOR_SOCKETS = 0.75
_SECONDS_BETWEEN_THREADS = 0.001


def serve(
    host: str,
    port: int,
    database: str,
    editions: Sequence[str],
    public: str | None,
    *,
    browser: bool,
    bots: Sequence[str] = (),
) -> None:
    public = public_url(public) if public else None
    limits, connections = Limits.from_environment(), make_room_for_connections()
    sockets = min(limits.sockets, int(_SHARE_OF_CONNECTIONS_FOR_SOCKETS * connections))
    with listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        here = url_of(from_here(bound), port)
        own_names = (socket.gethostname().lower(), host.strip().lower())
        addresses = Addresses(public, None if public else _on_the_network(bound, port), own_names)
        limits = dataclasses.replace(limits, sockets=sockets)
        app = create_app(database, editions, addresses=addresses, limits=limits, bots=bots)
        announce(here, addresses, app.state.service.database.name)
        if browser:  # a browser in the terminal does not return, and would wait for us for ever
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        _tune_interpreter()
        with contextlib.suppress(KeyboardInterrupt):
            Server(app, connections).run([listener])


def _on_the_network(bound: str, port: int) -> str | None:
    address = network_address() if bound == "0.0.0.0" else None if is_local(url_of(bound, port)) else bound
    return address and url_of(address, port)


def _tune_interpreter() -> None:
    # A full collection walks every socket and stops every table. At Python's own rate it is a third of the work.
    gc.freeze()
    gc.set_threshold(20_000)
    # While a thread is thinking, the event loop waits this long for its turn after every call to the system.
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)


def announce(here: str, addresses: Addresses, database: str) -> None:
    print(f"passgo is at {here}")
    if friends := addresses.public or addresses.network:
        print(f"Friends{'' if addresses.public else ' on the same Wi-Fi'} can open {friends}")
        segno.make_qr(friends).terminal(compact="utf" in (sys.stdout.encoding or "").lower(), border=2)
    print(f"Games are kept in {database}. Press Ctrl+C to stop.", flush=True)
