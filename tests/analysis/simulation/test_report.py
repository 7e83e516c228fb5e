"""The report, and the figures behind it."""

import json
import re
from collections import Counter
from html.parser import HTMLParser
from itertools import pairwise
from pathlib import Path

import pytest

import passgo
from lively import lively
from passgo.analysis.report.ring import ring
from passgo.analysis.simulation import batches, running, verdicts
from passgo.analysis.simulation.millennials import SOURCES
from passgo.analysis.simulation.survey import Survey
from passgo.api.game import record_of
from passgo.editions.library import built_in, carried_edition, content_of
from support import EDITIONS, PINK, millennials, millionaire, play

pytestmark = pytest.mark.once


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements, self.words = [], []
        self.feed(Path(path).read_text("utf-8"))
        self.text = " ".join(self.words)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.words.append(data)

    def of_class(self, name):
        return [attrs for _, attrs in self.elements if name in attrs.get("class", "").split()]


def ledger_of(game, *steps):
    return batches.ledger_of(game.view(None).edition, play(game, *steps))


def test_the_ledger_totals_a_propertys_cost_and_its_rent():
    game = millionaire({"at": 8, "owns": PINK[:2]}, {"at": 8}, dice=[1, 2, 1, 2])
    ledger = ledger_of(game, "roll", "buy", (0, "build 11"), "roll")
    assert (ledger.spent, ledger.earned, ledger.landings) == ({11: 65_000}, {11: 50_000}, [11, 11])
    assert ledger.first_buyers == {11: 0}


def test_an_upgrade_earns_only_on_later_salaries():
    game = millionaire({"at": 29}, {"at": 5}, dice=[1, 2, 1, 2])
    events = play(game, "roll", "upgrade")
    assert batches.ledger_of(game.view(None).edition, events).extra_salary == {}
    events += play(millionaire({"at": 29, "mover": 2}), "roll", "upgrade")
    ledger = batches.ledger_of(game.view(None).edition, events)
    assert (ledger.upgrades_paid, ledger.extra_salary) == ({2: 50_000, 3: 50_000}, {2: 50_000})


def test_chips_are_put_down_to_visiting_hosting_and_jail():
    game = millennials({}, {"owns": [3]}, chips=[1, 2, 3])
    ledger = ledger_of(game, "roll")
    assert (ledger.chips, ledger.hosted) == ({(0, "visiting"): 1, (1, "hosting"): 2}, {3: 2})
    assert ledger_of(millennials({"at": 8, "jail": 0}, chips=[5, 1]), "bail").chips == {(0, "jail"): 5}


def test_the_survey_agrees_with_the_scores_and_the_winners():
    results, survey, won, first_buyer_won = passgo.simulate("millennials", "steady,easy", 1, seed=1), Survey(), 0, 0
    for game in map(results.game, range(15)):
        events = [event for move in record_of(game).moves() for event in move.events]
        batches.ledger_of(game.view(None).edition, events).add_to(survey, record_of(game).table)
        won += sum(game.scores[seat] for seat in game.winners)
        buyers = [event["taker"] for event in events if event["kind"] == "deed" and event["space"] == 9]
        first_buyer_won += (buyers[0] in game.winners) / len(game.winners) if buyers else 0
    assert sum(survey.ratio("winner-source", source).top for source in SOURCES) == won
    assert survey.ratio("buyer-wins", 9).top == 12 * first_buyer_won


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_ledger_and_the_report_add_up_when_cards_move_deeds_chips_and_players(edition):
    results = passgo.simulate(lively(edition), "steady,easy,steady", 4, seed=1, report="report.html")
    kinds = set()
    for game in map(results.game, range(4)):
        events, survey = [event for move in record_of(game).moves() for event in move.events], Survey()
        ledger = batches.ledger_of(game.view(None).edition, events)
        ledger.add_to(survey, record_of(game).table)
        kinds |= {event.get("by") or event["kind"] for event in events}

        fees = [event["amount"] for event in events if event["kind"] == "paid" and event["reason"] in ("rent", "visit")]
        assert sum(survey.ratio("cash-return", number).top for number in range(32)) == sum(fees)
        assert min(ledger.spent.values()) >= 0
        if edition == "millennials":
            points = [
                survey.ratio(side, source).top for side in ("winner-source", "loser-source") for source in SOURCES
            ]
            assert sum(points) == sum(game.scores)
            assert sum(points[: len(SOURCES)]) == sum(game.scores[seat] for seat in game.winners)
    assert "swap" in kinds
    assert "chip-moved" in kinds or edition != "millennials"
    assert "Return by property" in Page("report.html").words


@pytest.mark.parametrize("length", range(16, 61))
def test_any_board_makes_a_ring_of_neighbours(length):
    columns, rows, cells = ring(length)
    assert len(set(cells)) == length
    assert all(x in (0, columns - 1) or y in (0, rows - 1) for x, y in cells)
    assert {abs(x - u) + abs(y - v) for (x, y), (u, v) in pairwise(cells)} == {1}


@pytest.mark.parametrize(
    ("edition", "own"), [("millionaire", "Return on an upgrade"), ("millennials", "Chips from being visited")]
)
def test_the_report_has_every_picture_and_needs_no_other_file(edition, own, monkeypatch):
    monkeypatch.setattr(running, "SURVEYED", 40)
    results = passgo.simulate(edition, "steady,easy", 50, seed=1, report="report.html")
    page = Page("report.html")
    titles = ["Seat advantage", "Game length", "Return by colour", "Return by property", "Holding a whole colour", own]
    assert [title for title in titles if title not in page.words] == []
    assert f"{results.wins[0] / 50:.1%}" in page.words
    assert "the first 40 of the 50 games" in page.text
    assert not re.search(r"url\(|@import|src=|href=|<script", Path("report.html").read_text("utf-8"))
    moves = [event.to_dict() for n in range(40) for event in results.game(n).events(None) if event.kind == "moved"]
    landings = [int(re.search(r": (\d+) landings", tile["title"])[1]) for tile in page.of_class("tile")]
    assert Counter(dict(enumerate(landings))) == Counter(move["space"] for move in moves)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("length", "games", "turns"), [(16, 1, 1), (37, 35, 5), (60, 35, 200)])
def test_any_board_and_any_run_has_a_report_in_which_names_stay_text(edition, length, games, turns, board_of):
    board = board_of(edition, length, rename=lambda name: f'<u>"{name}"&amp;{{x}}')
    bot = type('<u onclick="x">', (), {"choose": passgo.bot("easy").choose})
    passgo.simulate(board, [bot, "easy"], games, seed=1, max_turns=turns, report="report.html")
    page = Page("report.html")
    assert len(page.of_class("tile")) == length
    assert "u" not in {tag for tag, _ in page.elements}
    assert {'<u onclick="x">', board.title, board.spaces[1].name} <= set(page.words)


def test_the_reports_data_has_what_its_charts_show_and_its_variations_are_comparisons():
    results = passgo.simulate("millennials", "easy,easy", 30, seed=1, report="report.JSON")
    data = json.loads(Path("report.JSON").read_text())
    assert results.to_dict().items() <= data.items()
    assert sum(row["turns"] * row["games"] for row in data["lengths"]) == results.turns
    assert [row["name"] for row in data["variations"]] == ["always-buy", "never-ride", "always-decline"]
    compared = passgo.compare("millennials", "never-ride", "steady", 30, against="steady", seed=1)
    assert data["variations"][1]["interval"] == compared.interval

    passgo.simulate("millennials", "easy,easy", 30, seed=1, report="report.html")
    page, ratios = Page("report.html"), {(row["topic"], row["subject"]): row for row in data["ratios"]}
    assert verdicts.points(compared.difference) in page.words
    assert f"{ratios['cash-return', 'brown']['value']:.2f}×" in page.words
    assert f"{data['landings'][3]['landings']} landings" in page.of_class("tile")[3]["title"]


def test_a_report_on_stand_in_figures_says_so_before_any_chart():
    passgo.simulate("millennials", "easy,easy", 1, seed=1, report="report.html")
    text = Page("report.html").text
    assert text.index("figures are stand-ins") < text.index("The values of the chips") < text.index("Who wins?")
    own = content_of(built_in("millennials")) | {"name": "ours", "sources": {"all": {"status": "own", "about": "All"}}}
    passgo.simulate(carried_edition(own), "easy,easy", 1, seed=1, report="report.html")
    assert "stand-in" not in Page("report.html").text
