"""What the owner entered is the owner's, and what was never touched is still called what it was."""

from pathlib import Path

import pytest

from passgo.editions.library import built_in, carried_edition, content_of, find_edition, sources
from support import EDITIONS


def notes(edition, status):
    return [note["about"] for note in sources(edition) if note["status"] == status]


@pytest.mark.parametrize("game", EDITIONS)
def test_new_title_changes_no_note(game, read):
    assert sources(read("title = 'Ours'", game)) == sources(built_in(game))


def test_figure_that_a_file_gives_is_the_owners_even_if_it_is_the_same_as_ours(read):
    edition = read("[money]\nbail = 5\nsalary = 20\n[board]\n'Thrift Store'.price = 15", "millennials")
    assert content_of(edition)["confirmed"] == ["money/salary", "board/5/price"]
    assert notes(edition, "own") == ["Bail and salary", "Price of Thrift Store"]
    assert notes(edition, "rulebook") == ["Starting cash and fare", "Visit cost of Tarot Shop"]
    assert notes(edition, "stand-in") == notes(built_in("millennials"), "stand-in")


def test_sample_of_a_downloaded_box_opens_whole():
    """This file stands for owners' own, so it is never regenerated."""
    edition = find_edition(Path(__file__).parents[1] / "samples" / "box-format-1.toml")
    box = content_of(edition)
    assert (edition.name, box["owner"], box["board"]["1"]["picture"]) == ("наша-коробка", "Ana", "anchor")
    assert [effect.terms.do for effect in edition.card("chance/обмен").effects] == ["steal-chip", "swap-places"]
    assert "Starting cash, bail, salary and fare" in notes(edition, "own")


def test_chips_that_were_left_in_are_still_stand_ins(read):
    edition = read("[chips]\n1 = 20\n2 = 18\n3 = 12\n-1 = 10", "millennials")
    assert notes(edition, "own") == ["How many chips are worth +1, +2, +3 and -1"]
    assert "How many chips are worth +4, +5 and -2" in notes(edition, "stand-in")
    assert not any("chips" in note for note in notes(edition, "rulebook"))


def test_moved_property_keeps_its_stand_in_figures():
    box = content_of(built_in("millennials"))
    box["board"]["1"], box["board"]["31"] = box["board"]["31"], box["board"]["1"]
    assert notes(carried_edition(box), "own") == ["Place of Week-Long Meditation Retreat and Parents' Basement"]


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize("confirmed", [["all"], ["money", "bank", "chips", "board", "decks"]])
def test_box_that_was_checked_throughout_has_no_stand_ins(game, confirmed):
    edition = carried_edition(content_of(built_in(game)) | {"confirmed": confirmed})
    assert sources(edition) == [{"status": "own", "about": "Every figure"}]


def test_note_that_an_earlier_release_stored_gives_way():
    box = content_of(built_in("millennials"))
    box["money"]["bail"] = 5
    about = "Changed in this edition's file, whatever the other notes say: bail"
    box["sources"]["changes"] = {"status": "own", "about": about}
    assert notes(carried_edition(box), "own") == ["Bail"]


def test_notes_that_the_owner_wrote_are_shown_as_they_are(read):
    edition = read("replace = 'sources'\n[sources]\nall = { status = 'own', about = 'My box' }", "millennials")
    assert sources(edition) == [{"status": "own", "about": "My box"}]


def test_rulebook_is_not_cited_for_a_property_that_it_does_not_name(read):
    assert "Price of Our Shop" not in notes(read("[board]\n5.name = 'Our Shop'", "millennials"), "rulebook")
