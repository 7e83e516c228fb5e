"""The bounds of a run. It imports nothing, so that `passgo --help` can show them."""

# A game is cut off at these, unless others are asked for.
MAX_TURNS = 5_000
MAX_ACTIONS = 50_000
HIGHEST_LIMIT = 10_000_000
MAX_GAMES = 10**12
MAX_JOBS = 256
# Events make a game many times slower, so the report reads those of only this many.
SURVEYED = 5_000
