"""The ways to say no. Any other `PassgoError` is bad input, and becomes a 422."""

from passgo.core.errors import PassgoError


class Refusal(PassgoError):
    status = 400


class Forbidden(Refusal):
    status = 403


class NoSuchGame(Refusal):
    status = 404

    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


class Conflict(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Damaged(Refusal):
    """What is stored cannot be read, and trying again will not help."""

    status = 500


class Unavailable(Refusal):
    status = 503


def status_of(error: PassgoError) -> int:
    return error.status if isinstance(error, Refusal) else 422
