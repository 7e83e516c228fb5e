"""One file, opened in two terminals: nothing that was played in either is lost."""

import threading
from pathlib import Path

import pytest

import passgo
from passgo.api.game import Game, record_of
from passgo.cli.terminal import save_file
from passgo.cli.terminal.save_file import SaveFile
from passgo.records.record import Preferences

RESUME = "play --resume g.json"


@pytest.fixture(autouse=True)
def _saved_game(own_folders):
    passgo.new_game("millennials", ["Ana", "Bo"], seed=3, first=0).save("g.json")


def version_of(path):
    return record_of(passgo.load(path)).version


def test_newer_save_is_kept_and_the_other_game_moves_to_a_new_file(cli):
    status, out, _ = cli(RESUME, [lambda: cli(RESUME, ["1"] * 30), "roll", "1"])
    assert (status, version_of("g.json"), version_of("g-2.json")) == (0, 30, 2)
    assert out.count("This game is now saved in g-2.json.") == 1
    assert out.splitlines()[-1].endswith("g-2.json")
    assert sorted(path.name for path in Path().iterdir()) == ["g-2.json", "g.json"]


def test_terminal_that_only_looked_leaves_the_newer_save_and_makes_no_copy(cli):
    out = cli(RESUME, [lambda: cli(RESUME, ["1"] * 5)]).out
    assert "played further somewhere else" in out
    assert (version_of("g.json"), Path("g-2.json").exists()) == (5, False)


def test_opening_the_file_in_a_second_terminal_does_not_disturb_the_first(cli):
    cli(RESUME, ["1", lambda: cli(RESUME), "1"])
    assert (version_of("g.json"), Path("g-2.json").exists()) == (2, False)


@pytest.mark.parametrize("leaving", ["quit", "^C"])
def test_game_whose_file_was_replaced_is_saved_before_that_is_claimed(cli, leaving):
    out = cli(RESUME, ["1", lambda: Path("g.json").write_text("notes"), leaving]).out
    assert (Path("g.json").read_text(), version_of("g-2.json")) == ("notes", 1)
    assert out.splitlines()[-1].endswith("g-2.json")


def test_game_whose_file_was_deleted_is_saved_again_on_leaving(cli):
    cli(RESUME, ["1", Path("g.json").unlink])
    assert version_of("g.json") == 1


def test_ctrl_c_in_the_middle_of_a_save_loses_nothing(cli, monkeypatch):
    save = Game.save

    def interrupted(_game, _path):
        monkeypatch.setattr(Game, "save", save)
        raise KeyboardInterrupt

    status, out, _ = cli(RESUME, [lambda: monkeypatch.setattr(Game, "save", interrupted), "roll"])
    assert (status, version_of("g.json")) == (130, 1)
    assert "The game is saved." in out


def test_save_that_fails_after_a_clash_is_not_claimed(cli, monkeypatch):
    def full(_game, _path):
        raise passgo.PassgoError("No space left.")

    status, out, err = cli(
        RESUME,
        [lambda: cli(RESUME, ["pass", "deal", "M1", "", "1"]), lambda: monkeypatch.setattr(Game, "save", full), "roll"],
    )
    assert (status, "No space left." in err, "The game is saved" in out) == (2, True, False)
    assert [path.name for path in Path().iterdir()] == ["g.json"]


def test_game_that_moves_on_while_it_is_being_offered_is_continued_from_there(cli):
    cli("play millennials --players Ana,Bo --seed 1")
    (path,) = Path("data").iterdir()
    cli("play", [lambda: cli(["play", "--resume", str(path)], ["1"] * 4), "yes", "1"])
    assert (list(Path("data").iterdir()), version_of(path)) == ([path], 5)


def test_file_that_appears_during_the_questions_is_not_overwritten(cli):
    out = cli("play millionaire --save new.json", [lambda: Path("new.json").write_text("notes"), "Ana,Bo", ""]).out
    assert Path("new.json").read_text() == "notes"
    assert "now saved in new-2.json" in out


def test_two_saves_at_the_same_instant_go_to_two_files(monkeypatch):
    games = [passgo.load("g.json"), passgo.load("g.json")]
    games[0].apply("roll")
    games[1].apply("offer 0>1 cash=1")
    first, second = SaveFile(Path("g.json")), SaveFile(Path("g.json"))
    rival, blocked, save = threading.Thread(target=second.save, args=[games[1]]), threading.Event(), Game.save

    def save_once_the_rival_has_come(game, path):
        if game is games[0]:
            rival.start()
            assert blocked.wait(30)
        save(game, path)

    monkeypatch.setattr(Game, "save", save_once_the_rival_has_come)
    monkeypatch.setattr(save_file, "LOCK_SECONDS", 60)
    monkeypatch.setattr(save_file.time, "sleep", lambda _seconds: blocked.set())
    first.save(games[0])
    rival.join()
    assert [passgo.load(file.path).position() for file in (first, second)] == [game.position() for game in games]


def test_lock_that_a_crash_left_behind_is_cleared(cli, monkeypatch):
    monkeypatch.setattr(save_file, "LOCK_SECONDS", 0)
    save_file.lock_of(Path("g.json")).touch()
    cli(RESUME, ["1"])
    assert ([path.name for path in Path().iterdir()], version_of("g.json")) == (["g.json"], 1)


def test_choices_made_for_the_table_elsewhere_are_kept_and_hints_stay_off(cli):
    game, chosen = passgo.load("g.json"), Preferences(pieces=("camera", None), hints=False, clock=60)
    record_of(game).preferences = chosen
    game.save("g.json")
    out = cli(f"{RESUME} --players Ana,bot:easy --save copy.json", ["hint", "roll"]).out
    assert "Hints were turned off" in out
    assert record_of(passgo.load("copy.json")).preferences == chosen
