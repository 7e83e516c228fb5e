"""Lets the site's Python import compiled modules, which cannot be loaded from its zip files.

All of the engine's modules come from one library. Loading a library for each, as mypyc would, is slow in a browser.
"""

import sys
from importlib import import_module
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from types import ModuleType


class CompiledModules:
    """A finder for whole libraries and for the engine's modules, and the loader of the latter."""

    def __init__(self, libraries: dict[str, str], engine_modules: list[str]) -> None:
        self._libraries = libraries
        self._engine_modules = set(engine_modules)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if file := self._libraries.get(name):
            spec = ModuleSpec(name, ExtensionFileLoader(name, file), origin=file)
            spec.has_location = True
            return spec
        return ModuleSpec(name, self) if name in self._engine_modules else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        capsule = getattr(import_module("passgo.engine__mypyc"), "init_" + _c_name(spec.name))
        module: ModuleType = import_module("engine_starter").start(capsule)
        return module

    def exec_module(self, module: ModuleType) -> None:
        """Nothing is left to do: a compiled module runs as it is created."""


def _c_name(module: str) -> str:
    return module.replace("___", "___3_").replace(".", "___")


def install(libraries: dict[str, str], engine_modules: list[str]) -> None:
    """`libraries` gives the file of each module that has one of its own."""
    sys.meta_path.insert(0, CompiledModules(libraries, engine_modules))
