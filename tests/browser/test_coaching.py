"""Hints, the review, and a bot's reason for declining."""

import re

import pytest
from playwright.sync_api import expect

import passgo
from browser.positions import file_of, millennials, millionaire, saved
from passgo.api.game import record_of

pytestmark = pytest.mark.once

SHORT = {"round_limit": 1}


def a_thrown_game():
    """Ana passes up the last Destination, which would have won, and Bo takes it."""
    players = [
        {"name": "Ana", "at": 26, "cash": 90, "owns": [1, 3, 5, 7, 9, 11, 13, 15], "chips": [5, 5, 4, 4, 3]},
        {"name": "Bo", "at": 26, "cash": 90, "owns": [17, 19, 21, 23, 25, 27, 29]},
    ]
    game = passgo.from_position({"edition": "millennials", "players": players}, seed=1, dice=[2, 3, 2, 3])
    for action in ("roll", "pass", "roll", "buy"):
        game.apply(action)
    return game


def test_a_hint_gives_the_chances_and_is_played_with_one_tap(device, barriers):
    game = saved(millionaire({"at": 9}, rules=SHORT), [2, 3], ["roll"])
    ana = device("phone").open(game)
    ana.tap("Hint")
    expect(ana.sheet.locator(".odds li")).to_have_text([re.compile(r"^(Buy for 55k|Pass)\d+%$")] * 2)
    expect(ana.sheet.locator(".reason")).not_to_be_empty()
    assert (ana.faults(), barriers(ana)) == ([], [])
    best = ana.sheet.locator(".primary").inner_text()
    ana.tap(best)
    ana.tells("Ana does not buy" if best == "Pass" else "Ana buys Themepark City")
    expect(ana.sheet).to_have_count(0)


def test_a_hint_with_many_choices_folds_most_of_them_away(device):
    ana = device("phone").open(saved(millionaire({"cards": ["fortune/take"]}, rules=SHORT)))
    ana.tap("Hint")
    shown = ana.sheet.locator(".odds li").filter(visible=True)
    expect(shown).to_have_count(6)
    ana.sheet.get_by_text("more choices").click()
    expect(shown.nth(7)).to_be_visible()


def test_on_a_shared_screen_a_hint_that_goes_by_chips_shows_only_while_asked_for(device):
    ana = device().open(saved(millennials({"at": 26}, rules=SHORT), [2, 3], ["roll"]))
    ana.tap("Hint")
    expect(ana.sheet).to_contain_text("look away")
    ana.tap("I am Ana")
    expect(ana.sheet.locator(".odds")).to_be_visible()
    ana.tap("Close")
    expect(ana.page.locator(".odds")).to_have_count(0)


def test_the_proposer_sees_why_a_bot_declines_and_the_log_keeps_it(device):
    ana = device("phone").open(saved(millionaire(), bots={1: "easy"}))
    ana.post("/actions", seat=0, action="offer 0>1 cash=1000; 1>0 space=19", version=0)
    expect(ana.page.locator(".toast")).to_have_text('Bo declines. "I never make deals."')
    ana.page.reload()
    ana.tells("I never make deals.")


def test_the_review_shows_the_board_at_any_turn_and_the_mistakes(device, barriers):
    ana = device("phone").open(file_of(a_thrown_game()))
    ana.tap("Review")
    chart, moment, last = (
        ana.sheet.get_by_role("slider"),
        ana.sheet.locator(".then h3"),
        ana.sheet.locator(".tile").last,
    )
    chart.click(position={"x": 2, "y": 30})
    expect(moment).to_have_text("The start")
    expect(last).not_to_contain_class("owned")
    chart.press("End")
    expect(chart).to_have_attribute("aria-valuetext", "After turn 2: Ana 0%, Bo 100%")
    expect(last).to_contain_class("owned")
    for tab in ("Swings", "Luck", "Habits", "Mistakes"):
        ana.tap(tab)
        assert barriers(ana) == []
    expect(ana.sheet.locator(".better")).to_have_text("Better: Buy for M60")
    ana.sheet.locator(".finding").click()
    expect(moment).to_have_text("Ana to choose, turn 1")
    for size in ("phone", "sideways", "tablet", "laptop"):
        ana.resize(size)
        assert ana.faults() == []


def test_a_game_that_cannot_be_replayed_says_so_and_is_still_shown(device):
    game = a_thrown_game()
    record_of(game).moves()[0].events[0]["dice"] = [1, 4]
    ana = device().open(file_of(game))
    ana.tap("Review")
    expect(ana.sheet).to_contain_text("can no longer be replayed")
    expect(ana.sheet.locator(".then")).to_contain_text("The end")
    ana.tap("Read the game")
    expect(ana.sheet).to_contain_text("Bo buys")
