"""The exit statuses, other than 0."""

ALTERED = 1
READER_GONE = 1
BAD_INPUT = 2
INTERRUPTED = 130
