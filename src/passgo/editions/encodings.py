"""Turning an edition file's bytes into text."""

from passgo.editions.problems import Problem
from passgo.inputs import files


def decoded(content: bytes) -> tuple[str, list[Problem]]:
    return files.decode(content), []
