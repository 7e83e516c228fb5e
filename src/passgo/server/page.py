"""The page's files. They are read and compressed once, so no request names a path on disk."""

import gzip
import hashlib
import re
from collections.abc import Iterator
from importlib import resources
from importlib.resources.abc import Traversable

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from passgo.hosting.match import ID_LENGTH

# Not from `mimetypes`, which on Windows believes the registry, where scripts are often plain text.
_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "webmanifest": "application/manifest+json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "woff2": "font/woff2",
    "txt": "text/plain",
}
# People and chat apps change a link's case, double its slashes, and run it into the words and marks around it.
_INVITATION = re.compile(rf"/+g/[^a-z0-9]*([a-z0-9]{{1,{ID_LENGTH}}})(?:.*?(#claim=[\w-]+))?", re.IGNORECASE | re.ASCII)
_HOME = re.compile(r"(/+(g|index\.html?))?\W*", re.IGNORECASE)


class _File:
    def __init__(self, content: bytes, media_type: str) -> None:
        self._content, self._media_type = content, media_type
        self._packed = gzip.compress(content, mtime=0)
        self._tag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'

    def answer(self, request: Request) -> Response:
        headers = {"ETag": self._tag, "Vary": "Accept-Encoding"}
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", "") and len(self._packed) < len(self._content):
            return Response(self._packed, headers=headers | {"Content-Encoding": "gzip"}, media_type=self._media_type)
        return Response(self._content, headers=headers, media_type=self._media_type)


def _files(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, _File]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _files(entry, f"{prefix}{entry.name}/")
        elif media_type := _TYPES.get(entry.name.rpartition(".")[2]):
            yield prefix + entry.name, _File(entry.read_bytes(), media_type)


def mended_link(path: str) -> str | None:
    """The address of the page that was meant by a path, if that can be told."""
    if invitation := _INVITATION.match(path):
        return f"/g/{invitation[1].lower()}{invitation[2] or ''}"
    return "/" if _HOME.fullmatch(path) else None


def page_router() -> APIRouter:
    router, files = APIRouter(include_in_schema=False), dict(_files(resources.files("passgo") / "web"))

    @router.api_route("/static/{name:path}", methods=["GET", "HEAD"])
    async def static(request: Request, name: str) -> Response:
        if name not in files:
            raise HTTPException(404)
        return files[name].answer(request)

    @router.api_route("/", methods=["GET", "HEAD"])
    @router.api_route("/g/{id}", methods=["GET", "HEAD"])
    @router.api_route("/edit/{start}/{name}", methods=["GET", "HEAD"])
    @router.api_route("/replay/{rest:path}", methods=["GET", "HEAD"])
    @router.api_route("/puzzles", methods=["GET", "HEAD"])
    @router.api_route("/puzzles/{key}", methods=["GET", "HEAD"])
    async def index(request: Request) -> Response:
        path = request.scope["path"]
        if (meant := mended_link(path)) not in (None, path):
            return RedirectResponse(str(meant))
        return await static(request, "index.html")

    @router.get("/push-worker.js")
    async def push_worker(request: Request) -> Response:
        """A service worker covers only the addresses below its own."""
        return await static(request, "js/push-worker.js")

    return router
