"""Stories of games that were really played: what they add to the events, and whatever the players are called."""

import pytest

from passgo.words.moves import move_label
from passgo.words.narrator import Narrator
from passgo.words.story import in_context, paragraphs
from random_play import moves, start
from support import EDITIONS, PINK, after, built, millennials, millionaire, play

LIGHT_BLUE = [4, 6, 7]


def story(game, names=None):
    view = game.view(None)
    narrator = Narrator(view.edition, names or [player.name for player in view.players])
    return " ".join(paragraphs(narrator, in_context([event.to_dict() for event in game.events(0)], view)))


def test_player_whose_name_starts_with_anothers_keeps_their_own_deeds():
    game = millionaire({"owns": [9], "cards": ["fortune/veto"]}, {"cards": ["fortune/take"]})
    play(game, (1, "play take 9"), "pass")
    assert story(game, ["Ana", "Ana 2"]) == (
        "Ana 2 plays Take for Castle View. Ana lets it happen and keeps the Veto. Ana 2 takes Castle View from Ana."
    )


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    "names", [["Ana", "Ana 2", "Ana 2 2", "A"], ["The", "No", "That", "Nobody"], ["Castle", "Chance", "it", "{seat}"]]
)
def test_story_is_the_same_whatever_the_players_are_called(edition, names):
    blanks = ["<0>", "<1>", "<2>", "<3>"]
    for seed in (2, 5):
        game = start(edition, seed)
        list(moves(game, seed, 150))
        expected = story(game, blanks)
        for blank, name in zip(blanks, names, strict=True):
            expected = expected.replace(blank, name)
        assert story(game, names) == expected


def test_doubled_rent_says_why():
    game = after(millionaire({"at": 6}, {"owns": PINK}), "roll")
    assert story(game).endswith("pays Bo 40k in rent for it, doubled for the whole of pink.")


def test_rent_is_told_as_it_was_charged_though_a_house_earns_as_much_as_the_whole_colour():
    unbuilt = after(millionaire({"at": 1}, {"owns": LIGHT_BLUE}), "roll", (1, "build 4"))
    with_house = after(millionaire({"at": 1}, {"owns": LIGHT_BLUE}, buildings=built(LIGHT_BLUE, 1)), "roll")
    assert "30k in rent for it, doubled for the whole of light blue." in story(unbuilt)
    assert story(with_house).endswith("30k in rent for it.")


def test_mortgage_is_told_wherever_it_went_with_a_property_though_it_is_paid_off_since():
    game = millionaire({"cards": ["fortune/take"]}, {"owns": [12, 30]}, mortgaged=[12, 30])
    play(game, "offer 1>0 space=30", "accept", "play take 12", "redeem 30", "offer 0>1 space=30")
    assert story(game) == (
        "Ana offers a deal: Bo gives Ana Fortune Valley (mortgaged, 65k to pay off)."
        " Bo accepts, hands Fortune Valley (mortgaged, 65k to pay off) to Ana."
        " Ana plays Take for Adventure Park, takes it (mortgaged, 25k to pay off) from Bo,"
        " pays off the mortgage on Fortune Valley for 65k, offers a deal: Ana gives Bo Fortune Valley."
    )


def test_moves_that_were_taken_back_are_told_as_they_were_played():
    game = millionaire({"owns": [12], "cards": ["fortune/swap"]}, {"owns": [30]}, mortgaged=[12])
    play(game, "redeem 12", "play swap 12 30", "take-back", "take-back")
    assert story(game).endswith(
        "Adventure Park goes from Ana to Bo. Fortune Valley goes from Bo to Ana."
        " Ana takes back the Swap of Adventure Park for Fortune Valley."
        " Ana takes back the paying off of Adventure Park."
    )


def test_take_back_of_a_space_that_is_not_on_the_board_is_still_told():
    view = millionaire().view(None)
    news = in_context([{"kind": "took-back", "seat": 0, "action": "mortgage 999999999", "number": 1}], view)
    assert paragraphs(Narrator(view.edition, ["Ana", "Bo"]), news) == ["Ana takes back the move."]


def test_creditor_is_told_of_the_mortgages_that_a_bankrupt_leaves():
    game = millionaire({"at": 6, "cash": 0, "owns": [1]}, {"owns": [9]}, {}, mortgaged=[1])
    assert "Motor Drive (mortgaged, 5k to pay off) goes to Bo." in story(after(game, "roll", "bankrupt"))


def test_only_the_chip_for_being_in_jail_at_the_end_says_so():
    prisoner = {"at": 8, "jail": 0}
    game = millennials(
        prisoner, {}, {"owns": [3]}, dice=[1, 2, 1, 2, 1, 2], chips=[1, 2, 3, 4], rules={"round_limit": 1}
    )
    told = story(after(game, "roll", "roll", "roll"))
    assert "takes a chip. Cy takes a chip. " in told
    assert "Ana takes a chip worth +3 for being in Jail at the end. The last round has been played." in told


@pytest.mark.parametrize(
    ("game", "steps", "label"),
    [
        (lambda: millionaire({"at": 6}), ["roll", "buy"], "the purchase of Castle View"),
        (lambda: millionaire({"at": 6}), ["roll", "pass"], "the choice not to buy Castle View"),
        (lambda: millionaire({"at": 6}), ["roll", "pass", "bid 2000"], "the bid of 2k"),
        (lambda: millionaire({"owns": PINK}), ["build 9"], "the building on Castle View"),
        (lambda: millennials({"at": 1}), ["roll", "ride 6"], "the ride to Chance (after Thrift Store)"),
        (
            lambda: millennials({"at": 8, "jail": 2, "cash": 0, "owns": [17]}),
            ["roll", "sell 17"],
            "the sale of Yoga Studio",
        ),
    ],
)
def test_move_is_named_by_what_it_did(game, steps, label):
    game = after(game(), *steps[:-1])
    events = play(game, steps[-1])
    assert move_label(game.view(None).edition, ["Ana", "Bo"], steps[-1], events) == label


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_move_has_a_label_of_its_own_with_or_without_its_events(edition):
    for seed in range(1, 4):
        game = start(edition, seed)
        view = game.view(None)
        names = [player.name for player in view.players]
        for _, action, events in moves(game, seed, 150):
            for known in ([], [event.to_dict() for event in events]):
                assert move_label(view.edition, names, action, known) != "the move"
