"""Standard streams that survive any encoding, and being closed."""

import codecs
import io
import os
import sys
import unicodedata


def prepare() -> None:
    codecs.register_error("passgo", _question_marks)
    for name, mode, errors in (("stdin", "r", "replace"), ("stdout", "w", "passgo"), ("stderr", "w", "passgo")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8", errors=errors))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def discard_output() -> None:
    """Once the reader has gone, Python would complain again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _question_marks(error: UnicodeError) -> tuple[str, int]:
    """As wide as what they stand for, so that columns stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    lost = error.object[error.start : error.end]
    return "".join("??" if unicodedata.east_asian_width(character) in "WF" else "?" for character in lost), error.end
