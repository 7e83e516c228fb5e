"""Positions written by hand."""

import pytest

import passgo
from box import STREETS
from support import PINK, after, built, millennials, millionaire, position

EVERYTHING = {"owns": list(STREETS)}


def auction(bidder, bid):
    return {"resume": {"agenda": [{"kind": "auction", "asked": 0, "bidder": bidder, "bid": bid, "passes": 0}]}}


def test_game_that_began_with_the_most_cash_allowed_still_opens_after_a_salary(tmp_path):
    after(millennials({"at": 29, "cash": 10**15}), "roll").save(tmp_path / "game.json")
    assert passgo.from_position(passgo.load(tmp_path / "game.json").position()).view(0).players[0].cash == 10**15 + 20


def test_what_a_position_leaves_out_is_as_at_set_up():
    written = passgo.from_position(position("millionaire", {"owns": [11, 9]}, decks={"chance": ["treat"]})).position()
    ana = {"name": "Ana", "cash": 372_000, "at": 0, "jail": None, "mover": 1, "out": False, "cards": []}
    assert written["players"][0] == {**ana, "owns": [9, 11]}
    assert (written["turn"], written["buildings"], written["mortgaged"]) == (0, {}, [])
    assert set(map(int, written["fortune"])) == set(STREETS) - {9, 11}
    assert (written["decks"]["chance"][0], len(written["decks"]["chance"])) == ("treat", 14)


def test_pile_left_out_has_all_the_chips_that_nobody_holds():
    pile = millennials({"chips": [5, 5]}).position()["chips"]
    assert (len(pile), max(pile)) == (62, 4)


@pytest.mark.parametrize(
    ("players", "board", "cause"),
    [
        ([{"owns": [9]}, {"owns": [9]}], {}, "Castle View is owned twice"),
        ([{"owns": [8]}], {}, "Nobody can own"),
        ([{"owns": [64]}], {}, "no space 64"),
        ([{"at": 32}], {}, "no space 32"),
        ([{"cash": -1}], {}, "cash should be at least 0"),
        ([{"cash": 2**63}], {}, "cash should be at most"),
        ([{"cash": 10**15 + 1}], {}, "cash should be at most 1,000,000,000,000,000"),
        ([{"at": 9}], auction(1, 1500), "between two steps"),
        ([{"at": 9}], auction(1, 0), "both a bidder and an amount"),
        ([{"at": 9}], auction(None, 1000), "cannot be paid"),
        ([], {"resume": {"agenda": [{"kind": "choose-space"}]}}, "no card is drawn on GO"),
        ([{"cash": "5"}], {}, "cash should be a whole number"),
        ([{"money": 5}], {}, "money is not a key"),
        ([{"chips": [1]}], {}, "chips is not a key"),
        ([{"jail": 3}], {}, "jail should be at most 2"),
        ([{"jail": 0, "at": 9}], {}, "must be on space 8"),
        ([{"mover": 4}], {}, "level 1 to 3"),
        ([{}, {"out": True, "owns": [9]}, {}], {}, "Bo is out"),
        ([{"out": True}, {}, {}], {}, "cannot be Ana's turn"),
        ([{"cash": 1_000_000}] * 2, {}, "cannot both"),
        ([], {"turn": 2}, "turn"),
        ([{"owns": PINK}], {"buildings": {"9": 2}}, "uneven"),
        ([{"owns": PINK}], {"buildings": built(PINK, 6)}, "at most 5"),
        ([{"owns": [9, 10]}], {"buildings": {"9": 1}}, "all of pink"),
        ([EVERYTHING], {"buildings": built(STREETS, 2)}, "32 houses"),
        ([EVERYTHING], {"buildings": built(STREETS, 5)}, "12 hotels"),
        ([], {"mortgaged": [9]}, "no owner"),
        ([{"owns": PINK}], {"buildings": {"9": 1}, "mortgaged": [9]}, "mortgaged but has buildings"),
        ([{"cards": ["chance/treat"]}], {}, "not a card to keep"),
        ([{"cards": ["jail-free"]}], {}, "no card"),
        ([{"cards": ["fortune/take"]}], {"fortune": {"9": "take"}}, "2 copies of fortune/take"),
        ([{"cards": ["lifestyle/jail-free"]}], {"decks": {"lifestyle": ["jail-free"]}}, "2 copies"),
        ([], {"decks": {"chest": []}}, "no deck"),
        ([], {"fortune": {"2": "take"}}, "Nobody can own"),
        ([], {"resume": {"agenda": [{"kind": "buy"}]}}, "not on a property"),
        ([], {"resume": {"agenda": [{"kind": "ride"}]}}, 'unknown kind, "ride"'),
        ([], {"resume": {"agenda": [{"kind": "roll"}, {"kind": "land"}]}}, "cannot follow"),
        ([], {"resume": {"agenda": []}}, "cannot follow"),
        (
            [{"at": 9}, {"owns": [12], "cards": ["fortune/veto"]}],
            {"resume": {"agenda": [{"kind": "veto", "raid": "play take 12", "raider": 0}, {"kind": "buy"}]}},
            "only before a roll",
        ),
    ],
)
def test_impossible_millionaire_position_is_refused_with_the_cause(players, board, cause):
    with pytest.raises(passgo.PassgoError, match=cause):
        millionaire(*players, **board)


@pytest.mark.parametrize(
    ("players", "board", "cause"),
    [
        ([{"chips": [5, 5]}], {"chips": [5]}, "3 chips worth 5"),
        ([{"chips": [0]}], {}, "worth 0"),
        ([{"chips": [2**64]}], {}, "the box has 0"),
        ([{}, {"out": True}, {}], {}, "ever out"),
        ([{"mover": 2}], {}, "mover is not a key"),
        ([], {"buildings": {}}, "buildings is not a key"),
    ],
)
def test_impossible_millennials_position_is_refused_with_the_cause(players, board, cause):
    with pytest.raises(passgo.PassgoError, match=cause):
        millennials(*players, **board)
