"""No two names at a table look the same, and none is blank."""

import pytest

import passgo
from passgo.api.game import record_of
from passgo.inputs.names import look_alike
from passgo.records import saves, verification
from passgo.records.record import Record, SetUp
from support import each, millennials

ALIKE = [
    ("Sam", "Sam"),
    ("Sam", "sAM"),
    ("Jo Ann", "JoAnn"),
    ("Zo\u00eb", "Zoe\u0308"),
    ("Sam", "S\u200bam\u00ad"),
    ("Sam", "Sam\u3164"),
    ("Sam", "\uff33\uff41\uff4d"),  # full width
    ("Sam", "\U0001d412\U0001d41a\U0001d426"),  # mathematical bold
    ("Sam", "S\u0430m"),  # a Cyrillic letter
    ("Bo", "\u0392\u03bf"),  # Greek
    ("\u0412\u0435\u0440\u0430", "\u0432\u0435\u0440\u0430"),  # Cyrillic, in either case
    ("Al", "AI"),
    ("BO", "B0"),
    ("Strauß", "STRAUSS"),
    ("O'Neil", "O\u2019Neil"),
    ("\u2764", "\u2764\ufe0f"),
]
UNLIKE = [
    ("Ian", "Lan"),
    ("Gail", "Gali"),
    ("Zoe", "Zoë"),
    ("Ana", "Ana 2"),
    ("Ana", "\u0410\u043d\u0430"),
    ("千代", "千世"),
    ("राम", "रमा"),
    ("ليلى", "ليلا"),
    ("👩\u200d🚀", "👩\u200d🍳"),
]
BLANK = ["\u200b", "\u200d \u2060", "\u3164", "\u2800", "\ufe0f", "\u00ad", "\u0301", "\U000e0041"]


def names_in(game):
    return each(game, "name")


@pytest.mark.parametrize(("first", "second"), ALIKE)
def test_the_second_of_two_names_that_look_alike_gets_a_number(first, second):
    assert look_alike(second, first)
    for game in (passgo.new_game("millennials", [first, second]), millennials({"name": first}, {"name": second})):
        assert names_in(game) == [first, f"{second} 2"]


@pytest.mark.parametrize("names", UNLIKE)
def test_names_that_can_be_told_apart_stay_as_they_are(names):
    assert names_in(passgo.new_game("millennials", names)) == list(names)


@pytest.mark.parametrize(
    ("given", "seated"),
    [
        (["Sam"] * 4, ["Sam", "Sam 2", "Sam 3", "Sam 4"]),
        (["Sam", "Sam", "Sam 2"], ["Sam", "Sam 3", "Sam 2"]),
        (["x" * 40] * 2, ["x" * 40, "x" * 38 + " 2"]),
    ],
)
def test_a_number_takes_nobody_elses_name_and_fits_the_limit(given, seated):
    assert names_in(passgo.new_game("millennials", given)) == seated


@pytest.mark.parametrize("name", BLANK)
def test_a_name_that_cannot_be_seen_is_refused(name):
    for start in (lambda: passgo.new_game("millennials", ["Ana", name]), lambda: millennials({"name": name})):
        with pytest.raises(passgo.PassgoError, match="that can be seen"):
            start()


def test_a_game_that_began_with_such_names_still_opens_and_verifies():
    names = ("Sam", "Sam", "\u200b")
    document = saves.to_document(Record.deal(millennials().view(0).edition, names, SetUp(1, 0)))
    game = passgo.Game(saves.from_document(document))
    assert names_in(game) == names_in(passgo.from_position(game.position())) == list(names)
    assert verification.verify(document, record_of(game)).status == "sound"
