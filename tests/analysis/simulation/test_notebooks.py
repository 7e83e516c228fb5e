"""What a notebook shows of a game, a view, results and a comparison."""

import html
import re

import pytest

import passgo
from support import EDITIONS, PINK, built, millennials, millionaire

pytestmark = pytest.mark.once


def shown(thing):
    return " ".join(html.unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", thing._repr_html_())).split())


def test_the_board_shows_owners_buildings_and_what_is_asked():
    text = shown(millionaire({"owns": PINK, "cash": 123_000}, {"owns": [12]}, buildings=built(PINK, 2), mortgaged=[12]))
    assert re.search(r"9 [\w ]+ Ana · 2 houses", text)
    assert re.search(r"12 [\w ]+ Bo · mortgaged", text)
    assert "123,000" in text
    assert "To Ana: Your roll." in text


def test_a_view_shows_only_its_own_secrets_and_a_game_shows_none():
    one, other = (millennials({"chips": [2]}, {"chips": [chip]}, chips=[pile]) for chip, pile in ((5, 1), (1, 3)))
    assert one._repr_html_() == other._repr_html_()
    assert one.view(0)._repr_html_() == other.view(0)._repr_html_()
    assert ["1 chip (+2)" in shown(each) for each in (one.view(0), one.view(1), one)] == [True, False, False]


def test_results_and_comparisons_show_their_table_and_charts():
    results = passgo.simulate("millennials", "easy,random", 8, seed=1)
    assert f"easy {results.wins[0]} {results.wins[0] / 8:.1%}" in shown(results)
    assert "Game length" in shown(results)
    comparison = passgo.compare("millennials", "easy", "random", 8, against="easy", seed=1)
    assert comparison.to_dict()["verdict"] in shown(comparison)
    assert f"Wins {comparison.wins[0] / 8:.1%} {comparison.wins[1] / 8:.1%}" in shown(comparison)
    assert "whisker" in re.sub(r"<style>.*</style>", "", comparison._repr_html_())


@pytest.mark.parametrize("edition", EDITIONS)
def test_names_stay_text_and_styles_stay_inside(edition, board_of):
    board = board_of(edition, 17, rename=lambda name: f'<u>"{name}')
    bot = type("<u>", (), {"choose": passgo.bot("easy").choose})
    results = passgo.simulate(board, [bot, "easy"], 2, seed=1, max_turns=9)
    things = [
        passgo.new_game(board, ["<u>Ana", '"><u>'], seed=1).view(1),
        passgo.simulate(edition, [bot, "easy"], 1, seed=1).game(0),
        results,
        passgo.compare(board, bot, "easy", 2, against="easy", seed=1, max_turns=9),
    ]
    for thing in things:
        assert "<u>" in shown(thing)
        assert "<u>" not in thing._repr_html_()
        style = re.search(r"<style>(.*)</style>", thing._repr_html_())[1]
        selectors = [each.strip() for rule in re.findall(r"([^{}]+)\{", style) for each in rule.split(",")]
        assert [each for each in selectors if not each.startswith((".passgo", "@container"))] == []
