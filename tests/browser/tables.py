"""Games with friends, set up through the API, and a web proxy that cannot carry sockets."""

import contextlib
import re
import socket
import socketserver
import threading
from urllib.parse import urlsplit

from browser.proxy import relay


def ticket_of(visitor):
    return {"id": visitor.id, "token": visitor.token}


def seat(device, visitor):
    """Gives a browser a visitor's token, which it may later drop or replace, and opens the game."""
    device.home().page.evaluate(
        "(ticket) => localStorage['passgo.games'] = JSON.stringify([ticket])", ticket_of(visitor)
    )
    return device.go_to(visitor.id)


class NoUpgrade(socketserver.ThreadingTCPServer):
    """Stands before one of the test's servers, and while `dropping` takes out each request's Upgrade header."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), Passage)
        self.url, self.target = f"http://127.0.0.1:{self.server_address[1]}", urlsplit(url).port
        self.dropping = True
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Passage(socketserver.BaseRequestHandler):
    def handle(self):
        # A socket's request is always the first on its connection.
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as server:
            first = self.request.recv(1 << 16)
            server.sendall(re.sub(rb"(?i)\r\nupgrade:[^\r]*", b"", first) if self.server.dropping else first)
            relay(self.request, server)
