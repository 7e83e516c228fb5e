"""The errors that bad input can cause. Never compiled, so that users can subclass them."""


class PassgoError(Exception):
    """The base of every error that bad input can cause."""


class IllegalAction(PassgoError):
    """An action that cannot be read, or that the rules do not allow now. The game is unchanged."""
