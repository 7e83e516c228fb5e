"""The site's Python as three zip files of bytecode: the standard library, the other libraries, and passgo."""

import io
import re
import zipfile
from pathlib import Path

from scripts.site import packages
from scripts.site.cache import cached, fingerprint
from scripts.site.imports import module_name, needed_by
from scripts.site.tools import HERE, SOURCE, Files, run

_STEPS = [HERE / "steps/bytecode.mjs", HERE / "steps/bytecode.py"]
# Libraries import much of what they need late or from C, so these list what to leave out and not what to keep.
_UNUSED_STANDARD = """
    __hello__ __phello__ _markupbase _pydatetime _pyio _pyrepl antigravity argparse bdb cProfile cmd compileall
    configparser ctypes doctest filecmp fileinput ftplib getopt getpass html http imaplib mailbox modulefinder
    multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty pyclbr pydoc rlcompleter shelve
    smtplib socketserver sqlite3 tabnanny tarfile this timeit trace unittest wave wsgiref xml xmlrpc zipapp
    asyncio.__main__ asyncio.proactor_events asyncio.tools asyncio.windows_events asyncio.windows_utils
    concurrent.futures.interpreter concurrent.futures.process concurrent.interpreters logging.config logging.handlers
    urllib.request urllib.robotparser
"""
_UNUSED_LIBRARIES = "annotated_types.test_cases pydantic.experimental pydantic.mypy pydantic.v1"
# A view imports this only to show itself in a notebook.
_UNUSED_PASSGO = "passgo.analysis.report"
# Of the hundred codecs, those that Python starts with or passgo names.
_UNUSED_CODECS = re.compile(
    r"encodings\.(?!aliases|ascii|cp(?:437|866|874|125)|koi8_u|idna|latin_1|punycode|\w*unicode_escape|utf_)"
)


def standard_library() -> Path:
    """Pyodide ships this as source, which it would compile again at every start."""
    sources = _without(packages.unzip(packages.pyodide() / "python_stdlib.zip"), _UNUSED_STANDARD)
    sources = {name: content for name, content in sources.items() if not _UNUSED_CODECS.match(module_name(name))}
    return _bytecode("stdlib", sources)


def other_libraries(libraries: Files, stdlib: Path) -> Path:
    sources = _without(
        {name: content for name, content in libraries.items() if name.endswith(".py")}, _UNUSED_LIBRARIES
    )
    return _bytecode("libraries", sources, stdlib)


def passgo_sources() -> Files:
    """`passgo.site`, the public API under it, all that they import, the editions and the bots' weights."""
    package = SOURCE / "passgo"
    roots = [*(package / "site").rglob("*.py"), package / "api/game.py", package / "api/bots.py"]
    data = [*package.glob("editions/**/*.toml"), *package.glob("bots/learned/*.json")]
    return _without(needed_by(roots), _UNUSED_PASSGO) | {
        path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in data
    }


def passgo(sources: Files, compiled: list[str], stdlib: Path) -> Path:
    plain = {name: content for name, content in sources.items() if module_name(name) not in compiled}
    plain["compiled_modules.py"] = (HERE / "shipped/compiled_modules.py").read_bytes()
    return _bytecode("passgo", plain, stdlib)


def _without(files: Files, modules: str) -> Files:
    unused = tuple(f"{module}." for module in modules.split())
    return {name: content for name, content in files.items() if not f"{module_name(name)}.".startswith(unused)}


def _bytecode(kind: str, sources: Files, *stdlib: Path) -> Path:
    """Compiles `sources` to a zip file. Pyodide starts sooner if it is given a compiled `stdlib`."""
    optimize = "2"  # no docstrings or assertions, which a player would download for nothing

    def make(folder: Path) -> None:
        given, made = folder / "sources.zip", folder / "bytecode.zip"
        given.write_bytes(_zipped(sources, zipfile.ZIP_STORED))
        run("node", _STEPS[0], packages.pyodide(), given, made, optimize, *stdlib)
        made.write_bytes(_zipped(packages.unzip(made), zipfile.ZIP_DEFLATED))
        given.unlink()

    key = fingerprint(packages.PYODIDE, optimize, *(step.read_bytes() for step in _STEPS), sources)
    return cached(kind, key, make) / "bytecode.zip"


def _zipped(files: Files, compression: int) -> bytes:
    """With no dates, so that the same files give the same bytes and players do not download them again."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, compression, compresslevel=9)
    return packed.getvalue()
