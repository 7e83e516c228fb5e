"""What the balance trial tells an owner."""

import pytest

from passgo.words.trial import Played, comparison, findings, verdict

EVEN = [(0.25, 0.21, 0.29)] * 4
USUAL = Played(500, 0, 30, 40, 60, {"A player reached the goal": 450, "All others went bankrupt": 50}, EVEN)


def test_a_box_like_the_built_in_one_gets_no_warning():
    assert verdict(USUAL, USUAL) == "It plays much like the built-in box."
    assert [finding.words for finding in findings(USUAL, USUAL)] == [
        "A typical game gives each player about 10 turns, as with the built-in box.",
        "A player reached the goal in 90% of the games, and in 90% with the built-in box.",
        "No place in the order of play won clearly more than its share.",
    ]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"median": 80}, "about 20 turns, against 10 with the built-in box. That is much longer."),
        ({"median": 20}, "much shorter"),
        ({"unfinished": 40}, "40 of 500 games went on so long"),
        ({"endings": {"All others went bankrupt": 500}}, "bankrupt in 100% of the games, and in 10%"),
        ({"wins": [*EVEN[:3], (0.4, 0.36, 0.44)]}, "The fourth to play won 40% of the games, and 25%"),
    ],
)
def test_each_difference_gets_one_warning(change, words):
    own = USUAL._replace(**change)
    (warned,) = (finding for finding in findings(own, USUAL) if finding.warning)
    assert words in warned.words
    assert "not like the built-in box" in verdict(own, USUAL)


def test_a_few_games_prove_nothing():
    assert "too few games" in verdict(USUAL._replace(games=5), USUAL)


def test_the_figures_have_a_row_for_an_ending_that_only_one_box_had():
    own = USUAL._replace(unfinished=500, endings={})
    assert ("Stopped unfinished", "100%", "0%") in comparison(own, USUAL)
    assert ("All others went bankrupt", "0%", "10%") in comparison(own, USUAL)
