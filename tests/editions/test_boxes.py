"""A box as plain data: its problems by field, its ids, and the file that it is written as."""

import re
import unicodedata
from importlib import resources

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import passgo
from passgo.editions.boxes import read_box, review_box, write_box
from passgo.editions.ids import is_id, make_id, name_among
from passgo.editions.library import built_in, carried_edition, content_of
from passgo.editions.pictures import PICTURES
from passgo.hosting.showing.edition import describe
from passgo.server.app import _shelf
from support import EDITIONS

QUICK = settings(max_examples=60, derandomize=True, deadline=None, database=None)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


def box_of(game="millennials"):
    return content_of(built_in(game))


def test_every_problem_has_its_field_and_words_for_a_form():
    box = box_of()
    box["money"] |= {"start": "", "bail": None, "salary": "lots"}
    box["board"]["7"] |= {"price": 0}
    box["board"]["8"] = {}
    box["colours"]["Sky.Blue"] = {"visit": -1}
    box["decks"]["chance"]["cards"]["two"] = {"effects": [{"do": "go-to-jail"}, {"do": "pay"}]}
    review = review_box(box)
    assert review.box is None
    assert {problem.field: problem.message for problem in review.problems} == {
        "money/start": "Fill this in.",
        "money/bail": "Fill this in.",
        "money/salary": 'This should be a whole number such as 20, 150k or 150,000, not "lots".',
        "board/7/price": "This should be at least 1, not 0.",
        "board/8": "Choose what kind of space this is.",
        "board": "The board should have one Jail, not 0.",
        "colours/Sky.Blue/visit": "This should be at least 0, not -1.",
        "decks/chance/cards/two/effects/0": "This moves the player, so it should be the card's last effect.",
        "decks/chance/cards/two/effects/1/amount": "Fill this in.",
    }


def test_warnings_come_beside_problems_and_amounts_may_be_as_typed():
    box = box_of()
    box["chips"]["+1"], box["money"]["start"] = "30", "1.5k"
    assert review_box(box).box["money"]["start"] == 1500
    box["money"]["bail"] = -1
    assert [(each.field, each.message) for each in review_box(box).warnings] == [
        ("chips", "There are 74 chips, and the rulebook's box has 64.")
    ]


@pytest.mark.parametrize("game", EDITIONS)
def test_built_in_box_has_nothing_to_report(game):
    assert review_box(box_of(game)) == (box_of(game), [], [])


@settings(QUICK, max_examples=150)
@given(st.sampled_from(EDITIONS), st.randoms(use_true_random=False), JUNK)
def test_review_never_raises_and_what_it_passes_can_be_played(game, rng, junk):
    table = box = box_of(game)
    key = rng.choice(list(table))
    while isinstance(table[key], dict) and table[key] and rng.random() < 0.8:
        table, key = table[key], rng.choice(list(table[key]))
    table[key] = junk
    review = review_box(box)
    assert bool(review.problems) == (review.box is None)
    assert review.box is None or describe(carried_edition(review.box))["game"] == game


@QUICK
@given(st.sampled_from(EDITIONS), st.text(min_size=1, max_size=40).filter(lambda text: make_id(text) != "my-box"))
def test_any_box_reads_back_from_its_file_as_the_same_box(game, text):
    box, id = box_of(game), make_id(text)
    box |= {"name": id, "title": text, "owner": text, "confirmed": ["money", f"decks/{id}"]}
    box["money"]["symbol"] = text[:4]
    box["board"]["1"] |= {"name": text, "picture": "dog"}
    box["board"]["2"] = {"deck": id}
    box["decks"][id] = {"name": text, "cards": {id: {"text": text, "keep": "jail-free"}}}
    box = review_box(box).box
    assert read_box(write_box(box).encode(), "other.toml").box == box


@pytest.mark.parametrize(
    ("title", "id"),
    [
        ("Ana's Café!", "anas-cafe"),
        ("Моя Коробка", "моя-коробка"),
        (unicodedata.normalize("NFD", "Мой"), "мой"),
        ("うちの箱/2", "うちの箱-2"),
        ("मेरा डिब्बा", "मेरा-डिब्बा"),
        ("\u202e../..", "my-box"),
        ("Straße", "strasse"),
    ],
)
def test_id_from_a_title(title, id):
    assert make_id(title) == id
    assert make_id(title, taken=[id, f"{id}-2"]) == f"{id}-3"


@QUICK
@given(st.text())
def test_id_is_stable_and_holds_nothing_that_needs_escaping(title):
    id = make_id(title)
    assert is_id(id)
    assert make_id(id) == id == id.lower()
    assert not re.search(r"""[\s"'\\/.:<>?*|%#&=;,]""", id)


def test_game_with_ids_in_another_script_is_saved_and_opened(box, tmp_path):
    text = "name = 'Наш Дом'\n[board]\n2.deck = 'ШАНС'\n[decks.Шанс]\nname = 'Шанс'\ncards.Выход.keep = 'jail-free'"
    passgo.new_game(box(text, "millennials"), 2, seed=1).save(tmp_path / "game.json")
    position = passgo.load(tmp_path / "game.json").position()
    assert (position["edition"]["name"], position["decks"]["шанс"]) == ("наш-дом", ["выход"])


def test_picture_and_owner_reach_the_page(read):
    shown = describe(read("owner = 'Ana'\n[board]\n5.picture = 'Dog'\n7.picture = 'i-play'", "millennials"))
    assert (shown["owner"], shown["spaces"][5]["picture"], shown["spaces"][7].get("picture")) == ("Ana", "dog", None)


def test_every_picture_is_drawn():
    art = resources.files("passgo") / "web/art"
    drawn = re.findall(
        r'<symbol id="([^"]+)"', "".join((art / f"{name}.svg").read_text() for name in ("places", "spaces"))
    )
    assert set(PICTURES) <= set(drawn)


def test_two_files_named_in_cyrillic_are_both_offered(tmp_path):
    paths = [tmp_path / f"{name}.toml" for name in ("Дача", "Москва", "Rødovre")]
    for path in paths:
        path.write_text('extends = "millennials"')
    shelf = _shelf(paths)
    assert [name_among(typed, shelf) for typed in ("ДАЧА", "москва", "rdovre", "my-box")] == [
        "дача",
        "москва",
        "rødovre",
        None,
    ]
