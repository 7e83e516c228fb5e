"""A plain file server on loopback, for trying a built site. It sends no header that a free host would not."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from scripts.site.entry import TYPES


class FileHandler(SimpleHTTPRequestHandler):
    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Not from `mimetypes`, which on Windows believes the registry.
    extensions_map = TYPES

    def translate_path(self, path: str) -> str:
        if not path.startswith(self.server.under):
            return ""
        self.directory = str(self.server.folder)
        return super().translate_path("/" + path.removeprefix(self.server.under))

    def log_message(self, format: str, *args: object) -> None:
        """A page asks for a hundred files, which would bury the address."""

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:  # a tab was closed during a download
            self.close_connection = True


class SiteServer(ThreadingHTTPServer):
    """Serves `folder` at the path `under`, which begins and ends with a slash."""

    request_queue_size = 128

    def __init__(self, folder: Path, under: str, port: int, handler: type[FileHandler]) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.folder, self.under = folder, under
        self.url = f"http://127.0.0.1:{self.server_port}{under}"


@contextmanager
def serving(
    folder: Path, under: str = "/", port: int = 0, handler: type[FileHandler] = FileHandler
) -> Iterator[SiteServer]:
    with SiteServer(folder, under, port, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
