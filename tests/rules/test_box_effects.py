"""The effects that only owners' boxes have, and the rulings on them in docs/editions.md."""

import pytest

import passgo
from lively import BEFORE_CHANCE, with_chance
from support import EDITIONS, PINK, THREE, after, asked, built, each, legal, payments, play, position, refuse

SEEDS = range(25)


def drawing(name, effects, ana=(), *others, dice=THREE, **rest):
    """Ana is about to roll 1 and 2, and draw a card with these effects."""
    edition = with_chance(name, *([effects] if isinstance(effects, dict) else effects))
    extra = {"fortune": {}} if name == "millionaire" else {}
    start = position(edition, {"at": BEFORE_CHANCE[name], **dict(ana)}, *others, **extra | rest)
    return passgo.from_position(start, seed=1, dice=dice)


def lacks(events):
    return [event["why"] for event in events if event["kind"] == "no-effect"]


def sampled_chips(game, seat, holder):
    return [each(game.view(seat).sample(seed), "chips")[holder] for seed in SEEDS]


@pytest.mark.parametrize("name", EDITIONS)
def test_swapping_places_pays_no_salary_and_is_no_landing(name):
    game = drawing(name, {"do": "swap-places"}, {}, {"at": 1}, {"jail": 0}, {"at": BEFORE_CHANCE[name] + 3})
    play(game, "roll")
    assert legal(game) == {"choose 1"}
    refuse(game, "choose 2", saying="Cy is in Jail")
    refuse(game, "choose 3", saying="Di is on the same space")
    assert [event["kind"] for event in play(game, "choose 1")] == ["moved", "moved", "turn"]
    assert each(game, "at")[:2] == [1, BEFORE_CHANCE[name] + 3]


@pytest.mark.parametrize(("who", "place"), [("left", 1), ("right", 9)])
def test_card_may_name_a_neighbour(who, place):
    game = drawing("millionaire", {"do": "swap-places", "who": who}, {}, {"at": 1}, {"at": 9}, {"out": True})
    assert each(after(game, "roll"), "at")[0] == place


@pytest.mark.parametrize(
    ("name", "effect", "why"),
    [
        ("millionaire", {"do": "swap-places"}, "no-opponent"),
        ("millionaire", {"do": "swap-places", "who": "left"}, "no-opponent"),
        ("millionaire", {"do": "pay-per-building", "amount": 1, "hotel": 5}, "no-buildings"),
        ("millionaire", {"do": "lose-property", "property": "dearest"}, "no-property"),
        ("millennials", {"do": "collect-per-property", "amount": 1}, "no-property"),
        ("millennials", {"do": "swap-property"}, "no-property"),
        ("millennials", {"do": "lose-chip"}, "no-chip"),
        ("millennials", {"do": "give-chip"}, "no-chip"),
        ("millennials", {"do": "steal-chip"}, "no-opponent"),
    ],
)
def test_effect_with_nothing_to_work_on_says_why_and_the_turn_goes_on(name, effect, why):
    game = drawing(name, effect, {}, {"jail": 0})
    assert lacks(play(game, "roll")) == [why]
    assert asked(game) == (1, "roll")


def test_money_for_each_property_counts_the_mortgaged_and_feeds_the_pot():
    effects = [{"do": "collect-per-property", "amount": 10}, {"do": "pay-per-property", "amount": 7}]
    game = drawing("millionaire", effects, {"owns": PINK}, mortgaged=[9], rules={"free_parking_pot": True})
    assert payments(play(game, "roll")) == [(None, 0, 30), (0, None, 21)]
    assert game.position()["pot"] == 21


def test_repairs_are_fixed_before_houses_are_sold_to_pay_for_them():
    repairs = {"do": "pay-per-building", "amount": [1, 100], "hotel": [2, 1000]}
    game = drawing("millionaire", repairs, {"owns": PINK, "cash": 0, "mover": 2}, buildings=built(PINK, 4, 4, 5))
    assert payments(play(game, "roll", "sell 11"))[-1] == (0, None, 1800)


def test_those_who_tie_in_a_contest_throw_again_and_doubles_mean_nothing():
    contest = {"do": "contest-collect", "amount": 5, "party": "others"}
    game = drawing("millionaire", contest, {}, {}, {"jail": 1}, dice=(*THREE, 4, 5, 1, 2, 3, 6, 1, 2, 6, 6))
    events = play(game, "roll")
    assert [event["seat"] for event in events if event.get("purpose") == "card"] == [0, 1, 2, 0, 2]
    assert payments(events) == [(1, 2, 5), (0, 2, 5)]
    assert (asked(game), each(game, "jail")[2]) == ((1, "roll"), 1)


def test_contest_can_bankrupt_another_player_and_the_card_goes_on():
    effects = [{"do": "contest-pay", "amount": 5, "throw": "lowest"}, {"do": "collect", "amount": 9}]
    game = drawing("millionaire", effects, {}, {"cash": 1}, {}, dice=(*THREE, 4, 5, 1, 2, 3, 6))
    assert asked(after(game, "roll")) == (1, "debt")
    assert payments(play(passgo.from_position(game.position()), "bankrupt"))[-1] == (None, 0, 9)


def test_lost_property_sheds_its_mortgage_and_built_colours_are_safe():
    held = {"buildings": built(PINK, 1, 0, 0), "mortgaged": [1]}
    game = after(drawing("millionaire", {"do": "lose-property"}, {"owns": [1, *PINK]}, **held), "roll")
    refuse(game, "choose 10", saying="There are buildings on")
    refuse(game, "choose 59", saying="There is no space 59")
    play(game, "choose 1")
    assert (each(game, "owns")[0], game.position()["mortgaged"]) == (PINK, [])
    game = drawing("millionaire", {"do": "lose-property"}, {"owns": PINK}, buildings=held["buildings"])
    assert lacks(play(game, "roll")) == ["all-built"]


@pytest.mark.parametrize(("which", "kept"), [("cheapest", [9, 31]), ("dearest", [1, 9])])
def test_card_may_name_the_property(which, kept):
    game = drawing("millionaire", {"do": "lose-property", "property": which}, {"owns": [1, 9, 31]})
    assert each(after(game, "roll"), "owns")[0] == kept


def test_swapped_property_keeps_its_mortgage_and_each_half_can_be_taken_back():
    game = drawing("millionaire", {"do": "swap-property"}, {"owns": [1, 3]}, {"owns": [9]}, mortgaged=[9])
    play(game, "roll", "choose 1")
    refuse(game, "choose 3", saying="does not belong to an opponent")
    play(game, (0, "take-back"), "choose 3", "choose 9")
    assert (each(game, "owns"), game.position()["mortgaged"]) == ([[1, 9], [3]], [9])


def test_swap_starts_again_if_its_property_is_dealt_away():
    game = drawing("millennials", {"do": "swap-property"}, {"owns": [1, 3]}, {"owns": [9]})
    play(game, "roll", "choose 1", "offer 0>1 space=1", "accept")
    assert legal(game) == {"choose 3"}


def test_extra_turns_stop_at_two_in_a_row_and_begin_no_round():
    content = with_chance("millennials", {"do": "extra-turn"})
    for number in ("3", "6", "9"):
        content["board"][number] = {"deck": "chance"}
    game = passgo.from_position(position(content, rules={"round_limit": 1}), seed=1, dice=THREE * 3)
    for _ in range(2):
        assert play(game, "roll")[-1] == {"kind": "extra-turn", "seat": 0}
        game = passgo.from_position(game.position())
    assert lacks(play(game, "roll")) == ["no-more-turns"]
    assert asked(game) == (1, "roll")


@pytest.mark.parametrize("setback", ["go-to-jail", "miss-turn"])
def test_jail_or_a_missed_turn_cancels_an_extra_turn(setback):
    game = after(drawing("millionaire", [{"do": "extra-turn"}, {"do": setback}]), "roll")
    assert asked(game) == (1, "roll")
    assert "plays_again" not in game.position()["resume"]


def test_giver_knows_where_a_chip_went_and_a_third_player_does_not():
    game = drawing("millennials", {"do": "give-chip", "chip": "best"}, {"chips": [1, 5, -2]}, {"chips": [2]}, {})
    play(game, "roll", "choose 1")
    assert each(game, "chips") == [[1, -2], [2, 5], []]
    assert all(5 in hand for hand in sampled_chips(game, 0, 1))
    assert all(max(hand) <= 5 for hand in sampled_chips(game, 1, 0))
    assert not all(5 in hand for hand in sampled_chips(game, 2, 1))
    refuse(game, "take-back", 0, saying="a chip has been seen")


def test_thief_of_a_best_chip_knows_that_the_rest_are_no_better():
    game = drawing("millennials", {"do": "steal-chip", "chip": "best"}, {}, {"chips": [-1, -2, -1, -1]}, {})
    play(game, "roll")
    refuse(game, "choose 2", saying="Cy has no chips")
    game = passgo.from_position(after(game, "choose 1").position())
    assert {max(hand) for hand in sampled_chips(game, 0, 1)} <= {-1, -2}


def test_lost_chip_leaves_the_game_and_its_loser_never_deals_it_again():
    game = drawing("millennials", {"do": "lose-chip"}, {"chips": [5, 5]})
    pile = game.position()["chips"]
    assert after(game, "roll").position()["chips"] == pile
    assert not any(5 in game.view(0).sample(seed).position()["chips"] for seed in SEEDS)


def test_chip_moves_face_up_under_that_house_rule():
    game = drawing(
        "millennials", {"do": "lose-chip", "chip": "worst"}, {"chips": [3, -1]}, rules={"chips_face_up": True}
    )
    assert [e.to_dict()["value"] for e in after(game, "roll").events(None) if e.kind == "chip-moved"] == [-1]


def test_last_chip_ends_the_game_before_the_rest_of_the_card():
    game = drawing("millennials", [{"do": "take-chip"}, {"do": "lose-chip"}], chips=[4])
    assert (after(game, "roll").over, game.scores) == (True, [4, 0])


def test_moves_are_forgotten_if_the_chips_are_changed_by_hand():
    game = after(drawing("millennials", {"do": "give-chip", "who": "left"}, {"chips": [5]}), "roll")
    edited = game.position()
    edited["players"][1]["chips"] = []
    assert "chip_moves" not in passgo.from_position(edited).position()


def test_sample_of_a_huge_box_gives_up_on_moves_that_no_deal_fits():
    content = with_chance("millennials") | {"chips": {f"+{value}": 200 for value in range(1, 11)}}
    moves = [
        {"giver": 1, "taker": 0, "pick": "best", "held": 900 - number, "value": 1 + number % 2} for number in range(100)
    ]
    hand = [value for value in range(3, 7) for _ in range(200)]
    game = passgo.from_position(position(content, {"chips": [1, 2] * 50}, {"chips": hand}, chip_moves=moves), seed=1)
    assert len(game.position()["chip_moves"]) == 100
    assert [len(chips) for chips in each(game.view(0).sample(1), "chips")] == [100, 800]


@pytest.mark.parametrize("level", ["easy", "steady"])
@pytest.mark.parametrize(
    ("effect", "chosen"),
    [
        ({"do": "steal-chip"}, 2),
        ({"do": "give-chip", "chip": "worst"}, 2),
        ({"do": "give-chip", "chip": "best"}, 1),
        ({"do": "swap-places"}, 1),
    ],
)
def test_bots_harm_the_leader_and_help_the_last(level, effect, chosen):
    game = drawing("millennials", effect, {"chips": [-2, 4]}, {"chips": [1], "at": 30}, {"chips": [1, 1, 1], "at": 1})
    assert passgo.bot(level).choose(after(game, "roll").view(0)) == f"choose {chosen}"


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_bots_swap_an_odd_property_for_one_that_completes_a_colour(level):
    game = drawing("millionaire", {"do": "swap-property"}, {"owns": [1, 30]}, {"owns": [31, 9]})
    play(game, "roll")
    for _ in range(2):
        game.apply(passgo.bot(level, seed=1).choose(game.view(0)))
    assert each(game, "owns")[0] == [30, 31]
