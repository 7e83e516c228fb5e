"""Editions and actions are shared by every game in a process, so nobody may change them."""

import pytest

import passgo


def test_edition_spaces_and_actions_are_read_only():
    game = passgo.new_game("millionaire", 2, seed=1)
    edition = game.view(0).edition
    for shared, name in [(edition, "bail"), (edition.spaces[1], "price"), (game.legal_actions()[0], "number")]:
        with pytest.raises(AttributeError):
            setattr(shared, name, 3)


@pytest.mark.parametrize("argument", ["roll", 99, -1, None])
def test_action_is_made_only_from_its_text(argument):
    with pytest.raises(passgo.IllegalAction, match=r"Action\.parse"):
        passgo.Action(argument)
