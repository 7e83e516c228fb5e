"""A new card effect or house rule has all its parts. Each failure says which file is still to be changed."""

import re
from pathlib import Path

import pytest

from passgo.core.house_rules import HouseRules
from passgo.editions.games import FORMATS
from passgo.editions.house_rules import catalogue, with_house_rules
from passgo.editions.library import BUILT_IN, built_in, carried_edition, content_of
from passgo.editions.schema import USAGE
from passgo.words.cards import card_rule
from passgo.words.catalogue import catalogue as card_catalogue

MANUAL = (Path(__file__).parents[2] / "docs" / "editions.md").read_text("utf-8")
EFFECTS = [(game, do) for game, format in FORMATS.items() for do in format.all_effects()]
RULES = [(game, rule) for game in BUILT_IN for rule in catalogue(built_in(game))]
FIGURES = {"amount": 7, "needs": 8, "spaces": 3, "to": 0, "hotel": 9}


@pytest.mark.parametrize(("game", "do"), EFFECTS)
def test_effect_can_be_written_in_a_file_and_is_worded_and_documented(game, do, read):
    assert do in USAGE, "Say how it is written in USAGE, in editions/schema.py."
    deck = next(iter(FORMATS[game].dealt_decks), "chance")
    terms = "".join(f", {term} = {FIGURES[term]}" for term in USAGE[do].needs)
    edition = read(f"[decks.{deck}.cards.new]\neffects = [{{ do = '{do}'{terms} }}]", game)
    try:
        card_rule(edition, edition.card(f"{deck}/new"))
    except KeyError:
        pytest.fail("Give it a sentence in words/cards.py.")
    assert f"`{do}`" in MANUAL, "Add it to the table of effects in docs/editions.md."


@pytest.mark.parametrize("game", FORMATS)
def test_catalogue_offers_every_effect_and_kept_card_with_blanks_that_make_a_card(game):
    deck = next(iter(FORMATS[game].dealt_decks), "chance")
    entries, content = card_catalogue(built_in(game), deck), content_of(built_in(game))
    assert {entry["id"] for entry in entries} == {*FORMATS[game].all_effects(), *FORMATS[game].powers}
    cards = content["decks"][deck]["cards"] = {}
    for entry in entries:
        blanks = entry["blanks"]
        assert re.findall(r"{(\w+)}", entry["sentence"]) == [blank["key"] for blank in blanks]
        usual = {"do": entry["id"], **{blank["key"]: blank["default"] for blank in blanks}}
        others = [usual | {blank["key"]: blank["options"][-1]["value"]} for blank in blanks if blank["options"]]
        for number, effect in enumerate([usual, *others]):
            cards[f"{entry['id']}-{number}"] = {"keep": entry["id"]} if entry["keep"] else {"effects": [effect]}
    edition = carried_edition(content)
    assert all("{" not in card_rule(edition, edition.card(f"{deck}/{id}")) for id in cards)


def test_every_effect_that_can_be_written_is_played_by_some_game():
    assert USAGE.keys() == {do for _, do in EFFECTS}, (
        "Add its class to EFFECTS, in core/vocabulary.py or a game's rules."
    )


@pytest.mark.parametrize(("game", "rule"), RULES, ids=lambda value: getattr(value, "key", value))
def test_house_rule_reaches_the_engine_and_is_documented(game, rule):
    value = True if rule.kind == "switch" else rule.default + 1
    if rule.kind == "amount":
        edition = with_house_rules(built_in(game), {rule.key: value})
        assert getattr(edition, rule.key, None) == value, "Use it in place of the file's figure, in editions."
    else:
        chosen = HouseRules(((rule.key, value),))
        assert getattr(chosen, rule.key, None) == value, "Give it a field of HouseRules, in core/house_rules.py."
    assert f"`{rule.key}`" in MANUAL, "Add it to the table of house rules in docs/editions.md."
