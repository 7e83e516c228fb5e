"""The three files whose names never change: index.html, the manifest and the service worker."""

import hashlib
import json
from pathlib import PurePosixPath

from scripts.site.cache import fingerprint
from scripts.site.icons import NIGHT
from scripts.site.tools import HERE, SOURCE, BuildError, Files

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


def entry_files(versioned: Files, page: str, icons: str) -> Files:
    """`page` and `icons` are the names of two of the folders in `versioned`."""
    texts = {"index.html": _index(page, icons), "manifest.webmanifest": _manifest(icons)}
    # The service worker comes last, so that it is written after all that it names.
    texts["sw.js"] = _service_worker(versioned, texts)
    return {name: text.encode() for name, text in texts.items()}


def _index(page: str, icons: str) -> str:
    """The server's own index.html, with the site's first script."""
    html = (SOURCE / "passgo/web/index.html").read_text("utf-8")
    charset = '<meta charset="utf-8">'
    head = [
        charset,
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<link rel="apple-touch-icon" href="{icons}/apple-180.png">',
        '<link rel="license" href="licences.txt">',
    ]
    changes = {charset: "\n    ".join(head), "/js/main.js": "/js/site/main.js", '"/static/': f'"{page}/'}
    for old, new in changes.items():
        if old not in html:
            raise BuildError(f"web/index.html no longer has {old}, which scripts/site/entry.py replaces.")
        html = html.replace(old, new)
    return html


def _manifest(icons: str) -> str:
    listed = [
        {"src": f"{icons}/{purpose}-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for purpose, size in [("any", 192), ("any", 512), ("maskable", 512)]
    ]
    manifest = {
        "name": "passgo",
        "description": "Two board games for two to four players, with friends or against bots. Unofficial.",
        "lang": "en-GB",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "categories": ["games"],
        "icons": listed,
    }
    return json.dumps(manifest, indent=2) + "\n"


def _service_worker(versioned: Files, texts: dict[str, str]) -> str:
    # A browser fetches the icons by itself when it installs the site, and would then fetch them twice.
    files = {
        name: {"size": len(content), "sha256": hashlib.sha256(content).hexdigest(), "type": _type(name)}
        for name, content in versioned.items()
        if not name.startswith("icons-")
    }
    release = {
        "version": fingerprint(*versioned, *texts.values()),
        "policy": POLICY,
        "texts": {name: {"text": text, "type": _type(name)} for name, text in texts.items()},
        "files": files,
    }
    return f"const RELEASE = {json.dumps(release)};\n\n" + (HERE / "shipped/sw.js").read_text("utf-8")


def _type(name: str) -> str:
    return TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
