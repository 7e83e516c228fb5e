"""A short file that gives only what differs."""

import pytest

import passgo
from passgo.editions.library import built_in


def cards(edition, deck):
    return [card.id for pack in edition.packs if pack.id == deck for card in pack.cards]


def test_what_is_not_given_stays_as_it_was(read):
    edition = read("[colours]\npink.visit = 12\n[board]\nVegan Bistro = { price = 22 }", "millennials")
    assert [(place.price, place.visit_cost) for place in edition.spaces[9:12:2]] == [(22, 12), (20, 12)]
    assert (edition.name, edition.title) == ("box", "Monopoly for Millennials (box)")
    assert edition.chips == built_in("millennials").chips


def test_space_of_another_sort_replaces_the_old_one(read):
    text = "[board]\n1 = { deck = 'chance' }\n2 = { name = 'Shed', colour = 'Brown', price = 1 }\n4.colour = 'brown'"
    spaces = read(text, "millionaire").spaces
    assert [space.name for space in spaces[1:5]] == ["Chance", "Shed", "Gadget Wharf", "Surfer's Cove"]
    assert spaces[2].group == (2, 3, 4)


def test_space_that_is_no_property_goes_by_its_name_too(read):
    spaces = read("[board]\nGO.name = 'Los'\nFree Parking = { deck = 'chance' }", "millionaire").spaces
    assert (spaces[0].name, spaces[16].name) == ("Los", "Chance")


def test_spaces_are_added_at_the_end_and_move_up_after_one_that_is_removed(read):
    text = """[board]
        2 = "remove"
        5 = "remove"
        32 = { kind = "idle", name = "Spa" }
        [decks.chance.cards]
        trip = { effects = { do = "advance-to", to = [9, "Spa"] } }"""
    edition = read(text, "millionaire")
    assert (edition.length, edition.jail, edition.spaces[7].name) == (31, 6, "Castle View")
    assert edition.card("chance/trip").effects[0].terms.targets == 1 << 7 | 1 << 30


def test_problem_after_a_removed_space_has_the_number_that_was_typed(problems):
    text = "[board]\n2 = 'remove'\n9.price = 0\n33.kind = 'idle'"
    assert [problem.partition(":")[0] for problem in problems(text, "millionaire")] == ["board.9.price", "board.32"]


def test_cards_are_removed_recounted_and_changed(read):
    text = """[decks.chance.cards]
        pay-10 = "remove"
        back-3.copies = 4
        jail-free.effects = [{ do = "collect", amount = 7 }]"""
    edition = read(text, "millennials")
    assert [cards(edition, "chance").count(id) for id in ("pay-10", "back-3")] == [0, 4]
    assert edition.card("chance/jail-free").keep is None


def test_replace_starts_a_table_afresh(read):
    text = "replace = ['chips', 'decks.chest']\n[chips]\n7 = 2\n[decks.chest.cards]\nonly.text = 'Nothing.'"
    edition = read(text, "millennials")
    assert (edition.chips, cards(edition, "chest"), len(cards(edition, "chance"))) == ((7, 7), ["only"], 16)


def test_colour_is_removed_with_its_spaces(read, problems):
    text = "[colours]\nbrown = 'remove'\n"
    assert [problem[:14] for problem in problems(text, "millennials")] == ["board.1.colour", "board.3.colour"]
    assert len(read(text + "[board]\n1 = 'remove'\n3 = 'remove'", "millennials").colours) == 7


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("[colours]\nborwn.house = 1", "did you mean brown?"),
        ("[decks.chanse.cards]\ntreat.copies = 0", "did you mean chance?"),
        ("[decks.chance.cards]\ntrete.copies = 0", "did you mean treat?"),
        ("[decks.chance.cards]\ntrete = 'remove'", "did you mean treat?"),
        ("[board]\nMoter Drive.price = 1", "did you mean Motor Drive?"),
        ("replace = 'bord'", "did you mean board?"),
    ],
)
def test_misspelt_name_does_not_pass_for_a_new_one(text, hint, problems):
    assert problems(text, "millionaire")[0].endswith(hint)


def test_saved_game_opens_the_same_after_its_file_has_changed(box, tmp_path):
    game = passgo.new_game(box("[money]\nsalary = 33", "millennials"), 2, rules={"round_limit": 5})
    game.save(tmp_path / "game.json")
    box("[money]\nsalary = 44", "millennials")
    opened = passgo.load(tmp_path / "game.json")
    assert opened.position() == game.position()
    assert (opened.view(0).edition.salary, opened.position()["rules"]) == (33, {"round_limit": 5})
