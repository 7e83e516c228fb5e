"""The compiled engine keeps to its own memory."""

import os
import subprocess
import sys

DEEP_TREE = """
import passgo

game, tree = passgo.new_game("millionaire", 2, seed=1), None
for _ in range(500):
    tree = [tree, game.clone(), passgo.Action.parse("offer 0>1 cash=5")]
del tree
"""


def test_games_deep_in_a_search_tree_are_freed_safely():
    checked = os.environ | {"PYTHONMALLOC": "debug"}  # it stops the process at a write outside an object
    ran = subprocess.run([sys.executable, "-c", DEEP_TREE], env=checked, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
