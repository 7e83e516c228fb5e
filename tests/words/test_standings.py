from passgo.words.standings import standings
from support import after, millennials, millionaire

ONE_ROUND = {"rules": {"round_limit": 1}, "dice": [3, 5] * 3}


def ranked(game):
    return standings(game.view(None), [event.to_dict() for event in game.events(None)])


def test_winner_of_a_tie_is_first_with_the_cash_that_broke_it():
    game = millennials({"cash": 10, "chips": [3]}, {"cash": 200, "chips": [1, 2]}, {"cash": 900}, **ONE_ROUND)
    assert ranked(after(game, "roll", "roll", "roll")) == [
        (1, 1, True, "3 Experience", ["Wins the tie on cash, M200 to M10."]),
        (0, 2, False, "3 Experience", ["Loses the tie on cash, M10 to M200."]),
        (2, 3, False, "0 Experience", []),
    ]


def test_shared_win_shares_first_place():
    game = after(millennials({}, {}, **ONE_ROUND), "roll", "roll")
    assert [(each.place, each.won, each.notes) for each in ranked(game)] == [
        (1, True, ["Level on cash too, with M100."])
    ] * 2


def test_chip_for_being_in_jail_at_the_end_is_noted():
    game = after(millennials({"at": 8, "jail": 0, "chips": [5]}, {}, chips=[-2, 1], **ONE_ROUND), "roll", "roll")
    assert [each.notes for each in ranked(game)] == [["Took a last chip, worth -2, for being in Jail at the end."], []]


def test_last_player_left_is_first_even_with_no_cash():
    game = after(millionaire({"at": 6, "cash": 0}, {"cash": 0, "owns": [9]}), "roll", "bankrupt")
    assert ranked(game) == [(1, 1, True, "0", []), (0, 2, False, "bankrupt", [])]
