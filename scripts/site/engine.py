"""Compiles the engine to one WebAssembly library that Pyodide can load."""

import json
import re
import runpy
import tempfile
from pathlib import Path
from typing import NamedTuple

from scripts.site import packages
from scripts.site.cache import cached, fingerprint, finished, last_used
from scripts.site.imports import module_name, needed_by
from scripts.site.toolchain import sysroot, toolchain, toolchain_key
from scripts.site.tools import HERE, ROOT, SOURCE, Files, run, say, write_folder

_SETUP = ROOT / "setup.py"
_GENERATE = HERE / "steps/generate_c.py"
_STARTER = HERE / "steps/engine_starter.c"
_COMPILE = [
    "--target=wasm32-unknown-emscripten",
    "-O2",
    "-DNDEBUG",
    "-fPIC",
    "-fno-strict-overflow",
    # The engine's functions then call each other directly, and may be inlined.
    "-fvisibility=hidden",
    # mypyc's error handling makes even a getter look too large to inline.
    "-mllvm",
    "-inline-threshold=600",
    "-w",
]
# emcc would link with these too, but this version's wasm-opt then fails.
_LINK = [
    "-shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    "--import-memory",
    "--export-dynamic",
    "--export-if-defined=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
    "--strip-debug",
]


class Engine(NamedTuple):
    library: bytes
    modules: list[str]


class _Recipe(NamedTuple):
    """All that decides what the compiled engine is."""

    compiled: list[str]
    sources: Files
    mypy_flags: list[str]

    def key(self) -> str:
        steps = _GENERATE.read_bytes(), _STARTER.read_bytes(), _SETUP.read_bytes()
        flags = *_COMPILE, *_LINK, *self.mypy_flags
        return fingerprint(packages.PYODIDE, toolchain_key(), *steps, *flags, *self.compiled, self.sources)


def compiled_engine() -> Engine:
    """Today's source, compiled now unless some build has done that already."""
    recipe = _recipe()
    return _read(cached("engine", recipe.key(), lambda folder: _compile(recipe, folder)))


def last_engine() -> Engine | None:
    """Never compiles: today's engine if the cache has it, or else the one that was used last."""
    if folder := finished("engine", _recipe().key()):
        return _read(folder)
    if folder := last_used("engine"):
        say("The compiled engine is from other source than today's. Do not publish this build.")
        return _read(folder)
    return None


def _read(folder: Path) -> Engine:
    return Engine((folder / "engine.wasm").read_bytes(), json.loads((folder / "modules.json").read_bytes()))


def _recipe() -> _Recipe:
    setup = runpy.run_path(str(_SETUP))
    compiled = setup["engine_sources"](SOURCE / "passgo")
    names = [path.relative_to(SOURCE).as_posix() for path in compiled]
    sources = needed_by(compiled, for_types=True)
    # The real one would lead mypy through all of passgo.
    sources["passgo/__init__.py"] = b""
    return _Recipe(names, sources, list(setup["MYPY_FLAGS"]))


def _compile(recipe: _Recipe, folder: Path) -> None:
    prefix = toolchain()
    say("Compiling the engine to WebAssembly, which takes a minute or two.")
    # On a copy, so that an edit made meanwhile cannot be stored under this key.
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        write_folder(work, recipe.sources)
        run(prefix / "bin/python", "-I", _GENERATE, *recipe.mypy_flags, *recipe.compiled, cwd=work)
        generated = json.loads((work / "generated.json").read_bytes())
        runpy.run_path(str(_SETUP))["mend_deallocators"](work / name for name in generated["sources"])
        write_folder(work / "python", _headers(prefix))
        includes = [f"--sysroot={sysroot(prefix)}", *(f"-I{path}" for path in ["python", *generated["includes"]])]
        run(prefix / "bin/clang", *_COMPILE, *includes, "-c", *generated["sources"], _STARTER, cwd=work)
        run(prefix / "bin/wasm-ld", *_LINK, *sorted(work.glob("*.o")), "-o", folder / "engine.wasm")
    (folder / "modules.json").write_text(json.dumps([module_name(name) for name in recipe.compiled]))


def _headers(prefix: Path) -> Files:
    """The toolchain's Python headers, configured as Pyodide's Python was."""
    (include,) = prefix.glob("include/python3.*")
    headers = {path.relative_to(include).as_posix(): path.read_bytes() for path in include.rglob("*.h")}
    settings = _pyodide_settings()
    names = dict.fromkeys(re.findall(r"#\s*(?:define|undef) (\w+)", headers["pyconfig.h"].decode()))
    # sysconfig gives 0 for what is not defined.
    headers["pyconfig.h"] = "".join(
        f"#define {name} {settings[name]}\n" for name in names if settings.get(name)
    ).encode()
    return headers


def _pyodide_settings() -> dict[str, object]:
    library = packages.unzip(packages.pyodide() / "python_stdlib.zip")
    (source,) = (content for name, content in library.items() if name.startswith("_sysconfigdata"))
    module: dict[str, dict[str, object]] = {}
    exec(source, module)
    return module["build_time_vars"]
