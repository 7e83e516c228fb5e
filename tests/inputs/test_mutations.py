"""A document with one part changed is refused with a PassgoError, or else can be played on and saved."""

import json
import random
import tomllib
from collections import Counter
from importlib import resources

import pytest

import passgo
from random_play import moves, start
from support import EDITIONS

ODD = [None, True, -1, 0, 1, 2, 3, 5, 31, 32, 64, 1.5, 10**9, 10**15, 2**63, 10**30, "", "x", "\ud800", [], {}, [[]]]
TRIES = 500

in_both = pytest.mark.parametrize("edition", EDITIONS)


def mutated(document, rng):
    """Drops a part, or puts an odd value or one of its neighbours in its place."""
    root = parent = json.loads(json.dumps(document))
    while True:
        keys = list(parent) if isinstance(parent, dict) else range(len(parent))
        key = rng.choice(keys)
        if not (isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.9):
            break
        parent = parent[key]
    luck = rng.random()
    if luck < 0.15:
        del parent[key]
    elif luck < 0.25 and isinstance(parent, dict):
        parent[str(rng.choice(ODD))] = parent.pop(key)
    else:
        parent[key] = parent[rng.choice(keys)] if luck < 0.45 else rng.choice(ODD)
    return root


def outcome(opening, folder):
    try:
        game = opening()
    except passgo.PassgoError as error:
        message = str(error)
    else:
        play_on_and_save(game, folder)
        return "accepted"
    assert message.isprintable()
    return "refused"


def play_on_and_save(game, folder):
    json.dumps(game.view(0).to_dict())
    assert game.view(0).sample(0).actor == game.actor
    for name in ("easy", "steady") * 3:
        if not game.over:
            game.apply(passgo.bot(name, seed=0).choose(game.view(game.actor)))
    list(moves(game, 0, 15))
    game.save(folder / "again.json")
    assert passgo.load(folder / "again.json").position() == game.position()


def check(documents, opener, folder, tries=TRIES, change=mutated):
    rng, outcomes = random.Random(0), Counter()
    for _ in range(tries):
        document = change(rng.choice(documents), rng)
        outcomes[outcome(lambda document=document: opener(document), folder)] += 1
    assert set(outcomes) == {"accepted", "refused"}


@in_both
def test_changed_position(edition, tmp_path):
    games = [start(edition, seed) for seed in range(20)]
    positions = [game.position() for game in games for _ in moves(game, 0, 20)]
    check(positions, passgo.from_position, tmp_path)


@in_both
def test_changed_agenda(edition, tmp_path):
    games = [start(edition, seed) for seed in range(40)]
    positions = [game.position() for game in games for _ in moves(game, 0, 40)]
    by_sort = {tuple(step["kind"] for step in entry["resume"]["agenda"]): entry for entry in positions}
    by_sort.pop((), None)

    def change(position, rng):
        return position | {"resume": position["resume"] | {"agenda": mutated(position["resume"]["agenda"], rng)}}

    check(list(by_sort.values()), passgo.from_position, tmp_path, change=change)


@in_both
def test_changed_save(edition, tmp_path):
    path, game = tmp_path / "game.json", start(edition, 4)
    list(moves(game, 0, 20))
    game.save(path)

    def load(document):
        path.write_text(json.dumps(document), "utf-8")
        return passgo.load(path)

    check([json.loads(path.read_bytes())], load, tmp_path, TRIES // 2)


@in_both
def test_changed_edition(edition, tmp_path):
    content = tomllib.loads(resources.files("passgo.editions").joinpath(f"{edition}.toml").read_text("utf-8"))

    def begin(content):
        return passgo.from_position({"edition": content, "players": [{}, {}, {}]}, seed=0)

    check([content], begin, tmp_path)
