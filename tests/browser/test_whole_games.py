"""Whole games, from the first throw to the rematch."""

import re

import pytest
from playwright.sync_api import expect

import passgo
from browser.playing import play
from browser.positions import file_of

pytestmark = pytest.mark.once


@pytest.mark.parametrize(
    ("edition", "size", "seed"),
    [
        ("millionaire", "phone", 1),
        ("millionaire", "laptop", 2),
        ("millennials", "phone", 1),
        ("millennials", "laptop", 2),
    ],
)
def test_a_whole_game_is_played_by_clicking(device, barriers, tmp_path, edition, size, seed):
    game = passgo.new_game(edition, ["Ana", "Bo", "Cleo"], seed=seed)
    # Easy bots never act out of turn, so the game is the same however the clicks are timed.
    ana = device(size).open(file_of(game, {1: "easy", 2: "easy"}))

    answered = play(ana)

    assert {"roll", "buy"} <= set(answered)
    with ana.page.expect_download() as download:
        ana.tap("Download")
    download.value.save_as(tmp_path / "game.json")
    played = passgo.load(tmp_path / "game.json")
    expect(ana.sheet.locator("h2")).to_contain_text(played.view(0).players[played.winners[0]].name)
    if edition == "millennials":
        expect(ana.sheet.locator(".total")).to_have_text([str(score) for score in sorted(played.scores, reverse=True)])
        expect(ana.sheet.locator(".chip")).to_have_count(sum(each.chip_count for each in played.view(0).players))
    else:
        expect(ana.sheet.locator(".chart polyline")).to_have_count(3)
    assert ana.faults() == []
    assert barriers(ana) == []

    finished = ana.page.url
    ana.tap("Rematch")
    expect(ana.page).not_to_have_url(finished)
    expect(ana.page.locator(".player")).to_contain_text(["Ana", "Bo", "Cleo"])
    expect(ana.table).not_to_have_attribute("data-prompt", re.compile("over"))
