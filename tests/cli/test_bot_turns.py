import passgo
from passgo.api.bot_turns import BotMove, next_bot_move
from passgo.api.bots import BuiltInBot
from passgo.api.game import record_of
from passgo.records.record import BotSeat


def table(turn):
    game = passgo.from_position({"edition": "millionaire", "turn": turn, "players": [{}, {"owns": [1, 3]}]}, seed=1)
    record_of(game).bots = (None, BotSeat("random", 7))
    return game


def test_no_bot_moves_while_a_person_decides():
    assert next_bot_move(table(0)) is None


def test_bot_makes_the_same_move_however_often_it_is_asked():
    game = table(1)
    (move,) = {next_bot_move(game) for _ in range(20)}
    assert move.seat == 1
    assert move.action in game.legal_actions()


def test_bot_may_act_before_a_persons_roll(monkeypatch):
    monkeypatch.setattr(BuiltInBot, "interject", lambda _, view: view.legal_actions()[0])
    assert next_bot_move(table(0)) == BotMove(1, passgo.Action.parse("build 1"))
