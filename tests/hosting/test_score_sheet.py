"""The score sheet, for a game that was played without the program."""

import pytest

import passgo
from passgo.core.errors import PassgoError
from passgo.editions.library import built_in, content_of
from passgo.hosting.caller import Caller
from passgo.hosting.correcting.bodies import Scoring
from passgo.hosting.operations.scoring import score_game


@pytest.fixture
def score(rig):
    def ask(*players, **edition):
        body = Scoring.model_validate({"players": list(players)} | (edition or {"edition": "millennials"}))
        return rig.run(score_game(Caller(rig.host, None), body))

    yield ask
    assert not rig.store.games


@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_a_game_that_the_program_played(score, seed):
    game, bot = passgo.new_game("millennials", 3, seed=seed), passgo.bot("easy", seed=seed)
    while not game.over:
        game.apply(bot.choose(game.view(game.actor)))
    players = game.view(None).players
    sheet = score(*({"owns": list(each.owns), "chips": list(each.chips), "cash": str(each.cash)} for each in players))
    assert sheet["ending"]["scores"] == list(game.scores)
    assert sorted(each["seat"] for each in sheet["ending"]["standings"] if each["won"]) == list(game.winners)


@pytest.mark.parametrize(
    ("cash", "headline", "winners"),
    [
        (("", ""), "Ana and Player 2 are level, so cash decides.", 0),
        (("5", ""), "Ana and Player 2 are level, so cash decides.", 0),
        (("5", "M6"), "Player 2 wins.", 1),
        (("5", "5"), "Ana and Player 2 share the win.", 2),
    ],
)
def test_cash_is_wanted_only_for_a_tie(score, cash, headline, winners):
    sheet = score({"name": "Ana", "owns": [1, 3], "cash": cash[0]}, {"chips": [9, -5], "cash": cash[1]}, {})
    assert (sheet["level"], sheet["headline"]) == ([0, 1], headline)
    assert sum(each["won"] for each in sheet["ending"]["standings"]) == winners


def test_an_owners_box_scores_by_its_own_figures(score):
    box = content_of(built_in("millennials")) | {"name": "ours"}
    box["colours"]["brown"]["pair"] = 10
    assert score({"owns": [1, 3]}, {"owns": [5]}, box=box)["ending"]["scores"] == [20, 1]


def test_a_deed_may_score_otherwise_than_ours(score):
    players = {"owns": [1, 3]}, {"owns": [5]}
    deeds = {"1": {"pair": 10}, "5": {"experience": 2}}
    assert score(*players, edition="millennials", deeds=deeds)["ending"]["scores"] == [12, 2]
    refused = score(*players, edition="millennials", deeds={"5": {"experience": "x"}})
    assert refused["findings"][0]["path"] == ["board", "5", "experience"]


def test_what_cannot_be_is_refused_with_its_cause(score):
    assert "owned twice" in score({"owns": [1]}, {"owns": [1]})["findings"][0]["message"]
    assert score({}, {"cash": "lots"})["findings"][0]["path"] == ["cash", 1]
    with pytest.raises(PassgoError, match="no count at the end"):
        score({}, {}, edition="millionaire")
