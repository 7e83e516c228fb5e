"""Compiles the engine with mypyc. Where that cannot be done, the same source is installed as it is."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

ENGINE = ("core", "rules", "bots")
# The simulator's loop over games.
ALSO = ("analysis/simulation/series.py",)
# Errors must be open to subclassing; the others only read text and gain nothing.
PLAIN = ("__init__.py", "errors.py", "notation.py", "text.py")
# The build sees no dependencies, so it checks the engine alone.
MYPY_FLAGS = ("--config-file=", "--follow-imports=silent", "--ignore-missing-imports")
# mypyc checks the class of all that it reads from a list, and makes a call for the reading and another for the check.
# These do the usual case in place, and leave any other to the real function.
SHORTCUTS = """
#ifndef Py_GIL_DISABLED
static inline PyObject *list_item(PyObject *list, int64_t index) {
    if (unlikely((uint64_t)index >= (size_t)PyList_GET_SIZE(list))) return CPyList_GetItemInt64(list, index);
    return Py_NewRef(PyList_GET_ITEM(list, index));
}
#define CPyList_GetItemInt64 list_item
#endif
static inline int is_of_class(PyObject *object, PyTypeObject *type) {
    PyTypeObject *own = Py_TYPE(object);
    return own == type || own->tp_base == type || (own->tp_base && own->tp_base->tp_base == type)
        || PyType_IsSubtype(own, type);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) is_of_class((PyObject *)(object), type)
"""


class CompileIfPossible(build_ext):
    """All of the engine or none of it: its compiled modules only work together."""

    def run(self) -> None:
        if self.editable_mode or os.environ.get("PASSGO_PLAIN"):  # a compiled module would hide edits to its source
            self.do_without()
            return
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            say_not_compiled(error)
            self.do_without()

    def build_extension(self, ext: Extension) -> None:
        if self.compiler.compiler_type == "unix":
            # Lets the C compiler inline one of our functions into another.
            ext.extra_compile_args = [
                *ext.extra_compile_args,
                "-fvisibility=hidden",
                "-fno-plt",
                "-finline-limit=200",
                "-Wno-error",
            ]
        super().build_extension(ext)

    def do_without(self) -> None:
        for ext in self.extensions:
            Path(self.build_lib, self.get_ext_filename(ext.name)).unlink(missing_ok=True)
        self.extensions = []


def say_not_compiled(cause: object) -> None:
    print(f"passgo: the engine was not compiled, and will run more slowly ({cause})", file=sys.stderr)


def missing_compiler() -> str | None:
    """Its name, if it is plainly not there. On Windows only trying can tell."""
    if sys.platform == "win32":
        return None
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    return command[0] if command and not shutil.which(command[0]) else None


def engine_sources(package: Path) -> list[Path]:
    """The engine's files in the folder `package`. The site's build compiles the same ones to WebAssembly."""
    return sorted(path for part in ENGINE for path in (package / part).rglob("*.py") if path.name not in PLAIN)


def mend_deallocators(c_files: Iterable[Path]) -> None:
    """Takes CPython's trashcan out of the deallocators of `acyclic` classes, in the C that mypyc has written.

    The trashcan puts off freeing what is deeply nested, by linking it through its garbage collector's header.
    These objects have none, so it would write over their neighbours in memory.
    """

    def mended(function: re.Match[str]) -> str:
        has_header = "PyObject_GC_UnTrack" in function[0]
        return function[0] if has_header else re.sub(r".*CPy_TRASHCAN_.*\n", "", function[0])

    for file in (file for file in c_files if file.name.startswith("__native")):
        file.write_text(re.sub(r"(?ms)^\w+_dealloc\(.*?^}", mended, file.read_text("utf-8")), "utf-8")


def add_shortcuts(c_files: Iterable[Path]) -> None:
    """Puts SHORTCUTS between mypyc's own library and the C that it has written for the engine."""
    for file in (file for file in c_files if file.name.startswith("__native")):
        text = file.read_text("utf-8")
        if SHORTCUTS not in text:
            file.write_text(
                re.sub(r'(?m)^#include "__native_internal.*\n', rf"\g<0>{SHORTCUTS}", text, count=1), "utf-8"
            )


def engine() -> list[Extension]:
    # An installer runs this file several times only to ask about the package, and generating C is slow.
    only_asking = not {"egg_info", "dist_info", "sdist"}.isdisjoint(sys.argv)
    if only_asking or sys.implementation.name != "cpython":
        return []
    if compiler := missing_compiler():
        say_not_compiled(f"{compiler} was not found")
        return []
    from mypyc.build import mypycify  # noqa: PLC0415

    package = Path("src/passgo")
    sources = sorted(map(str, [*engine_sources(package), *(package / name for name in ALSO)]))
    flags = [*MYPY_FLAGS, "--cache-dir=build/mypy"]
    extensions = mypycify([*flags, *sources], group_name="passgo.engine", debug_level="0")
    mend_deallocators(map(Path, extensions[0].sources))
    add_shortcuts(map(Path, extensions[0].sources))
    return extensions


if __name__ == "__main__":
    setup(ext_modules=engine(), cmdclass={"build_ext": CompileIfPossible})
