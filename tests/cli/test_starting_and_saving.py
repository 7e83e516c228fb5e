import json
import os
import shlex
from pathlib import Path

import pytest

import passgo
from passgo.api.game import Game, record_of

NEW = "play millionaire --players Ana,bot:random --seed 4"


def actions_in(path):
    return [(move.seat, move.action) for move in record_of(passgo.load(path)).moves()]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "dance"),
        ("play --sede 1", "--sede"),
        ("edition rules --json", '--json. See "passgo edition rules --help".'),
        ("play chess --players A,B", "no edition"),
        ("play millionaire --players Ana", "2 to 4 players"),
        ("play millionaire --players Ana,ana", "Two players"),
        ("play millionaire --players Ana,bot:wise", "no bot"),
        ("play millionaire --players A,B --seed -1", "seed"),
        ("play millionaire --players A,B --seed x", "--seed"),
        ("play millionaire --players A,B --first Zed", "Zed"),
        ("play millionaire --players A,B --save no/folder/g.json", "cannot be written"),
        ("play --resume missing.json", "cannot be read"),
        ("play millionaire --resume g.json", "its own edition"),
        ("play", "No game was started"),
        ("verify", "FILE"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(cli, command, cause):
    status, _, err = cli(command)
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err
    assert not list(Path().iterdir())


@pytest.mark.parametrize("command", ["play --resume g", "verify g"])
@pytest.mark.parametrize("content", ["", "{}", "[" * 5000, '{"format": "passgo saved game", "form'], ids=len)
def test_bad_save_is_refused_and_left_as_it_was(cli, command, content):
    Path("g").write_text(content)
    status, out, err = cli(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert Path("g").read_text() == content


def test_verify_tells_a_sound_game_from_an_altered_one(cli):
    cli(f"{NEW} --save g", ["1"] * 5)
    assert cli("verify g").status == 0
    assert json.loads(cli("verify g --json").out)["status"] == "sound"
    document = json.loads(Path("g").read_text())
    document["position"]["players"][0]["cash"] += 1000
    Path("g").write_text(json.dumps(document))
    status, out, _ = cli("verify g --json")
    assert (status, json.loads(out)["status"]) == (1, "altered")
    assert "has been altered" in cli("verify g").out


@pytest.mark.parametrize("edition", ["millionaire", "millennials"])
def test_bots_play_to_the_end_under_names_of_their_own(cli, edition):
    status, out, _ = cli(f"play {edition} --players bot:easy,bot:steady,bot --seed 2 --save g")
    game = passgo.load("g")
    assert (status, game.over) == (0, True)
    assert len({player.name for player in game.view(None).players}) == 3
    assert "(winner)" in out.partition("Final scores")[2]


@pytest.mark.parametrize("edition", ["millionaire", "millennials"])
def test_answering_1_plays_a_whole_game_and_its_notation_plays_it_again(cli, edition):
    new = f"play {edition} --players Ana,Bo --seed 3 --save"
    cli(f"{new} ones", ["1"] * 3000)
    assert passgo.load("ones").over
    cli(f"{new} typed", [f" {action.upper()}\r" for _, action in actions_in("ones")])
    assert Path("typed").read_bytes() == Path("ones").read_bytes()


def test_resuming_equals_never_having_stopped(cli):
    cli(f"{NEW} --save whole", ["1"] * 12)
    cli(f"{NEW} --save parts")
    for _ in range(12):
        cli("play --resume parts", ["1"])
    assert len(actions_in("whole")) > 12
    assert Path("parts").read_bytes() == Path("whole").read_bytes()


def test_person_named_like_a_bot_is_told_how_to_get_the_bot(cli):
    out = " ".join(cli("play millionaire --players Ana,Steady,bot:easy --save g").out.split())
    assert out.count("is seated as a person") == 1
    assert "Steady is seated as a person. For the bot, start again with bot:steady." in out
    assert [bot and bot.level for bot in record_of(passgo.load("g")).bots] == [None, None, "easy"]


def test_seats_of_a_save_can_be_handed_to_bots(cli):
    passgo.new_game("millennials", 2, seed=1).save("g")
    assert cli("play --resume g --players bot,bot,bot").status == 2
    cli("play --resume g --players bot:easy,bot:easy --seed 1")
    assert passgo.load("g").over


def test_questions_have_defaults_and_the_game_is_offered_next_time(cli):
    cli("play", ["", "", "", ""])
    (path,) = Path("data").iterdir()
    assert [bot and bot.level for bot in record_of(passgo.load(path)).bots] == [None, "steady", "steady"]
    before = len(actions_in(path))
    assert "unfinished game" in cli("play", ["", "1"]).out
    assert list(Path("data").iterdir()) == [path]
    assert len(actions_in(path)) > before


def test_game_with_other_figures_is_not_offered_in_place_of_an_edited_export(cli):
    cli(NEW)
    Path("box.toml").write_text(cli("edition export millionaire").out.replace("372_000", "300_000"), "utf-8")
    assert "unfinished game" in cli("play millionaire").out
    assert "unfinished game" not in cli("play box.toml").out


def test_each_new_game_gets_a_fresh_file(cli):
    for _ in range(3):
        cli(NEW)
    assert len(list(Path("data").iterdir())) == 3


def test_data_folder_that_cannot_be_made_is_said_before_play(cli):
    Path("data").touch()
    status, out, err = cli(NEW)
    assert (status, out) == (2, "")
    assert "--save" in err


@pytest.mark.parametrize(
    ("terminal", "answer", "status"), [(False, "yes", 2), (True, "", 2), (True, "x", 2), (True, "yes", 0)]
)
def test_existing_file_is_overwritten_only_after_a_yes_at_a_terminal(cli, terminal, answer, status):
    Path("g").write_text("mine")
    assert cli(f"{NEW} --save g", [answer], terminal).status == status
    assert (Path("g").read_text() == "mine") == (status == 2)


def test_student_debt_is_asked_only_at_a_terminal(cli):
    new = "play millennials --players Ana,Bo,Cy --seed 1 --save"
    cli(f"{new} asked", ["cy"], terminal=True)
    cli(f"{new} named --first bo")
    cli(f"{new} piped", ["roll"])
    assert (passgo.load("asked").actor, passgo.load("named").actor, len(actions_in("piped"))) == (2, 1, 1)


@pytest.mark.skipif(os.name == "nt", reason="quoted for another shell")
@pytest.mark.parametrize(("lines", "status"), [([], 0), (["quit", "1"], 0), (["^C"], 130)])
def test_leaving_prints_a_command_that_can_be_pasted(cli, lines, status):
    path = Path("Ana's $game " + "x" * 90).absolute()
    outcome = cli([*NEW.split(), "--save", path.name], lines)
    assert (outcome.status, outcome.err) == (status, "")
    assert shlex.split(outcome.out.splitlines()[-1])[-3:] == ["play", "--resume", str(path)]


def test_failure_to_save_is_said_and_play_goes_on(cli, monkeypatch):
    save = Game.save

    def until_the_disk_fills(game, path):
        if record_of(game).version:
            raise passgo.PassgoError("No space left.")
        save(game, path)

    monkeypatch.setattr(Game, "save", until_the_disk_fills)
    status, out, err = cli("play millionaire --players Ana,Bo --seed 1", ["1"] * 4)
    assert (status, out.count("NOT being saved")) == (2, 1)
    assert "No space left." in err
