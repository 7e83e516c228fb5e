"""Standard streams that survive any encoding, and being closed."""

import codecs
import errno
import io
import os
import sys
import unicodedata


def prepare() -> None:
    """Makes all three streams exist, and put a stand-in for what they cannot encode or decode."""
    codecs.register_error("passgo", _question_marks)
    for name, mode, errors in (("stdin", "r", "replace"), ("stdout", "w", "passgo"), ("stderr", "w", "passgo")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8", errors=errors))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the error means that nobody reads our output any more, as after `| head`."""
    # Windows calls it an invalid argument, as it does a bad file name, but then it names the file.
    as_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or as_on_windows


def discard_output() -> None:
    """Sends standard output nowhere. Once the reader has gone, Python would complain again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _question_marks(error: UnicodeError) -> tuple[str, int]:
    """As wide as what they stand for, so that columns stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    lost = error.object[error.start : error.end]
    return "".join("??" if unicodedata.east_asian_width(character) in "WF" else "?" for character in lost), error.end
