"""Saved games: opening them, refusing them, and checking them."""

import errno
import json
import os
from pathlib import Path

import pytest

import passgo
from passgo.records import saves, verification
from random_play import moves, played
from support import EDITIONS, snapshot

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture(params=EDITIONS)
def saved(request, tmp_path):
    played(request.param, 4, 40).save(tmp_path / "game.json")
    return tmp_path / "game.json"


def verdict(path):
    return verification.verify(*saves.open_save(path))


def edit(path, change, *, seal=True):
    """With `seal` the checksum is made to fit, so that only the checks on the game itself can tell."""
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document | {"checksum": saves.checksum(document)} if seal else document), "utf-8")


@pytest.mark.parametrize(("edition", "decision"), [("millionaire", "auction"), ("millennials", "deal")])
def test_sample_of_format_1_opens_verifies_and_plays_on(edition, decision, tmp_path):
    """These files stand for players' own, so they are never regenerated."""
    path = SAMPLES / f"{edition}-format-1.json"
    game = passgo.load(path)
    assert [player.name for player in game.view(None).players] == ["Ana", "Бо", "千代"]
    assert (game.actor, game.view(0).decision.kind) == (0, decision)
    list(moves(game, 0, 5000))
    game.save(tmp_path / "finished.json")
    assert game.over
    assert {verdict(path).status, verdict(tmp_path / "finished.json").status} <= {"sound", "rules-corrected"}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(8))
def test_untouched_save_is_sound(edition, seed, tmp_path):
    played(edition, seed, 40 * seed).save(tmp_path / "game.json")
    assert verdict(tmp_path / "game.json").status == "sound"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_save_that_went_through_a_windows_editor_opens_and_verifies(encoding, tmp_path):
    path, game = tmp_path / "game.json", passgo.new_game("millennials", ["Zoë", "Bo"], seed=2**64 - 1)
    list(moves(game, 0, 20))
    game.save(path)
    text = json.dumps(json.loads(path.read_bytes()), indent="\t", ensure_ascii=False, sort_keys=True)
    path.write_text(text + "\n\n", encoding, newline="\r\n")
    assert snapshot(passgo.load(path)) == snapshot(game)
    assert verdict(path).status == "sound"


DAMAGE = {
    "cut short": (lambda good: good[: len(good) // 2], "cut short"),
    "empty": (lambda _: b"", "empty"),
    "other JSON": (lambda _: b'{"players": []}', "not a passgo saved game"),
    "picture": (lambda _: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a passgo saved game"),
    "newer format": (lambda good: json.dumps(json.loads(good) | {"format_version": 999}).encode(), "newer version"),
    "newer rules": (lambda good: json.dumps(json.loads(good) | {"rules_version": 999}).encode(), "newer version"),
    "too large": (lambda good: good.ljust(saves.MAX_SAVE + 1), "too large"),
    "too deep": (lambda _: b"[" * 200_000, "too deeply nested"),
    "part missing": (lambda good: good.replace(b'"position"', b'"x"'), "position is missing"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_bad_save_gets_one_message_and_is_left_as_it_was(damage, saved):
    spoil, cause = DAMAGE[damage]
    content = spoil(saved.read_bytes())
    saved.write_bytes(content)
    with pytest.raises(passgo.PassgoError, match=rf"game\.json[^\n]*{cause}[^\n]*$"):
        passgo.load(saved)
    assert saved.read_bytes() == content


def test_failed_save_leaves_the_old_file_and_no_draft(saved, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(passgo.PassgoError, match="no space left"):
        passgo.new_game("millionaire", 2).save(saved)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def last_event(document, kind):
    return [event for batch in document["events"] for event in batch if event["kind"] == kind][-1]


def change_die(document):
    dice = last_event(document, "rolled")["dice"]
    dice[0] = dice[0] % 6 + 1


def change_payment(document):
    last_event(document, "paid")["amount"] += 1


def change_action(document):
    next(entry for entry in document["actions"] if entry["action"] == "buy")["action"] = "pass"


ALTERATIONS = {
    "die": (change_die, "dice"),
    "shuffle": (lambda document: document["start"]["decks"]["chance"].reverse(), "set-up"),
    "seed": (lambda document: document["set_up"].update(seed="5"), "set-up"),
    "action": (change_action, r"Action"),
    "event": (change_payment, "events"),
    "position": (lambda document: document["position"]["players"][0].update(cash=1), "position"),
    "edition": (lambda document: document["edition"]["money"].update(start=1), "set-up"),
}


@pytest.mark.parametrize("part", ALTERATIONS)
def test_verify_catches_a_changed_part_even_if_the_checksum_fits(part, saved):
    change, cause = ALTERATIONS[part]
    edit(saved, change)
    assert verdict(saved).status == "altered"
    assert cause in verdict(saved).detail


def test_verify_catches_an_edit_that_a_replay_would_not_meet(saved):
    edit(saved, lambda document: document["edition"].update(title="Mine"), seal=False)
    assert verdict(saved).status == "altered"


@pytest.mark.parametrize(
    ("change", "seal", "status"),
    [(change_payment, True, "rules-corrected"), (change_payment, False, "altered"), (change_die, True, "altered")],
)
def test_older_rules_explain_a_different_replay_but_no_edit_or_false_die(change, seal, status, saved, monkeypatch):
    edit(saved, change, seal=seal)
    monkeypatch.setattr(verification, "RULES_VERSION", verification.RULES_VERSION + 1)
    assert verdict(saved).status == status
