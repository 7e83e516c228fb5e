"""`game.at`, with and without new dice, and the saved game's format 2."""

import json
from pathlib import Path

import pytest

import passgo
from passgo.api.game import record_of
from passgo.records import saves, verification
from passgo.records.dice_key import DiceKey, commitment_to
from passgo.records.record import Preferences, Record, SetUp
from random_play import moves, played
from records.test_take_back import BACK, builder, verdict
from support import EDITIONS, after, millionaire, play, snapshot

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.mark.parametrize("version", [-1, 2, 1.0, "1", None, True])
def test_a_version_that_the_game_has_not_had_is_refused(version):
    with pytest.raises(passgo.PassgoError, match="version must be a whole number from 0 to 1"):
        after(millionaire(), "roll").at(version)


@pytest.mark.parametrize("seed", [-1, 2**64, "7"])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(passgo.PassgoError, match="seed must be"):
        millionaire().at(0, seed=seed)


def first_throws(games):
    return {tuple(play(game, "roll")[0]["dice"]) for game in games}


def test_only_a_seed_gives_new_dice_and_they_replace_scripted_ones():
    game = after(millionaire(dice=[1, 2]), "roll")
    assert first_throws(game.at(0) for _ in range(5)) == {(1, 2)}
    assert len(first_throws(game.at(0, seed=seed) for seed in range(30))) > 10


@pytest.mark.parametrize(("edition", "pieces"), [("millionaire", "fortune"), ("millennials", "chips")])
def test_the_games_own_seed_also_shuffles_every_kind_of_secret_again(edition, pieces):
    game = passgo.new_game(edition, 2, seed=7, first=0)
    old, new = game.position(), game.at(0, seed=7).position()
    assert new[pieces] != old[pieces]
    assert all(new["decks"][deck] != cards for deck, cards in old["decks"].items())
    assert new["resume"]["chance"] != old["resume"]["chance"]


def test_a_take_back_does_not_bring_the_old_dice_or_cards_back():
    game = after(builder({"jail": 0, "cards": ["lifestyle/jail-free"]}, turn=1), "play jail-free")
    practice = game.at(1, seed=5)
    shuffled = practice.position()
    play(practice, (1, "take-back"))
    assert practice.position()["players"] == game.at(0).position()["players"]
    assert practice.position()["resume"]["chance"] == shuffled["resume"]["chance"]
    play(practice, "play jail-free")
    assert practice.position() == shuffled


def test_verify_says_that_a_game_is_practice():
    game = after(millionaire(), "roll", "buy")
    assert "practice" not in verdict(game.at(1)).detail
    once = after(game.at(0, seed=1), "roll")
    assert "practice game, which was given new dice and shuffled again after 0 actions." in verdict(once).detail
    assert "shuffled again 2 times, first after 0 actions." in verdict(once.at(1, seed=2)).detail


def test_verify_vouches_for_checked_dice_only_as_far_as_they_go():
    key = DiceKey("ab" * 32, commitment_to("ab" * 32), ("x",))
    game = passgo.Game(Record.deal(millionaire().view(0).edition, ("Ana", "Bo"), SetUp(key, 0)))
    assert "Until it was shuffled again, the dice came from the server's key" in verdict(game.at(0, seed=1)).detail


FORGERIES = {
    "hidden": lambda document: document.pop("reshuffles"),
    "another seed": lambda document: document["reshuffles"][0].update(seed="2"),
    "another moment": lambda document: document["reshuffles"][0].update(version=3),
    "after the end": lambda document: document["reshuffles"].append({"version": 999, "seed": "1"}),
}


@pytest.mark.parametrize("forgery", FORGERIES)
def test_verify_catches_a_false_reshuffle(forgery):
    practice = played("millionaire", 4, 20).at(10, seed=1)
    list(moves(practice, 0, 20))
    assert (verdict(practice).status, verdict(practice, FORGERIES[forgery]).status) == ("sound", "altered")


def test_a_game_that_no_longer_replays_goes_back_as_far_as_it_does():
    document = json.loads(json.dumps(saves.to_document(record_of(after(builder(), "build 9", "build 10", "roll")))))
    document["events"][2][0]["amount"] += 1
    game = passgo.Game(saves.from_document(document))
    assert game.at(1).position() == after(builder(), "build 9").position()
    assert game.at(3, seed=1).view(0).to_dict() == game.view(0).to_dict()
    with pytest.raises(passgo.PassgoError, match=r"no going back that far.*Action 2"):
        game.at(2)


def with_pieces():
    game = builder()
    record_of(game).preferences = Preferences(("yacht", None), hints=False, clock=30)
    return game


@pytest.mark.parametrize(
    ("make", "version"),
    [
        (lambda: after(builder(), "build 9").at(0), 1),
        (lambda: after(builder(), "build 9", BACK), 2),
        (lambda: builder().at(0, seed=1), 2),
        (with_pieces, 2),
    ],
)
def test_a_save_has_the_lowest_format_that_holds_it(make, version, tmp_path):
    game = make()
    game.save(tmp_path / "game.json")
    document, record = saves.open_save(tmp_path / "game.json")
    assert (document["format_version"], snapshot(passgo.Game(record))) == (version, snapshot(game))
    assert record.at(0).preferences == record.clone().preferences == record_of(game).preferences


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"preferences": {"pieces": ["yacht"]}}, "pieces do not match"),
        ({"preferences": {"pieces": ["<b>", None]}}, "preferences.pieces.0 should be"),
        ({"preferences": {"clock": 0}}, "clock should be at least 1"),
        ({"reshuffles": [{"version": 1, "seed": "1"}, {"version": 0, "seed": "1"}]}, "out of order"),
        ({"reshuffles": [{"version": 0, "seed": "x"}]}, "seed must be"),
    ],
)
def test_damage_to_what_format_2_adds_gets_a_message(damage, cause):
    with pytest.raises(passgo.PassgoError, match=f"damaged.*{cause}"):
        verdict(builder(), lambda document: document.update(damage))


@pytest.mark.parametrize("edition", EDITIONS)
def test_sample_of_format_2_opens_verifies_and_plays_on(edition):
    """These files stand for players' own, so they are never regenerated."""
    document, record = saves.open_save(SAMPLES / f"{edition}-format-2.json")
    assert record.preferences == Preferences(("yacht", None, "camera"), hints=False, clock=60, practice=True)
    assert (len(record.beginning.reshuffles), record.version - len(record.standing_moves())) == (1, 4)
    assert verification.verify(document, record).status != "altered"
    game = passgo.Game(record)
    list(moves(game, 0, 5000))
    assert game.over
    assert verdict(game).status != "altered"
