"""Temporal-difference learning: a position's chances are drawn towards those of the positions that followed it."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scripts.train.games import STARTING_CASH, Floats, Positions, SelfPlay
from scripts.train.model import LIMIT, Matrices, Pass, random_weights, whole_numbers
from scripts.train.optimiser import Optimiser

from passgo.bots.learned.estimate import fingerprint
from passgo.bots.learned.features import Survey

UNITS = (48, 16)
LESSON = 16_384  # the positions that are played at a time
BATCH = 512
# After each lesson it learns from that one, and again from one of this many before it.
REMEMBERED = 60
RATE = 0.004
# How far a target rests on the positions after the next, at the start of training and at its end.
FIRST_TRACE, LAST_TRACE = 0.9, 0.4


class Batch(NamedTuple):
    """All but `tables` are by seat, then position."""

    tables: Floats
    seats: Floats
    present: Floats
    targets: Floats


def train(
    play: SelfPlay,
    lessons: int,
    seed: int,
    report: Callable[[int, float], None],
    weights: Matrices | None = None,
    rate: float = RATE,
) -> Matrices:
    """Learns from fresh games, starting from `weights` if given. `report` is told each lesson's number and loss."""
    luck, first_trace = np.random.default_rng(seed), FIRST_TRACE if weights is None else LAST_TRACE
    if weights is None:
        sample = play.positions(1)
        weights = random_weights(sample.tables.shape[-1], sample.seats.shape[-1], *UNITS, luck)
    optimisers = {name: Optimiser(matrix) for name, matrix in weights.items()}
    memory = deque[Positions](maxlen=REMEMBERED)
    for lesson in range(lessons):
        done = lesson / lessons
        trace = LAST_TRACE + (first_trace - LAST_TRACE) * max(0, 1 - 3 * done)
        memory.append(play.positions(LESSON))
        losses = []
        for positions in (memory[-1], memory[luck.integers(len(memory))]):
            for batch in batches(positions, targets_of(positions, weights, trace), luck):
                run = Pass(weights, batch.tables, batch.seats, batch.present)
                losses.append(float(((run.chances - batch.targets) ** 2).mean()))
                for name, gradient in run.gradients(batch.targets).items():
                    weights[name] -= rate * (1 - done) * optimisers[name].step(gradient)
                    np.clip(weights[name], -LIMIT, LIMIT, out=weights[name])
        report(lesson + 1, sum(losses) / len(losses))
    return weights


def chances_of(positions: Positions, weights: Matrices) -> Floats:
    """By position, then seat. It goes in pieces that fit the processor's cache."""
    pieces = [slice(start, start + BATCH) for start in range(0, len(positions.tables), BATCH)]
    runs = (
        Pass(weights, positions.tables[piece], positions.seats[piece].swapaxes(0, 1), positions.present[piece].T)
        for piece in pieces
    )
    return np.concatenate([run.chances.T for run in runs])


def targets_of(positions: Positions, weights: Matrices, trace: float) -> Floats:
    """TD(lambda): a blend of the next position's chances and that one's own target. Zeros where there is none."""
    chances, goes_on = chances_of(positions, weights), positions.goes_on[:, None]
    upset = ~goes_on & ~positions.result.any(axis=1, keepdims=True)
    # Each target is `known` plus `share` of the next. Doubling the reach six times takes in 64 positions.
    known = np.where(goes_on, (1 - trace) * np.roll(chances, -1, axis=0), np.where(upset, chances, positions.result))
    share = goes_on * np.float32(trace)
    for reach in (1, 2, 4, 8, 16, 32):
        known = known + share * np.roll(known, -reach, axis=0)
        share = share * np.roll(share, -reach, axis=0)
    targets: Floats = known / known.sum(axis=1, keepdims=True) * ~upset
    return targets


def batches(positions: Positions, targets: Floats, luck: np.random.Generator) -> list[Batch]:
    order = luck.permutation(np.flatnonzero(targets.any(axis=1)))
    return [
        Batch(
            positions.tables[rows],
            np.ascontiguousarray(positions.seats[rows].swapaxes(0, 1)),
            np.ascontiguousarray(positions.present[rows].T),
            np.ascontiguousarray(targets[rows].T),
        )
        for rows in np.array_split(order, max(1, len(order) // BATCH))
    ]


def contents(survey: Survey, weights: Matrices) -> dict[str, Any]:
    """What `learned_estimate` reads: the weights, and what they were learned on."""
    cash = survey.edition.starting_cash
    return {
        "figures": fingerprint(survey),
        "house_rules": [*survey.house_rules(), "starting_cash"],
        "starting_cash": [cash * min(STARTING_CASH) // 100, cash * max(STARTING_CASH) // 100],
        "weights": whole_numbers(weights),
    }
