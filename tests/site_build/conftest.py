import os

# As in the browser tests: a site is tested only when it is named, since the one in build/ may be of older source.
collect_ignore = [] if os.environ.get("PASSGO_SITE") else ["test_same_games.py"]
