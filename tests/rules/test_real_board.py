"""A game on a real board: what it is told, and putting it right."""

import json
import pickle
from pathlib import Path

import pytest

import passgo
from passgo.api.game import record_of
from passgo.records import saves
from passgo.records.verification import verify
from support import EDITIONS, PINK, after, asked, each, legal, payments, play, position, refuse

BONUS = {"decks": {"chance": {"cards": {"ours": {"text": "Ёлка", "effects": [{"do": "collect", "amount": 33}]}}}}}


def rich(*players, **rest):
    return passgo.from_position(position("millionaire", *players, real_board=True, **{"face_down": [], **rest}))


def young(*players, **rest):
    return passgo.from_position(position("millennials", *players, real_board=True, **rest))


def amend(change):
    return f"amend {json.dumps(change)}"


def test_the_dice_are_told():
    game = passgo.new_game("millennials", ["Ana", "Bo"], real_board=True, first=1)
    assert legal(game) == {f"roll {first} {second}" for first in range(1, 7) for second in range(1, 7)}
    refuse(game, "roll", saying="say what the dice show")
    refuse(game, "roll 3 7", saying="1 to 6")
    refuse(game, "roll 3", saying="roll DIE DIE")
    assert each(after(game, " Roll 3  4 "), "at") == [0, 7]


@pytest.mark.parametrize("action", ["roll 3 4", "correct cash 0 5", amend(BONUS), "agree 0>1 cash=5"])
def test_an_ordinary_game_is_told_nothing(action):
    refuse(passgo.new_game("millennials", 2, first=0), action, saying="own dice|real board")


def test_any_card_that_nobody_holds_may_be_drawn():
    game = after(young({}, {"cards": ["chance/jail-free"]}), "roll 2 4")
    assert asked(game) == (0, "draw")
    assert "draw chance/free-ride" in legal(game)
    assert "draw chance/jail-free" not in legal(game)
    refuse(game, "draw chance/jail-free", saying="in a player's hand")
    refuse(game, "draw chest/free-ride", saying="no card")
    assert each(after(game, "draw chance/free-ride"), "cards")[0] == ["chance/free-ride"]


def test_a_fortune_card_may_come_up_more_often_than_our_box_has_it():
    game = after(rich(face_down=[3, 4]), "roll 1 2", "draw fortune/collect-100", "buy", "roll 1 3")
    assert payments(play(game, "draw fortune/collect-100")) == [(None, 1, 100_000)]
    assert game.position()["face_down"] == []


def test_an_auction_held_aloud_is_its_winner_and_price():
    game = after(rich({}, {}, {"cash": 20_000}), "roll 4 5", "pass")
    refuse(game, "sold 2 21000", saying="Cy has 20,000")
    refuse(game, "sold 3 1000", saying="no seat 3")
    assert each(after(game.clone(), "unsold"), "owns") == [[], [], []]
    play(game, "bid 5000")
    refuse(game, "unsold", saying="Bo has bid 5,000")
    refuse(game, "sold 0 5000", saying="lowest bid now is 6,000")
    assert payments(play(game, "sold 0 12000")) == [(0, None, 12_000)]
    assert asked(game) == (1, "roll")


def test_a_deal_agreed_aloud_needs_no_answers_and_keeps_to_the_rules():
    game = rich({}, {"owns": PINK}, {"owns": [12]}, buildings={"9": 1})
    refuse(game, "agree 1>2 space=10", saying="has buildings")
    assert each(after(game, "agree 2>1 space=12; 1>2 cash=1000"), "owns") == [[], [*PINK, 12], []]
    assert asked(game) == (0, "roll")


def near_the_end():
    return after(young({"chips": [1, 1], "owns": [1, 3]}, {"chip_count": 0}, {"jail": 0}), "correct pile 1", "roll 1 2")


def test_chips_are_only_a_number_until_each_holder_counts():
    game = after(near_the_end(), "roll 1 2")
    assert [player.chips for player in game.view(1).players] == [None] * 3
    assert (asked(game), each(game, "chip_count")) == ((0, "count"), [2, 1, 0])
    refuse(game, "count 1", saying="Ana has 2 chips, not 1")
    refuse(game, "count 9 1", saying="worth \\+9, and the box has none")
    refuse(game, "offer 0>1 cash=1", saying="being counted")
    refuse(game, "correct turn 1", saying="Play has stopped")
    play(game, "count +5, +5")
    refuse(game, "count 5", saying="3 chips worth \\+5, and the box has 2")
    play(game, amend({"chips": {"+5": 3}}), "count 5")
    assert (game.winners, game.scores) == ([0], [14, 5, 0])


def test_a_count_can_be_taken_back_after_the_end():
    game = after(near_the_end(), "roll 1 2", "count -2 -2", "count -1")
    refuse(game, "correct cash 0 1", saying="Take back")
    assert asked(after(game, "take-back")) == (1, "count")
    assert asked(after(game, "correct chips 0 3")) == (0, "count")


def test_a_prisoner_takes_one_last_chip_however_often_the_count_is_resumed():
    game = after(young({"jail": 0, "chip_count": 1}, rules={"round_limit": 1}), "roll 1 2", "roll 4 4", "roll 3 5")
    assert each(pickle.loads(pickle.dumps(game)), "chip_count") == [2, 0]
    assert after(game, "count 1 2").scores == [3, 0]


def test_take_back_undoes_anyones_roll():
    game = young()
    start = game.position()
    play(game, "roll 1 2", "buy", "roll 1 2", "take-back", "take-back", "take-back")
    assert (game.position(), game.version) == (start, 6)
    refuse(game, "take-back", saying="nothing to take back")


def test_a_game_is_joined_in_the_middle_by_one_correction():
    game = passgo.new_game("millionaire", ["Ana", "Bo"], real_board=True)
    owners, houses = (f"owner {space} 1" for space in PINK), (f"buildings {space} 2" for space in PINK)
    play(game, "correct " + "; ".join([*houses, *owners, "at 0 5", "cash 0 500,000"]))
    assert not {*PINK} & {*game.position()["face_down"]}
    assert payments(play(game, "roll 1 3")) == [(0, 1, game.view(0).edition.spaces[9].rents[2])]


@pytest.mark.parametrize(
    ("correction", "cause"),
    [
        ("buildings 9 3", "uneven"),
        ("owner 10 1", "no one player owns all"),
        ("mortgaged 12 yes", "no owner"),
        ("owner 0 1", "Nobody can own GO"),
        ("cash 5 1", "seat"),
        ("cash 0", "correct cash SEAT AMOUNT"),
        ("cash 0 1; cash 0 2", "twice"),
        ("at 0 32", "a space of the board"),
        ("cards 0 chance/tribute", "not a card to keep"),
        ("chips 0 1", "cannot be corrected"),
        ("turn 0", "already"),
        ("out 0 yes", "is out"),
    ],
)
def test_an_impossible_correction_is_refused_with_the_cause(correction, cause):
    refuse(rich({"owns": PINK}, buildings={"9": 1}), f"correct {correction}", saying=cause)


@pytest.mark.parametrize(
    ("correction", "then", "paid"),
    [
        ("at 0 5", (0, "buy"), []),
        ("at 0 6", (0, "draw"), []),
        ("owner 3 1", (1, "roll"), [(0, 1, 5)]),
        ("jail 0 yes", (1, "roll"), []),
        ("cash 0 7", (0, "buy"), []),
        ("turn 0", (0, "roll"), []),
    ],
)
def test_a_question_about_a_space_follows_a_correction(correction, then, paid):
    game = after(young(), "roll 1 2")
    assert (payments(play(game, f"correct {correction}")), asked(game)) == (paid, then)


def test_corrected_cash_pays_a_debt():
    game = after(rich({"cash": 0, "owns": [12]}, {"owns": [9]}), "roll 4 5")
    owed = game.view(None).decision.amount
    assert payments(play(game, f"correct cash 0 {owed}")) == [(0, 1, owed)]


def test_a_printed_price_holds_for_this_game_alone():
    game = after(young(), "roll 1 2", amend({"board": {"3": {"price": 8}}}))
    assert payments(play(pickle.loads(pickle.dumps(game)), "buy")) == [(0, None, 8)]
    assert payments(play(game, "take-back", "buy")) == [(0, None, 5)]
    assert young().view(0).edition.spaces[3].price == 5


@pytest.mark.parametrize(
    "change",
    [
        {"board": {"3": {"colour": "red"}}},
        {"board": {"2": {"name": "Spa"}}},
        {"board": {"3": {"price": -1}}},
        {"board": {"3": {"price": None}}},
        {"board": 3},
        {"money": {"start": 5}},
        {"money": {"salary": 20}},
        {"bank": {"houses": 3}},
        {"title": "Mine"},
        {"decks": {"chance": {"cards": {"jail-free": {"copies": 9}}}}},
        {"decks": {"chance": {"cards": {"ours": {"effects": [{"do": "upgrade"}]}}}}},
    ],
)
def test_only_figures_and_new_cards_can_be_amended(change):
    refuse(young(), amend(change))


def test_a_card_that_we_lack_is_played_and_its_game_still_opens_once_it_is_taken_back():
    game = after(young(), "roll 2 4", amend(BONUS))
    refuse(game, amend(BONUS), saying="already")
    assert payments(play(game, "draw chance/ours")) == [(None, 0, 33)]
    play(game, "take-back", "take-back")
    assert "draw chance/ours" not in legal(game)
    document = saves.to_document(record_of(game))
    verdict = verify(document, saves.from_document(document))
    assert (document["format_version"], verdict.status) == (3, "sound")
    assert "told by the players, not thrown" in verdict.detail


@pytest.mark.parametrize("edition", EDITIONS)
def test_sample_of_format_3_opens_verifies_and_plays_on(edition):
    """These files stand for players' own, so they are never regenerated."""
    document, record = saves.open_save(Path(__file__).parents[1] / "samples" / f"{edition}-format-3.json")
    assert verify(document, record).status != "altered"
    game = passgo.Game(record)
    assert {"corrected", "amended", "card-added", "took-back"} <= {event.kind for event in game.events(None)}
    assert game.view(None).edition.spaces[3].name == "Øst"
    while not game.over:
        actions = game.legal_actions()
        game.apply(actions[game.version**2 // 7 % len(actions)])


@pytest.mark.parametrize("level", ["random", "easy", "steady", "expert"])
def test_a_bot_chooses_but_never_throws_or_draws(level):
    bot, game = passgo.bot(level, seed=1), young({"chip_count": 2})
    assert bot.choose(game.view(0)) == "roll"
    assert bot.choose(after(game.clone(), "roll 1 2").view(0)) in ("buy", "pass")
    with pytest.raises(passgo.PassgoError, match="a person has to say"):
        bot.choose(after(game, "roll 2 4").view(0))


def test_a_sample_guesses_every_chip_and_throws_its_own_dice():
    view = young({"chip_count": 3}, {"chip_count": 2}).view(0)
    samples = [view.sample(seed) for seed in range(8)]
    assert all([*map(len, each(sample, "chips"))] == [3, 2] and legal(sample) == {"roll"} for sample in samples)
    assert len({tuple(each(sample, "chips")[0]) for sample in samples}) > 1
    assert after(near_the_end(), "roll 1 2").view(None).sample(1).over


def test_the_turn_passes_on_from_a_player_who_is_corrected_out():
    game = after(rich({"cash": 0}, {}, {}), "correct out 0 yes")
    assert (game.actor, game.over) == (1, False)


def test_a_fuller_pile_cannot_restart_a_game_that_is_being_counted():
    refuse(after(young({"chip_count": 2}, {}), "correct pile 0"), "correct pile 5", saying="Play has stopped")


def test_a_correction_is_refused_in_the_players_words():
    with pytest.raises(passgo.IllegalAction, match=r"^Castle View is mortgaged but has no owner"):
        rich({}, {}).apply("correct mortgaged 9 yes")
    refuse(rich({}, {}), "correct jail 0 5", saying="at most 2 failed rolls")
    refuse(rich({}, {}), amend({"board": {"8": {"price": 5}}}), saying="no property on space")


@pytest.mark.parametrize("make", [rich, young])
def test_a_game_whose_last_throw_is_a_third_doubles_can_be_opened_again(make):
    game = after(
        make({}, {}, rules={"round_limit": 1}), "roll 3 5", "roll 4 4", "correct at 1 0", "roll 4 4", "roll 1 1"
    )
    assert game.position()["resume"]["doubles"] == 3
    assert passgo.from_position(game.position()).position() == game.position()
    with pytest.raises(passgo.PassgoError, match="at most 2"):
        make(resume={"doubles": 3})
