"""How `steady` and `expert` make and answer deals, and what they do out of turn."""

from collections import Counter

import pytest

import passgo
from passgo.words.advice import why_declined
from support import EDITIONS, PINK, after, built, each, millennials, millionaire

both_bots = pytest.mark.parametrize("name", ["steady", "expert"])


def answer(name, game, offer):
    game = after(game, offer)
    return str(passgo.bot(name, seed=0).choose(game.view(game.actor)))


@both_bots
def test_deal_that_hands_over_the_game_is_declined_however_rich(name):
    game = millionaire({"cash": 990_000, "owns": [*PINK, 30, 31]}, {}, {})
    assert answer(name, game, "offer 0>1 space=9 space=10 space=11 space=30 space=31; 1>0 cash=5000") == "decline"
    assert why_declined(game.view(1), name) == "That would all but hand over the game."


@both_bots
def test_deal_that_wins_by_net_worth_is_declined(name):
    game = millionaire({"cash": 985_000}, {"owns": [31]}, rules={"net_worth": True})
    assert answer(name, game, "offer 1>0 space=31; 0>1 cash=180000") == "decline"


@both_bots
def test_no_loan_lets_the_leader_buy_the_last_destination(name):
    others = [space for space in range(1, 31, 2) if space not in (1, 3)]
    game = after(millennials({"at": 28, "cash": 55, "owns": [3, *others]}, {"owns": [1]}), "roll")
    assert answer(name, game, "offer 0>1 space=3; 1>0 cash=5") == "decline"
    assert "hand over" in why_declined(game.view(1), name)


@both_bots
@pytest.mark.parametrize("start", [millionaire, millennials])
@pytest.mark.parametrize("players", [2, 4])
def test_last_property_of_a_colour_never_goes_for_its_list_price(name, start, players):
    spaces = start().view(None).edition.spaces
    for space in [space for space in spaces if space.kind == "property"]:
        rest = [number for number in space.group if number != space.number]
        game = start({"owns": rest}, {"owns": [space.number]}, *[{}] * (players - 2))
        assert answer(name, game, f"offer 0>1 cash={space.price}; 1>0 space={space.number}") == "decline"


@both_bots
def test_generous_price_is_accepted(name):
    game = millionaire({}, {"owns": [12]}, {})
    assert answer(name, game, "offer 0>1 cash=250000; 1>0 space=12") == "accept"


def test_steady_prices_what_the_other_side_gains():
    offer = "offer 0>1 cash=90000; 1>0 space=11"
    assert answer("steady", millionaire({}, {"owns": [11]}, {}), offer) == "accept"
    assert answer("steady", millionaire({"owns": [9, 10]}, {"owns": [11]}, {}), offer) == "decline"


@pytest.mark.parametrize("space", [25, 28, 31])
def test_steady_cannot_be_sold_a_dear_property_at_its_list_price(space):
    game = millionaire({"owns": [space]}, {}, {}, {})
    price = game.view(None).edition.spaces[space].price
    assert answer("steady", game, f"offer 0>1 space={space}; 1>0 cash={price}") == "decline"


def crossed(start):
    """Each holds the last property of the other's colour."""
    if start is millionaire:
        return millionaire({"owns": [9, 10, 15]}, {"owns": [11, 12, 14]}, {}, {})
    return millennials({"owns": [13, 19]}, {"owns": [15, 17]}, {}, {})


@pytest.mark.parametrize("start", [millionaire, millennials])
def test_steady_proposes_a_swap_that_gives_each_side_a_colour(start):
    game, bot = crossed(start), passgo.bot("steady")
    offer = bot.choose(game.view(0))
    assert offer.verb == "offer"
    assert answer("steady", game, offer) == "accept"
    game.apply("accept")
    spaces = game.view(None).edition.spaces
    assert [len({spaces[number].colour for number in owns}) for owns in each(game, "owns")[:2]] == [1, 1]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("name", "games"), [("steady", 25), ("expert", 1)])
def test_person_who_always_declines_gets_one_offer_a_round_and_none_twice(edition, name, games):
    made = 0
    for seed in range(games):
        game, easy = crossed(millionaire if edition == "millionaire" else millennials), passgo.bot("easy")
        offers, in_turn = Counter(), Counter()
        game = passgo.from_position(game.position(), seed=seed)
        while not game.over and (turn := game.position()["resume"]["turns"]) < (100 if name == "steady" else 14):
            # A new bot each time, as after loading a saved game.
            action = (easy if game.actor else passgo.bot(name, seed=turn)).choose(game.view(game.actor))
            if action.verb == "offer":
                offers[str(action)] += 1
                in_turn[turn] += 1
            game.apply(action)
        assert set(offers.values()) | set(in_turn.values()) <= {1}
        made += len(offers)
    assert made >= games


@both_bots
def test_bot_builds_out_of_turn_once_the_roller_is_in_range(name):
    def before_the_roll_from(at):
        return passgo.bot(name).interject(millionaire({"at": at}, {"owns": PINK}, {}).view(1))

    assert before_the_roll_from(16) is None
    assert before_the_roll_from(3) == "build 10"  # seven spaces ahead


def test_steady_builds_nothing_when_it_has_all_but_won():
    def with_cash(cash):
        game = millionaire({"at": 3}, {"at": 28, "cash": cash, "owns": PINK}, buildings=built(PINK, 3))
        return passgo.bot("steady").interject(game.view(1))

    assert with_cash(900_000) is None
    assert with_cash(300_000) == "build 10"


def test_steady_builds_in_the_way_of_a_rival_who_has_all_but_won():
    """Played out 40,000 times, building wins 20% of games from here and waiting for the roll 8%."""
    game = millionaire({"at": 3, "cash": 995_000}, {"owns": PINK}, buildings=built(PINK, 3))
    assert passgo.bot("steady").interject(game.view(1)) == "build 10"


def test_steady_upgrades_early_and_collects_near_the_goal():
    def at_go(cash):
        return passgo.bot("steady").choose(after(millionaire({"at": 29, "cash": cash}), "roll").view(0))

    assert at_go(300_000) == "upgrade"
    assert at_go(820_000) == "collect"


def test_kept_cards_are_played_out_of_turn_when_they_count():
    bot = passgo.bot("steady")
    assert bot.interject(millionaire({"at": 3}, {"owns": PINK, "cards": ["fortune/free-house"]}).view(1)).verb == (
        "play free-house"
    )
    taker = {"owns": [9, 10], "cards": ["fortune/take"]}
    assert bot.interject(millionaire({"at": 3, "owns": [11]}, taker).view(1)) == "play take 11"
    assert bot.interject(millionaire({"at": 3, "owns": [1]}, taker).view(1)) is None


@pytest.mark.parametrize(("cards", "choice"), [([], "play take 11"), (["fortune/veto"], "play take 31")])
def test_steady_spends_no_card_on_a_player_with_a_veto(cards, choice):
    taker = {"owns": [9, 10], "cash": 700_000, "cards": ["fortune/take"]}
    game = millionaire(taker, {"owns": [11], "cards": cards}, {"owns": [31]}, {})
    assert passgo.bot("steady").choose(game.view(0)) == choice


def test_under_net_worth_steady_takes_what_wins_without_waiting_for_its_turn():
    game = millionaire({"owns": [31]}, {"cash": 850_000, "cards": ["fortune/take"]}, rules={"net_worth": True})
    game.apply(passgo.bot("steady").interject(game.view(1)), 1)
    assert game.winners == [1]


def test_steady_pays_a_card_to_whoever_is_furthest_from_the_goal():
    about_to_be_paid, just_paid = {"cash": 300_000, "at": 30}, {"cash": 320_000, "at": 1}
    game = after(millionaire({"at": 2}, about_to_be_paid, just_paid, decks={"chance": ["pay-one-40"]}), "roll")
    assert passgo.bot("steady").choose(game.view(0)) == "choose 2"


def test_steady_opens_an_auction_against_one_rival_at_about_half_of_what_it_would_pay():
    steady, game = passgo.bot("steady"), after(millionaire({"at": 23}, {}), "roll", "pass")
    opening = steady.choose(game.view(1))
    assert steady.choose(after(game, "pass", f"bid {2 * opening.number - 5000}").view(1)).verb == "bid"


@pytest.mark.parametrize("cash", [300_000, 400_000, 500_000])
def test_steady_offers_a_price_that_is_accepted_for_the_last_street_of_a_colour(cash):
    game = millionaire({"owns": [9, 10], "cash": cash}, {"owns": [11]}, {}, {})
    assert answer("steady", game, passgo.bot("steady").choose(game.view(0))) == "accept"


def test_steady_mortgages_its_way_to_the_goal_where_a_house_rule_allows_it():
    game = millionaire({"cash": 950_000, "owns": [31]}, rules={"mortgage_any_time": True})
    assert after(game, passgo.bot("steady").choose(game.view(0))).winners == [0]
