"""Both editions hold the figures of the rules' tables, and charge them in play."""

from collections import Counter

import pytest

import passgo
from box import CARD_SPACES, CHIPS, DECKS, DESTINATIONS, FORTUNE, PROPERTIES, STREETS
from support import EDITIONS, after, built, millennials, millionaire, payments, play, position


def arriving(space):
    """A player who is three spaces short of it, with no salary decision to make."""
    return {"at": (space - 3) % 32, "mover": 3, "cash": 600_000}


@pytest.mark.parametrize("edition", EDITIONS)
def test_board_has_the_listed_properties_and_corners(edition):
    board = passgo.new_game(edition, 2).view(None).edition
    found = {space.number: (space.name, space.colour, space.price) for space in board.properties}
    assert found == {number: (row["name"], row["colour"], row["price"]) for number, row in PROPERTIES[edition].items()}
    assert len(board.spaces) == 32
    assert [space.kind for space in board.spaces[::8]] == ["go", "jail", "free-parking", "go-to-jail"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_card_spaces_draw_from_their_own_decks(edition):
    for deck, spaces in CARD_SPACES[edition].items():
        for space in spaces:
            player = arriving(space) if edition == "millionaire" else {"at": (space - 3) % 32}
            events = play(passgo.from_position(position(edition, player), seed=1, dice=[1, 2]), "roll")
            assert next(event["card"] for event in events if event["kind"] == "drew").startswith(f"{deck}/")


@pytest.mark.parametrize("edition", EDITIONS)
def test_decks_have_the_listed_copies(edition):
    decks = passgo.new_game(edition, 2).position()["decks"]
    assert {deck: Counter(cards) for deck, cards in decks.items()} == DECKS[edition]


def test_m1_one_fortune_card_lies_on_each_property():
    fortune = passgo.new_game("millionaire", 2).position()["fortune"]
    assert set(map(int, fortune)) == set(STREETS)
    assert Counter(fortune.values()) == FORTUNE


def test_l1_pile_has_the_listed_chips():
    assert Counter(passgo.new_game("millennials", 2).position()["chips"]) == CHIPS


@pytest.mark.parametrize(("space", "row"), STREETS.items())
def test_m6_rent_is_by_the_table_and_doubles_on_an_unbuilt_whole_colour(space, row):
    def rent(owns, level):
        game = millionaire(arriving(space), {"owns": owns}, buildings=built(owns, level))
        return payments(play(game, "roll"))[-1]

    base, *higher = row["rents"]
    assert rent([space], 0) == (0, 1, base)
    assert [rent(row["group"], level) for level in range(6)] == [(0, 1, amount) for amount in (2 * base, *higher)]


@pytest.mark.parametrize(("space", "row"), STREETS.items())
def test_m8_m10_m11_houses_hotels_and_mortgages_are_by_the_table(space, row):
    group = row["group"]
    for level in (0, 4):
        game = millionaire({"owns": group}, buildings=built(group, level))
        assert payments(play(game, f"build {space}")) == [(0, None, row["house"])]
    game = millionaire({"owns": group}, mortgaged=[space])
    assert payments(play(game, f"redeem {space}")) == [(0, None, row["mortgage"])]
    prisoner = {"owns": sorted({*group, 30, 31}), "cash": 0, "jail": 0}
    assert payments(play(millionaire(prisoner), "bail", f"mortgage {space}"))[0] == (None, 0, row["mortgage"])
    game = millionaire(prisoner, buildings=built(group, 1))
    assert payments(play(game, "bail", f"sell {space}")) == [(None, 0, row["house"] // 2)]


@pytest.mark.parametrize(("space", "row"), DESTINATIONS.items())
def test_l2_l3_l10_price_visit_and_experience_are_by_the_table(space, row):
    visitor, (alone, paired) = {"at": (space - 3) % 32}, row["worth"]
    assert payments(play(after(millennials(visitor), "roll"), "buy")) == [(0, None, row["price"])]
    for owns, score in (([space], alone), (row["group"], 2 * paired)):
        game = millennials(visitor, {"owns": owns})
        assert game.scores == [0, score]
        assert payments(play(game, "roll"))[-1] == (0, 1, row["visit"])
