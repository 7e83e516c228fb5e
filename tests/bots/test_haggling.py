"""`steady` values a deal by the position that it leaves, so no way of putting one gains anything."""

import random

import pytest

import passgo
from passgo.api.view import sight_of
from passgo.bots.roster import steady_for
from passgo.bots.trading import exchange
from passgo.core import actions
from passgo.core.actions import Transfer
from passgo.core.board import set_of
from passgo.core.deals import cash_after
from passgo.words.advice import why_declined
from random_play import mid_game
from support import EDITIONS, PINK, after, built, each, millennials, millionaire

TABLES = [
    ("millionaire", {}),
    ("millionaire", {"net_worth": True}),
    ("millionaire", {"mortgage_any_time": True}),
    ("millionaire", {"round_limit": 6}),
    ("millennials", {}),
    ("millennials", {"round_limit": 15}),
]
at_every_table = pytest.mark.parametrize(("edition", "rules"), TABLES)
STEP = {"millionaire": 1000, "millennials": 1}
# Every Destination but the last, the dark blue on 31.
ALL_BUT_ONE = [*range(1, 31, 2)]


def crowded(edition, rules, count):
    """Seeded positions with nothing built, in which seat 0 is to roll and everyone has cash."""
    for seed in range(count):
        luck = random.Random(seed)
        position = mid_game(edition, 2 + seed % 3, luck)
        position.pop("buildings", None)
        for player in position["players"]:
            player["cash"] = luck.randrange(20, 300 if rules.get("net_worth") else 500) * STEP[edition]
        game = passgo.from_position(position | {"rules": rules}, seed=seed)
        if not game.over:
            yield game, luck


def judge(game):
    sight = sight_of(game.view(0))
    return steady_for(sight.edition), sight


def lowest(game, given=(), taken=()):
    """The offer at the lowest price that `steady` takes from seat 0."""
    steady, sight = judge(game)
    step = STEP[sight.edition.game]
    return steady.lowest_offer(sight, 1, set_of(list(given)), set_of(list(taken)), step)


def price(game, given=(), taken=()):
    offer = lowest(game, given, taken)
    return None if offer is None else -cash_after(offer, 0, 0)


def reply(game, offer):
    """What `steady` says to the offer: None if it accepts, and otherwise why not."""
    asked = after(game.clone(), offer)
    view = asked.view(asked.actor)
    return None if passgo.bot("steady").choose(view) == "accept" else why_declined(view, "steady")


def haggled(game, luck, times):
    """The game after seat 0 has made random deals with seat 1, each at the best price that it takes."""
    game = game.clone()
    for _ in range(times):
        given, taken = ([space for space in each(game, "owns")[seat] if luck.random() < 0.3] for seat in (0, 1))
        offer = None if game.over else lowest(game, given, taken)
        if offer is not None and judge(game)[1].allows(offer):
            after(game, offer, "accept")
    return game


@at_every_table
def test_a_deal_in_two_parts_is_never_cheaper_than_in_one(edition, rules):
    compared = 0
    for game, luck in crowded(edition, rules, 40):
        owns = each(game, "owns")
        parts = [([space], []) for space in owns[0]] + [([], [space]) for space in owns[1]]
        if len(parts) < 2:
            continue
        first, second = luck.sample(parts, 2)
        if (opening := lowest(game, *first)) is None:
            continue
        split = after(game.clone(), opening, "accept")
        if split.over or (rest := price(split, *second)) is None:
            continue
        total = price(game, *first) + rest
        whole = exchange(0, 1, set_of(first[0] + second[0]), set_of(first[1] + second[1]), total)
        steady, sight = judge(game)
        # The premium for a colour is a floor under the price, and no part of what a position is worth.
        assert steady.objection(sight, whole, 1) in (None, "colour"), (game.position(), first, second)
        compared += 1
    assert compared >= 10


@at_every_table
def test_no_run_of_deals_leaves_a_bot_worse_off(edition, rules):
    changed = 0
    for game, luck in crowded(edition, rules, 20):
        end, (steady, sight) = haggled(game, luck, 8), judge(game)
        owns, cash = set_of(each(end, "owns")[1]), each(end, "cash")[1] - sight.cash(1)
        whole = exchange(0, 1, owns & ~sight.owns(1), sight.owns(1) & ~owns, cash)
        if whole.transfers and not steady.wins_by(sight, whole, 1):
            assert min(steady.weigh(sight, whole, 1)) > 0
            changed += 1
    assert changed >= 5


@at_every_table
def test_buying_and_selling_back_costs_the_haggler(edition, rules):
    trips = 0
    for game, luck in crowded(edition, rules, 30):
        for space in luck.sample(each(game, "owns")[1], min(2, len(each(game, "owns")[1]))):
            if (bought := lowest(game, taken=[space])) is None:
                continue
            holding = after(game.clone(), bought, "accept")
            if not holding.over and (back := price(holding, given=[space])) is not None:
                assert price(game, taken=[space]) + back > 0
                trips += 1
    assert trips >= 10


@at_every_table
def test_a_gift_is_always_taken_and_never_given(edition, rules):
    for game, _ in crowded(edition, rules, 20):
        steady, sight = judge(game)
        for gift in [(0, 5 * STEP[edition]), *[(1 << space, 0) for space in each(game, "owns")[0]]]:
            offer = exchange(0, 1, gift[0], 0, gift[1])
            assert steady.gain(sight, offer, 1) >= 0 >= steady.gain(sight, offer, 0)
            assert steady.objection(sight, offer, 0) is not None
            assert steady.objection(sight, offer, 1) is None or not gift[1]


@pytest.mark.parametrize("start", [millionaire, millennials])
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("space", [9, 21, 31])
def test_swapping_the_browns_changes_no_price(start, players, space):
    rest = [{}] * (players - 2)
    selling = start({"owns": [1, space]}, {"owns": [3]}, *rest)
    assert price(selling, [space]) == price(selling, [1, space], [3]) < 0
    buying = start({"owns": [1], "cash": 400 * STEP[start.__name__]}, {"owns": [3, space]}, *rest)
    assert price(buying, taken=[space]) == price(buying, [1], [3, space]) > 0


def test_cash_sent_round_by_a_third_player_counts_as_cash_sent_straight():
    game = millennials({"cash": 150}, {"owns": [13]}, {}, {})
    least = price(game, taken=[13])

    def routed(cash):
        legs = [Transfer(0, 2, cash, (), 0), Transfer(2, 1, cash, (), 0), Transfer(1, 0, 0, (13,), 0)]
        return reply(game, actions.offer(legs))

    assert routed(least) is None
    assert routed(least - 1) is not None


def test_a_destination_sent_round_to_complete_a_pair_costs_what_it_would_straight():
    game = millennials({"owns": [15], "cash": 200}, {"owns": [13]}, {"cash": 200}, {})
    least = price(game, taken=[13])
    assert reply(game, f"offer 0>1 cash={least}; 1>0 space=13") is None
    assert reply(game, f"offer 0>2 cash={least - 1}; 2>1 cash={least - 1}; 1>0 space=13") is not None


@pytest.mark.parametrize("start", [millionaire, millennials])
def test_an_even_swap_of_colours_is_accepted(start):
    pairs = {millionaire: ([9, 10, 15], [11, 12, 14], 15, 11), millennials: ([13, 19], [15, 17], 19, 15)}
    mine, theirs, given, taken = pairs[start]
    game = start({"owns": mine}, {"owns": theirs}, {}, {})
    assert price(game, [given], [taken]) <= 0


def test_a_street_is_worth_less_as_the_goal_comes_nearer():
    def pays(cash):
        return -price(millionaire({"owns": [14], "cash": 100_000}, {"cash": cash, "at": 28}, {}, {}), [14])

    assert pays(300_000) > pays(600_000) > 2 * pays(950_000)


def test_near_the_goal_a_colour_goes_for_what_it_is_worth_and_not_its_list_price():
    game = millionaire({"owns": [30], "cash": 300_000}, {"owns": [31], "cash": 810_000, "at": 28}, {}, {})
    assert price(game, taken=[31]) < 190_000


def test_a_mortgaged_street_fetches_less():
    def pays(mortgaged):
        return -price(millionaire({"owns": [21]}, {}, {}, {}, mortgaged=mortgaged), [21])

    assert pays([21]) < pays([]) - 20_000


def test_a_rival_with_a_take_pays_more_for_the_second_street_of_a_colour():
    def asks(cards):
        return price(millionaire({"owns": [12], "cards": cards}, {"owns": [14]}, {"owns": [15]}, {}), taken=[14])

    assert asks(["fortune/take"]) > asks([]) + 20_000


def test_no_cash_buys_a_destination_from_the_player_who_can_end_the_game():
    game = millennials({"at": 28, "cash": 900, "owns": ALL_BUT_ONE[12:]}, {"owns": ALL_BUT_ONE[:12]}, {}, {})
    assert price(game, taken=[1]) is not None
    after(game, "roll")
    assert price(game, taken=[1]) is None
    assert "could end" in reply(game, "offer 0>1 cash=840; 1>0 space=1")


def test_cash_is_worth_less_as_the_chips_run_out():
    def asks(taken):
        chips = passgo.new_game("millennials", 2).view(None).edition.chips[:taken]
        return price(millennials({"cash": 900}, {"owns": [21]}, {"chips": list(chips)}, {}), taken=[21])

    assert asks(0) < asks(40)
    assert asks(60) is None


@pytest.mark.parametrize("others", [0, 1])
def test_at_a_small_table_a_bot_pays_no_more_for_the_cheapest_destination_than_at_a_full_one(others):
    def pays(others):
        seller, bot = {"owns": [1, *range(5, 31, 4)]}, {"cash": 60, "owns": [*range(7, 31, 4)]}
        return -price(millennials(seller, bot, *[{}] * others), given=[1])

    assert 0 < pays(others) <= pays(2) < 40


def test_a_bot_keeps_the_cash_for_the_destination_that_it_stands_on():
    game = millennials({"at": 28, "cash": 70}, {"owns": [13]}, {}, {})
    offer = "offer 1>0 space=13; 0>1 cash=20"
    steady, sight = judge(game)
    assert steady.objection(sight, passgo.Action.parse(offer), 0) is None
    after(game, "roll").apply(offer, 1)
    assert why_declined(game.view(0), "steady") == "That would leave me too short of cash."


def test_a_creditor_does_not_pay_to_rescue_a_bankrupt():
    game = millionaire({"at": 6, "cash": 100_000, "owns": [31]}, {"owns": PINK}, {}, buildings=built(PINK, 5))
    after(game, "roll")
    assert "comes to me anyway" in reply(game, "offer 0>1 space=31; 1>0 cash=115000")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_jail_card_is_worth_most_to_a_prisoner_and_never_the_whole_bail(edition):
    start = {"millionaire": millionaire, "millennials": millennials}[edition]
    card = {"millionaire": "lifestyle/jail-free", "millennials": "chest/jail-free"}[edition]
    bail = start().view(None).edition.bail

    def pays(buyer):
        game, prices = start({"cards": [card]}, buyer, {}, {}), range(STEP[edition], 2 * bail, STEP[edition])
        return max(cash for cash in prices if reply(game, f"offer 0>1 card=jail-free; 1>0 cash={cash}") is None)

    assert pays({}) < pays({"at": 8, "jail": 0}) < bail


def test_under_net_worth_a_take_is_kept_until_it_wins_or_stops_a_winner():
    def plays(mine, theirs):
        players = {"cash": theirs, "owns": [31]}, {"cash": mine, "cards": ["fortune/take"]}, {}
        return millionaire(*players, rules={"net_worth": True})

    bot = passgo.bot("steady")
    assert bot.interject(plays(300_000, 300_000).view(1)) is None
    assert bot.interject(plays(300_000, 780_000).view(1)) == "play take 31"
    game = after(plays(820_000, 300_000), "roll", "pass")
    while game.view(None).decision.kind != "roll":
        after(game, "pass")
    assert after(game, bot.choose(game.view(1))).winners == [1]
