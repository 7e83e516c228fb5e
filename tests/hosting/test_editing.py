"""What the editor of boxes asks the host: a game's form, and the check of a draft."""

import pytest

from hosting.test_boxes import with_decks
from passgo.core.errors import PassgoError
from passgo.editions.chains import MAX_CHAIN
from passgo.editions.library import built_in, carried_edition, content_of
from passgo.hosting import bodies
from passgo.hosting.caller import Caller
from passgo.hosting.operations import editing
from passgo.hosting.refusals import TooLarge
from support import EDITIONS


def check(rig, box):
    return rig.run(editing.check_draft(Caller(rig.host, None), bodies.WithBox(box=box)))


def problems(checked):
    return [tuple(finding["path"]) for finding in checked["findings"] if not finding["warning"]]


@pytest.mark.parametrize("game", EDITIONS)
def test_the_form_has_a_field_for_every_figure_of_the_game(rig, game):
    form, box = rig.run(editing.get_form(game)), content_of(built_in(game))

    fields = {(field["table"], field["key"]): len(field["parts"]) for field in form["money"] + form["deed"]}

    deed = box["colours"]["brown"] | box["board"]["1"]
    tables = {"money": box["money"], "bank": box.get("bank", {}), "board": deed}
    assert fields == {
        (table, key): len(value) if isinstance(value, list) else 0
        for table, entries in tables.items()
        for key, value in entries.items()
        if not isinstance(value, str)
    }
    assert {field["key"] for field in form["deed"] if field["shared"]} == set(box["colours"]["brown"])


def test_only_a_dealt_deck_is_offered_its_own_effects(rig):
    form = rig.run(editing.get_form("millionaire"))

    drawn, dealt = (
        {kind["id"] for group in groups for kind in group["kinds"]}
        for groups in (form["effects"], form["dealt_decks"]["fortune"])
    )

    assert dealt - drawn == {"auction"}


def test_there_is_no_form_for_another_game(rig):
    with pytest.raises(PassgoError, match='There is no game "cluedo"'):
        rig.run(editing.get_form("cluedo"))


@pytest.mark.parametrize(("title", "name"), [("Наша коробка", "наша-коробка"), ("Millennials", "millennials-2")])
def test_a_sound_draft_comes_back_read_and_named_after_its_title(rig, title, name):
    draft = content_of(built_in("millennials")) | {"title": title}
    draft["money"]["start"] = "1.5k"

    checked = check(rig, draft)

    assert problems(checked) == []
    assert carried_edition(checked["box"]).starting_cash == 1500
    assert checked["edition"]["name"] == name


def test_each_problem_of_a_half_made_draft_leads_to_its_field(rig):
    draft = content_of(built_in("millionaire")) | {"title": ""}
    draft["colours"]["red"]["rent"][2] = ""
    draft["board"]["1"]["name"] = " "
    draft["decks"]["chance"]["cards"]["new"] = {"effects": [{"do": "nothing"}, {"do": "pay", "amount": "lots"}]}

    checked = check(rig, draft)

    assert set(problems(checked)) == {
        ("title",),
        ("colours", "red", "rent", 2),
        ("board", "1", "name"),
        ("decks", "chance", "cards", "new", "effects", 1, "amount"),
    }
    assert (checked["box"], checked["edition"]) == (None, None)


def test_a_draft_past_the_limit_of_a_file_is_refused(rig):
    with pytest.raises(TooLarge):
        check(rig, {"title": "x" * 300_000})


def test_a_draft_that_could_not_be_played_here_is_not_called_sound(rig):
    checked = check(rig, with_decks([(MAX_CHAIN, 2), (1, 0)]))

    assert checked["box"] is None
    assert "cards in a row" in checked["findings"][0]["message"]


@pytest.mark.parametrize(("length", "limit"), [(15, "at least 16"), (61, "at most 60")])
def test_too_many_or_too_few_of_something_is_said_by_its_name(rig, length, limit):
    box = content_of(built_in("millennials"))
    box["board"] = {str(number): box["board"].get(str(number), {"kind": "idle"}) for number in range(length)}
    box["decks"]["chance"]["cards"]["long"] = {"effects": [{"do": "nothing"}] * 5}

    assert {finding["message"] for finding in check(rig, box)["findings"] if not finding["warning"]} == {
        f"The board should have {limit} spaces, not {length}.",
        "A card should have at most 4 effects, not 5.",
    }
