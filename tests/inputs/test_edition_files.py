"""Editions from a user's own file."""

from importlib import resources

import pytest

import passgo
from support import each

TEXT = resources.files("passgo.editions").joinpath("millionaire.toml").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_game_keeps_its_edition_once_the_file_is_gone(encoding, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT.replace("372_000", "123_000"), encoding, newline="\r\n")
    game = passgo.new_game(path, 2)
    game.save(tmp_path / "game.json")
    path.unlink()
    for twin in (passgo.load(tmp_path / "game.json"), passgo.from_position(game.position())):
        assert (each(twin, "cash"), twin.view(0).edition.starting_cash) == ([123_000] * 2, 123_000)


def test_copy_of_a_built_in_edition_is_that_edition(tmp_path):
    (tmp_path / "copy.toml").write_text(TEXT, "utf-8")
    assert passgo.new_game(tmp_path / "copy.toml", 2).position()["edition"] == "millionaire"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("[board", "not valid TOML", id="not TOML"),
        pytest.param("a = " + "[" * 50_000, "too deeply nested", id="deep"),
        pytest.param(TEXT + "#" * 300_000, "too large", id="large"),
        pytest.param(TEXT.replace("372_000", "-1"), "money.start: should be at least 0", id="negative"),
        pytest.param(TEXT.replace("bid_step", "#"), "money.bid_step: is missing", id="missing"),
    ],
)
def test_bad_edition_file_is_refused_with_the_cause(text, cause, tmp_path):
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    with pytest.raises(passgo.PassgoError, match=cause):
        passgo.new_game(tmp_path / "mine.toml", 2)
