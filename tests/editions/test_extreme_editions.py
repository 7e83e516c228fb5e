"""Whatever a sound file holds, the bots play it legally, and it can be told, drawn and saved."""

import json
import pickle
import random

import pytest

import passgo
from passgo.api.game import record_of
from passgo.cli.terminal.board import Board
from passgo.cli.terminal.tokens import Tokens
from passgo.core.effects import Movement
from passgo.editions.export import export
from passgo.editions.games import FORMATS
from passgo.editions.library import carried_edition
from passgo.editions.schema import USAGE
from passgo.records import saves, verification
from passgo.words.narrator import Narrator
from passgo.words.prompts import choice, question
from passgo.words.reminder import rules_reminder
from passgo.words.spaces import space_card
from random_play import moves
from support import EDITIONS, each

EDITIONS_TRIED, SLIPS_TRIED = 30, 60
NAMES = ["X", "{seat}", "[bold]", "東京タワー", "A Very Long Name " * 3 + "Indeed"]
COLOURS = ["red", "teal", "#123456", "default", "色"]


def extreme_edition(game, rng):
    most = 10**9 if game == "millionaire" else 10**6
    length, words = rng.choice([16, 17, 35, 36, 37, 60]), FORMATS[game]

    def amount(least=0):
        return rng.choice([least, 1, 7, 50, 50, most])

    def card(deck):
        if rng.random() < 0.25:
            return {"keep": rng.choice(list(words.powers))}
        terms = {"amount": amount(), "needs": rng.choice(["doubles", 2, 12]), "spaces": rng.randrange(1, length)}
        terms |= {"to": rng.randrange(length), "hotel": amount()}
        chosen = rng.choices(list(words.effects_in(deck)), k=rng.randrange(4))
        moving = [do for do in chosen if issubclass(words.effects_in(deck)[do], Movement)]
        ordered = [do for do in chosen if do not in moving] + moving[:1]
        return {"effects": [{"do": do, **{term: terms[term] for term in USAGE[do].needs}} for do in ordered]}

    decks = {
        deck: {"name": rng.choice(NAMES), "cards": {f"c{n}": card(deck) for n in range(rng.choice([0, 3, 12]))}}
        for deck in rng.sample(["one", "two", "fortune"], rng.randrange(4))
    }
    colours = rng.choice([COLOURS[:1], COLOURS, [f"c {n}" for n in range(60)]])
    sorts = [{"kind": kind} for kind in words.kinds if kind not in ("go", "jail")]
    sorts += [{"deck": deck} for deck in decks if deck not in words.dealt_decks]
    owned = [{"name": rng.choice(NAMES), "colour": rng.choice(colours), "price": amount(1)} for _ in range(length)]
    density = rng.choice([0, 0.6, 1])
    spaces = [owned[0], {"kind": "jail"}] + [
        space if rng.random() < density else rng.choice(sorts) for space in owned[3:]
    ]
    rng.shuffle(spaces)
    money = {"symbol": rng.choice(["", "円"]), "start": min(amount(), 10**9 - 1), "bail": amount()}
    content = {"format": 1, "game": game, "name": "extreme", "title": rng.choice(NAMES), "money": money, "decks": decks}
    content["board"] = {str(number): space for number, space in enumerate([{"kind": "go"}, *spaces])}
    if game == "millennials":
        money.update(salary=amount(), fare=amount())
        points = [0, 1, 1000]
        figures = [{"visit": amount(), "experience": rng.choice(points), "pair": rng.choice(points)} for _ in colours]
        content["chips"] = {rng.choice(["-999", "+0", "+1", "+999"]): rng.choice([1, 200]) for _ in range(2)}
    else:
        salaries = [amount() for _ in range(rng.randint(1, 3))]
        goal = rng.choice([money["start"] + 1, 10**9])
        money.update(goal=goal, salary=salaries, upgrade=rng.choice([0, min(salaries)]), bid_step=amount(1))
        figures = [
            {"rent": [amount() for _ in range(6)], "house": amount(1), "mortgage": amount(), "redeem": amount()}
            for _ in colours
        ]
        content["bank"] = {"houses": rng.choice([0, 3, 200]), "hotels": rng.choice([0, 1, 200])}
    return content | {"colours": dict(zip(colours, figures, strict=True))}


def sound_editions(game, count):
    for seed in range(count):
        try:
            yield seed, carried_edition(extreme_edition(game, random.Random(seed)))
        except passgo.PassgoError as refusal:
            if "for ever" not in str(refusal):
                raise


def show(game):
    view = game.view(game.actor)
    assert question(view)
    assert all(choice(view, action).label for action in view.legal_actions()[:8])


def draw(game):
    view, names = game.view(0), each(game, "name")
    assert all(line.cell_len <= 80 for line in Board(view, Tokens(names)).draw(80))
    assert all(space_card(view, space.number) for space in view.edition.spaces)
    assert rules_reminder(view.edition)
    narrator = Narrator(view.edition, names)
    assert any([narrator.tell(event.to_dict()) for event in game.events(0)])  # noqa: C419 - every one is told


@pytest.mark.parametrize("name", EDITIONS)
def test_extreme_edition_is_played_told_drawn_and_saved(name, read):
    for seed, edition in sound_editions(name, EDITIONS_TRIED):
        game = passgo.new_game(edition, 2 + seed % 3, seed=seed)
        bots = [passgo.bot(level, seed=seed) for level in ("steady", "easy", "steady", "random")]
        for _ in range(100):
            if not game.over:
                show(game)
                game.apply(bots[game.actor].choose(game.view(game.actor)))
        list(moves(game, seed, 30))
        draw(game)
        assert pickle.loads(pickle.dumps(game)).position() == game.position()
        document = saves.to_document(record_of(game))
        assert verification.verify(document, saves.from_document(document)).status == "sound"
        assert json.loads(read(export(edition)).source) == json.loads(edition.source)


@pytest.mark.parametrize("name", EDITIONS)
def test_file_with_a_slip_of_the_hand_is_read_or_refused_in_plain_words(name, read):
    text, rng, refusals = export(passgo.new_game(name, 2).view(0).edition), random.Random(0), []
    slips = ["", "=", ".", ",", "[", "]", "{", "}", '"', "\n", "#", "remove", "[]", "{}", " = 1\n", "\x00", "9" * 50]
    places = [place for place, character in enumerate(text) if character in '=[]{}.,"']
    for _ in range(SLIPS_TRIED):
        at = rng.choice(places) + rng.randrange(3)
        try:
            read(text[:at] + rng.choice(slips) + text[at + rng.choice([0, 1, 5]) :])
        except passgo.PassgoError as refusal:
            refusals.append(str(refusal))
    assert 0 < len(refusals) < SLIPS_TRIED
    assert all(refusal.isprintable() for refusal in refusals)
