"""The review of a game."""

import json
import subprocess
import sys

import pytest

import passgo
from passgo import review
from passgo.analysis.coaching.likeness import likeness_in
from passgo.analysis.coaching.summary import summary
from passgo.api.game import record_of
from support import EDITIONS, after, millennials, millionaire


def thrown_away():
    """Ana upgrades when collecting would have won, and Bo wins with his next roll."""
    start = millionaire({"at": 29, "cash": 850_000}, {"at": 31, "cash": 990_000, "mover": 3}, dice=[1, 2] * 2)
    return after(start, "roll", "upgrade", "roll")


def test_choice_that_throws_the_game_away_is_the_mistake_and_the_moment():
    result = review(thrown_away())
    (mistake,) = result.mistakes
    assert (mistake.seat, mistake.played, mistake.better, mistake.version) == (0, "upgrade", "collect", 1)
    assert mistake.cost > 0.9
    assert result.chances == [[0, 1], [0, 1]]
    assert [(moment.turn, "mover goes up" in moment.story) for moment in result.moments] == [(1, True)]
    assert result.luck[0].own_choices == -mistake.cost == -result.luck[1].others_choices


def test_choice_that_was_taken_back_is_no_mistake_and_changes_no_figure():
    slip = after(thrown_away().at(2), (0, "take-back"), "collect")
    result, plain = review(slip), review(after(thrown_away().at(1), "collect"))
    assert (result.mistakes, result.chances, result.luck) == ([], plain.chances, plain.luck)
    assert result.versions == [4]
    assert [moment.story for moment in result.moments] == [moment.story for moment in plain.moments]


def test_practice_game_is_reviewed_with_the_versions_of_its_own_moves():
    game = after(thrown_away().at(1, seed=1), "upgrade", (0, "take-back"), "upgrade")
    result = review(game)
    assert (result.notice, [mistake.version for mistake in result.mistakes]) == (None, [3])
    assert "practice game" in summary(result, record_of(game))


def test_dice_and_choices_add_up_to_the_result():
    game, bot = millennials({}, {}, {}, chips=[1, 2, 3, -1], dice=[]), passgo.bot("easy")
    while not game.over:
        game.apply(bot.choose(game.view(game.actor)))
    result = review(game)
    assert len(result.chances) == game.position()["resume"]["turns"]
    assert all(sum(chances) == pytest.approx(1) for chances in result.chances)
    for seat, luck in enumerate(result.luck):
        won = (seat in game.winners) / len(game.winners)
        assert result.start[seat] + luck.dice + luck.own_choices + luck.others_choices == pytest.approx(won, abs=1e-3)


@pytest.mark.parametrize("edition", EDITIONS)
def test_players_are_told_apart_by_their_choices(edition):
    levels = ["easy", "steady", "easy", "steady"]
    game, bots = passgo.new_game(edition, 4, seed=3), [passgo.bot(level) for level in levels]
    while not game.over:
        game.apply(bots[game.actor].choose(game.view(game.actor)))
    assert likeness_in(record_of(game)).levels() == levels


def test_choice_is_judged_by_what_the_player_could_see():
    """Ana ends the game well ahead on what shows. That Bo's few chips were the best in the box is no fault of hers."""
    ana = {"at": 28, "owns": [1, 3, 5, 7, 9, 11, 13, 15, 17, 29], "chips": [1, 1, 1]}
    bo = {"owns": [19, 21, 23, 25, 27], "chips": [5, 5, 4, 4, 4, 4, 3]}
    game = after(millennials(ana, bo, chips=[-2, -2]), "roll", "buy")
    assert game.winners == [1]
    assert review(game).mistakes == []


def test_review_of_a_running_game_shows_no_secret():
    def reviewed(chips):
        return review(after(millennials({}, {"owns": [3]}, chips=[*chips, 1, 1]), "roll"))

    assert reviewed([5, -2]) == reviewed([-2, 5])


def test_deal_made_out_of_turn_is_judged_against_doing_nothing():
    game = after(millionaire({"cash": 700_000}, {"cash": 900_000}), (1, "offer 1>0 cash=300000"), "accept")
    (mistake,) = review(game).mistakes
    assert (mistake.seat, mistake.better, mistake.better_label) == (1, None, "Do nothing")


def test_board_can_be_shown_as_it_was_after_any_action():
    record = record_of(thrown_away())
    assert [record.at(version).table.players[0].mover for version in range(4)] == [1, 1, 2, 2]


def test_game_that_no_longer_replays_says_so_and_is_still_shown(tmp_path):
    path = tmp_path / "game.json"
    thrown_away().save(path)
    path.write_text(path.read_text().replace('"action":"upgrade"', '"action":"collect"'))
    game = passgo.load(path)
    text = " ".join(summary(review(game), record_of(game)).split())
    assert "can no longer be replayed" in text
    assert "Bo reaches 1,240,000 and wins!" in text


@pytest.mark.once
def test_command_gives_words_or_json(tmp_path):
    thrown_away().save(tmp_path / "game.json")

    def run(*arguments):
        command = [sys.executable, "-m", "passgo", "review", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)

    assert 'Better: "Collect 150k"' in " ".join(run("game.json").stdout.split())
    result = json.loads(run("game.json", "--json").stdout)
    assert result["chances"][-1] == [0, 1]
    assert result["mistakes"][0].keys() >= {"seat", "played", "better", "cost"}
    missing = run("nothing.json")
    assert (missing.returncode, missing.stdout, missing.stderr.count("\n")) == (2, "", 1)
