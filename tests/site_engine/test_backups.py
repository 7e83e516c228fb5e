"""Restoring a backup, and the samples of each version of the format."""

import json
from pathlib import Path

import pytest

from browser.positions import millionaire, saved
from passgo.site.store import FORMAT_VERSION
from site_engine.fakes import Refused, Storage, Tab

pytestmark = pytest.mark.once

SAMPLES = Path(__file__).parent / "samples"


async def restored(storage, backup):
    return (await Tab(storage).ask("backup", backup))["told"]


async def a_game(storage, *actions):
    """Ana is about to land on a property."""
    game = await Tab(storage).open(saved(millionaire({"at": 9}, rules={"round_limit": 9}), [2, 3]))
    if actions:
        await Tab(storage).play(game, *actions)
    return game


def stories(storage):
    return sorted([action for _, action, _ in moves] for moves in storage.history.values())


async def test_a_backup_brings_back_every_game_as_it_was_and_twice_is_harmless(storage):
    games = [await a_game(storage), await a_game(storage, "roll", "buy")]
    elsewhere = Storage()

    assert await restored(elsewhere, storage.backup()) == "Restored 2 games."
    assert await restored(elsewhere, storage.backup()) == "2 games were here already."

    assert elsewhere.games == storage.games
    for game in games:
        assert await Tab(elsewhere).ask(f"games/{game}/record") == await Tab(storage).ask(f"games/{game}/record")
    await Tab(elsewhere).play(games[0], "roll")


async def test_a_later_copy_replaces_an_earlier_one_but_never_the_other_way(storage):
    game, elsewhere = await a_game(storage, "roll"), Storage()
    early = storage.backup()
    await restored(elsewhere, early)
    open_tab = Tab(elsewhere)
    for pace in range(3):  # so that its revision is the higher
        await open_tab.ask(f"games/{game}/table", {"pace": pace})
    await Tab(storage).play(game, "buy")

    assert await restored(storage, early) == "1 game was here already."
    assert await restored(elsewhere, storage.backup()) == "Restored 1 game."
    assert stories(storage) == stories(elsewhere) == [["roll", "buy"]]
    assert (await open_tab.ask(f"games/{game}"))["version"] == 2


async def test_a_game_that_went_two_ways_is_kept_both_ways_once(storage):
    game, elsewhere = await a_game(storage, "roll"), Storage()
    await restored(elsewhere, storage.backup())
    await Tab(storage).play(game, "buy")
    await Tab(elsewhere).play(game, "pass")

    assert "both are kept" in await restored(elsewhere, storage.backup())
    assert await restored(elsewhere, storage.backup()) == "1 game was here already."
    assert stories(elsewhere) == [["roll", "buy"], ["roll", "pass"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_backup_that_an_editor_has_saved_again_is_restored(storage, encoding):
    await a_game(storage)
    text = json.dumps(json.loads(storage.backup()), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert await restored(Storage(), text.encode(encoding)) == "Restored 1 game."


@pytest.mark.parametrize(
    ("spoil", "refusal"),
    [
        (lambda _: b"", "not a passgo backup"),
        (lambda _: b"\xff\xd8\xff a photograph", "not a passgo backup"),
        (lambda _: b"[" * 100_000, "not a passgo backup"),
        (lambda _: saved(millionaire()), '"Open a saved game"'),
        (lambda backup: backup[:-50], "cut short"),
        (lambda backup: backup.replace(b'"format_version": 1, "games"', b'"format_version": 2, "games"'), "newer"),
        (
            lambda backup: backup.replace(
                b'%d, "beginning"' % FORMAT_VERSION, b'%d, "beginning"' % (FORMAT_VERSION + 1)
            ),
            "newer",
        ),
    ],
)
async def test_a_bad_file_gets_one_message_and_changes_nothing(storage, spoil, refusal):
    await a_game(storage)
    elsewhere = Storage()
    with pytest.raises(Refused, match=refusal):
        await restored(elsewhere, spoil(storage.backup()))
    assert elsewhere.games == {}


def with_room(game, **changes):
    return {"room": json.dumps(json.loads(game["room"]) | changes)}


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: {"id": "../x"},
        lambda _: {"version": 7},
        lambda _: {"position": "{}"},
        lambda _: {"beginning": "[]"},
        lambda _: {"edition": "null"},
        lambda _: {"moves": [[0, "roll", '[{"kind": "won"}]']]},
        lambda game: with_room(game, host="someone"),
        lambda game: with_room(game, rules={}),
        lambda game: with_room(game, seats=json.loads(game["room"])["seats"][:2]),
        lambda game: with_room(game, seats=[{"name": "Bo", "bot": "genius"}] * 4),
        lambda game: with_room(game, holds=[{"seat": 9, "why": "asked", "text": ""}]),
    ],
)
async def test_a_damaged_game_is_left_out_and_the_rest_are_restored(storage, damage):
    await a_game(storage, "roll")
    sound = await a_game(storage)
    backup, elsewhere = json.loads(storage.backup()), Storage()
    backup["games"][0] |= damage(backup["games"][0])

    assert await restored(elsewhere, backup) == "Restored 1 game. 1 game is damaged, and was left out."
    assert list(elsewhere.games) == [sound]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("backup-*.json")), ids=lambda path: path.stem)
async def test_a_backup_of_every_version_is_restored_and_plays_on(storage, sample):
    assert await restored(storage, sample.read_bytes()) == "Restored 2 games."
    (game,) = storage.previews
    await Tab(storage).play(game, "buy")


async def test_what_is_stored_has_no_field_that_this_version_of_the_format_lacks(storage):
    """If this fails, raise FORMAT_VERSION and run make_samples.py, or an older tab would drop the new field."""

    def fields(backup):
        game = json.loads(backup)["games"][0]
        room = json.loads(game["room"])
        return set(game), set(room), set(room["seats"][0])

    await a_game(storage)
    assert fields(storage.backup()) == fields((SAMPLES / f"backup-{FORMAT_VERSION}.json").read_bytes())
