"""Each house rule, and how they are given."""

import json

import numpy as np
import pytest

import passgo
from passgo.cli.main import run
from passgo.editions.house_rules import catalogue, in_force, rules_from_options, with_house_rules
from passgo.editions.library import built_in
from passgo.words.deals import deal_warnings
from support import PINK, START, after, asked, built, each, legal, millennials, millionaire, payments, play, refuse

POT, DOUBLE, WORTH = {"free_parking_pot": True}, {"double_salary": True}, {"net_worth": True}
ANY_TIME, SELL = {"mortgage_any_time": True}, {"sell_to_visit": True}


def rules_of(edition, rules):
    return passgo.new_game(edition, 2, rules=rules).position().get("rules")


def test_options_are_read_in_any_spelling():
    options = ["Starting-Cash = 150k", "NO_AUCTIONS", "net worth=Yes", "double_salary=off", "goal=1.5m"]
    expected = {"starting_cash": 150_000, "goal": 1_500_000, "no_auctions": True, "net_worth": True}
    assert rules_of("millionaire", rules_from_options(options)) == expected


def test_rules_left_at_their_defaults_are_no_house_rules():
    edition = built_in("millionaire")
    assert with_house_rules(edition, {rule.key: rule.default for rule in catalogue(edition)}) is edition
    assert with_house_rules(with_house_rules(edition, POT), {"free_parking_pot": "no"}) is edition
    assert {"rules", "pot", "round"}.isdisjoint(passgo.new_game("millionaire", 2, rules={}).position())


def test_rules_in_force_are_worded_with_their_figures():
    edition = with_house_rules(built_in("millennials"), {"round_limit": 12, "starting_cash": "M250"} | POT)
    assert [label for label, _ in in_force(edition)] == ["Starting cash M250", "Round limit 12", "Free Parking pot"]


@pytest.mark.parametrize(
    ("edition", "rules", "cause"),
    [
        ("millionaire", {"no_auction": True}, "did you mean no_auctions"),
        ("millionaire", {1: True}, "no house rule 1"),
        ("millionaire", ["net_worth"], "must be a dict"),
        ("millionaire", {"net_worth": "maybe"}, "yes or no"),
        ("millionaire", {"net_worth": np.ones(2)}, "yes or no"),
        ("millionaire", {"goal": True}, "whole number"),
        ("millionaire", {"goal": 10**30}, "whole number from 1 to"),
        ("millionaire", {"goal": "300k"}, r"starting cash \(372,000\) must be less"),
        ("millionaire", {"round_limit": -1}, "from 0 to 10,000"),
        ("millionaire", {"goal": 2e6, "GOAL": 3e6}, "twice"),
        ("millionaire", {"chips_face_up": True}, "is for Millennials"),
        ("millennials", {"goal": 500}, "is for Millionaire"),
        ("millennials", {"starting_cash": "20M"}, "M20 or 20 million"),
    ],
)
def test_bad_rule_is_refused_with_the_cause(edition, rules, cause):
    with pytest.raises(passgo.PassgoError, match=cause):
        passgo.new_game(edition, 2, rules=rules)


@pytest.mark.parametrize(
    ("changes", "rules", "cause"),
    [("[board]\n16.kind = 'idle'", POT, "needs a board with"), ("[colours]\nred.redeem = 1", ANY_TIME, "print money")],
)
def test_rule_that_does_not_fit_the_edition_is_neither_offered_nor_taken(changes, rules, cause, read):
    edition = read(changes, "millionaire")
    assert rules.keys().isdisjoint(rule.key for rule in catalogue(edition))
    with pytest.raises(passgo.PassgoError, match=cause):
        with_house_rules(edition, rules)


@pytest.mark.parametrize(
    ("key", "value", "label"),
    [
        ("starting_cash", "lots", "Starting cash"),
        ("round_limit", "-1", "Round limit"),
        ("round_limit", "ten", "Round limit"),
        ("net_worth", "maybe", "Net worth counts"),
        ("chips_face_up", True, "Chips face up"),
    ],
)
def test_refusal_names_the_label_for_a_player_and_the_key_for_one_who_typed_it(key, value, label):
    with pytest.raises(passgo.PassgoError, match=f'"{label}"') as by_label:
        with_house_rules(built_in("millionaire"), {key: value}, by_label=True)
    assert key not in str(by_label.value)
    with pytest.raises(passgo.PassgoError, match=key):
        with_house_rules(built_in("millionaire"), {key: value})


def test_starting_cash_and_goal_take_the_place_of_the_editions():
    game = millionaire({"at": 30, "mover": 3}, rules={"starting_cash": 50_000, "goal": 300_000})
    assert (after(game, "roll").winners, game.scores) == ([0], [300_000, 50_000])


def test_bail_and_cards_fill_the_pot_and_free_parking_empties_it():
    players = {"jail": 0}, {"at": 13}
    game = millennials(*players, dice=[2, 4, 1, 2], decks={"chance": ["pay-20"]}, rules=POT)
    assert after(game, "bail", "roll").view(None).to_dict()["pot"] == 35
    assert (each(after(game, "roll"), "cash"), game.position()["pot"]) == ([65, 135], 0)


def test_purchases_and_fares_stay_out_of_the_pot():
    assert after(millennials(dice=[1, 3], rules=POT), "roll", "ride 5", "buy").position()["pot"] == 0


def test_landing_on_go_pays_twice_and_passing_it_once():
    game = millennials({"at": 29}, {"at": 30}, dice=[1, 2] * 2, rules=DOUBLE)
    assert each(after(game, "roll", "roll"), "cash") == [140, 120]


def test_upgrade_on_go_comes_out_of_one_of_the_two_salaries():
    events = play(millionaire({"at": 29}, rules=DOUBLE), "roll", "upgrade")
    assert payments(events) == [(None, 0, 150_000), (None, 0, 100_000)]


def test_ride_to_go_still_pays_nothing():
    assert each(after(millennials({"at": 25}, rules=DOUBLE), "roll", "ride 0"), "cash")[0] == 90


def test_everyone_gets_the_same_turns_before_the_leader_wins():
    players = [{"at": 5, "cash": cash} for cash in (1, 3, 2)]
    game = millionaire(*players, dice=[1, 2] * 3 + [3, 5] * 3, turn=1, rules={"round_limit": 2})
    assert not after(game, *["roll"] * 5).over
    assert play(game, "roll")[-1] == {"kind": "ended", "how": "round-limit", "winners": [1], "scores": [1, 3, 2]}


def test_last_round_ends_though_its_opener_is_out_and_those_still_in_share_a_tie():
    players = {"out": True}, {"at": 5, "cash": 0}, {"at": 5, "cash": 0}
    game = millionaire(*players, dice=[1, 2] * 2, turn=1, first=0, rules={"round_limit": 1})
    assert after(game, "roll", "roll").winners == [1, 2]


def test_missed_turn_counts_as_that_players_round():
    players = {"at": 11}, {"at": 5}
    game = millennials(*players, dice=[1, 2, 1, 2, 3, 5], decks={"chance": ["miss-turn"]}, rules={"round_limit": 2})
    assert after(game, "roll", "roll").position()["round"] == 2
    assert after(game, "roll").over


def test_prisoner_takes_a_chip_after_the_last_round():
    game = millennials({"jail": 0}, {"at": 5}, dice=[1, 2] * 2, chips=[5, 1], rules={"round_limit": 1})
    assert (after(game, "roll", "roll").scores, game.winners) == ([5, 0], [0])


def test_without_auctions_a_property_that_is_passed_stays_unowned():
    game = after(millionaire(rules={"no_auctions": True}), "roll", "pass")
    assert (asked(game), each(game, "owns")) == ((1, "roll"), [[], []])


def test_without_auctions_the_auction_card_leaves_the_property_on_sale():
    game = millionaire(fortune={"3": "must-auction"}, rules={"no_auctions": True})
    assert asked(after(game, "roll")) == (0, "buy")


def test_anyone_may_mortgage_and_sell_at_any_decision_but_not_during_a_deal():
    game = millionaire({}, {"owns": [*PINK, 12]}, buildings=built(PINK, 1), rules=ANY_TIME)
    refuse(after(game, "offer 0>1 cash=1"), "mortgage 12", 1, saying="Not now")
    assert legal(after(game, "decline", "roll"), 1) == {"mortgage 12", "sell 9", "sell 10", "sell 11"}
    assert (asked(after(game, (1, "mortgage 12"))), game.scores) == ((0, "buy"), [START, START + 25_000])


def test_mortgage_at_any_time_can_make_a_million_in_cash_but_not_in_net_worth():
    assert after(millionaire({"cash": 990_000, "owns": [12]}, rules=ANY_TIME), "mortgage 12").winners == [0]
    game = millionaire({"cash": 940_000, "owns": [12]}, rules=ANY_TIME | WORTH)
    assert (after(game, "mortgage 12").scores[0], game.over) == (995_000, False)


def test_net_worth_counts_properties_and_buildings_less_mortgages():
    game = millionaire({"cash": 1, "owns": [*PINK, 12]}, buildings=built(PINK, 5), mortgaged=[12], rules=WORTH)
    worth = 1 + 110_000 + 15 * 25_000 + 55_000 - 25_000
    assert game.scores == game.view(1).to_dict()["net_worth"] == [worth, START]


def test_gift_of_a_property_can_win_on_net_worth_and_is_warned_of():
    game = after(millionaire({"cash": 800_000}, {"owns": [31]}, rules=WORTH), "offer 1>0 space=31")
    assert deal_warnings(game.view(1), game.view(1).decision.action) == ["This deal wins the game for Ana."]
    assert after(game, "accept").winners == [0]


def test_two_players_cannot_both_be_worth_the_goal():
    with pytest.raises(passgo.PassgoError, match="cannot both"):
        millionaire({"cash": 900_000, "owns": [30]}, {"cash": 900_000, "owns": [31]}, rules=WORTH)


def test_visitor_sells_to_pay_and_only_then_are_the_chips_taken():
    game = after(millennials({"cash": 2, "owns": [5]}, {"owns": [3]}, chips=[4, 2, 1], rules=SELL), "roll")
    assert (asked(game), each(game, "chips")) == ((0, "debt"), [[], []])
    game = after(passgo.from_position(game.position()), "sell 5")
    assert (each(game, "cash"), each(game, "chips")) == ([12, 105], [[4], [2]])


def test_visitor_who_has_sold_everything_is_forgiven_the_rest():
    game = millennials({"cash": 0, "at": 28, "owns": [1]}, {"owns": [31]}, chips=[4, 2, 1], rules=SELL)
    assert (each(after(game, "roll", "sell 1"), "cash"), each(game, "chips")) == ([0, 105], [[4], [2]])


def test_visitor_with_nothing_to_sell_is_let_off_and_nobody_takes_a_chip():
    game = after(millennials({"cash": 2}, {"owns": [3]}, rules=SELL), "roll")
    assert (each(game, "cash"), each(game, "chips")) == ([2, 100], [[], []])


def test_face_up_chips_are_seen_by_all_but_the_pile_is_not():
    game = after(millennials({}, {"owns": [3]}, chips=[4, 2, 1], rules={"chips_face_up": True}), "roll")
    view = game.view(None)
    assert [event.to_dict()["value"] for event in game.events(None) if event.kind == "chip"] == [4, 2]
    assert ([player.chips for player in view.players], view.to_dict()["chips"]) == ([(4,), (2,)], 1)
    samples = [view.sample(seed).position() for seed in range(20)]
    assert all(sample["players"][1]["chips"] == [2] for sample in samples)
    assert len({sample["chips"][0] for sample in samples}) > 1


@pytest.mark.parametrize("extra", [{"pot": 5}, {"round": 2}, {"round": 4, "rules": {"round_limit": 3}}])
def test_position_cannot_have_what_its_house_rules_do_not(extra):
    with pytest.raises(passgo.PassgoError, match="house rule"):
        millennials(**extra)


def test_verify_names_the_house_rules_and_finds_them_changed(tmp_path, capsys):
    path = tmp_path / "game.json"
    after(passgo.new_game("millennials", 2, seed=1, rules=POT), "roll").save(path)
    assert run(["verify", str(path)]) == 0
    document = json.loads(path.read_bytes())
    document["position"]["rules"] |= DOUBLE
    document["start"]["rules"] |= {"double_salary": False}
    path.write_text(json.dumps(document), "utf-8")
    assert run(["verify", str(path)]) == 1
    sound, altered = capsys.readouterr().out.splitlines()
    assert "House rules: Free Parking pot." in sound
    assert "house rules are not those" in altered
