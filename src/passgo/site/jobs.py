"""Jobs on their way between workers, and what a thinking worker does with one."""

import binascii
import pickle
from collections.abc import Callable
from typing import Any


def packed(thing: object) -> str:
    return binascii.b2a_base64(pickle.dumps(thing), newline=False).decode()


def unpacked(text: str) -> Any:  # noqa: ANN401 - it is whatever was packed
    """Only for what another worker of this page has packed: nothing that is stored or uploaded is a pickle."""
    return pickle.loads(binascii.a2b_base64(text))


def run(job: str, progress: Callable[[int], None]) -> str:
    return packed(unpacked(job)(progress))
