"""What a player is told before they choose."""

import pytest

import passgo
from passgo.words.advice import worded
from passgo.words.prompts import choice, out_of_reach, question, why_forced
from passgo.words.spaces import mortgage_note, space_card
from passgo.words.trips import arrival_note, better_way, is_better_than_paying, trip
from random_play import moves, start
from support import EDITIONS, PINK, after, built, legal, millennials, millionaire

FREE_RIDE = ["chance/free-ride"]
# After a third failed roll, the bail is a debt.
LAST_TRY = {"at": 8, "jail": 2, "cash": 0}
act = passgo.Action.parse


def consequence(game, action, seat=0):
    return choice(game.view(seat), act(action)).consequence


def at_bike_share(ana, bo=(), **position):
    """Ana stops on space 12."""
    return after(millennials({"at": 9, **ana}, dict(bo), **position), "roll")


def test_offer_says_which_property_is_mortgaged():
    game = after(millionaire({"owns": [12]}, {"owns": [30]}, mortgaged=[30]), (1, "offer 1>0 space=30; 0>1 space=12"))
    assert question(game.view(0)) == (
        "Bo offers a deal: Bo gives Ana Fortune Valley (mortgaged, 65k to pay off); Ana gives Bo Adventure Park."
    )
    assert [mortgage_note(game.view(0), number) for number in (0, 12, 30)] == ["", "", "Mortgaged, 65k to pay off"]


def test_take_swap_veto_and_their_hints_say_that_a_property_is_mortgaged():
    ana, bo = {"owns": [12], "cards": ["fortune/take", "fortune/swap"]}, {"owns": [30], "cards": ["fortune/veto"]}
    game = millionaire(ana, bo, mortgaged=[12, 30])
    assert consequence(game, "play take 30") == "Mortgaged, 65k to pay off"
    assert consequence(game, "play swap 12 30") == (
        "Fortune Valley is mortgaged, 65k to pay off; Adventure Park is mortgaged, 25k to pay off"
    )
    assert worded(game.view(0), act("play take 30")) == "Take Fortune Valley (mortgaged, 65k to pay off)"
    assert question(after(game, "play swap 12 30").view(1)) == (
        "Ana is swapping Adventure Park (mortgaged, 25k to pay off)"
        " for your Fortune Valley (mortgaged, 65k to pay off). Veto it?"
    )


@pytest.mark.parametrize(
    ("ana", "action", "words"),
    [
        ({"cash": 40}, "ride 17", "leaves M30; too little to buy it for M35"),
        ({"cash": 45}, "ride 17", "leaves M35; enough to buy it for M35"),
        ({"cash": 40, "cards": FREE_RIDE}, "play free-ride 17", "keeps M40; enough to buy it for M35"),
        ({"cash": 30}, "ride 19", "leaves M20; you pay Bo M20 to visit, for a chip"),
        ({"cash": 29}, "ride 19", "leaves M19; too little to visit for M20, so you get no chip"),
        ({"owns": [13]}, "ride 13", "leaves M90; it is yours, so nothing happens"),
        ({}, "ride 14", "leaves M90; you draw a card"),
        ({}, "ride 20", "leaves M90; no second ride from there"),
        ({}, "ride 24", "leaves M80; you go to Jail"),
        ({}, "ride 0", "leaves M70; a ride pays no salary"),
    ],
)
def test_ride_says_what_could_be_done_on_arrival(ana, action, words):
    assert consequence(at_bike_share(ana, {"owns": [19]}), action) == words


@pytest.mark.parametrize(
    ("ana", "words"),
    [
        ({"cash": 10}, "ride forward to any space, for a fare of M10 or more and no salary?"),
        ({"cash": 9}, "you cannot ride. The lowest fare is M10, and you have only M9."),
        (
            {"cash": 9, "cards": FREE_RIDE},
            "you cannot pay a fare of M10. Play your Free Ride to any space, with no salary?",
        ),
    ],
)
def test_bike_share_offers_only_the_ride_that_can_be_had(ana, words):
    assert question(at_bike_share(ana).view(0)) == f"Bike Share: {words}"


@pytest.mark.parametrize(("bid", "beaten"), [(39_000, False), (40_000, True)])
def test_auction_says_when_the_bidding_has_passed_a_players_cash(bid, beaten):
    game = after(millionaire({"at": 6, "cash": 40_000}), "roll", "pass", f"bid {bid}")
    assert ("too little to bid more" in question(game.view(0))) == beaten


def test_ride_follows_the_house_rules():
    rules = {"sell_to_visit": True, "free_parking_pot": True}
    game = at_bike_share({"cash": 29, "owns": [1]}, {"owns": [19]}, rules=rules, pot=15)
    assert consequence(game, "ride 19") == "leaves M19; too little to visit for M20, so you must sell to pay"
    assert consequence(game, "ride 16") == "leaves M19; you take the pot of M15"


def test_every_ride_is_affordable_on_arrival_just_when_it_says_so():
    game = at_bike_share({"cash": 45, "cards": FREE_RIDE}, {"owns": [3, 19, 21, 31]})
    seen = set()
    for action in game.legal_actions()[1:]:
        fare, _, arrival = trip(game.view(0), action)
        twin = game.clone()
        paid = [event.to_dict() for event in twin.apply(action) if event.kind == "paid"]
        assert fare == sum(event["amount"] for event in paid if event["reason"] == "ride")
        if arrival.kind is not None:
            could = "buy" in legal(twin) or any(event["reason"] == "visit" for event in paid)
            assert arrival.affordable == could
            seen.add((arrival.kind, could))
    assert len(seen) == 4


@pytest.mark.parametrize(("cash", "better"), [(45, False), (44, True), (35, True), (34, False)])
def test_free_ride_is_better_when_only_it_leaves_enough(cash, better):
    view = at_bike_share({"cash": cash, "cards": FREE_RIDE}).view(0)
    assert is_better_than_paying(view, act("play free-ride 17")) == better
    assert (better_way(view, act("ride 17")) is not None) == better


def test_list_of_rides_has_a_short_note_for_each_space():
    view = at_bike_share({"cash": 40, "owns": [13]}, {"owns": [19]}).view(0)
    notes = [arrival_note(view, act(f"ride {number}")) for number in (13, 14, 15, 17, 19)]
    assert notes == ["yours", "", "buy M25", "can't buy M35", "visit M20"]


def test_move_to_any_space_says_what_is_there():
    game = millionaire({"at": 10}, {"owns": [9, 12]}, mortgaged=[12], decks={"lifestyle": ["go-anywhere"]})
    after(game, "roll")
    assert consequence(game, "choose 9") == "pays your salary; you pay Bo 20k in rent"
    assert consequence(game, "choose 12") == "pays your salary; it is mortgaged, so there is no rent"
    assert consequence(game, "choose 14") == "for sale at 55k"


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (
            lambda: at_bike_share({"cash": 5}),
            "The lowest fare at a Bike Share is M10 and you have M5, so you stay here.",
        ),
        (
            lambda: after(millennials({"at": 14, "cash": 20}), "roll"),
            "Yoga Studio costs M35 and you have M20, so you pass.",
        ),
        (
            lambda: after(millionaire({"at": 6, "cash": 9000}), "roll"),
            "Castle View costs 35k and you have 9k, so it goes to auction.",
        ),
        (
            lambda: after(millionaire({"at": 6, "cash": 9000}), "roll", "pass", "bid 9000"),
            "The lowest bid for Castle View is 10k and you have 9k, so you pass.",
        ),
        (
            lambda: after(millionaire({"at": 2}, decks={"chance": ["pay-one-40"]}), "roll"),
            "Bo is your only opponent, and so gets your 40k.",
        ),
    ],
)
def test_forced_answer_says_why(game, words):
    view = game().view(0)
    [only] = view.legal_actions()
    assert why_forced(view, only) == words


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (
            lambda: millionaire({"at": 27, "cash": 100_000, "owns": [12, 17]}),
            "You cannot buy Fortune Valley: it costs 170k, and raising all you can makes only 160k.",
        ),
        (
            lambda: millionaire({"at": 27, "cash": 110_000, "owns": [12, 17]}),
            "Fortune Valley costs 170k, and you are 60k short.",
        ),
        (
            lambda: millionaire({"at": 6, "cash": 0, "owns": [1]}, {"owns": [9]}),
            "You cannot pay: you owe Bo 20k, and raising all you can makes only 5k.",
        ),
        (
            lambda: millennials(LAST_TRY | {"owns": [1]}),
            "You cannot pay it all: you owe the bank M15, and selling everything makes only M5."
            " The rest is then forgiven.",
        ),
        (lambda: millennials(LAST_TRY | {"owns": [5]}), "You owe the bank M15, and are M15 short."),
    ],
)
def test_price_or_debt_that_is_out_of_reach_says_so_first(game, words):
    assert question(after(game(), "roll").view(0)) == words


@pytest.mark.parametrize("edition", EDITIONS)
def test_out_of_reach_and_forced_answers_agree_with_the_rules(edition):
    forced = 0
    for seed in range(1, 8):
        game = start(edition, seed)
        for _ in moves(game, seed, 100):
            if game.over:
                break
            view, options = game.view(game.actor), game.legal_actions()
            if edition == "millionaire" and view.decision.kind == "debt":
                assert (out_of_reach(view) is not None) == ("bankrupt" in options)
            elif len(options) == 1 and view.decision.kind not in ("roll", "debt"):
                assert "Only one answer" not in why_forced(view, options[0])
                forced += 1
    assert forced > 5


def test_sale_says_what_experience_it_costs():
    game = after(millennials(LAST_TRY | {"owns": [5, 29, 31]}), "roll")
    assert consequence(game, "sell 5") == "makes M15; costs you 1 Experience"
    assert consequence(game, "sell 29") == "makes M60; costs you 12 Experience, pair included"
    before = game.scores[0]
    assert before - after(game, "sell 29").scores[0] + sum(game.position()["players"][0]["chips"]) == 12


def test_purchase_that_ends_the_game_says_so():
    game = after(millennials({}, {"owns": [1, *range(5, 32, 2)]}), "roll")
    assert consequence(game, "buy") == "leaves M95; ends the game"


def test_sale_of_a_hotel_says_when_more_goes_with_it():
    others = [4, 6, 7, 12, 14, 15, 30, 31]
    hotels = built(PINK, 5)
    for buildings, warned in ((hotels, False), (hotels | built(others, 4), True)):
        game = millionaire({"owns": PINK}, {"owns": others}, buildings=buildings, rules={"mortgage_any_time": True})
        assert ("more buildings go too" in consequence(game, "sell 9")) == warned


def test_deed_gives_the_doubled_rent_and_why():
    assert space_card(millionaire({}, {"owns": PINK}).view(0), 9)[4] == (
        "Bo owns it. It has no buildings, and earns 40k. The rent is doubled, because Bo owns all of pink."
    )
    assert "doubled" not in space_card(millionaire({}, {"owns": [9, 10]}).view(0), 9)[4]
