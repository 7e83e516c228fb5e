"""Starting, keeping and learning a game."""

import re

import pytest
from playwright.sync_api import expect

from browser.positions import DECISIONS, millennials, millionaire, saved

pytestmark = pytest.mark.once

MARKUP = "<img src=x onerror=alert(1)> & friends"


def test_one_click_starts_a_game_and_the_page_is_light_and_self_contained(device, barriers, host):
    ana, weights = device("phone"), {}
    ana.page.on("response", lambda response: weights.setdefault(response.url, response.headers.get("content-length")))
    ana.home()
    assert barriers(ana) == []
    ana.tap("Millionaire Buy")
    ana.tells("throws highest and starts")
    expect(ana.page.locator(".player")).to_have_count(3)

    assert all(url.startswith(ana.url) for url in weights)
    if host == "server":  # the site has a benchmark for its size
        assert 100_000 < sum(int(weight or 0) for url, weight in weights.items() if "/api/" not in url) < 300_000


def test_the_table_is_set_with_names_tokens_bots_and_who_has_most_debt(device, barriers):
    ana = device("phone").home()
    ana.page.get_by_role("button", name="Monopoly for Millennials: some figures").click()
    expect(ana.sheet).to_contain_text("The values of the chips")
    ana.tap("Close")
    ana.page.get_by_role("button", name="Set the table").nth(1).click()
    ana.page.get_by_label("Name for seat 1").fill("Ana")
    ana.tap("Skate")
    ana.page.get_by_label("Seat 2", exact=True).select_option("Person")
    ana.page.get_by_label("Name for seat 2").fill(MARKUP)
    ana.page.get_by_label("Seat 3", exact=True).select_option("Easy bot")
    ana.page.get_by_role("combobox", name="most student debt").select_option(label=MARKUP)
    assert barriers(ana) == []
    ana.tap("Start the game")

    ana.asks("roll", MARKUP)
    expect(ana.page.locator('.player use[href="#skate"]').first).to_be_attached()
    expect(ana.page.locator("img")).to_have_count(0)
    assert ana.faults() == []
    ana.page.locator(".player").nth(2).click()
    expect(ana.sheet).to_contain_text("easy bot")


def test_a_saved_file_opens_is_listed_continued_and_deleted(device, host):
    ana = device("phone", expects=["422"]).home()
    chooser = ana.page.locator("input[type=file]").first
    chooser.set_input_files({"name": "notes.json", "mimeType": "application/json", "buffer": b"shopping"})
    expect(ana.page.locator(".toast")).to_be_visible()
    chooser.set_input_files(
        {"name": "a.json", "mimeType": "application/json", "buffer": DECISIONS["millionaire-buy"][0]()}
    )
    ana.asks("buy")

    link = ana.home().page.get_by_role("link", name=re.compile("Ana, Bo, Cleo and Dev"))
    expect(link).to_be_in_viewport()
    link.click()
    ana.asks("buy")
    ana.home().tap("Delete the game", "Delete")
    expect(ana.page.locator(".games li")).to_have_count(0)
    if host == "server":
        assert ana.remembered("games") == []


def test_chips_are_shown_only_while_their_holder_asks(device):
    table = device("phone").open(saved(millennials(), [1, 2]))
    table.tap("Roll")
    table.tells("Ana takes a chip.")
    table.tap("Chips")
    expect(table.page.locator(".chip")).to_have_count(0)
    table.tap("I am Bo")
    expect(table.sheet.locator(".chip")).to_have_text(["+2", "+2", "+1", "−2", "+4"])
    table.tap("Close")
    expect(table.page.locator(".chip")).to_have_count(0)
    expect(table.page.locator("body")).not_to_contain_text("worth")


def test_a_newcomer_gets_a_tip_once_and_any_space_and_the_rules_on_a_tap(device, barriers):
    ana = device("phone").open(saved(millionaire()))
    expect(ana.page.locator(".tip")).to_contain_text("tap any space")
    ana.page.reload()
    ana.asks("roll")
    expect(ana.page.locator(".tip")).to_be_empty()

    ana.tap(23)
    expect(ana.sheet).to_contain_text("Bo owns it. It has a hotel. Landing here costs 395k.")
    assert barriers(ana) == []
    ana.tap("Close", "Rules")
    for size in ["phone", "sideways"]:
        ana.resize(size)
        assert ana.sheet.locator(".sheet-body").evaluate("(body) => body.scrollHeight <= body.clientHeight")
    ana.tap("Close", "Menu")
    ana.page.get_by_label("Sound").uncheck()
    assert ana.remembered("sound") is False
    assert barriers(ana) == []


def test_a_tip_that_would_come_late_is_left_for_the_next_time(device):
    ana = device("phone")
    ana.page.clock.install(time=0)
    ana.page.clock.pause_at(1000)
    ana.open(saved(millionaire({"at": 17}), [1, 1]))
    ana.tap("Roll")
    ana.tells("in rent")
    ana.page.clock.run_for(5000)
    expect(ana.page.locator(".tip")).to_contain_text("Doubles earn")
    ana.page.clock.run_for(10_000)
    expect(ana.page.locator(".tip")).to_be_empty()
    assert "rent" not in ana.remembered("tips.millionaire")


@pytest.mark.server_only
def test_every_card_fits_its_face_and_explains_itself_on_a_tap(device):
    ana = device("phone").open(DECISIONS["millionaire-payee"][0]())
    ana.tap("Read the card")
    expect(ana.sheet).to_contain_text("Choose an opponent and pay them 40k.")
    spilling = """async () => {
      const { deckCard } = await import("/static/js/table/cards.js");
      const { editions } = await (await fetch("/api/editions")).json();
      const slot = document.querySelector(".slot");
      return editions.flatMap(({ game, cards }) => Object.values(cards).filter((card) => {
        document.body.dataset.look = game;
        slot.replaceChildren(deckCard(card, 3, "Ana"));
        const story = slot.querySelector(".story");
        return story.scrollHeight > story.clientHeight + 1;
      }).map(({ text }) => text));
    }"""
    assert ana.page.evaluate(spilling) == []


def home_made(count):
    corners = {0: "go", count // 4: "jail", count // 2: "idle", 3 * count // 4: "go-to-jail"}
    colours = ["teal", "Old Town", "constructor"]
    board = {
        str(number): {"kind": corners[number], "name": "Somewhere"}
        if number in corners
        else {"name": f"Llanfairpwllgwyngyll Street {number}", "colour": colours[number * 3 // count]}
        for number in range(count)
    }
    return {
        "format": 1,
        "game": "millennials",
        "name": "ours",
        "title": "Our Town",
        "money": {"symbol": "€", "start": 100, "salary": 20, "bail": 15, "fare": 10},
        "chips": {"+1": 30},
        "colours": {colour: {"price": 5, "visit": 5, "experience": 1, "pair": 2} for colour in colours},
        "board": board,
        "decks": {},
    }


@pytest.mark.parametrize("count", [16, 27, 60])
def test_a_home_made_board_of_any_size_makes_a_closed_ring(device, count):
    position = {"edition": home_made(count), "players": [{"name": "Ana"}, {"name": "Bo"}]}
    ana = device("phone").open(saved(position, [1, 2]))
    ana.tap("Roll")
    ana.asks("buy")

    boxes = [tile.bounding_box() for tile in ana.page.locator(".tile").all()]
    assert len(boxes) == count
    for one, following in zip(boxes, boxes[1:] + boxes[:1], strict=True):
        gaps = [
            max(one[at], following[at]) - min(one[at] + one[size], following[at] + following[size])
            for at, size in [("x", "width"), ("y", "height")]
        ]
        assert 0 <= max(gaps) < 3
    assert ana.faults() == []
