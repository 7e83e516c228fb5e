"""Every Chance, Millionaire Lifestyle and Fortune card."""

import pytest

from box import DECKS, STREETS
from support import PINK, START, after, asked, built, each, legal, levels, millionaire, payments, play, refuse

at_each_level = pytest.mark.parametrize("mover", [1, 2, 3])


def draw(card, *others, dice=(), **ana):
    """Ana lands on Lifestyle (13) or Chance (18), and draws the card."""
    deck, space = ("chance", 18) if card in DECKS["millionaire"]["chance"] else ("lifestyle", 13)
    return after(millionaire({"at": space - 3, **ana}, *others, decks={deck: [card]}, dice=[1, 2, *dice]), "roll")


def turn_over(card, *others, space=9, **ana):
    return after(millionaire({"at": space - 3, **ana}, *others, fortune={str(space): card}), "roll")


def gains(game):
    """In thousands."""
    return [(cash - START) / 1000 for cash in each(game, "cash")]


@pytest.mark.parametrize("amount", [50, 100, 150])
@pytest.mark.parametrize(("mover", "wins", "loses"), [(1, (1, 1), (5, 6)), (2, (3, 5), (3, 4)), (3, (1, 4), (2, 2))])
def test_gamble_pays_on_doubles_eight_or_five_and_its_dice_move_nobody(amount, mover, wins, loses):
    for dice, gain in ((wins, amount), (loses, 0)):
        game = draw(f"gamble-{amount}", mover=mover, dice=dice)
        assert (gains(game), each(game, "at")[0], game.actor) == ([gain, 0], 18, 1)


@at_each_level
def test_tribute_goes_by_each_opponents_level(mover):
    assert gains(draw("tribute", {"mover": 1}, {"mover": 2}, {"mover": 3}, mover=mover)) == [90, -10, -30, -50]


@pytest.mark.parametrize(("mover", "amount"), [(1, 5), (2, 15), (3, 25)])
def test_treat_goes_by_the_drawers_level(mover, amount):
    assert gains(draw("treat", {"mover": 3}, {}, mover=mover)) == [-2 * amount, amount, amount]


@at_each_level
@pytest.mark.parametrize("amount", [40, 50])
def test_pay_one_pays_the_chosen_opponent(amount, mover):
    game = draw(f"pay-one-{amount}", {}, {}, mover=mover)
    assert legal(game) == {"choose 1", "choose 2"}
    assert gains(after(game, "choose 2")) == [-amount, 0, amount]


@pytest.mark.parametrize(("mover", "level"), [(1, 1), (2, 1), (3, 2)])
def test_downgrade_drops_a_level_if_it_can(mover, level):
    assert each(draw("downgrade", mover=mover), "mover")[0] == level


def test_go_to_jail_card_pays_no_salary():
    game = draw("go-to-jail")
    assert (each(game, "at")[0], each(game, "jail")[0], gains(game), game.actor) == (8, 0, [0, 0], 1)


@at_each_level
@pytest.mark.parametrize(
    ("card", "amounts"), [("perk-small", (10, 20, 30)), ("perk-medium", (25, 50, 75)), ("perk-large", (50, 100, 150))]
)
def test_perk_pays_by_level_and_goes_under_the_deck(card, amounts, mover):
    game = draw(card, mover=mover)
    assert (gains(game), game.position()["decks"]["lifestyle"][-1]) == ([amounts[mover - 1], 0], card)


@pytest.mark.parametrize(("mover", "amount"), [(1, 10), (2, 20), (3, 30)])
def test_c8_forward_5_pays_then_moves_and_the_space_reached_is_resolved(mover, amount):
    game = millionaire({"at": 10, "mover": mover}, decks={"lifestyle": ["forward-5"], "chance": ["downgrade"]})
    drawn = [event["card"] for event in play(game, "roll") if event["kind"] == "drew"]
    assert (gains(game), each(game, "at")[0], drawn) == ([amount, 0], 18, ["lifestyle/forward-5", "chance/downgrade"])


@pytest.mark.parametrize(("mover", "level", "gain"), [(1, 2, 0), (2, 3, 0), (3, 3, 50)])
def test_free_upgrade_raises_the_mover_or_pays_at_the_top(mover, level, gain):
    game = draw("free-upgrade", mover=mover)
    assert (each(game, "mover")[0], gains(game)) == (level, [gain, 0])


@pytest.mark.parametrize(("space", "gain"), [(16, 0), (8, 250), (0, 250)])
def test_go_anywhere_moves_forward_to_any_other_space(space, gain):
    game = draw("go-anywhere", mover=3)
    assert legal(game) == {f"choose {number}" for number in range(32) if number != 13}
    play(game, f"choose {space}")
    assert (each(game, "at")[0], gains(game)) == (space, [gain, 0])


def test_lifestyle_advance_to_go_earns_the_salary():
    game = draw("advance-to-go")
    assert (each(game, "at")[0], asked(game)) == (0, (0, "salary"))


def test_c8_jail_free_is_kept_face_up():
    game = draw("jail-free")
    assert game.view(1).players[0].cards == ("lifestyle/jail-free",)
    assert "jail-free" not in game.position()["decks"]["lifestyle"]


@pytest.mark.parametrize("card", ["free-house", "take", "swap", "veto"])
def test_m3_first_to_land_takes_the_fortune_card_which_is_never_replaced(card):
    game = turn_over(card)
    assert (each(game, "cards")[0], game.position()["fortune"], asked(game)) == ([f"fortune/{card}"], {}, (0, "buy"))


@at_each_level
@pytest.mark.parametrize(
    ("card", "answers", "expected"),
    [
        ("pay-each-20", [], [-40, 20, 20]),
        ("collect-each-20", [], [40, -20, -20]),
        ("collect-one-50", ["choose 2"], [50, 0, -50]),
        ("collect-100", [], [100, 0, 0]),
    ],
)
def test_m3_fortune_cash_comes_before_the_purchase(card, answers, expected, mover):
    game = after(turn_over(card, {}, {}, mover=mover), *answers)
    assert (gains(game), asked(game)) == (expected, (0, "buy"))


def test_must_auction_allows_no_purchase():
    assert asked(turn_over("must-auction")) == (1, "auction")


@pytest.mark.parametrize(
    ("card", "space", "reached", "then"),
    [
        ("next-unowned", 9, 12, (0, "buy")),
        ("next-unowned", 31, 1, (0, "salary")),
        ("next-in-colour", 12, 14, (0, "buy")),
        ("next-in-colour", 15, 12, (0, "salary")),
        ("advance-to-go", 9, 0, (0, "salary")),
    ],
)
def test_m3_fortune_movement_comes_after_the_purchase(card, space, reached, then):
    game = turn_over(card, {"owns": [10, 11]}, space=space)
    assert (each(game, "at")[0], asked(game)) == (space, (0, "buy"))
    play(game, "buy")
    assert (each(game, "at")[0], asked(game)) == (reached, then)


def test_next_unowned_stays_put_when_no_other_is_unowned():
    game = after(turn_over("next-unowned", {"owns": sorted(set(STREETS) - {9})}), "pass", "pass", "pass")
    assert (each(game, "at")[0], asked(game)) == (9, (1, "roll"))


def test_free_house_builds_evenly_at_no_cost_and_never_a_hotel():
    game = millionaire({"owns": PINK, "cards": ["fortune/free-house"] * 2}, buildings=built(PINK, 4, 4, 3))
    refuse(game, "play free-house 9")
    assert payments(play(game, "play free-house 11")) == []
    assert (levels(game, *PINK), each(game, "cards")[0]) == ([4, 4, 4], ["fortune/free-house"])
    refuse(game, "play free-house 9", saying="hotel")


def test_take_takes_an_opponents_property_but_not_from_a_whole_colour():
    game = millionaire({"cards": ["fortune/take"], "owns": [1]}, {"owns": [*PINK, 31]})
    refuse(game, "play take 9", saying="Castle View")
    assert legal(game) == {"roll", "play take 31"}
    play(game, "play take 31")
    assert (each(game, "owns"), each(game, "cards")) == ([[1, 31], PINK], [[], []])


def test_swap_exchanges_two_properties_outside_whole_colours():
    game = millionaire({"cards": ["fortune/swap"], "owns": [1, 3, 4]}, {"owns": [*PINK, 31]})
    assert legal(game) == {"roll", "build 1", "build 3", "play swap 4 31"}
    assert each(after(game, "play swap 4 31"), "owns") == [[1, 3, 31], [4, *PINK]]


@pytest.mark.parametrize(("raid", "card"), [("play take 31", "take"), ("play swap 1 31", "swap")])
@pytest.mark.parametrize(("answer", "stopped"), [("play veto", True), ("pass", False)])
def test_veto_stops_a_raid_or_is_kept_and_cannot_be_vetoed(raid, card, answer, stopped):
    ana = {"cards": [f"fortune/{card}", "fortune/veto"], "owns": [1]}
    game = after(millionaire(ana, {"cards": ["fortune/veto"], "owns": [31]}), raid)
    assert (asked(game), legal(game)) == ((1, "veto"), {"play veto", "pass"})
    play(game, answer)
    assert (31 in each(game, "owns")[1], asked(game)) == (stopped, (0, "roll"))
    assert each(game, "cards") == [["fortune/veto"], [] if stopped else ["fortune/veto"]]
