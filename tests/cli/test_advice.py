"""Hints, and what a bot says, in the terminal."""


def test_hint_shows_the_best_action_and_each_chance_and_plays_nothing(play):
    players = [{"at": 29, "cash": 850_000}, {"at": 28, "cash": 990_000}]
    played = play("millionaire", players, ["roll", "HINT"], dice=[1, 2])
    assert "Collect 150k. Collecting wins the game." in played.out
    assert "100%  Collect 150k" in played.out
    assert played.moves == [(0, "roll")]


def test_hint_that_depends_on_chips_is_not_left_on_a_shared_screen(play):
    played = play("millennials", [{"chips": [5]}, {}], ["hint"], chips=[1])
    assert "Your chance of winning" not in played.out
    assert "only a terminal can show a secret" in played.out


def test_bot_says_why_it_declines(play):
    players = [{"owns": [9, 10]}, {"owns": [11]}]
    played = play("millionaire", players, ["offer 0>1 cash=40000; 1>0 space=11"], seats="Ana,bot:steady")
    assert "worth far more than its list price" in " ".join(played.out.split())


def test_terminal_says_that_a_hint_is_on_its_way(play):
    out = play("millionaire", [{"cash": 990_000}, {"cash": 990_000}], ["hint"], terminal=True).out
    assert out.index("Thinking...") < out.index("Your chance of winning")


def test_last_screen_says_how_to_review_the_game(play, tmp_path):
    played = play("millionaire", [{"at": 29, "cash": 990_000}, {}], ["roll", "collect"], dice=[1, 2])
    assert played.game.over
    assert " review " in played.out.splitlines()[-1]
    assert str(tmp_path / "g") in played.out.splitlines()[-1]
