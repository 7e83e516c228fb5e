"""`easy` is the fixed baseline: these tests are its definition."""

import pytest

import passgo
from support import PINK, after, millennials, millionaire


def choice(game):
    return str(passgo.bot("easy", seed=0).choose(game.view(game.actor)))


@pytest.mark.parametrize(("start", "price"), [(millionaire, 200_000), (millennials, 60)])
def test_buys_whatever_it_can_afford(start, price):
    assert choice(after(start({"at": 28, "cash": price}), "roll")) == "buy"
    assert choice(after(start({"at": 28, "cash": price - 1, "owns": [9]}), "roll")) == "pass"


@pytest.mark.parametrize("mover", [1, 2])
def test_always_upgrades(mover):
    assert choice(after(millionaire({"at": 29, "mover": mover, "cash": 799_000}), "roll")) == "upgrade"


@pytest.mark.parametrize(
    ("standing", "cash", "answer"),
    [(34_000, 99_000, "bid 35000"), (35_000, 99_000, "pass"), (9000, 10_500, "bid 10000"), (9000, 9999, "pass")],
)
def test_bids_up_to_the_list_price_and_within_its_cash(standing, cash, answer):
    assert choice(after(millionaire({"at": 6, "cash": cash}), "roll", "pass", f"bid {standing}")) == answer


@pytest.mark.parametrize(("cash", "answer"), [(125_000, "build 9"), (124_999, "roll")])
def test_builds_while_it_keeps_100_000(cash, answer):
    assert choice(millionaire({"owns": PINK, "cash": cash})) == answer


@pytest.mark.parametrize(
    ("card", "answer"), [("free-house", "play free-house 9"), ("take", "play take 31"), ("swap", "play swap 1 31")]
)
def test_plays_its_cards_at_once(card, answer):
    assert choice(millionaire({"owns": [1, *PINK], "cash": 0, "cards": [f"fortune/{card}"]}, {"owns": [31]})) == answer


def test_plays_its_veto():
    game = millionaire({"cards": ["fortune/take"]}, {"owns": [1], "cards": ["fortune/veto"]})
    assert choice(after(game, "play take 1")) == "play veto"


@pytest.mark.parametrize(("start", "deck"), [(millionaire, "lifestyle"), (millennials, "chest")])
def test_leaves_jail_at_once(start, deck):
    assert choice(start({"jail": 0, "cards": [f"{deck}/jail-free"]})) == "play jail-free"
    assert choice(start({"jail": 0})) == "bail"
    assert choice(start({"jail": 0, "cash": 0})) == "roll"


@pytest.mark.parametrize("cards", [[], ["chest/free-ride"]])
def test_never_rides(cards):
    assert choice(after(millennials({"at": 1, "cards": cards}), "roll")) == "pass"
