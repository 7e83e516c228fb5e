"""`steady` with one habit changed."""

import pytest

import passgo
from passgo.api.game import record_of
from passgo.bots.roster import LEVELS
from passgo.bots.variations import VARIATIONS
from support import PINK, after, millionaire


def moves_of(edition, name, games=4):
    """What the bot did against `steady`, as the kind of each decision with the action that it gave."""
    results, found = passgo.simulate(edition, [name, "steady", "steady"], 1, seed=5), set()
    for number in range(games):
        played = results.game(number)
        game = played.at(0)
        for move in record_of(played).moves():
            view = game.view(move.seat)
            if view.players[move.seat].name in (name, f"{name} #1"):
                found.add((view.decision.kind, passgo.Action.parse(move.action).verb))
            game.apply(move.action, move.seat)
    return found


@pytest.mark.parametrize(
    ("edition", "name", "shunned"),
    [
        ("millionaire", "never-upgrade", {("salary", "upgrade")}),
        ("millionaire", "always-auction", {("buy", "buy"), ("buy", "mortgage")}),
        ("millennials", "never-ride", {("ride", "ride"), ("ride", "play free-ride")}),
    ],
)
def test_a_variation_never_does_what_steady_does_there(edition, name, shunned):
    assert moves_of(edition, "steady") & shunned
    assert not moves_of(edition, name) & shunned


@pytest.mark.parametrize("cards", [[], ["fortune/free-house"]])
@pytest.mark.parametrize("turn", [0, 1])
def test_never_build_builds_neither_in_its_turn_nor_out_of_it(cards, turn):
    view = millionaire({"owns": PINK, "cards": cards}, {"at": 3}, turn=turn).view(0)
    steady, never = (
        getattr(passgo.bot(name), ("choose", "interject")[turn])(view) for name in ("steady", "never-build")
    )
    assert steady.verb in ("build", "play free-house")
    assert never == ("roll", None)[turn]


def test_always_buy_buys_what_steady_would_auction_but_not_what_it_cannot_afford():
    def answer(name, cash):
        return passgo.bot(name).choose(after(millionaire({"at": 27, "cash": cash}, {"cash": 0}), "roll").view(0))

    assert [answer("steady", 400_000), answer("always-buy", 400_000), answer("always-buy", 0)] == [
        "pass",
        "buy",
        "pass",
    ]


def test_always_decline_declines_a_gift():
    view = after(millionaire(), "offer 0>1 cash=50000").view(1)
    assert [passgo.bot(name).choose(view) for name in ("steady", "Always Decline")] == ["accept", "decline"]


@pytest.mark.parametrize(
    ("edition", "rules", "name", "lacking"),
    [
        ("millennials", {}, "never-upgrade", "upgrades"),
        ("millennials", {}, "never-build", "buildings"),
        ("millionaire", {}, "never-ride", "rides"),
        ("millionaire", {"no_auctions": True}, "always-auction", "auctions"),
    ],
)
def test_one_that_means_nothing_in_a_game_is_refused(edition, rules, name, lacking):
    with pytest.raises(passgo.PassgoError, match=f"{name} means nothing .* no {lacking}. These do: .*always-buy"):
        passgo.simulate(edition, [name, "steady"], 1, rules=rules)


def test_none_is_a_level_and_a_save_of_its_game_names_no_such_bot():
    assert set(VARIATIONS).isdisjoint(LEVELS)
    game = passgo.simulate("millennials", "never-ride,easy", 1, seed=1).game(0)
    assert [bot and bot.level for bot in record_of(game).bots] == [None, "easy"]
