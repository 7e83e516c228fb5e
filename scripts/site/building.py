"""Puts the site together.

All but a few files go in folders that are named for their contents, so an address never changes its meaning,
and a new version leaves alone the folders that did not change.
"""

import json
import re
import shutil
import sys
from pathlib import Path

from scripts.site import archives, packages
from scripts.site.cache import cached, fingerprint
from scripts.site.engine import Engine, compiled_engine, last_engine
from scripts.site.entry import entry_files
from scripts.site.icons import icons
from scripts.site.licences import licences
from scripts.site.toolchain import NoToolchain
from scripts.site.tools import SITE, SOURCE, BuildError, Files, read_folder, run, say, write_folder

ENGINES = {
    "auto": "compile it if this machine can",
    "compiled": "compile it or fail",
    "last": "take the last one compiled, even from other source",
    "plain": "do not compile it",
}
_WHAT_IS_LOST = (
    "It has the plain engine, which is about 50 times slower. The rules and the other bots are the same, "
    "but the expert bot is weaker, and hints and reviews are slower and less exact."
)
_VERSIONED = re.compile(r"[a-z]+-[0-9a-f]{12}")
_WRITE_SHELF = "import sys; from passgo.site.shelf import shelf_json; sys.stdout.buffer.write(shelf_json())"


def build(out: Path = SITE, engine: str = "auto") -> None:
    """Writes the site to `out`, in place of the one that was there. `engine` is one of ENGINES."""
    if (out / "index.html").exists() and not (out / "licences.txt").exists():
        raise BuildError(f"{out} holds some other site. Choose an empty folder.")
    compiled = chosen_engine(engine)
    versioned: Files = {}
    libraries, sources = packages.libraries(), archives.passgo_sources()
    runtime = _add_runtime(versioned, libraries, sources, compiled)
    page = {name: content for name, content in read_folder(SOURCE / "passgo/web").items() if _is_for_players(name)}
    page |= {"runtime.json": json.dumps(runtime).encode(), "shelf.json": _shelf(sources)}
    write_site(out, versioned, page, licences(libraries))
    say(f"The site is in {out}, with the compiled engine." if compiled else f"The site is in {out}. {_WHAT_IS_LOST}")


def write_site(out: Path, runtime: Files, page: Files, licence_texts: bytes) -> None:
    """Writes one version: `runtime`, which is in its folders already, and the page with its icons and entry files."""
    versioned = dict(runtime)
    page_folder, icons_folder = _add_folder(versioned, "page", page), _add_folder(versioned, "icons", icons())
    entry = entry_files(versioned, page_folder, icons_folder)
    write_folder(out, versioned | {"licences.txt": licence_texts} | entry)
    current = {name.partition("/")[0] for name in versioned}
    for folder in out.iterdir():
        if _VERSIONED.fullmatch(folder.name) and folder.name not in current:
            shutil.rmtree(folder)


def chosen_engine(choice: str) -> Engine | None:
    """The compiled engine for one of ENGINES, or None for the plain one."""
    if choice == "plain":
        return None
    if choice == "last":
        return last_engine()
    try:
        return compiled_engine()
    except NoToolchain as error:
        if choice == "compiled":
            raise
        say(f"The engine was not compiled: {error}")
        return None


def _add_folder(site: Files, kind: str, files: Files) -> str:
    folder = f"{kind}-{fingerprint(files)}"
    site |= {f"{folder}/{name}": content for name, content in files.items()}
    return folder


def _add_runtime(site: Files, libraries: Files, sources: Files, engine: Engine | None) -> dict[str, object]:
    """Adds Python and all that it runs. Returns what web/js/site/python.js needs to know of them."""
    pyodide, stdlib = packages.pyodide(), archives.standard_library()
    python = {name: (pyodide / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")}
    python_folder = _add_folder(site, "python", python | {"python_stdlib.zip": stdlib.read_bytes()})

    (core,) = (content for name, content in libraries.items() if name.endswith(".so"))
    others = archives.other_libraries(libraries, stdlib).read_bytes()
    _add_folder(site, "libraries", {"libraries.zip": others, "pydantic_core.wasm": core})
    extensions = {"pydantic_core._pydantic_core": "/site/pydantic_core.wasm"}

    modules = engine.modules if engine else []
    _add_folder(site, "passgo", {"passgo.zip": archives.passgo(sources, modules, stdlib).read_bytes()})
    if engine:
        _add_folder(site, "engine", {"engine.wasm": engine.library})
        extensions |= dict.fromkeys(["passgo.engine__mypyc", "engine_starter"], "/site/engine.wasm")

    return {
        "pyodide": python_folder,
        "lock": {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
        "sizes": {name: len(content) for name, content in site.items() if not name.endswith(".mjs")},
        "start": (
            "import sys; sys.path += ['/site/passgo.zip', '/site/libraries.zip']\n"
            f"import compiled_modules; compiled_modules.install({extensions!r}, {modules!r})"
        ),
    }


def _is_for_players(name: str) -> bool:
    """index.html is rewritten, and the fonts' licences are with the others."""
    return name != "index.html" and not name.endswith((".d.ts", ".txt"))


def _shelf(sources: Files) -> bytes:
    """What the first screen shows of the editions, so that it need not wait for Python."""

    def make(folder: Path) -> None:
        (folder / "shelf.json").write_bytes(run(sys.executable, "-c", _WRITE_SHELF, env={"PYTHONPATH": str(SOURCE)}))

    return (cached("shelf", fingerprint(sources), make) / "shelf.json").read_bytes()
