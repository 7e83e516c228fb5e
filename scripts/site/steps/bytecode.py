"""Runs in Pyodide, while the site is built."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# The flags of a .pyc that is never checked against its source, and no hash of that source.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_archive(sources: str, bytecode: str, optimize: int) -> None:
    """Copies a zip file, with a .pyc in place of each .py."""
    with ZipFile(sources) as given, ZipFile(bytecode, "w") as made:
        for name in given.namelist():
            if name.endswith(".py"):
                code = compile(given.read(name), name, "exec", dont_inherit=True, optimize=optimize)
                made.writestr(name + "c", _HEADER + marshal.dumps(code))
            else:
                made.writestr(name, given.read(name))
