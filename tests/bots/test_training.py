"""The command that trains the estimate."""

import json
import sys

import numpy as np
import pytest
from scripts.train import __main__ as command
from scripts.train import learning
from scripts.train.games import Positions, SelfPlay
from scripts.train.model import Pass, from_whole_numbers, random_weights

from passgo.bots.learned.estimate import WIN, Estimate, Gauge, fingerprint
from passgo.bots.learned.network import Network
from passgo.bots.learned.notebook import Notebook
from passgo.bots.playing import play_on
from passgo.bots.roster import steady_for
from passgo.editions.library import built_in
from support import EDITIONS

pytestmark = pytest.mark.once


def test_gradients_are_the_slopes_of_the_loss():
    luck = np.random.default_rng(1)
    weights = {name: matrix.astype(float) for name, matrix in random_weights(3, 4, 5, 6, luck).items()}
    tables, seats, present = luck.normal(size=(7, 3)), luck.normal(size=(4, 7, 4)), np.ones((4, 7))
    present[3, :3] = 0
    targets = present / present.sum(axis=0)

    def loss():
        chances = Pass(weights, tables, seats, present).chances
        return -(targets * np.log(chances + 1 - present)).sum() / 7

    for name, gradient in Pass(weights, tables, seats, present).gradients(targets).items():
        step, before = 1e-6 * luck.normal(size=gradient.shape), loss()
        weights[name] += step
        assert loss() - before == pytest.approx((gradient * step).sum(), rel=1e-3)


def test_targets_run_back_from_the_result_and_stop_at_an_upset(monkeypatch):
    ana = np.array([0.1, 0.2, 0.3, 0.4, 0.6])
    monkeypatch.setattr(learning, "chances_of", lambda *_: np.stack([ana, 1 - ana], axis=1))
    result = np.array([[0, 0]] * 4 + [[1, 0]])
    targets = learning.targets_of(Positions(None, None, None, np.array([1, 0, 1, 1, 0], bool), result), None, 0.5)
    assert targets[:, 0] == pytest.approx([0.2, 0, 0.6, 0.8, 1])
    assert not targets[1].any()


@pytest.mark.parametrize("edition", EDITIONS)
def test_command_writes_weights_that_the_bots_read_as_training_did(edition, tmp_path, monkeypatch):
    out = tmp_path / "weights.json"
    monkeypatch.setattr(learning, "LESSON", 100)
    monkeypatch.setattr(sys, "argv", ["train", edition, "--lessons", "2", "--out", str(out)])
    command.main()
    written, play = json.loads(out.read_text()), SelfPlay(built_in(edition), 1)
    assert written["figures"] == fingerprint(play.plain)

    table = play.new_table(play.plain, 3)
    play_on(table, [steady_for(table.edition)] * 3, 20, 1000)
    sight, notebook = table.rules.sight(table, 0), Notebook()
    notebook.note(play.plain.reader(sight), sight)
    for weights in (written["weights"], json.loads((command.LEARNED / f"{edition}.json").read_text())["weights"]):
        trained = learning.chances_of(Positions.of(notebook, {0: [0.0] * 4}), from_whole_numbers(weights))
        in_play = Gauge(Estimate(play.plain, Network(weights)), sight).chances(sight)
        assert [share / WIN for share in in_play] == pytest.approx(trained[0, :3], abs=0.005)
