"""Owners' boxes: playing with one, files, the balance trial, and the limits on what a box may cost."""

import json
from functools import reduce

import pytest

import passgo
from hosting.rig import Device
from passgo.analysis.coaching import hints, odds, weighing
from passgo.analysis.simulation import trial
from passgo.api.game import record_of
from passgo.api.view import sight_of
from passgo.cli.edition_trial import try_out
from passgo.core.errors import PassgoError
from passgo.editions.boxes import review_box
from passgo.editions.chains import MAX_CHAIN, longest_chain
from passgo.editions.library import built_in, carried_edition, content_of
from passgo.editions.reading import MAX_ENTRIES
from passgo.hosting import bodies, coach
from passgo.hosting.caller import Caller
from passgo.hosting.operations import boxes, games
from passgo.hosting.refusals import TooLarge, TooMany
from passgo.records import saves

PAY = {"do": "pay", "amount": [1]}


def a_box(game="millennials", title="Ours", **money):
    box = content_of(built_in(game)) | {"name": "ours", "title": title, "owner": "Ana"}
    box["money"] |= money
    return box


def with_decks(*decks):
    """Deck n lies on space n + 2. Each is a list of cards: their copies, and the space that they lead to, if any."""
    box = a_box("millionaire")
    box["board"] = {at: {"kind": "idle"} if "deck" in space else space for at, space in box["board"].items()}
    box["board"] |= {str(number + 2): {"deck": f"d{number}"} for number in range(len(decks))}
    box["decks"] = {
        f"d{number}": {
            "name": "Deck",
            "cards": {
                f"c{card}": {"copies": copies, "effects": [{"do": "advance-to", "to": [to]}]}
                for card, (copies, to) in enumerate(cards)
            },
        }
        for number, cards in enumerate(decks)
    }
    return box


def stranger(rig):
    return Caller(rig.host, None)


def start(rig, box, **settings):
    body = bodies.NewGame(box=box, players=["Ana", "Bo"], first=0, **settings)
    return Device(rig, **rig.run(games.create_game(stranger(rig), body)))


def read(rig, content, name="ours.toml"):
    return rig.run(boxes.read_box(stranger(rig), content, name))


def tried(rig, box):
    for _ in range(10):
        answer = json.loads(rig.run(boxes.try_box(stranger(rig), bodies.WithBox(box=box))))
        if answer["report"]:
            return answer["report"]
    raise AssertionError("The trial never ended.")


@pytest.fixture
def short_trials(monkeypatch):
    monkeypatch.setattr(trial, "GAMES", 2)


def test_a_game_carries_its_box_through_a_restart_and_a_rematch(rig_with):
    rig, box = rig_with(), a_box(start=123)
    ana = start(rig, box, rules={"round_limit": 3})
    start(rig, a_box(start=7))
    rig.restart()
    again = rig.run(games.rematch(Caller(rig.host, ana.token), ana.id))["id"]

    for game in (ana.id, again):
        shown = rig.run(games.get_edition(stranger(rig), game))
        assert (shown["owner"], shown["built_in"], shown["figures"]["starting_cash"]) == ("Ana", False, 123)
        assert len(shown["in_force"]) == 1
        assert rig.run(boxes.box_of_game(stranger(rig), game)) == box


def test_a_box_cannot_pass_for_the_built_in_one(rig_with):
    rig, box = rig_with(), content_of(built_in("millennials"))
    assert rig.run(games.get_edition(stranger(rig), start(rig, box).id))["built_in"]
    box["money"]["start"] += 1
    assert not rig.run(games.get_edition(stranger(rig), start(rig, box).id))["built_in"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_download_opens_as_the_same_box(rig_with, encoding):
    rig = rig_with()
    box = rig.run(boxes.describe_box(stranger(rig), bodies.WithBox(box=a_box(title='Наша "<b>"', start=9))))["content"]
    file = rig.run(boxes.write_box(stranger(rig), bodies.WithBox(box=box)))
    assert file["name"] == "ours.toml"
    assert read(rig, file["text"].encode(encoding))["box"]["content"] == box


def test_a_file_that_extends_and_gives_every_figure_again_opens(rig_with):
    box = content_of(built_in("millionaire"))
    deeds = {at: box["colours"][space["colour"]] | space for at, space in box["board"].items() if "colour" in space}
    cards = {
        f"decks.{deck}.cards.{id}": card for deck, each in box["decks"].items() for id, card in each["cards"].items()
    }
    lines = [f"board.{at}.{key} = {json.dumps(value)}" for at, deed in deeds.items() for key, value in deed.items()]
    lines += [f"{path}.copies = {card.get('copies', 1)}" for path, card in cards.items()]
    lines += [f"{path}.text = {json.dumps(card['text'])}" for path, card in cards.items()]

    opened = read(rig_with(), "\n".join(['extends = "millionaire"', *lines]).encode())["box"]

    assert len(opened["content"]["confirmed"]) > MAX_ENTRIES


def test_a_file_with_problems_gives_them_all(rig_with):
    answer = read(rig_with(), b'extends = "millennials"\n[money]\nstart = -1\nbial = 3')
    assert answer["box"] is None
    assert [problem.split(":")[0] for problem in answer["problems"]] == ["money.start", "money.bial"]


def test_a_file_whose_problems_all_have_fields_gives_a_draft_with_the_rest_of_what_it_says(rig_with):
    lines = [
        'extends = "millionaire"',
        "money = { start = -1, bail = 50k }",
        'colours.brown.rent = [1, 2, "lots", 4, 5, 6]',
        'board = { 2 = "remove", 4 = { price = 0 } }',
        'decks.chance.cards.new.effects = [{ do = "advance-to", to = "Атлантида" }]',
    ]
    draft = read(rig_with(), "\n".join(lines).encode())["draft"]

    assert {problem.field for problem in review_box(draft).problems} == {
        "money/start",
        "colours/brown/rent/2",
        "board/3/price",
        "decks/chance/cards/new/effects/0/to",
    }
    assert len(draft["board"]) == 31
    assert "money/bail" in draft["confirmed"]


@pytest.mark.parametrize(
    "line",
    [
        "money.bial = 3",
        "colours.bronw.price = 3",
        'board."No Such Place".price = 3',
        "board.2.price = 3",
        "money.Start = 5\nmoney.start = 6",
        "chips.many = 3",
        "money = [",
    ],
)
def test_a_file_with_a_problem_that_the_editor_would_lose_or_could_not_mend_gives_no_draft(rig_with, line):
    answer = read(rig_with(), f'extends = "millennials"\nboard.1.price = -1\n{line}'.encode())
    assert answer["problems"]
    assert answer["draft"] is None


def test_a_file_in_the_wrong_place_is_pointed_to_the_right_one(rig_with):
    rig, game = rig_with(), passgo.new_game("millennials", ["Ana", "Bo"], seed=1)
    with pytest.raises(PassgoError, match='"Open a saved game"'):
        read(rig, saves.encode(saves.to_document(record_of(game))))
    with pytest.raises(PassgoError, match='"Restore a backup"'):
        read(rig, b'{"format": "passgo backup"}')
    with pytest.raises(PassgoError, match='"Open a box"'):
        rig.open_file('# Ours\r\nextends = "millennials"'.encode("utf-16"))


def test_a_copy_gets_the_first_free_title_however_long_the_original_is(rig_with):
    rig = rig_with()

    def copy(title, *taken):
        body = bodies.Copying(box=a_box(title=title), titles=list(taken))
        content = rig.run(boxes.copy_box(stranger(rig), body))["content"]
        return content["title"], content["name"]

    assert copy("Ours") == ("Ours (2)", "ours-2")
    assert copy("Ours (2)", "Ours", "Ours (3)") == ("Ours (4)", "ours-4")
    assert copy("x" * 60) == ("x" * 56 + " (2)", "x" * 30 + "-2")


@pytest.mark.parametrize(
    ("more", "refusal"),
    [
        ({"title": "x" * 300_000}, "the limit is 256 KB"),
        ({"title": reduce(lambda inner, _: [inner], range(500), [])}, "nested too deeply"),
        ({"board": dict.fromkeys(map(str, range(201)), 0)}, "over 200 entries"),
        ({"title": "\ud800"}, "half of a character"),
        ({"money": {"start": 1e400}}, "money.start"),
        ({"name": "../x\r\nSet-Cookie: a"}, "name"),
    ],
)
def test_a_box_past_the_limits_of_a_file_is_refused(rig_with, more, refusal):
    rig = rig_with()
    with pytest.raises(PassgoError, match=refusal):
        start(rig, a_box() | more)
    assert rig.store.games == {}


def test_a_file_that_is_too_large_is_not_read(rig_with):
    with pytest.raises(TooLarge):
        read(rig_with(), b"#" * 300_000)


def test_boxes_count_against_the_rate_limit_even_if_they_are_refused(rig_with):
    rig = rig_with(change_burst=100)
    with pytest.raises(PassgoError, match="title"):
        start(rig, a_box(title="x" * 35_000))
    with pytest.raises(TooMany):
        start(rig, a_box())


@pytest.mark.parametrize(
    ("decks", "most"),
    [
        ([[(9, 0)]], 1),
        ([[(5, 2), (1, 0)]], 6),
        ([[(1, 3)], [(1, 0)]], 2),
        ([[(3, 3), (1, 0)], [(4, 2), (1, 0)]], 8),
        ([[(1, 3)], [(1, 2)]], float("inf")),
    ],
)
def test_the_longest_chain_of_cards_is_known_beforehand(decks, most):
    assert longest_chain(with_decks(*decks)) == most


def test_decks_that_count_like_the_wheels_of_a_meter_are_refused(rig_with):
    """Each goes round once for each card of the next, so one roll would draw 61 ** 4 cards."""
    rig, wheels = rig_with(), with_decks(*([(60, 2), (1, to)] for to in (3, 4, 5, 0)))
    with pytest.raises(PassgoError, match="cards in a row"):
        start(rig, wheels)
    start(rig, with_decks([(MAX_CHAIN - 1, 2), (1, 0)]))
    too_long = carried_edition(with_decks([(MAX_CHAIN, 2), (1, 0)]))
    assert any("cards in a row" in warning.message for warning in review_box(wheels).warnings)
    with pytest.raises(PassgoError, match="cards in a row"):
        rig.upload(passgo.new_game(too_long, ["Ana", "Bo"], seed=1))


def test_a_hint_and_expert_play_fewer_games_when_time_is_short(monkeypatch):
    monkeypatch.setattr(weighing, "FIRST_LOOK", odds.Games(10**12, 10**12))
    monkeypatch.setattr(weighing, "CLOSER_LOOK", odds.Games(10**12, 10**12))
    view = passgo.new_game("millennials", ["Ana", "Bo"], seed=1, first=0).view(0)
    assert hints.hint_within(view, 0).options[0].action in view.legal_actions()
    assert odds.playouts_within(0, sight_of(view), 100) == 0
    assert odds.playouts_within(10**6, sight_of(view), 100) == 100


def test_the_trial_plays_the_games_that_edition_check_does():
    edition = carried_edition(a_box(start=300))
    printed = try_out(edition, 4, trial.PLAYERS)
    for played, side in zip(trial.play_trial(edition, 4, 10**6, print), ("edition", "built_in"), strict=True):
        length = printed[side]["length"]
        assert (played.short, played.median, played.long) == (length["p10"], length["median"], length["p90"])
        assert [wins * 4 for wins, _, _ in played.wins] == pytest.approx(printed[side]["seat_wins"], abs=0.01)


def test_a_trial_stops_when_its_time_is_up_and_says_that_games_never_end(rig_with):
    box = a_box(start=0, salary=0) | {"decks": {}}
    box["board"] = {at: {"kind": "idle"} if "deck" in space else space for at, space in box["board"].items()}
    box["chips"] = {"+1": 200, "+2": 200, "+3": 200, "+4": 200}
    report = tried(rig_with(trial_seconds=0), box)
    assert report["verdict"] == "Games with this box may never end."
    assert report["method"] == "4 steady bots played 1 game with each box. There was no time for all 500."


@pytest.mark.usefixtures("short_trials")
def test_asking_again_is_the_same_trial_and_only_the_latest_are_kept(rig_with, monkeypatch):
    monkeypatch.setattr(coach, "TRIALS_KEPT", 1)
    rig = rig_with(thought_burst=9)
    assert tried(rig, a_box()) == tried(rig, a_box())
    tried(rig, a_box(start=101))
    tried(rig, a_box(start=102))
    assert len(rig.host.coach.trials) == 2
    with pytest.raises(TooMany):
        tried(rig, a_box(start=103))


def test_a_box_whose_rolls_draw_many_cards_gets_fewer_actions(rig_with):
    rig = rig_with(actions_in_game=80)
    for box, limit in ((with_decks([(MAX_CHAIN - 1, 2), (1, 0)]), 10), (with_decks([(2, 2), (1, 0)]), 80)):
        box["money"] |= {"start": 10**8, "goal": 10**9}
        body = bodies.NewGame(box=box, players=["bot:easy", "bot:easy"])
        game = rig.run(games.create_game(stranger(rig), body))["id"]
        assert rig.store.games[game].version == limit


def test_a_large_box_counts_as_several_games_in_memory_and_is_read_again(rig_with):
    rig, large = rig_with(games_in_memory=3), a_box()
    large["decks"]["chance"]["cards"] |= {f"c{n}": {"text": "x" * 400, "effects": [PAY]} for n in range(60)}
    ana = start(rig, large)
    rig.wait(1)
    small = start(rig, a_box())
    rig.tidy()
    assert list(rig.host.matches.cached) == [small.id]
    assert len(rig.run(games.get_edition(stranger(rig), ana.id))["cards"]) > 60
