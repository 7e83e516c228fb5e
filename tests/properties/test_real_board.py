"""A real board that is told the throws and cards of an ordinary game plays that same game."""

import contextlib
import copy
import json
import random

import pytest

import passgo
import random_play
from passgo.api.game import record_of
from passgo.records import saves
from passgo.records.verification import verify
from passgo.words.narrator import Narrator
from support import EDITIONS

RULES = {
    "millionaire": [{}, {"free_parking_pot": True, "round_limit": 12}, {"no_auctions": True, "net_worth": True}],
    "millennials": [{}, {"sell_to_visit": True, "round_limit": 9}, {"chips_face_up": True, "double_salary": True}],
}
NEW_CARDS = {
    "millionaire": ['{ do = "pay-per-building", amount = 9k, hotel = 30k }'],
    "millennials": ['{ do = "steal-chip" }', '{ do = "lose-chip", chip = "best" }', '{ do = "give-chip" }'],
}
SHARED_CARDS = [
    '{ do = "contest-collect", amount = 9 }, { do = "gamble", amount = 9, needs = 7 }, { do = "forward", spaces = 2 }',
    '{ do = "swap-places" }',
    '{ do = "extra-turn" }',
    '{ do = "lose-property" }',
]


@pytest.fixture
def lively(tmp_path):
    def write(edition):
        cards = [*SHARED_CARDS, *NEW_CARDS[edition]]
        lines = [f"new-{index} = {{ copies = 3, effects = [{effects}] }}" for index, effects in enumerate(cards)]
        path = tmp_path / "lively.toml"
        path.write_text("\n".join([f'extends = "{edition}"', "[decks.chance.cards]", *lines]))
        return path

    return write


def tell(real, game, seat, action, events):
    """Tells the real board of one move of the ordinary game, and of all that chance did in it."""
    events = [event.to_dict() for event in events]
    throws = [event["dice"] for event in events if event["kind"] == "rolled"]
    cards = [event["card"] for event in events if event["kind"] == "drew"]
    real.apply("roll {} {}".format(*throws.pop(0)) if action == "roll" else action, seat)
    while not real.over and (kind := real.view(None).decision.kind) in ("throw", "draw", "count"):
        if kind == "count":
            real.apply("count " + " ".join(map(str, game.view(None).players[real.actor].chips)))
            continue
        told = "throw {} {}".format(*throws.pop(0)) if kind == "throw" else f"draw {cards.pop(0)}"
        assert told in real.legal_actions()
        assert passgo.from_position(real.position()).position() == real.position()
        real.apply(told)
    assert throws == cards == []


def on_the_table(game):
    view = game.view(None).to_dict()
    return {key: view.get(key) for key in view.keys() - {"real_board", "resume", "chip_moves"}} | {
        "players": [
            {**entry, "chips": seen.chip_count}
            for entry, seen in zip(view["players"], game.view(None).players, strict=True)
        ],
        "agenda": view["resume"]["agenda"],
    }


def play_both(edition, seed, rules, moves):
    count, first = 2 + seed % 3, seed % 2
    game = passgo.new_game(edition, count, seed=seed, first=first, rules=rules)
    real = passgo.new_game(edition, count, first=first, rules=rules, real_board=True)
    for seat, action, events in moves(game):
        tell(real, game, seat, action, events)
        assert on_the_table(real) == on_the_table(game)
    return game, real


def steady_moves(game):
    bot = passgo.bot("steady")
    while not game.over:
        seat, action = game.actor, bot.choose(game.view(game.actor))
        yield seat, str(action), game.apply(action)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("edition", EDITIONS)
def test_whole_games_have_the_same_winner(edition, seed):
    game, real = play_both(edition, seed, RULES[edition][seed // 2], steady_moves)
    assert real.over
    assert (real.winners, real.scores) == (game.winners, game.scores)
    assert is_sound(real)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("edition", EDITIONS)
def test_wild_play_with_lively_cards_is_the_same(edition, seed, lively):
    _, real = play_both(lively(edition), seed, RULES[edition][seed], lambda game: random_play.moves(game, seed, 250))
    assert any(move.action.startswith("draw chance/new-") for move in record_of(real).moves())


def is_sound(game):
    document = json.loads(saves.encode(saves.to_document(record_of(game))))
    return verify(document, saves.from_document(document)).status == "sound"


def wild_correction(game, rng):
    """It may well be impossible."""
    seat, space, yes = rng.randrange(len(game.scores)), rng.randrange(32), rng.choice(["yes", "no"])
    card = {f"ours-{game.version}": {"effects": [{"do": "gamble", "amount": 5, "needs": 6}]}}
    clauses = [
        *[f"cash {seat} {rng.choice([0, 30, 200_000])}", f"at {seat} {space}", f"jail {seat} {yes}", f"turn {seat}"],
        *[f"owner {space} {rng.choice([seat, seat, 'bank'])}", f"buildings {space} 1", f"mortgaged {space} {yes}"],
        *[f"fortune {space} {yes}", f"mover {seat} 3", f"chips {seat} {rng.randrange(20)}", f"pile {space}"],
        *[f"cards {seat} {rng.choice(['none', 'chance/jail-free', 'fortune/veto'])}", f"misses-turn {seat} {yes}"],
    ]
    if rng.random() < 0.1:
        change = rng.choice([{"board": {str(space): {"price": 7}}}, {"decks": {"chance": {"cards": card}}}])
        return f"amend {json.dumps(change)}"
    return "correct " + "; ".join(rng.sample(clauses, rng.choice([1, 1, 2])))


def without_retired_cards(position):
    position = copy.deepcopy(position)
    changes = position.pop("amendments", {})
    cards = changes.pop("decks", {}).get("chance", {}).get("cards", {})
    return position, changes, [id for id, card in cards.items() if card.get("copies") != 0]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("edition", EDITIONS)
def test_anything_can_be_corrected_taken_back_saved_and_told(edition, seed):
    rng, game = random.Random(seed), passgo.new_game(edition, 2 + seed, real_board=True)
    positions = [game.position()]
    for _ in range(200):
        luck = rng.random()
        if len(positions) > 1 and (game.over or luck < 0.15):
            game.apply("take-back")
            positions.pop()
        else:
            with contextlib.suppress(passgo.IllegalAction):
                game.apply(wild_correction(game, rng) if luck < 0.5 else rng.choice(game.legal_actions()))
                positions.append(game.position())
        assert without_retired_cards(game.position()) == without_retired_cards(positions[-1])
    assert passgo.from_position(game.position()).position() == game.position()
    assert is_sound(game)
    view = game.view(None)
    narrator = Narrator(view.edition, [player.name for player in view.players])
    assert any((narrator.tell(event.to_dict()) or "").startswith("Correction") for event in [*game.events(None)][::-1])
    assert all(narrator.tell(event.to_dict()) != "" for event in game.events(None))
