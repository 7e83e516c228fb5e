"""The terminal as banker for a real board."""

from pathlib import Path

import pytest

import passgo
from passgo.api.game import record_of

YOGA, TAROT, CASTLE, DREAM, PALACE = 17, 21, 9, 10, 11


@pytest.fixture
def bank(play):
    def invoke(edition, players, lines, **options):
        return play(edition, players, lines, real_board=True, **options)

    return invoke


def actions(played):
    return [action for _, action in played.moves]


def players(played):
    return played.game.view(None).players


@pytest.mark.parametrize("typed", ["3 4", "34", "3,4", "3+4", "3 and 4", "roll 3 4", "ROLL  34", "r 3 4"])
def test_dice_are_read_as_people_type_them(bank, typed):
    assert actions(bank("millennials", [{}, {}], [typed])) == ["roll 3 4"]


@pytest.mark.parametrize("typed", ["7", "1", "roll", "3 7", "345", "0 1"])
def test_a_total_or_a_false_die_plays_nothing(bank, typed):
    played = bank("millennials", [{"jail": 0}, {}], [typed], terminal=True)
    assert played.moves == []
    assert "Type each die" in played.text or "A die shows 1 to 6" in played.text


def test_a_plain_turn_is_one_line_and_tells_the_table_what_to_do(bank):
    played = bank("millennials", [{"at": 10}, {"owns": [YOGA]}], ["34"], terminal=True)
    last = played.text.rpartition("to discover")[2]
    for told in (
        "Move Ana to Yoga Studio.",
        "Ana pays Bo M20 to visit",
        "Each take a chip",
        "M80",
        "M120",
        "Bo: Throw",
    ):
        assert told in last


def test_the_next_throw_waits_for_the_purchase(bank):
    played = bank("millennials", [{}, {}], ["34", "25", "2 5"], terminal=True)
    assert actions(played) == ["roll 3 4"]
    assert "The choices run" not in played.text


@pytest.mark.parametrize("edition", ["millionaire", "millennials"])
def test_a_script_tells_a_whole_game_in_the_notation(cli, edition):
    rules = {"round_limit": 6}
    told, lines = passgo.new_game(edition, ["Ana", "Bo"], real_board=True, rules=rules), []
    while not told.over:
        legal = told.legal_actions()
        lines.append(str(action := legal[len(lines) * 7 % len(legal)]))
        told.apply(action)
    script = [*lines, "take-back", lines[-1]]
    outcome = cli(f"play {edition} --real-board --players Ana,Bo --rule round_limit=6 --save g", script)
    game = passgo.load("g")
    assert (outcome.status, outcome.err) == (0, "")
    assert [move.action for move in record_of(game).moves()] == script
    assert (game.winners, game.scores) == (told.winners, told.scores)


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("pay 10", "pay-10"),
        ("+25", "collect-25"),
        ("get out of jail", "jail-free"),
        ("go to jail", "go-to-jail"),
        ("pay everyone 5", "pay-each-5"),
        ("back 3", "back-3"),
        ("take a chip", "take-chip"),
        ("draw chance/miss-turn", "miss-turn"),
    ],
)
def test_a_card_is_found_by_what_it_does(bank, typed, card):
    assert actions(bank("millennials", [{}, {}], ["2 4", typed])) == ["roll 2 4", f"draw chance/{card}"]


def test_a_kept_card_is_found_by_its_title_though_another_mentions_it(bank):
    assert actions(bank("millionaire", [{}, {}], ["3 4", "take"], face_down=[7]))[-1] == "draw fortune/take"


def test_paying_the_bank_is_not_taken_for_paying_the_players(bank):
    played = bank("millennials", [{}, {}], ["2 4", "pay 5", ""], terminal=True)
    assert [player.cash for player in players(played)] == [95, 100]


def test_a_card_that_we_lack_is_described_and_taken_back_as_one(bank):
    lines = ["2 3", "other", "money in", "1", "10k 20k 30k", "2", "move", "move back", "5"]
    played = bank("millionaire", [{"cash": 100_000, "mover": 2}, {}], lines, terminal=True)
    assert (players(played)[0].cash, players(played)[0].at) == (120_000, 0)
    played = bank("millionaire", [{"cash": 100_000, "mover": 2}, {}], [*lines, "undo"], terminal=True)
    assert [move.action for _, move in record_of(played.game).standing_moves()] == ["roll 2 3"]


def test_a_figure_and_a_card_are_kept_for_the_next_game(bank):
    lines = ["34", "correct visit 25", "2 4", "collect 45", "", "keep", ""]
    played = bank("millennials", [{"at": 10}, {"owns": [YOGA]}], lines, terminal=True)
    assert [player.cash for player in players(played)] == [75, 170]
    again = passgo.new_game("my-millennials.toml", 2).view(None).edition
    assert again.property_at(YOGA).visit_cost == 25
    assert again.card("chance/ours-1") is not None


@pytest.mark.parametrize(("terminal", "answers"), [(False, []), (True, ["no"])])
def test_a_file_is_never_written_over_unasked(bank, cli, terminal, answers):
    Path("box.toml").write_text(before := cli("edition export millennials").out, "utf-8")
    bank("millennials", [{}, {}], ["correct salary 25", "keep box.toml", *answers], terminal=terminal)
    assert Path("box.toml").read_text("utf-8") == before
    bank("millennials", [{}, {}], ["correct salary 25", "keep box.toml", "yes"], terminal=True)
    assert passgo.new_game("box.toml", 2).view(None).edition.salary == 25


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["correct cash Ana 250k"], "cash 0 250000"),
        (["Correct Bo's cash -20k"], "cash 1 80000"),
        (["correct cash 1 5; at 0 9"], "cash 1 5; at 0 9"),
        (["correct owner ski mountain, 28 bo"], "owner 26 1; owner 28 1"),
        (["correct at Bo free parking"], "at 1 16"),
        (["correct jail Bo"], "jail 1 yes"),
        (["correct houses castle 1"], "buildings 9 1"),
        (["correct mortgaged dream"], "mortgaged 10 yes"),
        (["correct mover Ana 3 stars"], "mover 0 2"),
        (["correct cards Bo veto, jail"], "cards 1 fortune/veto lifestyle/jail-free"),
        (["correct out Bo"], "out 1 yes; cash 1 0; cards 1 none"),
        (["correct turn", "Bo"], "turn 1"),
        (["correct", "cash", "2", "lots", "7.5k"], "cash 1 7500"),
        (["", "correct", "owner", "ski", "Ana"], "owner 26 0"),
    ],
)
def test_corrections_are_typed_with_names_or_by_menus(bank, lines, told):
    table = [{"owns": [CASTLE, DREAM, PALACE]}, {"cash": 100_000}]
    assert actions(bank("millionaire", table, lines, terminal=True)) == [f"correct {told}"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("correct cash Zed 5", '"Zed" is not one of the players'),
        ("correct cash Ana lots", "should be a whole number"),
        ("correct owner jail Bo", "Jail cannot be owned."),
        ("correct houses castle 1", "no one player owns all of pink"),
        ("correct houses castle 7", "at most 4 houses, or a hotel"),
        ("correct goal 100k", "Starting cash: This should be less than the goal."),
        ("throw 1 2", "Ana has to roll."),
        ("correct luck Ana 3", '"luck" cannot be corrected.'),
    ],
)
def test_a_bad_correction_names_its_cause(bank, typed, cause):
    played = bank("millionaire", [{"owns": [CASTLE]}, {}], [typed])
    assert played.moves == []
    assert cause in played.text
    assert "Impossible position" not in played.text


@pytest.mark.parametrize("lines", [["Bo 40k"], ["sold to bo for 40,000"], ["sold 1 40000"], ["2", "40", "40k"]])
def test_an_auction_is_its_winner_and_price(bank, lines):
    played = bank("millionaire", [{}, {}], ["3 4", "pass", *lines], terminal=True)
    assert actions(played)[-1] == "sold 1 40000"


def test_a_bot_has_its_say_in_an_auction_held_aloud(bank):
    lines = ["3 4", "pass", "1k"]
    outbid = bank("millionaire", [{}, {}], [*lines, ""], seats="Ana,bot:steady", terminal=True)
    assert "Bo bids 2k." in outbid.text
    assert players(outbid)[1].owns == (7,)
    raised = bank("millionaire", [{}, {"cash": 9000}], [*lines, "10k"], seats="Ana,bot:steady", terminal=True)
    assert actions(raised)[-1] == "sold 0 10000"


def test_a_deal_among_people_needs_no_answers(bank):
    played = bank("millennials", [{}, {"owns": [YOGA]}, {}], ["deal Bo and Cy", "yoga", "cash 30"], terminal=True)
    assert actions(played) == ["agree 1>2 space=17; 2>1 cash=30"]


def test_an_owner_builds_at_anyones_prompt(bank):
    played = bank("millionaire", [{}, {"owns": [CASTLE, DREAM, PALACE]}], ["build castle"], terminal=True)
    assert played.moves == [(1, "build 9")]


def test_a_person_throws_for_a_bot_and_takes_back_its_move_with_the_throw(bank):
    played = bank("millennials", [{}, {}], ["bail", "34"], seats="bot:steady,Bo", terminal=True)
    assert played.moves == [(0, "roll 3 4"), (0, "buy")]
    assert "Take the deed to Farmers' Market for Ana." in played.text
    played = bank("millennials", [{}, {}], ["34", "take back"], seats="bot:steady,Bo", terminal=True)
    assert record_of(played.game).standing_moves() == []
    assert "Put Ana back on GO." in played.text


def test_joining_in_the_middle(bank):
    ana = ["250k", "ski", "castle, dream, palace", "3 stars", "veto"]
    bo = ["90k", "jail", "yes", "1 3", "", ""]
    lines = ["set up", *ana, *bo, "castle 3", "castle 2, dream 2, palace 1", "1", "Bo"]
    played = bank("millionaire", [{}, {}], lines, terminal=True)
    first, second = players(played)
    assert (first.cash, first.at, first.owns, first.mover) == (250_000, 26, (CASTLE, DREAM, PALACE), 2)
    assert (second.cash, second.jail, second.owns, played.game.actor) == (90_000, 0, (1, 3), 1)
    seen = played.game.view(None).to_dict()
    assert (seen["buildings"], seen["mortgaged"]) == ({"9": 2, "10": 2, "11": 1}, [1])


def test_the_count_believes_the_table_and_can_be_taken_back_after_the_end(bank):
    table = [{"chip_count": 2}, {"chip_count": 1, "owns": [YOGA]}]
    lines = ["correct pile 0", "9 -2", "1 1", "yes"]
    assert bank("millennials", table, lines, terminal=True).game.scores == [7, 5]
    played = bank("millennials", table, [*lines, "take back", "5", ""], terminal=True)
    assert (played.game.scores, played.game.winners) == ([7, 8], [1])


def test_a_resumed_game_does_not_ask_for_the_last_chores_again(bank, cli):
    bank("millennials", [{"at": 10}, {"owns": [YOGA]}], ["34"])
    resumed = cli("play --resume g", ["undo"]).out
    assert "Each take a chip" not in resumed
    assert "Put Ana back on Community Chest" in resumed


def test_a_hint_needs_no_privacy(bank):
    played = bank("millennials", [{"chip_count": 2}, {}], ["34", "hint", "chips"])
    assert "Your chance of winning" in played.text
    assert "Ana has 2 chips, to be counted" in played.text


def test_an_ordinary_game_has_none_of_this(play, cli):
    played = play("millennials", [{}, {}], ["34", "correct cash Ana 5", "set up"])
    assert played.moves == []
    assert "not on a real board" in cli("play --real-board --resume g").err


def test_the_score_sheet_asks_for_cash_only_in_a_tie(cli):
    outcome = cli("score --players Ana,Bo,Cy", ["yoga, animal", "3 -1", "yoga", "1", "5+5+1", "", "", "40", "55"])
    assert outcome.status == 0
    assert "Ana has Yoga Studio already." in outcome.out
    assert "Bo wins." in outcome.out
    assert "2. Ana: 12 Experience, 10 from Destinations and 2 from chips. Loses the tie" in outcome.out
    assert "no score sheet" in cli("score millionaire").err
