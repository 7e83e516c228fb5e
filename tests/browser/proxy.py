"""A SOCKS 5 proxy that is a browser's whole network: it leads to the test's own servers, and refuses all else."""

import contextlib
import select
import socket
import socketserver
import threading
from urllib.parse import urlsplit

from browser.rig import HOME_NETWORK

NO_PASSWORD = b"\x05\x00"
BY_NAME = 3
GRANTED = b"\x05\x00\x00\x01" + bytes(6)
REFUSED = b"\x05\x02\x00\x01" + bytes(6)


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Tunnel)
        self.port = self.server_address[1]
        self.allowed = set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def allow(self, url, name=HOME_NETWORK):
        """Lets the browser reach a URL on loopback by a name, and gives it with that name."""
        self.allowed.add((name, urlsplit(url).port))
        return url.replace("127.0.0.1", name, 1)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Tunnel(socketserver.BaseRequestHandler):
    def handle(self):
        with contextlib.suppress(OSError, ValueError):  # a browser may hang up at any point
            host, port = self.destination()
            if (host, port) not in self.server.allowed:
                self.request.sendall(REFUSED)
                return
            with socket.create_connection(("127.0.0.1", port)) as server:
                self.request.sendall(GRANTED)
                relay(self.request, server)

    def destination(self):
        _version, methods = self.read(2)
        self.read(methods)
        self.request.sendall(NO_PASSWORD)
        *_, kind = self.read(4)
        if kind != BY_NAME:
            return None, None
        [length] = self.read(1)
        return self.read(length).decode(), int.from_bytes(self.read(2))

    def read(self, count):
        return self.request.recv(count, socket.MSG_WAITALL)


def relay(one, other):
    """Passes bytes both ways until either end closes."""
    for end in (one, other):
        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (chunk := source.recv(1 << 16)):
                return
            (other if source is one else one).sendall(chunk)
