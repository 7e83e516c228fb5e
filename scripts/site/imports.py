"""Finds the modules of passgo that some of its modules need, by reading their import statements."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path

from scripts.site.tools import SOURCE, BuildError, Files


def module_name(path: str) -> str:
    """`passgo.core` for `passgo/core/__init__.py`."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def needed_by(roots: Iterable[Path], *, for_types: bool = False) -> Files:
    """The sources of `roots` and of all that they import, even inside functions.

    An import under `if TYPE_CHECKING` counts only `for_types`, and never in `passgo/__init__.py`, which names
    everything.
    """
    found: Files = {}
    waiting = list(roots)
    while waiting:
        path = waiting.pop()
        name = path.relative_to(SOURCE).as_posix()
        if name in found:
            continue
        found[name] = path.read_bytes()
        try:
            tree = ast.parse(found[name], name)
        except SyntaxError as error:
            raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from error
        for module in [module_name(name), *_imported(tree, for_types and name != "passgo/__init__.py")]:
            waiting += _files_run_by(module)
    return found


def _imported(node: ast.AST, for_types: bool) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not isinstance(node, ast.expr):
        only_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING" and not for_types
        for child in node.orelse if isinstance(node, ast.If) and only_types else ast.iter_child_nodes(node):
            yield from _imported(child, for_types)


def _files_run_by(module: str) -> Iterator[Path]:
    """The module's file and those of the packages around it. The last part of the name may be no module."""
    place = SOURCE
    for part in module.split("."):
        place /= part
        # Lower case only, or `passgo.api.Game` would find game.py where file names ignore case.
        if part == part.lower():
            yield from (path for path in (place / "__init__.py", place.with_suffix(".py")) if path.is_file())
