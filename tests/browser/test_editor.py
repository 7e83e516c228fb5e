"""The editor of boxes, used as an owner would."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import passgo
from browser.device import BLOCK_STORAGE
from browser.files import choose_file
from browser.owner import Owner
from browser.playing import play
from browser.positions import file_of, saved
from lively import BEFORE_CHANCE, with_chance
from passgo.cli.main import run
from passgo.editions.library import content_of, find_edition, sources

pytestmark = pytest.mark.once

# A colour to a line: its two names, and then its price, visit, Experience and Experience in a pair.
DESTINATIONS = [
    ("Friend's Couch", "Thrift Store", 10, 4, 2, 3),
    ("Parents' Basement", "Yoga Studio", 12, 6, 2, 4),
    ("Farmers' Market", "Maker Space", 18, 8, 3, 5),
    ("Tarot Shop", "Vegan Bistro", 22, 12, 3, 6),
    ("Animal Rescue", "Food Truck Alley", 30, 16, 4, 6),
    ("Surf Hostel", "Artisanal Coffee Bar", 38, 22, 4, 7),
    ("3-Day Music Festival", "Vinyl Lounge", 45, 28, 5, 8),
    ("Week-Long Meditation Retreat", "Mountain Trail", 55, 35, 5, 9),
]
# Few, so that the game is short.
CHIPS = {"+1": 3, "+2": 3, "+3": 2, "+4": 1, "+5": 1, "-1": 1, "-2": 1}
# Each card's effect, the amount in its blank, and its words.
DECKS = {
    "chance": [
        ("swap-places", None, "Flat swap."),
        ("steal-chip", None, "<b>Mine</b>"),
        ("contest-pay", 7, "Split it."),
    ],
    "chest": [("pay-per-property", 3, "Rent day."), ("extra-turn", None, "Espresso."), ("jail-free", None, "Sorry!")],
}
# As a phone's keyboard leaves it.
KEYBOARD_IS_UP = 'Object.defineProperty(visualViewport, "height", { value: 400 })'
CUT_PRICES = """[...document.querySelectorAll(".tile .figure")]
  .filter((price) => price.offsetWidth > price.closest(".tile").offsetWidth + 1).map((price) => price.textContent)"""
CUT_FIELDS = "(fields) => fields.filter((field) => field.scrollWidth > field.clientWidth).map((field) => field.value)"


def enter_cards(ana, cards):
    ana.tap("Start afresh")
    for index, (do, amount, words) in enumerate(cards):
        ana.tap("Add another card" if index else "Add a card")
        ana.effect(do)
        if amount:
            ana.enter("Amount", amount)
        ana.enter("Words on the card", words)
    expect(ana.desk.locator(".tally")).to_have_text(f"{len(cards)} cards")
    ana.tap("Done", "Next")


def enter_whole_box(ana):
    for first, second, *figures in DESTINATIONS:
        ana.name(first)
        ana.enter("Price", *figures)
        if ana.field("Name").input_value() != second:
            ana.name(second)
        ana.press(ana.field("next"))
    ana.is_at("money")
    ana.tap("Same as shown")
    ana.enter("Chips of +1", *CHIPS.values())
    for deck, cards in DECKS.items():
        ana.is_at(f"decks/{deck}")
        enter_cards(ana, cards)
    ana.enter("Title", "Наша коробка", "Ana")


@pytest.mark.server_only
def test_a_whole_millennials_box_is_entered_played_and_downloaded(device, tmp_path):
    phone = device("phone")
    ana = Owner(phone).begin("millennials")

    enter_whole_box(ana)

    assert ana.taps <= 50
    assert ana.fields <= 49
    expect(ana.desk).to_contain_text("You have been through the whole box.")
    file = ana.download(tmp_path)
    assert run(["edition", "check", str(file), "--games", "2"]) == 0
    edition = find_edition(file)
    box = content_of(edition)
    deeds = [box["colours"][space["colour"]] | space for space in box["board"].values() if "colour" in space]
    assert [[deed[key] for key in ("name", "price", "visit", "experience", "pair")] for deed in deeds] == [
        [name, *row[2:]] for row in DESTINATIONS for name in row[:2]
    ]
    assert box["chips"] == CHIPS
    for deck, cards in DECKS.items():
        entered = box["decks"][deck]["cards"].values()
        assert [(card.get("keep") or card["effects"][0]["do"], card["text"]) for card in entered] == [
            (do, words) for do, _, words in cards
        ]
    assert (box["title"], box["owner"]) == ("Наша коробка", "Ana")
    assert {note["status"] for note in sources(edition)} == {"own"}

    ana.tap("Save and play")
    expect(phone.space(1)).to_have_accessible_name("Friend's Couch, brown. For sale at M10.")

    # The same box again, but seeded.
    phone.open(file_of(passgo.new_game(file, ["Ana", "Bo"], seed=1), {1: "easy"}))
    assert "buy" in play(phone)
    expect(phone.sheet.locator(".chip").first).to_be_visible()


def test_a_millionaire_box_is_changed_and_put_on_the_shelf(device, barriers, tmp_path):
    ana = Owner(device("phone")).begin("millionaire")

    ana.enter("Name", "Rødovrevej", "6k", 0.5)
    expect(ana.checked().flaw_of("Rent")).to_contain_text("whole number")
    assert barriers(ana.device) == []
    ana.enter("Rent", 8000)
    ana.tap("Next")
    expect(ana.field("Price")).to_have_value("6k")
    ana.tap(31)
    expect(ana.field("Price")).to_have_value("200,000")
    assert ana.desk.locator(".figures input").evaluate_all(CUT_FIELDS) == []
    ana.tap("Cards", "Millionaire Lifestyle", "Add a card")
    ana.effect("pay-per-building")
    ana.enter("Amount", 4000)
    ana.press(ana.field("by mover"))
    ana.enter("Amount, mover 3", 9000)
    assert ana.fits()
    ana.tap("Finish")
    box = content_of(find_edition(ana.download(tmp_path)))
    ana.tap("Put on the shelf")

    expect(ana.page.locator(".home .box", has_text="My Millionaire")).to_have_count(1)
    assert [box["board"][number]["price"] for number in "13"] == [6000, 6000]
    assert box["colours"]["brown"]["rent"][:2] == [8000, 15000]
    assert box["decks"]["lifestyle"]["cards"]["card-1"]["effects"][0]["amount"] == [4000, 4000, 9000]
    ana.page.go_back()
    expect(ana.field("Name")).to_have_value("Rødovrevej")


@pytest.mark.server_only
def test_cards_follow_the_spaces_that_they_name_and_undo_brings_all_back(device, barriers):
    ana = Owner(device()).begin("millennials")
    ana.tap("Cards", "Add a card")
    assert barriers(ana.device) == []
    ana.effect("advance-to")
    ana.choose("Space", "Thrift Store")
    card = ana.desk.locator(".card-row").last

    ana.tap(5)
    ana.unfold()
    ana.tap("Later", 2, "Add a space", 1)
    ana.name("Thrift Store")
    ana.tap("Cards")
    expect(card).to_contain_text("Move forward to Thrift Store.")

    ana.tap(1, "Remove", "Finish")
    ana.checked().tap("Put on the shelf")
    expect(ana.page.locator(".toast")).to_contain_text("marked in red")
    ana.tap("Chance:")
    expect(ana.flaw_of("Space")).to_contain_text("Choose a space")

    for _ in range(4):
        ana.tap("Undo")
    expect(ana.page.locator(".tile")).to_have_count(32)
    expect(ana.device.space(5)).to_have_accessible_name("Thrift Store, light blue.")
    expect(ana.checked().page.locator(".alarm")).to_have_count(0)
    assert barriers(ana.device) == []


@pytest.mark.server_only
def test_decks_are_added_under_names_of_their_own_and_only_one_with_no_space_is_removed(device, tmp_path):
    ana = Owner(device("phone")).begin("millennials")
    toast = ana.page.locator(".toast")
    ana.tap("Cards")
    ana.unfold()
    expect(ana.field("The deck's name")).to_be_in_viewport(ratio=1)
    ana.button("Add a deck").dblclick()
    expect(ana.field("The deck's name")).to_be_visible()
    ana.tap("Add a deck")
    expect(ana.desk.locator(".pills .button")).to_have_text(["Chance", "Community Chest", "Deck 3", "Deck 4"])
    ana.page.keyboard.insert_text("Gigs")
    ana.tap("Add a card")
    ana.effect("extra-turn")
    ana.tap("Board", 2)
    ana.choose("Kind", "Gigs")

    for name, told in [("Gigs", "The board has spaces for this deck."), ("Deck 3", "Deck 3 is out of the box.")]:
        ana.tap("Cards", name)
        ana.unfold()
        ana.tap("Remove this deck")
        expect(toast.last).to_contain_text(told)

    ana.tap("Finish")
    box = content_of(find_edition(ana.download(tmp_path)))
    assert [deck["name"] for deck in box["decks"].values()] == ["Chance", "Community Chest", "Gigs"]
    assert box["decks"][box["board"]["2"]["deck"]]["cards"]["card-1"]["effects"] == [{"do": "extra-turn"}]


@pytest.mark.server_only
def test_a_file_is_put_right_on_a_number_pad_and_its_spaces_and_cards_are_changed(device, tmp_path):
    phone = device("phone")
    phone.context.add_init_script(KEYBOARD_IS_UP)
    choose_file(phone.home(), "Open a box", b'extends = "millionaire"\nboard.3.price = lots')
    expect(phone.sheet).to_contain_text("1 problem")
    phone.tap("Put it right here")
    ana = Owner(phone).checked()
    ana.tap("Gadget Wharf:")

    pad = ana.page.locator(".pad-keys")
    ana.field("Price").fill("9")
    for key in ("000", "Enter"):
        pad.get_by_role("button", name=key).click()
    expect(ana.field("Rent")).to_be_focused()
    ana.field("Rent").fill("8000")
    ana.tap("Next", 3)
    expect(phone.space(3)).to_have_accessible_name("Gadget Wharf, brown. Matched.")
    expect(pad).to_be_hidden()

    ana.unfold()
    ana.tap("brown", "pink", 2)
    ana.choose("Kind", "Property")
    expect(phone.space(2)).to_have_accessible_name(re.compile(r"No name yet, brown\.( It has a problem\.)?$"))
    ana.field("Name").fill("日本橋")
    ana.tap("Picture", "dog", "Cards", "Throw the dice")
    ana.press(ana.field("by mover"))
    ana.field("Amount, mover 2").fill("60k")
    ana.tap("Finish")

    box = content_of(find_edition(ana.download(tmp_path)))
    deed = box["colours"]["pink"] | box["board"]["3"]
    assert (deed["colour"], deed["price"], deed["rent"][0]) == ("pink", 9000, 8000)
    assert (box["board"]["2"]["name"], box["board"]["2"]["picture"]) == ("日本橋", "dog")
    assert "board/2" not in box["confirmed"]
    assert box["decks"]["chance"]["cards"]["gamble-50"]["effects"] == [
        {"do": "gamble", "amount": [50_000, 60_000, 50_000], "needs": ["doubles", 8, 5]}
    ]


@pytest.mark.server_only
def test_long_amounts_and_a_wordy_card_fit_a_phone_on_a_long_board(device):
    effects = [{"do": "contest-pay", "amount": 15, "party": "others"}, {"do": "steal-chip", "who": "right"}]
    box = with_chance("millennials", *effects, {"do": "lose-property", "property": "dearest"}, {"do": "swap-places"})
    box["decks"]["chance"]["cards"]["new"]["text"] = "Your landlord has heard of your houseplant, and wants a word."
    box["board"] |= {str(number): {"kind": "idle"} for number in range(32, 45)}
    box["money"] |= {"symbol": "kr.", "start": 24_705}
    for colour in box["colours"].values():
        colour["price"] *= 2471
    players = [{"name": name, "at": BEFORE_CHANCE["millennials"]} for name in ("Ana", "Bo", "Cleo", "Dev")]

    phone = device("phone").open(saved({"edition": box, "players": players}, [1, 2], ["roll"]))

    expect(phone.page.locator(".story")).to_be_visible()
    assert phone.faults() == []
    assert phone.page.evaluate(CUT_PRICES) == []


@pytest.mark.server_only
def test_a_half_made_draft_survives_a_reload_and_is_shared_with_another_tab(device):
    ana = Owner(device("phone")).begin("millennials")
    ana.tap("Same as shown")
    ana.field("Price").fill("")

    ana.page.reload()
    ana.is_at("board/3")
    expect(ana.flaw_of("Price")).to_have_text("Price: Fill this in.")
    expect(ana.page.locator(".progress")).to_have_text("1 of 20 matched")

    other = Owner(ana.device.new_tab())
    other.page.goto(ana.page.url)
    other.field("Price").fill("9")
    expect(ana.field("Price")).to_have_value("9")
    ana.field("Visit").fill("7")
    expect(other.field("Visit")).to_have_value("7")
    expect(other.field("Price")).to_have_value("9")


@pytest.mark.server_only
def test_a_late_answer_about_an_earlier_draft_is_not_shown(device):
    ana = Owner(device()).begin("millennials")
    held = []
    ana.page.route("**/boxes/check", lambda route: held.append(route))  # noqa: PLW0108 - Playwright counts its arguments

    with ana.page.expect_request("**/boxes/check"):
        ana.field("Price").fill("lots")
    ana.field("Price").fill("7")
    with ana.page.expect_request("**/boxes/check") as latest:
        held[0].continue_()

    assert latest.value.post_data_json["box"]["colours"]["brown"]["price"] == 7
    ana.field("Visit").fill("6")
    expect(ana.flaw_of("Price")).to_be_empty()
    ana.page.unroute_all(behavior="ignoreErrors")


@pytest.mark.server_only
def test_with_storage_blocked_it_says_so_and_the_box_can_still_be_downloaded(device, tmp_path):
    phone = device("phone")
    phone.context.add_init_script(BLOCK_STORAGE)
    ana = Owner(phone).begin("millennials")

    ana.enter("Price", 8)
    expect(ana.desk).to_contain_text("This browser is keeping nothing.")
    ana.tap("Finish", "Put on the shelf")

    expect(ana.page.locator(".toast")).to_contain_text("not saved")
    assert content_of(find_edition(ana.download(tmp_path)))["colours"]["brown"]["price"] == 8


@pytest.mark.server_only
def test_a_stored_draft_of_format_1_opens_where_it_was_left(device):
    stored = (Path(__file__).parent / "samples" / "draft-1.json").read_text("utf-8")
    ana = Owner(device().home())
    assert ana.page.evaluate("performance.getEntries().filter(({ name }) => /editor\\.(js|css)/.test(name))") == []
    ana.page.evaluate("(text) => { localStorage['passgo.draft.kept'] = text }", stored)

    ana.page.reload()
    ana.page.get_by_role("link", name="Carry on").click()

    ana.is_at(json.loads(stored)["work"]["place"]["step"])
    expect(ana.field("Price")).to_have_value("1.2k")
    expect(ana.device.space(1)).to_have_accessible_name("Attic, brown. Matched.")
