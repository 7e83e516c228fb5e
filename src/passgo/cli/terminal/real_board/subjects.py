"""Telling where a name ends and a value begins, when either may have several words."""

from collections.abc import Callable
from typing import TypeVar

from passgo.core.errors import PassgoError

Subject = TypeVar("Subject")


def split_subject(
    typed: str, find: Callable[[str], Subject], check: Callable[[Subject, str], object]
) -> tuple[Subject, str]:
    """Splits "yoga studio Bo" into what `find` makes of its start, and a value that passes `check`.

    The value is empty if all of it is a name. A bad value is reported in preference to a bad name.
    """
    words, refusal = typed.split(), None
    for length in reversed(range(1, len(words))):
        try:
            subject = find(" ".join(words[:length]))
        except PassgoError:
            continue
        try:
            check(subject, value := " ".join(words[length:]))
        except PassgoError as error:
            refusal = refusal or error
        else:
            return subject, value
    try:
        return find(typed), ""
    except PassgoError:
        if refusal is not None:
            raise refusal from None
        find(" ".join(words[:-1]) or typed)  # for the reason, without the value in it
        raise
