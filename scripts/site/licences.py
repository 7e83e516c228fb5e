"""One text file with the licence of everything that the site contains."""

from scripts.site.packages import PYODIDE, PYTHON
from scripts.site.tools import HERE, ROOT, SOURCE, BuildError, Files

_INTRODUCTION = f"""\
passgo is unofficial, and has no connection with the makers of the games that it plays.

This site contains the works below. The source of Pyodide is at https://github.com/pyodide/pyodide (tag {PYODIDE}).
Python's standard library is shipped as bytecode, without docstrings and without the modules that passgo does not use.
"""
# The packages that bring these do not include their licences.
_KEPT_HERE = {
    f"Pyodide {PYODIDE}": "pyodide.txt",
    f"Python {PYTHON}": "python.txt",
    "Emscripten": "emscripten.txt",
    "mypyc's runtime": "mypyc.txt",
}


def licences(libraries: Files) -> bytes:
    texts = {"passgo": (ROOT / "LICENSE").read_bytes()}
    for path in sorted((SOURCE / "passgo/web/fonts").glob("*-licence.txt")):
        texts[f"The font {path.name.removesuffix('-licence.txt').title()}"] = path.read_bytes()
    texts |= {work: (HERE / "licences" / name).read_bytes() for work, name in _KEPT_HERE.items()}
    for folder in sorted(name.removesuffix("METADATA") for name in libraries if name.endswith(".dist-info/METADATA")):
        work = folder.removesuffix(".dist-info/").replace("-", " ")
        texts[work] = b"\n".join(text for name, text in libraries.items() if name.startswith(f"{folder}licenses/"))
        if not texts[work]:
            raise BuildError(f"the wheel of {work} holds no licence.")
    rule = "=" * 80
    sections = (f"\n\n{rule}\n{work}\n{rule}\n\n".encode() + text for work, text in texts.items())
    return _INTRODUCTION.encode() + b"".join(sections)
