"""Every Chance and Community Chest card."""

import pytest

from support import after, asked, each, millennials, payments, play, refuse

in_both_decks = pytest.mark.parametrize("deck", ["chance", "chest"])


def draw(deck, card, *others, space=None, dice=(), **board):
    """Ana lands on Chance (14) or Community Chest (10), unless another space is given."""
    space = space or {"chance": 14, "chest": 10}[deck]
    return after(millennials({"at": space - 3}, *others, decks={deck: [card]}, dice=[1, 2, *dice], **board), "roll")


@pytest.mark.parametrize(
    ("deck", "card", "cash"),
    [
        *[("chance", f"collect-{amount}", [100 + amount, 100, 100]) for amount in (15, 25)],
        *[("chance", f"pay-{amount}", [100 - amount, 100, 100]) for amount in (10, 20)],
        *[("chest", f"collect-{amount}", [100 + amount, 100, 100]) for amount in (10, 20, 30)],
        *[("chest", f"pay-{amount}", [100 - amount, 100, 100]) for amount in (5, 10, 15, 25)],
        ("chance", "pay-each-5", [90, 105, 105]),
        ("chest", "pay-each-5", [90, 105, 105]),
        ("chest", "collect-each-5", [110, 95, 95]),
    ],
)
def test_cash_card_moves_its_amount_and_goes_under_the_deck(deck, card, cash):
    game = draw(deck, card, {}, {})
    assert (each(game, "cash"), game.position()["decks"][deck][-1]) == (cash, card)


@in_both_decks
@pytest.mark.parametrize("card", ["jail-free", "free-ride"])
def test_card_to_keep_leaves_the_deck(deck, card):
    game = draw(deck, card)
    assert each(game, "cards")[0] == [f"{deck}/{card}"]
    assert card not in game.position()["decks"][deck]


@in_both_decks
def test_free_ride_costs_nothing_and_is_played_only_at_a_bike_share(deck):
    game = millennials({"at": 1, "cash": 0, "cards": [f"{deck}/free-ride"]})
    refuse(game, "play free-ride 3")
    assert payments(play(game, "roll", "play free-ride 3")) == []
    assert (each(game, "at")[0], game.position()["decks"][deck][-1]) == (3, "free-ride")


@in_both_decks
def test_go_to_jail_card_pays_no_salary(deck):
    game = draw(deck, "go-to-jail")
    assert (each(game, "at")[0], each(game, "jail")[0], each(game, "cash")[0]) == (8, 0, 100)


@in_both_decks
def test_take_chip_takes_the_top_one(deck):
    assert each(draw(deck, "take-chip", chips=[4, 1]), "chips") == [[4], []]


def test_miss_turn_ends_a_doubles_turn_and_skips_the_next():
    game = millennials({"at": 12}, dice=[1, 1, *[3, 5] * 3], decks={"chance": ["miss-turn"]})
    assert [after(game, "roll").actor for _ in range(3)] == [1, 1, 0]


@pytest.mark.parametrize(("dice", "cash"), [((3, 3), 100), ((3, 4), 120), ((6, 6), 120)])
def test_gamble_20_pays_on_seven_or_more(dice, cash):
    game = draw("chance", "gamble-20", dice=dice)
    assert (each(game, "cash")[0], each(game, "at")[0], game.actor) == (cash, 14, 1)


@pytest.mark.parametrize(
    ("deck", "card", "space", "reached", "cash", "then"),
    [
        ("chance", "next-bike", 14, 20, 100, (0, "ride")),
        ("chance", "next-bike", 30, 4, 120, (0, "ride")),
        ("chance", "next-unowned", 14, 17, 100, (0, "buy")),
        ("chance", "next-unowned", 30, 1, 120, (0, "buy")),
        ("chance", "back-3", 14, 11, 100, (0, "buy")),
        ("chest", "advance-to-go", 10, 0, 120, (1, "roll")),
    ],
)
def test_moving_card_resolves_the_space_reached(deck, card, space, reached, cash, then):
    game = draw(deck, card, {"owns": [15, 31]}, space=space)
    assert (each(game, "at")[0], each(game, "cash")[0], asked(game)) == (reached, cash, then)
