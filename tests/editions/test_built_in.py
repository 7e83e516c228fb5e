"""The built-in editions, which are opened without being checked."""

import os
import subprocess
import sys
import tomllib
from importlib import resources

import pytest

from passgo.editions.checks import checked
from passgo.editions.library import BUILT_IN

OPEN_ONE = """
import sys
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import built_in, carried_edition, content_of

with_house_rules(carried_edition(content_of(built_in("millennials"))), {"round_limit": 5})
print(*sys.modules)
"""


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_edition_passes_every_check(name):
    content = tomllib.loads(resources.files("passgo.editions").joinpath(f"{name}.toml").read_text("utf-8"))
    assert checked(content).game == name


@pytest.mark.once
def test_opening_one_loads_none_of_the_code_for_users_files():
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = subprocess.check_output([sys.executable, "-c", OPEN_ONE], env=env, text=True).split()
    assert "passgo.editions.building" in loaded
    for module in ("checks", "export", "extending", "reading", "toml_text"):
        assert f"passgo.editions.{module}" not in loaded
