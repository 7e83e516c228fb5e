"""What is said of the game in general follows its edition and its house rules."""

import re

import pytest

import passgo
from passgo.words.cards import card_rule
from passgo.words.games import words_for
from passgo.words.reminder import rules_reminder
from passgo.words.spaces import space_card
from passgo.words.tips import tips


def all_that_is_said(edition, rules):
    view = passgo.new_game(edition, 2, rules=rules).view(None)
    edition, words = view.edition, words_for(view.edition)
    return " ".join(
        [
            words.pitch(),
            words.motto(),
            *(rule for _, rule in rules_reminder(edition)),
            *tips(edition).values(),
            *(line for space in edition.spaces for line in space_card(view, space.number)),
            *(card_rule(edition, card) for pack in edition.packs for card in pack.cards),
        ]
    )


@pytest.mark.parametrize(
    ("edition", "rules", "untrue", "true"),
    [
        ("millionaire", {"goal": 800_000}, r"the million|1,000,000", "First to 800k wins."),
        ("millionaire", {"net_worth": True}, r"in cash|the million", "First to be worth 1,000,000 wins."),
        ("millionaire", {"no_auctions": True}, r"to auction|Leave skips", "Buy it, or leave it."),
        ("millionaire", {"mortgage_any_time": True}, r"only when short", "at any time"),
        ("millionaire", {"double_salary": True}, r"pays a salary\.", "Landing on it pays twice."),
        ("millennials", {"double_salary": True}, r"GO pays M20\.", "or twice that for landing on it"),
        ("millennials", {"chips_face_up": True}, r"secret|peek", "see everyone's under Chips"),
        ("millennials", {"free_parking_pot": True}, r"Pay the bank", "Pay M10 into the pot."),
        ("millennials", {"sell_to_visit": True}, r"nobody does", "you must sell to pay"),
        ("millennials", {"round_limit": 9}, r"been discovered\.", "discovered, or after 9 rounds."),
    ],
)
def test_house_rule_changes_all_that_it_makes_untrue(edition, rules, untrue, true):
    by_the_book, varied = all_that_is_said(edition, {}), all_that_is_said(edition, rules)
    assert re.search(untrue, by_the_book)
    assert not re.search(untrue, varied)
    assert true in varied
