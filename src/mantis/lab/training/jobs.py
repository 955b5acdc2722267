"""The work of `mantis train`, one table at a time, shared among processes."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from mantis.bots.network import Weights, read_weights, weights_file
from mantis.core.rules import Rules
from mantis.lab.kernel import TableRules, table_for
from mantis.lab.training import measures
from mantis.lab.training.learning import self_taught

Result = TypeVar("Result")

EXPERT_POSITIONS_A_SEAT = 1_000_000
CHALLENGER_POSITIONS_A_SEAT = 300_000


class Job(NamedTuple):
    rules: Rules
    seats: int
    folder: Path
    seed: int
    positions: int | None
    games: int

    @property
    def table(self) -> TableRules:
        return table_for(self.rules, self.seats)

    def weights(self) -> Weights:
        return read_weights(self.folder, self.rules, self.seats)


def train(job: Job) -> Path:
    weights = self_taught(job.table, job.positions or EXPERT_POSITIONS_A_SEAT * job.seats, job.seed)
    path = weights_file(job.folder, job.rules, job.seats)
    # The folder may be the one that a running table reads.
    draft = path.with_suffix(".draft.npy")
    np.save(draft, weights, allow_pickle=False)
    return draft.replace(path)


def challenge(job: Job) -> measures.Gain:
    frozen, positions = job.weights(), job.positions or CHALLENGER_POSITIONS_A_SEAT * job.seats
    challenger = measures.trained_challenger(job.table, frozen, positions, job.seed)
    return measures.gain(job.table, challenger, frozen, job.games, job.seed)


def calibrate(job: Job) -> list[measures.Estimate | None]:
    return measures.calibration(job.table, job.weights(), job.games, job.seed)


def run(work: Callable[[Job], Result], jobs: Sequence[Job], workers: int | None) -> Iterator[Result]:
    """Each job's result, in order. It does not depend on the number of workers."""
    # The matrices are small, so threads inside a worker would only fight the other workers.
    for library in ("OPENBLAS", "MKL", "OMP"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    count = min(workers or os.cpu_count() or 1, len(jobs))
    with multiprocessing.get_context("spawn").Pool(
        count, signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        yield from pool.imap(work, jobs)
