"""Actions as text."""

import contextlib
import pickle

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from passgo import Action, IllegalAction
from support import millennials, millionaire

TEXTS = [
    *["roll", "bail", "buy", "pass", "collect", "upgrade", "bankrupt", "accept", "decline", "withdraw", "bid 12000"],
    *["build 9", "sell 9", "mortgage 9", "redeem 9", "ride 0", "choose 1", "play jail-free", "play veto"],
    *["play free-house 9", "play take 9", "play swap 9 12", "play free-ride 31"],
    "offer 0>1 cash=20000 space=9 space=10; 1>0 space=12 card=jail-free",
]


@pytest.mark.parametrize("text", TEXTS)
def test_action_reads_back_whatever_its_case_and_spacing(text):
    action = Action.parse(text)
    untidy = "\ufeff " + text.upper().replace(" ", " \t\xa0").replace(">", " > ").replace("=", " = ") + "\r\n"
    assert str(action) == text
    assert {Action.parse(untidy), pickle.loads(pickle.dumps(action))} == {action}
    assert [other for other in TEXTS if Action.parse(other) == action] == [text]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("dance", "not an action"),
        ("play", "not an action"),
        ("roll 3", "form"),
        ("play swap 9", "form"),
        ("bid -1000", "whole number"),
        ("bid 1e3", "whole number"),
        ("build ²", "whole number"),
        ("bid " + "9" * 30, "too large"),
        ("offer cash=5", "who gives to whom"),
        ("offer 0>1", "nothing to give"),
        ("offer 0>1 cash=1 cash=2", "twice"),
        pytest.param("bid " + "9" * 5000, "at most", id="too long"),
    ],
)
def test_malformed_action_is_refused_with_the_cause(text, cause):
    with pytest.raises(IllegalAction, match=cause):
        Action.parse(text)


NUMBERS = st.sampled_from([0, 1, 2, 9, 31, 32, 63, 64, 2**31, 10**15, 2**63, 2**64]).map(str)
ITEMS = st.lists(st.builds("{}={}".format, st.sampled_from(["cash", "space"]), NUMBERS), max_size=3).map(" ".join)
OFFERS = st.lists(st.builds("{}>{} {}".format, NUMBERS, NUMBERS, ITEMS), max_size=3).map("; ".join)
VERBS = st.sampled_from([text.rstrip("0123456789 ") for text in TEXTS])
JUNK = st.text("ofer 01>=;,\0\n²千")
TYPED = OFFERS.map("offer {}".format) | st.tuples(VERBS, NUMBERS, NUMBERS | st.just("")).map(" ".join) | JUNK


@settings(
    derandomize=True, database=None, deadline=None, max_examples=300, suppress_health_check=[HealthCheck.too_slow]
)
@given(TYPED)
def test_any_text_is_refused_or_reads_back(text):
    ana = {"owns": [9], "cards": ["fortune/take", "fortune/swap", "fortune/free-house"]}
    for game in (millionaire(ana, {"owns": [31]}), millennials({"owns": [9]})):
        with contextlib.suppress(IllegalAction):
            game.apply(text)
    with contextlib.suppress(IllegalAction):
        assert Action.parse(str(Action.parse(text))) == Action.parse(text)
