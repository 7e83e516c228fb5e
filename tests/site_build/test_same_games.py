"""The site's engine is compiled by another compiler for a 32-bit machine, and must play the very same games."""

import contextlib
import io
import json
import os
import zipfile
from pathlib import Path

import pytest
from scripts.site.in_node import run_in_site

pytestmark = pytest.mark.once

SITE = Path(os.environ["PASSGO_SITE"])
PLAYTHROUGHS = sorted((Path(__file__).parents[1] / "playthroughs").glob("*.jsonl"))
REPLAY = """
import json, passgo
assert passgo.COMPILED
for opening, *moves, _ in json.loads(STORED):
    game = passgo.new_game(opening["edition"], opening["players"], seed=opening["seed"])
    lines = [opening | {"events": [event.to_dict() for event in game.events(None)]}]
    for move in moves:
        lines.append(move | {"events": [event.to_dict() for event in game.apply(move["action"], move["seat"])]})
    print(json.dumps([*lines, game.position()]))
"""
# Seeds on both sides of 31 bits, where a number stops fitting the site's machine word.
BOTS_PLAY = """
import json, passgo
for edition in ("millionaire", "millennials"):
    for level, seed, most in [*(("steady", 7**power, 5000) for power in range(0, 19, 2)), ("expert", 2**31, 14)]:
        game, bot = passgo.new_game(edition, 2 + seed % 5 % 3, seed=seed), passgo.bot(level, seed=seed)
        actions = []
        while not game.over and len(actions) < most:
            actions.append(str(bot.choose(game.view(game.actor))))
            game.apply(actions[-1])
        print(json.dumps([edition, level, seed, actions, game.position()]))
"""


def test_the_stored_playthroughs_are_the_same():
    stored = [[json.loads(line) for line in path.read_text("utf-8").splitlines()] for path in PLAYTHROUGHS]
    printed = run_in_site(SITE, f"STORED = {json.dumps(stored)!r}\n{REPLAY}")
    assert len(stored) >= 6
    assert [json.loads(line) for line in printed.splitlines()] == stored


def test_steady_and_expert_choose_as_they_do_natively():
    with contextlib.redirect_stdout(io.StringIO()) as native:
        exec(BOTS_PLAY, {})
    assert run_in_site(SITE, BOTS_PLAY).splitlines() == native.getvalue().splitlines()


def test_every_module_that_is_shipped_can_be_imported_and_every_encoding_read():
    (archive,) = SITE.glob("passgo-*/passgo.zip")
    with zipfile.ZipFile(archive) as shipped:
        names = [name.removesuffix(".pyc") for name in shipped.namelist() if name.endswith(".pyc")]
    modules = [name.removesuffix("/__init__").replace("/", ".") for name in names]
    assert not [name for name in modules if name.startswith(("passgo.cli", "passgo.server", "passgo.envs"))]
    files = ["Zoë".encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")]
    script = f"""
for name in {modules}:
    __import__(name)
from passgo.inputs.files import decode
print(ascii({{decode(content) for content in {files}}}))
"""
    assert run_in_site(SITE, script).strip() == ascii({"Zoë"})
