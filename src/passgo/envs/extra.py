"""Importing this fails, with a plain message, unless the libraries of the "envs" extra are installed."""

from importlib.util import find_spec

from passgo.core.errors import PassgoError


class MissingExtra(PassgoError, ImportError):
    pass


if not all(find_spec(library) for library in ("gymnasium", "numpy", "pettingzoo")):
    raise MissingExtra('The environments need the "envs" extra. In passgo\'s folder, run: pip install ".[envs]"')
