"""Encodings, spellings and amounts. What is ambiguous is refused, and nothing is misread in silence."""

import pytest

from passgo.editions.export import export
from passgo.editions.library import built_in
from support import EDITIONS

CAFE = '[board]\n5 = { name = "Café Crème", price = 17 }\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_encoding_and_line_end(encoding, line_end, read):
    text = ('extends = "millennials"\n' + CAFE).replace("\n", line_end)
    space = read(text, encoding=encoding).spaces[5]
    assert (space.name, space.price) == ("Café Crème", 17)


@pytest.mark.parametrize("name", EDITIONS)
def test_whole_file_in_capitals_has_the_same_figures(name, read):
    edition, usual = read(export(built_in(name)).upper()), built_in(name)
    assert [(space.colour, space.price) for space in edition.properties] == [
        (space.colour, space.price) for space in usual.properties
    ]
    assert [card.name for pack in edition.packs for card in pack.cards] == [
        card.name for pack in usual.packs for card in pack.cards
    ]


@pytest.mark.parametrize(
    "text",
    [
        '[colours]\n"Light Blue" = { visit = 9 }',
        "[COLORS]\nlight_blue = { Visit = 9, }",
        "[colours.Light  Blue]\n\tvisit\u00a0=\u00a09 # from the box",
        "```toml\n[colours]\nlight blue.visit = 9\n```",
        "[colours]\n“light-blue”.visit = ’9’",
        "[colours]\nlight blue = {\n  price = 15, # as printed\n  visit = 9,\n}",
    ],
)
def test_keys_and_colours_in_any_case_and_spacing(text, read):
    assert read(text, "Millennials").spaces[5].visit_cost == 9


@pytest.mark.parametrize("name", ["Dad's Garage", "“Dad's Garage”", "\"Dad's Garage”", '"""Dad\'s Garage"""'])
def test_names_with_any_quotes_or_none(name, read):
    assert read(f"[board]\n5 = {{ name = {name}, price = 1 }}", "millennials").spaces[5].name == "Dad's Garage"


AMOUNTS = {
    150_000: ["150000", "150_000", "150k", "150 K", "150,000", "150 000", "150'000", "$150,000", "M150k", "150000.00"],
    1_500_000: ["1.5m", "1,5 million", "1,500,000", "1.500.000"],
    20: ["M20", "m 20", "020", "20.0", "20 €", "\uff12\uff10"],
}


@pytest.mark.parametrize("quote", ["", '"'])
@pytest.mark.parametrize(("typed", "amount"), [(typed, amount) for amount in AMOUNTS for typed in AMOUNTS[amount]])
def test_amount_alone_or_in_a_table(typed, amount, quote, read):
    typed = quote + typed + quote
    edition = read(f"[money]\nbail = {typed}\n[board]\n1 = {{ price = {typed}, name = 'X' }}", "millionaire")
    assert (edition.bail, edition.spaces[1].price) == (amount, amount)


@pytest.mark.parametrize(
    ("typed", "salaries"),
    [
        ("[150,000, 200,500, 250k]", (150_000, 200_500, 250_000)),
        ("[150,000]", (150_000,)),
        ("1,500,000", (1_500_000,)),
        ("[10,20,30]", (10, 20, 30)),
        ("[1k,2k,M3k,]", (1000, 2000, 3000)),
        ("[\n  100, # first\n  200,\n]", (100, 200)),
    ],
)
def test_amounts_in_a_list(typed, salaries, read):
    assert read(f"[money]\nupgrade = 0\nsalary = {typed}", "millionaire").salaries == salaries


@pytest.mark.parametrize(
    ("extends", "text", "cause"),
    [
        ("millionaire", "[money]\nbail = 150.000", 'money.bail: in "150.000" the "." could mark thousands'),
        ("millionaire", "[money]\nbail = 1,500k", "could mark thousands or a fraction"),
        ("millionaire", "[money]\nbail = 15,0000", "grouped oddly"),
        ("millionaire", "[money]\nbail = 20.5", "should be a whole number"),
        ("millionaire", "[money]\nsalary = [150,500]", "line 3: 150,500 could be one amount or several"),
        ("millionaire", "[money]\nsalary = [150,000,200,000]", "could be one amount or several"),
        ("millionaire", "[money]\nsalary = 150,200,250", 'money.salary: "150,200,250" looks like several amounts'),
        ("millionaire", "[money]\nsalary = [150 200 250]", "looks like several amounts"),
        ("millionaire", "[colours.pink]\nrent = 20k, 50k, 90k, 140k, 165k, 215k", "write a list as [150k,"),
        ("millionaire", "salary = 100k", "salary: belongs under the heading [money]"),
        ("millionaire", "[money]\nhouses = 9", "money.houses: belongs under the heading [bank]"),
        ("millionaire", "[House Rules]\nno_auctions = true", "no part of an edition"),
        ("millionaire", "[board]\n9 = Schloss", "board.9: should be in braces"),
        ("millionaire", "[board]\nChance = remove", "several spaces have that name: say 5, 18 or 29"),
        ("millennials", "[board]\n5 = { name = X\n7 = { name = Y }", "line 3: is not valid TOML"),
        ("millennials", "[board]\n5 = {\nname = X,\n}\n7 = {} {}", "line 6: is not valid TOML"),
        (None, '{\n"format": "passgo saved game"}', "play --resume"),
        ("millionaire", "[money]\nbail = 1\n[Money]\nBAIL = 2", "money.bail: is given twice"),
        ("millionaire", "[money]\nbail = 1\nbail = 2", "line 4: gives something that was given before"),
        ("millennials", "[money]\nbail = 20M", "could be M20 or 20 million"),
        ("millennials", "[chips]\n1 = 3\n+1 = 4", "chips.+1: is given twice"),
        ("millennials", "[board.5]\nname = Pier #9", "put the text in quotes"),
        ("millennials", "[board]\n5.price = 1\nthrift store.price = 2", "by number and by name"),
        ("millennials", "[board]\n5 = { name = 'X' price = 2 }", "line 3: is not valid TOML"),
        (None, "[money]\nextends = 'millennials'", "should come first"),
        (None, "{\\rtf1\\ansi extends}", "word processor"),
        (None, "# nothing yet", "empty"),
        (None, "format = 2", "newer passgo"),
    ],
)
def test_ambiguous_file_gets_one_message_with_the_cause(extends, text, cause, problems):
    (problem,) = problems(text, extends)
    assert cause in problem
